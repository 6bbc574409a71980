"""From the lines of a unit to its wargear counts: `items` reads them, `sorter` and `carriers` make a `UnitText`."""
