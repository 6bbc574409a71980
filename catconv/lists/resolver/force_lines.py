"""Make the forces that pasted text names, and give each its lines."""

from collections.abc import Sequence

from catconv.data.catalogue import Catalogue
from catconv.engine.members import ForceState
from catconv.engine.roster import RosterState
from catconv.lists.model import Line, LineShape, ListItem
from catconv.lists.pasted.phrases import bracketed
from catconv.lists.placement import Placer
from catconv.lists.resolver.forces import force_named, implicit_force

# How many of the latest forces are tried as the parent of a new one. All of them would take quadratic time.
_PARENTS_TRIED = 50


class ForceLines:
    """Places the forces of one pasted list in an empty roster."""

    def __init__(self, roster: RosterState, catalogue: Catalogue, placer: Placer) -> None:
        self._roster = roster
        self._catalogue = catalogue
        self._placer = placer

    def place(self, lines: Sequence[Line]) -> dict[ForceState, list[Line]]:
        """Make the forces that the text names, or one if it names none. Return each with its lines."""
        forces: dict[ForceState, list[Line]] = {}
        current: list[Line] = []
        for line in lines:
            if line.shape is not LineShape.FORCE:
                current.append(line)
                continue
            force = self._place_force(line, latest_first=list(reversed(forces)))
            if force:
                # The first force also gets the lines above it.
                if forces:
                    current = []
                forces[force] = current
        if not forces:
            forces[self._place_implicit_force(current)] = current
        return forces

    def _place_implicit_force(self, lines: Sequence[Line]) -> ForceState:
        units = []
        for line in lines:
            if line.shape is LineShape.UNIT:
                units += self._placer.named(self._catalogue.root, line.item).options[:1]
        return self._roster.place_force(implicit_force(self._roster, self._catalogue, units))

    def _place_force(self, line: Line, latest_first: list[ForceState]) -> ForceState | None:
        """Make the force that a line names, or report that there is none.

        The apps' text does not show how forces nest, so one goes under the roster, or else the latest that offers it.
        """
        item = line.item
        parents: list[RosterState | ForceState] = [self._roster, *latest_first[:_PARENTS_TRIED]]
        # Our own text does show it.
        if line.depth:
            for force in latest_first:
                if len(list(force.lineage())) == line.depth + 1:
                    parents.insert(0, force)
                    break
        for parent in parents:
            entry = force_named(parent, self._catalogue, item.name, self._placer.lookup)
            if entry:
                force = parent.place_force(entry)
                force.line = line.number
                force.custom_name = item.custom_name
                return force
        self._report_unknown_force(item)
        return None

    def _report_unknown_force(self, item: ListItem) -> None:
        self._placer.lacks_a_unit = True
        name, faction = bracketed(item.name)
        names = [entry.name for entry in self._catalogue.force_entries]
        if faction and name in names:
            self._placer.unknown(f"the catalogue {faction!r} is not in the data", item._replace(name=faction), ())
        else:
            self._placer.unknown(f"no force is called {name!r}", item._replace(name=name), names)
