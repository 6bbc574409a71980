"""Each command that writes, and its Python function, against each kind of file that it must not replace.

A new command, or a new public function, joins `WRITERS` or is listed as writing nothing.
"""

import inspect
import json
import os
import re
import shutil
import zipfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple
from unittest import mock

import pytest

import catconv
from catconv.cli.commands import COMMANDS
from catconv.formats.document import Document
from catconv.formats.files.archives import zipped
from catconv.formats.reader import unzipped

FIXTURES = Path(__file__).parents[2] / "fixtures"
URL = "https://example.org/skirmish/"

# Removing a game replaces no file. What it must not delete is in tests/distribution/test_games.py.
COMMANDS_THAT_WRITE_NOTHING = {"games", "odds", "options", "points", "units", "diff", "review"}
FUNCTIONS_THAT_WRITE_NOTHING = {
    "attack_odds",
    "list_attack_terms",
    "list_games",
    "remove_game",
    "diff",
    "list_options",
    "list_units",
    "load",
    "load_game",
    "points",
    "review_data",
    "roster_cards",
    "validate",
}


def fixture(name):
    return (FIXTURES / name).read_bytes()


CATALOGUE = fixture("skirmish/data/wardens.cat")
EARLIER = CATALOGUE.replace(b'name="Strider"', b'name="Walker"')
OTHER_CATALOGUE = fixture("faulty/rangers.cat")
ROSTER = fixture("skirmish/legal.ros")
OTHER_ROSTER = re.sub(rb'<roster id="[^"]*"', b'<roster id="another"', fixture("skirmish/illegal.ros"))
NEVER_REPLACED = {
    "another catalogue": OTHER_CATALOGUE,
    "another catalogue, zipped": zipped({"rangers.cat": OTHER_CATALOGUE}),
    "another game system": fixture("faulty/patrol.gst"),
    "damaged data": b'<?xml version="1.0"?>\n<catalogue id="',
    "a rulebook": fixture("salt-and-powder/game/rulebook.yaml"),
    "a page of a rulebook": fixture("salt-and-powder/game/corsairs.yaml"),
    "an event": fixture("events/club-night/event.yaml"),
    "a zip of other files": zipped({"Rules.pdf": b"%PDF-1.4", "Errata.pdf": b"%PDF-1.5"}),
}
ARMIES = {
    "another roster": OTHER_ROSTER,
    "another roster, zipped": zipped({"other.ros": OTHER_ROSTER}),
    "a typed list": fixture("events/club-night/lists/iron-tide.yaml"),
    "a pasted list": fixture("events/club-night/lists/border-watch.txt"),
    "a pasted list in UTF-16": "Night Raid (60 points)\n\nCaptain (60 points)\n".encode("utf-16"),
}
NOTES = {"notes": b"Bring dice.\n"}


class Writer(NamedTuple):
    """One way to write `target`: a command line, if there is one, and the call of the public `function`.

    `rewrites` says that the target is the input, and that the job is to rewrite it.
    """

    target: str
    line: str | None
    function: str
    call: Callable[[bool], object] | None
    named: bool = True
    rewrites: bool = False

    @property
    def writes_an_army(self):
        return self.target.endswith((".ros", "rolled.yaml"))

    @property
    def takes_its_revision_from_an_input(self):
        """`build` does not: it counts on from the revision that it finds."""
        return self.target.endswith((".cat", ".catz")) and not self.rewrites

    def forbidden(self):
        """Return the files, by kind, that it must not replace."""
        if self.rewrites:
            return {}
        if not self.named:
            return NEVER_REPLACED | ARMIES | NOTES
        return NEVER_REPLACED if self.writes_an_army else NEVER_REPLACED | ARMIES


def write_cards(force):
    catconv.write_cards(catconv.roster_cards("lists/legal.ros", data="data"), "out/cards.html", force=force)


def write_table(force):
    catconv.write_table(catconv.validate("lists", data="data"), "out/table.html", force=force)


def save_roster(path):
    def call(force):
        roster = catconv.load_game("data").open_roster("lists/legal.ros")
        roster.customize(notes="Second draft")
        roster.save(path, force=force)

    return call


def save_document(path):
    def call(force):
        document = catconv.load("data/wardens.cat")
        document.root.set("authorName", "Quartermaster")
        catconv.save(document, path, force=force)

    return call


def sync_all(force):
    """Update `out` as the one game of a data folder."""
    lock = {"formatVersion": 1, "source": str(Path("data").resolve()), "files": {}}
    if not Path("out/catconv.lock").exists():
        Path("out/catconv.lock").write_text(json.dumps(lock))
    with mock.patch.dict(os.environ, CATCONV_HOME="."):
        [result] = catconv.sync_all(force=force)
    if result.errors:
        raise result.errors[0]


def merge(output):
    return lambda force: catconv.merge("base.cat", "data/wardens.cat", "theirs.cat", output=output, force=force)


def convert(source, target, **options):
    return lambda force: catconv.convert(source, target, force=force, **options)


MERGE = "merge base.cat data/wardens.cat theirs.cat"
WRITERS = {
    "cards": Writer(
        "out/cards.html", "cards lists/legal.ros --data data -o out/cards.html", "write_cards", write_cards
    ),
    "cards of a folder": Writer("out/legal.html", "cards lists --data data -o out", "write_cards", None, named=False),
    "cards into a folder": Writer(
        "out/legal.md", "cards lists/legal.ros --data data -o out --format markdown", "write_cards", None, named=False
    ),
    "merge": Writer("out/merged.cat", f"{MERGE} -o out/merged.cat", "merge", merge("out/merged.cat")),
    "merge in place": Writer("data/wardens.cat", MERGE, "merge", merge(None), rewrites=True),
    "fix": Writer(
        "untidy/wardens.cat",
        "lint untidy --fix",
        "lint_paths",
        lambda force: catconv.lint_paths("untidy", fix=True, force=force),
        rewrites=True,
    ),
    "prices": Writer(
        "data/wardens.cat",
        "prices data prices.csv --apply",
        "check_prices",
        lambda force: catconv.check_prices("data", "prices.csv", apply=True, force=force),
        rewrites=True,
    ),
    "save": Writer("out/saved.cat", None, "save", save_document("out/saved.cat")),
    "save in place": Writer("data/wardens.cat", None, "save", save_document(None), rewrites=True),
    "save a roster": Writer("out/saved.ros", None, "Roster.save", save_roster("out/saved.ros")),
    "save a roster in place": Writer(
        "lists/legal.ros", None, "Roster.save", save_roster("lists/legal.ros"), rewrites=True
    ),
    "table": Writer("out/table.html", "validate lists --data data --table out/table.html", "write_table", write_table),
    "convert data": Writer(
        "out/new.cat", "convert data/wardens.cat out/new.cat", "convert", convert("data/wardens.cat", "out/new.cat")
    ),
    "convert a roster": Writer(
        "out/new.ros", "convert lists/legal.ros out/new.ros", "convert", convert("lists/legal.ros", "out/new.ros")
    ),
    "convert a folder of data": Writer(
        "out/wardens.cat", "convert data out --to xml", "convert", convert("data", "out", to="xml"), named=False
    ),
    "convert a folder of rosters": Writer(
        "out/legal.ros", "convert lists out --to xml", "convert", convert("lists", "out", to="xml"), named=False
    ),
    "convert in place": Writer(
        "old.rosz",
        "convert old.rosz old.rosz --data data",
        "convert",
        convert("old.rosz", "old.rosz", data="data"),
        rewrites=True,
    ),
    "build": Writer(
        "out/Tiny.gst",
        "build tiny.yaml -o out",
        "build",
        lambda force: catconv.build("tiny.yaml", "out", force=force),
        named=False,
    ),
    "roll": Writer(
        "out/rolled.yaml",
        "roll drop-troopers --seed 1 -o out/rolled.yaml",
        "roll",
        lambda force: catconv.roll("drop-troopers", seed=1, output="out/rolled.yaml", force=force),
    ),
    "starter": Writer("out/rulebook.yaml", "build out --new", "build", None, named=False),
    "publish": Writer(
        "out/wardens.catz",
        f"publish data -o out --url {URL}",
        "publish",
        lambda force: catconv.publish("data", "out", url=URL, force=force),
        named=False,
    ),
    "site": Writer(
        "out/index.html",
        "site --data data -o out",
        "build_site",
        lambda force: catconv.build_site("out", data="data", force=force),
        named=False,
    ),
    "sync of every game": Writer("out/wardens.cat", None, "sync_all", sync_all, named=False),
    "sync": Writer(
        "out/wardens.cat", "sync data out", "sync", lambda force: catconv.sync("data", "out", force=force), named=False
    ),
}
# Each names one of its own inputs as its output.
OVER_AN_INPUT = [
    ("mine.html", "cards lists/legal.ros --data data --template mine.html -o mine.html"),
    ("lists/legal.ros", "cards lists/legal.ros --data data -o lists/legal.ros --format text"),
    ("data/wardens.cat", "cards lists/legal.ros --data data -o data/wardens.cat --format json"),
    ("base.cat", f"{MERGE} -o base.cat"),
    ("theirs.cat", f"{MERGE} -o theirs.cat"),
    ("pasted.csv", "validate pasted.csv --data data --table pasted.csv"),
    ("house.yaml", "convert lists/legal.ros house.yaml --data data --rules house.yaml"),
]


@pytest.fixture(autouse=True)
def desk(tmp_path, monkeypatch, small_site):
    """The inputs of all the writers, in the current folder."""
    monkeypatch.chdir(tmp_path)
    for folder in "data", "untidy":
        shutil.copytree(FIXTURES / "skirmish/data", folder)
    for folder in "lists", "out":
        Path(folder).mkdir()
    files = {
        "lists/legal.ros": ROSTER,
        "old.rosz": zipped({"old.ros": ROSTER.replace(b'name="Captain"', b'name="Old name"')}),
        "house.yaml": b"rulebook: 1\nname: House\nlimit: 500\n",
        "untidy/wardens.cat": CATALOGUE.replace(b'name="Captain"', b'name="Captain "'),
        "base.cat": EARLIER,
        "theirs.cat": EARLIER.replace(b'name="Captain"', b'name="Major"'),
        "prices.csv": b"name,pts\nCaptain,65\n",
        "mine.html": b"<h1>{{ deck.name }}</h1>",
        "pasted.csv": ARMIES["a pasted list"],
        "tiny.yaml": b"rulebook: 1\nname: Tiny\nforces: {Band: {slots: {Line: 1}}}\nunits: {Line: {Scout: {price: 5}}}",
    }
    for name, content in files.items():
        Path(name).write_bytes(content)


class Run:
    """A writer, started from the command line or from Python."""

    def __init__(self, cli, name, way):
        self.writer = WRITERS[name]
        self.target = Path(self.writer.target)
        self._cli = cli
        self._way = way

    def refusal(self, *, force=False):
        """Run it, and return what it says if it refuses anything."""
        if self._way == "python":
            try:
                result = self.writer.call(force)
            except catconv.CatconvError as error:
                return str(error)
            return " ".join(map(str, errors_in(result)))
        outcome = self._cli(*self.writer.line.split(), *(["--force"] if force else []))
        assert outcome.status in (0, 2), outcome
        return outcome.err if outcome.status == 2 else ""

    def write_once(self):
        if not self.writer.rewrites:
            assert self.refusal() == ""

    def is_refused_until_forced(self):
        before = self.target.read_bytes()
        said = self.refusal()
        assert self.target.stem in said and "--force" in said
        assert self.target.read_bytes() == before
        assert self.refusal(force=True) == ""
        assert self.target.read_bytes() != before


def errors_in(result):
    """Return the errors of a function that goes on to its next file."""
    if isinstance(result, list):
        return [each.error for each in result if each.error]
    return getattr(result, "refused", [])


def runs(condition=lambda writer: True):
    """Return the name and the way of each run of the writers that meet a condition."""
    found = []
    for name, writer in WRITERS.items():
        if writer.line and condition(writer):
            found.append((name, "command"))
        if writer.call and condition(writer):
            found.append((name, "python"))
    return found


@pytest.mark.parametrize(
    ("name", "way", "kind"), [(name, way, kind) for name, way in runs() for kind in WRITERS[name].forbidden()]
)
def test_somebody_elses_file_is_not_replaced(cli, name, way, kind):
    run = Run(cli, name, way)
    run.target.write_bytes(run.writer.forbidden()[kind])
    run.is_refused_until_forced()


@pytest.mark.parametrize(("name", "way"), runs(lambda writer: writer.takes_its_revision_from_an_input))
def test_a_higher_revision_is_not_replaced(cli, name, way):
    run = Run(cli, name, way)
    run.write_once()
    content, member = unzipped(run.target.read_bytes(), "")
    content = re.sub(rb' revision="\d+"', b' revision="99"', content, count=1)
    shutil.rmtree("out")
    Path("out").mkdir()
    run.target.write_bytes(zipped({member: content}) if member else content)
    run.is_refused_until_forced()


def test_a_build_counts_on_from_a_higher_revision(cli):
    built, rulebook = Path("out/Tiny.gst"), Path("tiny.yaml")
    cli("build", rulebook, "-o", "out")
    built.write_bytes(built.read_bytes().replace(b' revision="1"', b' revision="99"'))
    rulebook.write_text(rulebook.read_text().replace("Band", "Warband"))
    assert cli("build", rulebook, "-o", "out").status == 0
    assert catconv.load(built).root.get("revision") == "100"


@pytest.mark.parametrize(("name", "way"), runs())
def test_a_read_only_file_is_not_replaced(cli, name, way):
    run = Run(cli, name, way)
    run.target.touch()
    run.target.chmod(0o444)
    run.is_refused_until_forced()


@pytest.mark.parametrize(("name", "way"), runs(lambda writer: writer.rewrites))
def test_a_file_that_is_saved_meanwhile_is_not_replaced(cli, monkeypatch, name, way):
    run = Run(cli, name, way)
    saved = [run.target.read_bytes()]
    construct = Document.__init__

    def construct_and_save(*arguments):
        construct(*arguments)
        saved.append(saved[-1] + b"<!-- saved -->")
        run.target.write_bytes(saved[-1])

    monkeypatch.setattr(Document, "__init__", construct_and_save)
    assert "has changed since it was read" in run.refusal()
    assert run.target.read_bytes() == saved[-1]
    assert run.refusal(force=True) == ""


@pytest.mark.parametrize(("target", "line"), OVER_AN_INPUT)
def test_an_input_is_not_replaced(cli, target, line):
    before = Path(target).read_bytes()
    assert cli(*line.split()).status == 2
    assert Path(target).read_bytes() == before
    assert cli(*line.split(), "--force").status == 0
    assert Path(target).read_bytes() != before


@pytest.mark.parametrize(("name", "way"), runs(lambda writer: not writer.rewrites and writer is not WRITERS["starter"]))
def test_what_a_writer_wrote_it_may_write_again(cli, name, way):
    run = Run(cli, name, way)
    assert (run.refusal(), run.target.is_file(), run.refusal()) == ("", True, "")


@pytest.mark.parametrize(("name", "way"), runs(lambda writer: writer.rewrites))
def test_a_rewritten_zip_keeps_its_other_members(cli, name, way):
    run = Run(cli, name, way)
    content, member = unzipped(run.target.read_bytes(), "")
    member = member or run.target.name
    before = zipped({member: content, "Rules.pdf": b"%PDF-1.4"})
    run.target.write_bytes(before)
    assert run.refusal() == ""
    assert run.target.read_bytes() != before
    with zipfile.ZipFile(run.target) as archive:
        assert (archive.namelist(), archive.read("Rules.pdf")) == ([member, "Rules.pdf"], b"%PDF-1.4")


def test_every_command_is_tried_or_writes_nothing():
    tried = {writer.line.split()[0] for writer in WRITERS.values() if writer.line}
    assert tried ^ COMMANDS_THAT_WRITE_NOTHING == set(COMMANDS)


def test_every_public_function_is_tried_or_writes_nothing():
    tried = {writer.function for writer in WRITERS.values() if writer.call}
    public = {name for name in catconv.__all__ if inspect.isfunction(getattr(catconv, name))}
    assert tried ^ FUNCTIONS_THAT_WRITE_NOTHING == public | {"Roster.save"}
