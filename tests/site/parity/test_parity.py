"""A sample of `make parity`, and a list of each other kind that the page takes."""

import csv
import json
import os
import shutil
import zipfile
from pathlib import Path

import openpyxl
import pytest

import catconv
from tests.shared import SHARED, lacking
from tests.site.parity.run import both_answers, differences, real_lists

FIXTURES = Path(__file__).resolve().parents[3] / "fixtures"
CUP = FIXTURES / "events/team-cup"
CLUB = FIXTURES / "events/club-night"
SAMPLE = "40k10-drukhari-105.rosz", "40k10-orks-420.json", "nr-compact-tau.txt"


def case(path, data=None, rules=()):
    return {"path": str(path), "data": data and str(data), "rules": list(map(str, rules))}


def other_cases(folder):
    book = openpyxl.Workbook()
    with (CUP / "form.csv").open(encoding="utf-8-sig", newline="") as form:
        for row in csv.reader(form):
            book.active.append(row)
    book.save(folder / "form.xlsx")
    with zipfile.ZipFile(folder / "lists.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for path in sorted((CLUB / "lists").iterdir()):
            archive.write(path, path.name)
    (folder / "cut.ros").write_bytes((FIXTURES / "skirmish/legal.ros").read_bytes()[:1500])
    return {
        "rulebook": case(FIXTURES / "lists/illegal/sj-wargame.yaml"),
        "csv": case(CUP / "form.csv", rules=[CUP / "event.yaml"]),
        "xlsx": case(folder / "form.xlsx", rules=[CUP / "event.yaml"]),
        "zip": case(folder / "lists.zip", rules=[CLUB / "event.yaml"]),
        "cut short": case(folder / "cut.ros", FIXTURES / "skirmish/data"),
    }


@pytest.mark.skipif(os.name == "nt", reason="Pyodide has no drives, so the names of files differ")
def test_pyodide_gives_the_native_answers(runtime, unpacked, tmp_path):
    if not shutil.which("node"):
        lacking("Node is not installed")
    real = real_lists()
    cases = {name: real[name].case(unpacked) for name in SAMPLE} | other_cases(tmp_path)
    folders = {SHARED, FIXTURES, tmp_path, *(unpacked(real[name].archive) for name in SAMPLE)}
    catconv.build_site(tmp_path / "site", runtime=runtime)

    results = dict(zip(cases, both_answers(list(cases.values()), tmp_path / "site", folders, tmp_path), strict=True))

    verdicts = {}
    for name, (native, browser) in results.items():
        assert browser == native, "\n".join([name, *differences(native, browser)])
        verdicts[name] = [roster["legal"] for roster in json.loads(browser["validate"])["rosters"]]
    assert verdicts == {
        "40k10-drukhari-105.rosz": [False],
        "40k10-orks-420.json": [False],
        "nr-compact-tau.txt": [True],
        "rulebook": [False],
        "csv": [False, True, False, False, True],
        "xlsx": [False, True, False, False, True],
        "zip": [True, True, False],
        "cut short": [None],
    }
    for name in *SAMPLE, "rulebook":
        _, browser = results[name]
        assert not any(text.startswith("refused") for text in browser.values())


def test_the_whole_run_has_every_real_10th_edition_list():
    paths = {real.path for real in real_lists().values()}
    files = [*SHARED.glob("rosters/exports/40k10-*"), *SHARED.glob("rosters/wild/40k10/*")]
    files += [path for path in SHARED.glob("rosters/text/*.txt") if "11e" not in path.name]
    files.remove(SHARED / "rosters/text/battlescribe-guard.txt")  # Of the 9th.
    assert paths == {path.relative_to(SHARED).as_posix() for path in files}
