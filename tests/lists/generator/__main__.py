"""Print legal armies in each dialect of their game, read them back, and report the shares and the failures."""

import argparse
import contextlib
import gc
import sys

from tests.lists.generator.report import failures_by_kind, shares, units_not_reached
from tests.lists.generator.run import Plan, Results, round_trips


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.lists.generator", description=__doc__)
    parser.add_argument("data", help="a folder or an archive with one game")
    parser.add_argument("--faction", default="", help="a pattern that is found in the catalogue's name")
    parser.add_argument("--unit", default="", help="a pattern that is found in the unit's name")
    parser.add_argument("--dialect", default=".*", help="a pattern for the printer's whole name")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--armies", type=int, help="the most for each faction; by default, enough for every unit")
    parser.add_argument("--once", action="store_true", help="try a unit that factions share in only one of them")
    parser.add_argument("--turns", type=int, help="print each army in only so many dialects, by turns")
    parser.add_argument("--no-shrink", dest="shrink", action="store_false", help="do not look for the unit at fault")
    parser.add_argument("--examples", type=int, help="the most texts to show for each kind of failure")
    arguments = vars(parser.parse_args())
    data, examples = arguments.pop("data"), arguments.pop("examples")

    gc.set_threshold(100_000)
    sys.stdout.reconfigure(encoding="utf-8")
    results = Results()
    # A run that is interrupted still reports what it has.
    with contextlib.suppress(KeyboardInterrupt):
        round_trips(data, Plan(**arguments), results)
    print(failures_by_kind(results, examples))
    if arguments["armies"] is None:
        print(units_not_reached(results))
    print(shares(results))
    return int(any(not failure.reading.is_same for failure in results.failures))


if __name__ == "__main__":
    sys.exit(main())
