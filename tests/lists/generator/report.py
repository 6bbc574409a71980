"""The shares of a run by dialect, and its failures by kind."""

import textwrap
from collections import Counter, defaultdict

COLUMNS = ("same", "read", "models", "points", "wargear", "illegal")


def shares(results):
    """Return a table of percentages. `same` is models, points and verdict together; `illegal` should be 0."""
    lines = [f"{'dialect':<24}{'lists':>6}" + "".join(f"{column:>9}" for column in COLUMNS)]
    rows = {**results.tallies, "all": sum(results.tallies.values(), Counter())}
    for name, tally in rows.items():
        cells = [f"{tally[column] / (tally['lists'] or 1):>9.1%}" for column in COLUMNS]
        lines.append(f"{name:<24}{tally['lists']:>6}" + "".join(cells))
    lines.append(f"{len(results.wanted & results.reached)} of {len(results.wanted)} units were in a legal army")
    return "\n".join(lines)


def units_not_reached(results):
    """Return a line for each faction that has units which were in no legal army."""
    by_faction = defaultdict(list)
    for faction, unit in sorted(results.wanted - results.reached):
        by_faction[faction].append(unit)
    return "\n".join(f"not reached in {faction}: {', '.join(units)}" for faction, units in by_faction.items())


def failures_by_kind(results, examples=None):
    """Return the kinds of failure, the commonest first, each with the shortest texts of so many units."""
    by_kind = defaultdict(list)
    for failure in results.failures:
        by_kind[" + ".join(sorted(failure.reading.faults))].append(failure)
    lines = []
    for kind, failures in sorted(by_kind.items(), key=lambda pair: -len(pair[1])):
        lines.append(f"##### {len(failures)} of the kind {kind}")
        by_unit = defaultdict(list)
        for failure in sorted(failures, key=lambda failure: len(failure.reading.text)):
            by_unit[failure.faction, failure.unit].append(failure)
        for same_unit in list(by_unit.values())[:examples]:
            lines += _example(same_unit)
    return "\n".join(lines)


def _example(failures):
    first = failures[0]
    dialects = ", ".join(dict.fromkeys(failure.dialect for failure in failures))
    faults = [f"  ! {kind}: {sentence}" for kind, sentence in first.reading.faults.items()]
    return [f"=== {first.faction}: {first.unit} [{dialects}]", *faults, textwrap.indent(first.reading.text, "    "), ""]
