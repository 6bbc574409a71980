"""`prices --apply`: find the values that give a sheet's prices, try them on the engine, and write them."""
