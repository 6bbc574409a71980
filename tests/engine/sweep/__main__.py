"""Break the constraints of real data one at a time in legal rosters, and report which the verdict names."""

import argparse
import contextlib
import functools
import gc
import re
import shutil
import sys
import tempfile
import time
from pathlib import Path

from tests.engine.sweep.armies import GAMES
from tests.engine.sweep.report import report
from tests.engine.sweep.run import Results, sweep_game
from tests.shared import shared


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.engine.sweep", description=__doc__)
    parser.add_argument("--game", default="", help=f"a pattern for {', '.join(game.name for game in GAMES)}")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--breaks", type=int, default=2, help="how many rules of each kind to break in each army")
    parser.add_argument("--seconds", type=float, help="the processor time for each game; by default, all it needs")
    arguments = parser.parse_args()

    gc.set_threshold(100_000)
    sys.stdout.reconfigure(encoding="utf-8")
    results = Results()
    # A run that is interrupted still reports what it has.
    with tempfile.TemporaryDirectory() as folder, contextlib.suppress(KeyboardInterrupt):
        unpacked = functools.cache(functools.partial(_unpack, Path(folder)))
        for game in GAMES:
            if not re.search(arguments.game, game.name):
                continue
            start = time.process_time()
            for _ in sweep_game(game, unpacked, arguments.seed, results, arguments.breaks):
                if arguments.seconds and time.process_time() - start > arguments.seconds:
                    break
    print(report(results))
    return int(bool(results.misses) or not results.trials)


def _unpack(base, relative):
    folder = base / relative.replace("/", "-")
    shutil.unpack_archive(shared(relative), folder)
    return folder


if __name__ == "__main__":
    sys.exit(main())
