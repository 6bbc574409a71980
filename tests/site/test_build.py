"""What `site` puts in its folder, and what it keeps out."""

import gzip
import io
import json
import os
import shutil
import subprocess
import zipfile
from pathlib import Path

import grimp
import pytest

import catconv
from catconv.bundled import SCHEMAS, bundled_games
from catconv.formats.files.archives import is_archive, zipped
from catconv.formats.yaml.parser import load_typed_yaml
from catconv.formats.yaml.placed import yaml_on_its_lines
from catconv.site.package import package_files
from catconv.site.rules import PUBLIC_KEYS
from catconv.sources import journal
from catconv.sources.source import open_source
from catconv.submissions.games import one_game

FIXTURES = Path(__file__).parents[2] / "fixtures"
EVENT = """\
# secret-comment
name: Club Night
source: secret-remark
data: secret-data
limit: 300  # secret-aside
include: [secret-folder/house.yaml, secret-player.yaml]
Waivers:
  - {list: secret-list.yaml, finding: CN-2, reason: secret-reason}
  - {team: secret-team, finding: CN-2, reason: secret-reason}
"""
HOUSE = "# secret-draft\n\nrules:\n  - {id: CN-2, says: Support stays at home, each: unit, lacks: Support}\n"


@pytest.fixture(autouse=True)
def desk(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(FIXTURES / "skirmish/data", "secret-data")
    Path("secret-folder").mkdir()
    Path("event.yaml").write_text(EVENT)
    Path("secret-folder/house.yaml").write_text(HOUSE)
    Path("secret-player.yaml").write_text("waivers: [{list: secret-other.txt, finding: CN-2, reason: secret-reason}]")


def contents(folder="site"):
    files = (path for path in Path(folder).rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def every_byte(files):
    for name, content in files.items():
        yield name.encode() + content
        if is_archive(content):
            with zipfile.ZipFile(io.BytesIO(content)) as archive:
                yield from every_byte({member: archive.read(member) for member in archive.namelist()})


def compressed_size(files):
    return sum(len(gzip.compress(content, 6)) for content in files.values())


def index():
    return json.loads(Path("site/site.json").read_text())


def published_rules():
    return [Path("site", name) for name in index()["rules"]]


def git(*arguments, day="2025-01-01"):
    environment = {**os.environ, "GIT_COMMITTER_DATE": f"{day}T12:00:00Z"}
    identity = ["-c", "user.name=a", "-c", "user.email=a@example.org"]
    subprocess.run(["git", "-C", "secret-data", *identity, *arguments], env=environment, check=True)


def test_nothing_private_is_in_any_byte_of_the_site(runtime, tmp_path):
    catalogue = Path("secret-data/wardens.cat")
    Path("secret-data/wardens.catz").write_bytes(zipped({"w.cat": catalogue.read_bytes(), "README.md": b"secret-note"}))
    catalogue.unlink()
    Path("secret-data/notes.txt").write_text("secret-notes")
    shutil.copy(FIXTURES / "skirmish/legal.ros", "secret-data/secret-roster.ros")
    Path("event.yaml").write_text(EVENT.replace("data: secret-data", "data: {source: ./secret-data}"))
    catconv.build_site("site", rules=tmp_path / "event.yaml", runtime=runtime)

    everything = b"\n".join(every_byte(contents()))
    assert b"Support stays at home" in everything and b'name="Strider"' in everything
    for private in "secret-", str(tmp_path), str(Path(catconv.__file__).parent):
        assert private.encode() not in everything, private


def test_a_first_visit_is_at_most_ten_megabytes_and_the_same_each_time(runtime):
    catconv.build_site("site", runtime=runtime)
    catconv.build_site("again", runtime=runtime)
    files = contents()
    assert files == contents("again")
    assert compressed_size(files) <= 10_000_000
    assert b"Mozilla Public License" in files["licences/pyodide.txt"]
    assert b"PYTHON SOFTWARE FOUNDATION LICENSE" in files["licences/python.txt"]
    assert b"Permission is hereby granted" in files["licences/rpds-py.txt"]
    assert b"Redistribution and use" in files["licences/jinja2.txt"]
    assert files[".nojekyll"] == b""

    with zipfile.ZipFile("site/package.zip") as package:
        names = package.namelist()
    assert [name for name in names if name.startswith(("lxml", "orjson", "catconv/cli")) or ".pyc" in name] == []
    assert [name for name in names if name.endswith((".so", ".pyd"))] == ["rpds/rpds.cpython-314-wasm32-emscripten.so"]
    assert "jsonschema_specifications/schemas/draft202012/vocabularies/core" in names


def test_a_first_visit_with_the_largest_real_faction_is_at_most_ten_megabytes(runtime, unpacked):
    data = unpacked("catalogues/wh40k-10e.zip")
    catconv.build_site("site", data=data, runtime=runtime)
    files = contents()
    by_name = {entry["name"]: files.pop(entry["path"]) for entry in index()["data"]}
    reached = []
    for catalogue in one_game(data).catalogues():
        reached.append(sum(len(by_name[file.data_file.name]) for file in catalogue.reach))
    assert compressed_size(files) + max(reached) <= 10_000_000


def test_the_package_has_each_module_that_the_pages_python_can_import():
    graph = grimp.build_graph("catconv", exclude_type_checking_imports=True, cache_dir=None)
    packaged = package_files(wheel=zipped({}))
    needed = graph.find_upstream_modules("catconv.site.browser", as_package=True)
    assert "catconv.cards.run" in needed
    paths = [module.replace(".", "/") for module in needed]
    assert [path for path in paths if f"{path}.py" not in packaged and f"{path}/__init__.py" not in packaged] == []


def test_each_key_of_a_rulebook_is_public_or_known_to_be_private():
    keys = json.loads((SCHEMAS / "rulebook.schema.json").read_text(encoding="utf-8"))["properties"]
    assert set(keys) ^ PUBLIC_KEYS == {"data", "as of", "as-of", "as_of", "waivers", "source", "include"}


def test_each_bundled_game_has_a_legal_example(small_site):
    catconv.build_site("site")
    assert (index()["data"], index()["rules"], len(index()["games"])) == (None, [], 3)
    for game in index()["games"]:
        Path("example.yaml").write_text(game["example"])
        assert catconv.validate("example.yaml")[0].legal


def test_a_bundled_rulebook_stays_a_name(small_site):
    catconv.build_site("site", rules=["SJ Wargame", bundled_games()["sj-wargame"]])
    assert (index()["rules"], index()["ruleFiles"], index()["title"]) == (["sj-wargame"], [], "SJ Wargame")


def test_the_published_rules_judge_as_the_event_does_but_for_its_waivers(small_site, cli):
    assert "The waivers are not published" in cli("site", "--rules", "event.yaml", "-o", "site").out
    assert index()["ruleFiles"] == ["rules/1/event.yaml", "rules/1/house.yaml"]
    lists = FIXTURES / "events/club-night/lists"

    def judged(**how):
        reports = catconv.validate(lists, **how)
        return [(each.verdict, each.costs, [found.message for found in each.findings]) for each in reports]

    published = judged(rules=published_rules(), data="site/data")
    assert published == judged(rules="event.yaml")
    assert "Support stays at home" in str(published)


def test_a_rulebook_whose_only_setting_is_private_is_still_an_event(small_site):
    book = "forces: {Band: {slots: {Line: 1}}}\nunits: {Line: {Scout: {price: 5}}}\n"
    Path("My Game.yml").write_text(book + "waivers: [{list: a.txt, finding: too-many, reason: Agreed}]")
    Path("list.yaml").write_text("army: [Scout]")
    catconv.build_site("site", rules="My Game.yml")
    [report] = catconv.validate("list.yaml", rules=published_rules())
    assert (report.legal, report.event.name) == (True, "My Game")


def with_lines(value):
    if isinstance(value, dict):
        return {key: with_lines(inner) for key, inner in value.items()}, value.lines, value.spellings
    if isinstance(value, list):
        return [with_lines(item) for item in value], value.spellings
    return value


@pytest.mark.parametrize("game", bundled_games())
def test_a_published_page_has_the_values_and_lines_of_its_original(game):
    for path in bundled_games()[game].glob("*.yaml"):
        page = load_typed_yaml(path.read_text(encoding="utf-8"), "")
        again = load_typed_yaml(yaml_on_its_lines(page).decode(), "")
        assert (again, again.lines) == (page, page.lines)


def test_numbers_and_odd_text_are_published_as_they_were_typed():
    page = load_typed_yaml('a: 2.000\nb: [+1, "7", Team #1, what?]\n\nc: {most: 2,000}\nd: |\n  "é"\n  # x\ne:', "")
    assert with_lines(load_typed_yaml(yaml_on_its_lines(page).decode(), "")) == with_lines(page)


def test_the_events_day_chooses_the_data(small_site):
    git("init", "-q")
    git("add", ".")
    git("commit", "-qm", "First")
    catalogue = Path("secret-data/wardens.cat")
    catalogue.write_bytes(catalogue.read_bytes().replace(b"Strider", b"Stalker"))
    git("commit", "-qam", "Second", day="2025-06-01")
    Path("event.yaml").write_text(EVENT + "as of: 2025-03-01\n")

    catconv.build_site("site", rules="event.yaml")
    assert (index()["asOf"], b"Stalker" in b"".join(every_byte(contents()))) == ("2025-03-01", False)
    catconv.build_site("site", rules="event.yaml", as_of="2025-07-01")
    assert (index()["asOf"], b"Stalker" in b"".join(every_byte(contents()))) == ("2025-07-01", True)


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("--rules event.yaml --as-of auto -o site", "cannot be `auto`"),
        ("--as-of 2025-01-01 -o site", "only data from git"),
        ("--data secret-folder -o site", "holds no game system"),
        ("--rules absent.yaml -o site", "is no file"),
        ("--rules sj-wargame --rules drop-troopers -o site", "two games"),
        ("-o event.yaml", "a folder is needed"),
        ("-o secret-folder", "holds house.yaml, which is no part of a site"),
        ("--rules event.yaml -o . --force", "which would be published whole"),
        ("--data secret-data -o secret-data --force", "which would be published whole"),
    ],
)
def test_what_cannot_be_a_site_is_refused_and_nothing_is_written(small_site, cli, line, reason):
    before = contents(".")
    outcome = cli("site", *line.split())
    assert (outcome.status, reason in outcome.err) == (2, True), outcome.err
    assert contents(".") == before


def test_data_with_a_damaged_file_or_a_shared_id_is_refused(small_site, cli):
    other = Path("secret-data/other.cat")
    other.write_text("<catalogue")
    assert "other.cat" in cli("site", "--data", "secret-data", "-o", "site").err
    other.write_bytes(Path("secret-data/wardens.cat").read_bytes().replace(b'name="Wardens"', b'name="Rangers"'))
    assert "has the same id as" in cli("site", "--data", "secret-data", "-o", "site").err


def test_house_rules_alone_do_not_publish_a_synced_game(small_site, cli):
    catconv.sync("secret-data", Path(os.environ["CATCONV_HOME"], "skirmish"))
    assert (
        "give --data for a synced one (skirmish)" in cli("site", "--rules", "secret-folder/house.yaml", "-o", "s").err
    )


def test_a_rebuild_removes_its_own_stale_files_and_no_others(small_site):
    first = catconv.build_site("site", rules="event.yaml")
    Path("site/CNAME").write_text("example.org")
    second = catconv.build_site("site")
    assert sorted(contents()) == [".nojekyll", "CNAME", "index.html", "package.zip", "runtime/a.wasm", "site.json"]
    assert (len(second.removed), Path("site/rules").exists(), first.version == second.version) == (5, False, False)


def test_an_edited_file_of_the_site_is_kept_until_forced(small_site, cli):
    cli("site", "-o", "site")
    Path("site/index.html").write_text("<h1>Mine</h1>")
    before = contents()
    assert "--force" in cli("site", "--rules", "event.yaml", "-o", "site").err
    assert contents() == before
    assert cli("site", "-o", "site", "--force").status == 0


def test_an_index_cannot_have_a_file_outside_its_folder_removed(small_site):
    catconv.build_site("site")
    files = {"../event.yaml": journal.digest(Path("event.yaml").read_bytes())}
    Path("site/site.json").write_text(json.dumps(index() | {"files": index()["files"] | files}))
    catconv.build_site("site")
    assert Path("event.yaml").exists()


def test_a_rebuild_that_fails_at_its_last_file_changes_none(small_site, monkeypatch):
    catconv.build_site("site", rules="event.yaml")
    before = contents()
    rename = journal._rename

    def rename_all_but_the_index(source, target):
        if target.name == "site.json":
            raise catconv.CatconvError("the disk is full")
        rename(source, target)

    monkeypatch.setattr(journal, "_rename", rename_all_but_the_index)
    with pytest.raises(catconv.CatconvError, match="the disk is full"):
        catconv.build_site("site", data="sj-wargame")
    assert contents() == before


def test_a_site_within_the_data_is_no_part_of_the_data(small_site):
    catconv.build_site("secret-data/site", data="secret-data")
    assert [file.name for file in open_source("secret-data").files] == ["skirmish.gst", "wardens.cat"]


def test_a_catalogue_that_a_player_sent_along_is_not_published(small_site, cli):
    sent = Path("secret-data/lists")
    sent.mkdir()
    Path("secret-data/wardens.cat").rename(sent / "wardens.cat")
    assert cli("site", "--rules", "event.yaml", "-o", "site").status == 0
    shutil.copy(FIXTURES / "skirmish/legal.ros", sent)
    assert "lies among the lists" in cli("site", "--rules", "event.yaml", "-o", "site").err


def test_the_commit_is_named_only_while_the_data_is_unedited(small_site):
    git("init", "-q")
    git("add", ".")
    git("commit", "-qm", "First")
    catconv.build_site("site", rules="event.yaml")
    assert (index()["dataVersion"][:7], index()["ruleNames"]) == ("commit ", ["Club Night"])
    catalogue = Path("secret-data/wardens.cat")
    catalogue.write_bytes(catalogue.read_bytes().replace(b"Strider", b"Stalker"))
    catconv.build_site("site", rules="event.yaml")
    assert index()["dataVersion"] is None


@pytest.mark.parametrize("game", ["--data secret-data", "--rules sj-wargame", ""])
def test_house_rule_with_a_name_that_no_game_has_is_refused(small_site, cli, game):
    Path("typo.yaml").write_text("name: Open\nrules:\n  - {id: T-1, says: None, count: Wardin Sqad, at most: 0}\n")
    refused = cli("site", "--rules", "typo.yaml", *game.split(), "-o", "site")
    assert "typo.yaml:3: nothing in " in refused.err
    assert "is called 'Wardin Sqad'" in refused.err
    assert not Path("site").exists()
