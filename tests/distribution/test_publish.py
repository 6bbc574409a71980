import json
import os
import time

import jsonschema
import pytest
from lxml import etree

from catconv.distribution.publish import publish
from catconv.distribution.sync import sync
from catconv.errors import CatconvError
from tests import builders
from tests.distribution.games import FIRST, SECOND, cat, fill, gst, held, unzip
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


def test_a_release_inside_the_data_is_not_data_and_its_faults_are_named(cli, folder):
    publish(fill(folder, FIRST), folder / "release", url=URL)
    fill(folder, SECOND | {"Orks.cat": cat("Orks", note="Errata")})
    report = cli("publish", folder, "-o", folder / "release", "--url", URL, "--format", "json").json
    assert "Squats.catz" not in report["files"]
    assert [(finding["code"], finding["file"]) for finding in report["findings"]] == [
        ("unchanged-revision", str(folder / "release" / "Orks.catz")),
        ("left-over", str(folder / "release" / "Squats.catz")),
    ]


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
