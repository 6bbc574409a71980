"""The battle size of an assembled list: the one that an event gives it, and whether the army keeps to its own."""

from catconv.data.options import EntryOption
from catconv.engine.battle_size import add_size_setting, chosen_sizes, resize, size_settings
from catconv.engine.members import SelectionState
from catconv.engine.roster import RosterState
from catconv.exact import Number, spelled
from catconv.findings import Finding, Severity

EVENT_SIZE = "event-size"
OVER_SIZE = "over-size"


def impose_size(roster: RosterState, file: str) -> list[Finding]:
    """Give a roster the smallest size that holds its limit. Return one finding if its list chose another, or none."""
    limit = roster.cost_limits.get(roster.points_type or "")
    if limit is None:
        return []
    if not any(size_settings(roster)):
        roster.settle()
        add_size_setting(roster)

    findings = []
    for setting, sizes in list(size_settings(roster)):
        before = chosen_sizes(setting, sizes)
        size = resize(setting, sizes, limit)
        if size is not None and [each.option for each in before] != [size]:
            findings.append(_other_size(setting, before, size, limit, file))
    # Some games have the setting in each force.
    findings.sort(key=lambda finding: finding.severity is Severity.NOTE)
    return findings[:1]


def _other_size(
    setting: SelectionState, before: list[SelectionState], size: EntryOption, limit: Number, file: str
) -> Finding:
    taken = f"the limit of {spelled(limit)} points makes it {size.name.strip()!r}"
    # A default has the line of its force.
    written = [each for each in before if each.source is not None or each.line != each.force.line]
    if not written:
        return Finding(EVENT_SIZE, Severity.NOTE, f"the list does not say its {setting.entry.name}; {taken}", file)
    names = " and ".join(repr(each.entry.name.strip()) for each in written)
    message = f"the list's {setting.entry.name} is {names}, but {taken}, and it was judged as that"
    return Finding(EVENT_SIZE, Severity.WARNING, message, file, written[0].line)


def check_size(roster: RosterState, file: str) -> list[Finding]:
    """Return a warning if an army costs more than its size holds, and no limit makes that an error."""
    points_type = roster.points_type or ""
    points = roster.total_costs_by_id().get(points_type, 0)
    limit = roster.cost_limits.get(points_type)
    if limit is not None and points > limit:
        return []
    for setting, sizes in size_settings(roster):
        for size in setting.selections:
            if size.option in sizes and points > sizes[size.option]:
                name = size.name.strip()
                message = f"the army costs {spelled(points)} points, more than its {setting.entry.name}, {name!r}"
                return [Finding(OVER_SIZE, Severity.WARNING, message, file, size.line)]
    return []
