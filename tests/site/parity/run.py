"""Every real 10th-edition list, natively and under Pyodide: `make parity`. The outputs must be equal to the byte."""

import difflib
import gc
import json
import subprocess
import sys
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import yaml

import catconv
from tests.shared import SHARED, shared
from tests.site.parity.answers import answers

# Caches keep the games of earlier lists, and past 2 GB of heap Pyodide has returned wrong strings.
_LISTS_A_PROCESS = 8


class RealList(NamedTuple):
    """A list and its data, both below the shared folder. The data is `folder` in `archive`, or a zip as it is."""

    path: str
    archive: str
    folder: str = ""

    def case(self, unpacked):
        """Return the arguments of `answers`. `unpacked` gives the folder with an archive's contents."""
        data = unpacked(self.archive) / self.folder if self.folder else shared(self.archive)
        return {"path": str(shared(self.path)), "data": str(data), "rules": []}


def real_lists():
    """Return each 10th-edition export and pasted list by its file's name, with the data that it was made on."""
    found = {}
    for case in _cases("rosters").values():
        if case["roster"].startswith("40k10-"):
            found.setdefault(case["roster"], _real_list(f"exports/{case['roster']}", "data", case["data"]))
    for case in _cases("rosters/text").values():
        if case["data"].startswith(("text/", "wh40k-10e")):
            found[case["list"]] = _real_list(f"text/{case['list']}", "data", case["data"])
    for name, case in _cases("rosters/wild").items():
        if name.startswith("40k10/"):
            found[f"{name}.txt"] = _real_list(f"wild/{name}.txt", "wild/data", case["data"])
    return found


def _cases(folder):
    return yaml.safe_load(shared(f"{folder}/cases.yaml").read_bytes())


def _real_list(path, archives, data):
    if data.endswith(".zip"):
        return RealList(f"rosters/{path}", f"catalogues/{data}")
    archive, _, folder = data.partition("/")
    return RealList(f"rosters/{path}", f"rosters/{archives}/{archive}.tar.xz", folder)


def both_answers(cases, site, folders, scratch):
    """Return the native answers and Pyodide's for each case. Pyodide can read only these folders."""
    request = scratch / "cases.json"
    request.write_text(json.dumps({"site": str(site), "folders": list(map(str, folders)), "cases": cases}))
    printed = scratch / "answers.jsonl"
    command = ["node", Path(__file__).with_name("pyodide.mjs"), request]
    with printed.open("wb") as output, subprocess.Popen(command, stdout=output) as node:
        native = [answers(**case) for case in cases]
    assert node.returncode == 0
    return list(zip(native, map(json.loads, printed.read_bytes().splitlines()), strict=True))


def differences(native, browser):
    """Return the first lines of a diff for each command whose outputs differ."""
    lines = []
    for command, text in native.items():
        names = f"{command}, natively", f"{command}, under Pyodide"
        diff = difflib.unified_diff(text.split("\n"), browser[command].split("\n"), *names, n=0, lineterm="")
        lines += list(diff)[:10]
    return lines


def main():
    gc.set_threshold(100_000)  # As the command does.
    lists = real_lists()
    with TemporaryDirectory() as name:
        scratch = Path(name).resolve()

        def unpacked(archive):
            folder = scratch / archive
            if not folder.exists():
                with tarfile.open(shared(archive)) as opened:
                    opened.extractall(folder, filter="data")
            return folder

        catconv.build_site(scratch / "site")
        cases = [real.case(unpacked) for real in lists.values()]
        results = []
        for start in range(0, len(cases), _LISTS_A_PROCESS):
            some = cases[start : start + _LISTS_A_PROCESS]
            results += both_answers(some, scratch / "site", [SHARED, scratch], scratch)

    same = judged = 0
    for name, (native, browser) in zip(lists, results, strict=True):
        judged += all(roster["legal"] is not None for roster in json.loads(native["validate"])["rosters"])
        if native == browser:
            same += 1
        else:
            print(name, *differences(native, browser), sep="\n  ")
    print(f"{same} of {len(lists)} lists give the same JSON, cards, text and YAML; {judged} are legal or illegal")
    return 0 if same == len(lists) else 1


if __name__ == "__main__":
    sys.exit(main())
