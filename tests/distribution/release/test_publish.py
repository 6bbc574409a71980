import json
import os
import time
from pathlib import Path

import jsonschema
import pytest
from lxml import etree

from catconv.distribution.release.publish import publish
from catconv.distribution.synced.sync import sync
from catconv.errors import CatconvError
from tests import builders
from tests.distribution.games import FIRST, SECOND, cat, fill, gst, held, unzip, zip_of
from tests.shared import shared

URL = "https://example.org/data"


def published(files, tmp_path, url=URL, **options):
    return held(publish(fill(tmp_path / "source", files), tmp_path / "release", url=url, **options).folder)


def test_a_release_has_each_file_zipped_an_archive_an_index_and_a_package(cli, folder, tmp_path):
    fill(folder, {"Game.gst": gst(), "Orks.cat": cat("Orks", 7), "Orks.catz": cat("Orks", 6)})
    outcome = cli("publish", folder, "-o", tmp_path / "release", "--url", URL)
    release = held(tmp_path / "release")
    assert outcome.out.splitlines()[1:] == [f"Index:   {URL}/index.bsi", f"Package: {URL}/catpkg.json"]
    assert sorted(release) == ["Game.gstz", "Orks.catz", "catpkg.json", "game.bsr", "index.bsi"]
    assert unzip(release["Orks.catz"]) == {"Orks.cat": cat("Orks", 7)}
    assert list(unzip(release["game.bsr"])) == ["index.xml", "Game.gst", "Orks.cat"]
    assert dict(etree.fromstring(unzip(release["index.bsi"])["index.xml"])[0][1].attrib) == {
        "filePath": "Orks.catz",
        "dataType": "catalogue",
        "dataId": "Orks",
        "dataName": "Orks",
        "dataBattleScribeVersion": "2.03",
        "dataRevision": "7",
    }


def test_the_package_and_the_indexes_keep_to_their_schemas(tmp_path):
    release = published(FIRST, tmp_path, "https://example.org/my data/", name="skirmish", release="v1.2.0-rc.1")
    package = json.loads(release["catpkg.json"])
    jsonschema.Draft7Validator(json.loads(shared("reference/xsd/catpkg.schema.json").read_bytes())).validate(package)
    assert package["repositoryBsrUrl"] == "https://example.org/my%20data/skirmish.bsr"
    schema = etree.XMLSchema(file=shared("reference/xsd/DataIndex.xsd"))
    for name in "index.bsi", "skirmish.bsr":
        schema.assertValid(etree.fromstring(unzip(release[name])["index.xml"]))


@pytest.mark.parametrize("entry", ["index.bsi", "game.bsr", "catpkg.json"])
def test_what_publish_writes_sync_reads(entry, site, folder, tmp_path):
    for files in FIRST, SECOND:
        site.files = published(files, tmp_path, site.url)
        sync(f"{site.url}/{entry}", folder)
        assert held(folder) == files


def test_a_real_archive_comes_back_the_same(site, folder, tmp_path):
    archive = shared("catalogues/examples/milites-mundi.bsr")
    site.files = held(publish(archive, tmp_path / "release", url=site.url).folder)
    sync(f"{site.url}/index.bsi", folder)
    originals = [content for name, content in unzip(archive.read_bytes()).items() if name != "index.xml"]
    assert sorted(held(folder).values()) == sorted(originals)


def test_the_bytes_depend_on_neither_time_nor_place(tmp_path, monkeypatch):
    first = published(FIRST, tmp_path)
    elsewhere = fill(tmp_path / "elsewhere", dict(reversed(FIRST.items())))
    for path in elsewhere.iterdir():
        os.utime(path, (1e9, 1e9))
    monkeypatch.setattr(time, "time", lambda: 2e9)
    assert held(publish(elsewhere, tmp_path / "second", url=URL).folder) == first


def test_json_is_published_as_xml(tmp_path):
    data = builders.write_game(tmp_path / "game", builders.system(), builders.catalogue("Orks", builders.unit("Boyz")))
    release = held(publish(data, tmp_path / "release", url=URL).folder)
    root = etree.fromstring(unzip(release["Orks.catz"])["Orks.cat"])
    assert [entry.get("name") for entry in root.iter("{*}selectionEntry")] == ["Boyz"]


def test_names_are_those_that_github_keeps_and_never_collide(tmp_path):
    files = {"Man - T'au (2).cat": cat("a"), "A B.cat": cat("b"), "a.b.cat": cat("c"), "Люди.cat": cat("d-1")}
    release = published(files, tmp_path)
    zipped = sorted(name for name in release if name.endswith(".catz"))
    assert zipped == ["A.B.catz", "Man.-.T.au.2.catz", "a.b-2.catz", "d-1.catz"]
    assert unzip(release["b.bsr"]).keys() == {"index.xml", *files}


def test_a_release_inside_the_data_is_not_data_and_a_withdrawn_faction_leaves_it(cli, folder):
    publish(fill(folder, FIRST), folder / "release", url=URL)
    fill(folder, SECOND)
    report = cli("publish", folder, "-o", folder / "release", "--url", URL, "--format", "json").json
    assert (report["removed"], report["findings"]) == (["Squats.catz"], [])
    assert sorted(path.name for path in (folder / "release").iterdir()) == sorted(report["files"])


def test_a_file_that_publish_did_not_write_so_stays_and_is_named(tmp_path):
    published(FIRST, tmp_path)
    edited = zip_of({"Squats.cat": cat("Squats", note="Mine")})
    (tmp_path / "release/Squats.catz").write_bytes(edited)
    report = publish(fill(tmp_path / "source", SECOND), tmp_path / "release", url=URL, name="second")
    assert [(each.code, Path(each.file).name) for each in report.findings] == [
        ("left-over", "Squats.catz"),
        ("left-over", "game.bsr"),
    ]
    assert held(report.folder)["Squats.catz"] == edited


@pytest.mark.parametrize(
    ("orks", "cause"),
    [
        ({"Orks.cat": cat("Orks", 2, note="Errata")}, "Orks.cat: differs from .*Orks.catz, and still has revision 2"),
        ({"Boyz.cat": cat("Orks", 2, note="Errata")}, "Boyz.cat: differs from .*Orks.catz, and still has revision 2"),
        ({"Orks.cat": cat("Orks", 1)}, "Orks.cat: has revision 1, and Orks.catz is published at 2"),
    ],
)
@pytest.mark.parametrize("missing", [None, "catpkg.json", "Orks.catz"])
def test_a_change_that_players_would_not_get_is_refused_every_time(orks, cause, missing, tmp_path):
    published({"Game.gst": gst(), "Orks.cat": cat("Orks", 2)}, tmp_path)
    if missing:
        (tmp_path / "release" / missing).unlink()
    before = held(tmp_path / "release")
    for _ in range(2):
        with pytest.raises(CatconvError, match=cause):
            published({"Game.gst": gst(revision=2), **orks}, tmp_path)
    assert held(tmp_path / "release") == before


def test_force_publishes_a_lower_revision_and_says_who_misses_it(cli, folder, tmp_path):
    published(SECOND, tmp_path)
    command = ["publish", fill(folder, FIRST), "-o", tmp_path / "release", "--url", URL]
    refused = cli(*command)
    assert (refused.status, refused.err.count("players would keep their old copy")) == (2, 2)
    forced = cli(*command, "--force")
    assert (forced.status, forced.out.count("players would keep their old copy")) == (0, 2)
    assert unzip(held(tmp_path / "release")["Orks.catz"]) == {"Orks.cat": cat("Orks")}


def test_new_line_ends_and_xml_comments_need_no_new_revision(tmp_path):
    published(FIRST, tmp_path)
    orks = cat("Orks").replace(b"\n", b"\r\n") + b"<!-- Checked -->"
    assert b"Checked" in unzip(published(FIRST | {"Orks.cat": orks}, tmp_path)["Orks.catz"])["Orks.cat"]


@pytest.mark.parametrize(
    "tau",
    [
        cat("Orks").replace(b'name="Orks"', b'name="Tau"'),
        cat("Orks", 2).replace(b'name="Orks"', b'name="Tau"'),
        cat("Orks", note="Tau, under the name of the file that it was copied from"),
    ],
)
def test_a_faction_with_a_copied_id_is_not_dropped(tau, tmp_path):
    with pytest.raises(CatconvError, match="has the same id as") as refusal:
        published(FIRST | {"Tau.cat": tau}, tmp_path)
    assert "Tau.cat" in str(refusal.value)
    assert "Orks.cat" in str(refusal.value)
    assert not (tmp_path / "release").exists()


@pytest.mark.parametrize("name", ["Orks.catz", "Orks - new.cat"])
def test_a_file_that_a_higher_revision_displaces_is_named(name, folder, tmp_path):
    report = publish(fill(folder, FIRST | {name: cat("Orks", 9)}), tmp_path / "release", url=URL)
    assert [(each.code, each.file) for each in report.findings] == [("duplicate-file-id", str(folder / "Orks.cat"))]


def test_a_faction_that_gets_an_id_of_its_own_takes_the_place_of_its_file(tmp_path):
    published(FIRST, tmp_path)
    assert unzip(published(FIRST | {"Orks.cat": cat("Boyz")}, tmp_path)["Orks.catz"]) == {"Orks.cat": cat("Boyz")}


@pytest.mark.parametrize("name", ["Tau.catz", "game.bsr", "index.bsi", "catpkg.json"])
def test_one_file_that_may_not_be_replaced_stops_them_all(name, tmp_path):
    published(FIRST, tmp_path)
    (tmp_path / "release" / name).write_bytes(b"My notes")
    before = held(tmp_path / "release")
    with pytest.raises(CatconvError, match=name):
        published(SECOND, tmp_path)
    assert held(tmp_path / "release") == before
    assert published(SECOND, tmp_path, force=True)[name] != b"My notes"


def test_the_release_of_another_game_is_not_replaced(tmp_path):
    before = published(FIRST, tmp_path)
    with pytest.raises(CatconvError, match="is the index of a release"):
        published({"Siege.gst": gst("Siege")}, tmp_path)
    assert held(tmp_path / "release") == before


def test_a_failure_at_the_last_file_puts_back_the_others(tmp_path, monkeypatch):
    before = published(FIRST, tmp_path)
    replace = Path.replace

    def fail_at_the_package(source, target):
        if target == tmp_path / "release/catpkg.json":
            raise PermissionError(13, "Permission denied")
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", fail_at_the_package)
    with pytest.raises(CatconvError, match=r"catpkg\.json: cannot be replaced"):
        published(SECOND, tmp_path)
    assert {path.name: path.read_bytes() for path in (tmp_path / "release").iterdir()} == before


@pytest.mark.parametrize(
    "url",
    [
        "https://anna:hunter22@example.org/data/",
        "https://hunter22@example.org/data/",
        "https://example.org/data/?private_token=hunter22",
        "https://example.org/data/#hunter22",
        "https://example.org/glpat-hunter22hunter22/data/",
        "anna:hunter22@example.org/data/",
    ],
)
def test_a_secret_in_the_address_is_neither_published_nor_shown(url, cli, folder, tmp_path):
    outcome = cli("publish", fill(folder, FIRST), "-o", tmp_path / "release", "--url", url, "--force")
    assert outcome.status == 2
    assert "hunter22" not in outcome.out + outcome.err
    assert not (tmp_path / "release").exists()


@pytest.mark.parametrize(
    ("files", "options", "cause"),
    [
        (FIRST | {"Tau.cat": cat("Tau")[:-8]}, {}, r"Tau\.cat"),
        (FIRST | {"Tau.cat": b""}, {}, r"Tau\.cat: is empty"),
        (FIRST | {"Tau.cat": cat("")}, {}, "has no id"),
        ({}, {}, "holds no game system"),
        (FIRST, {"url": "example.org/data"}, "not the address of a folder"),
        (FIRST, {"url": f"{URL}/index.bsi"}, "not the address of a folder"),
        (FIRST, {"release": "1.2"}, "not a semantic version"),
        (FIRST, {"name": "../game"}, "cannot name a package"),
    ],
)
def test_nothing_is_written_for_bad_input(files, options, cause, tmp_path):
    with pytest.raises(CatconvError, match=cause):
        published(files, tmp_path, **options)
    assert not (tmp_path / "release").exists()


def test_the_data_s_own_folder_is_not_written_to(folder):
    with pytest.raises(CatconvError, match="a folder of its own"):
        publish(fill(folder, FIRST), folder, url=URL)
