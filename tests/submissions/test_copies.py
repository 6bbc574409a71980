from datetime import datetime

import pytest

import catconv
from catconv.errors import CatconvError
from catconv.formats.files.archives import zipped
from tests.builders import catalogue, system, unit, write_game
from tests.sources.checkouts import check_in


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("CATCONV_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def army(tmp_path):
    (tmp_path / "lists").mkdir()
    path = tmp_path / "lists" / "army.yaml"
    path.write_text("game: Game\nfaction: Orks\narmy:\n  - Boss\n", encoding="utf-8")
    return path


def orks(pts=10, revision=1):
    return catalogue("Orks", unit("Boss", pts=pts), revision=revision)


def sync(home, name, *documents):
    catconv.sync(str(write_game(home.parent / "sources" / name, *documents)), home / name)


def judged(army, **options):
    (report,) = catconv.validate(army, **options)
    return report


@pytest.mark.parametrize("newer", ["a", "z"])
def test_the_synced_copy_of_the_higher_revision_judges(home, army, newer):
    sync(home, "m", system(), orks(10))
    sync(home, newer, system(), orks(20, revision=2))
    report = judged(army)
    assert (report.costs, report.data) == ({"pts": 20}, (str(home / newer), None, None))


def test_copies_that_differ_at_one_revision_give_no_verdict_until_one_is_named(home, army):
    sync(home, "club", system(), orks(10))
    sync(home, "official", system(), orks(20))
    report = judged(army)
    assert (report.legal, report.failed) == (None, True)
    assert report.findings[0].message == (
        f"the synced copies {home / 'club'} and {home / 'official'} differ in revision 1 of 'Orks'; "
        "name the folder that counts with --data"
    )
    assert judged(army, data=home / "official").costs == {"pts": 20}


def test_an_export_is_not_priced_by_its_own_figures_while_its_data_is_in_doubt(home, army):
    sync(home, "club", system(), orks(10))
    catconv.convert(army, army.with_suffix(".ros"), data=home / "club")
    sync(home, "official", system(), orks(20))
    (report,) = catconv.points(army.with_suffix(".ros"))
    assert (report.failed, report.costs) == (True, {})


def test_copies_may_differ_in_another_faction_and_in_their_form(home, army, tmp_path):
    sync(home, "club", system(), orks(), catalogue("Elves", unit("Lord", pts=1)))
    official = write_game(tmp_path / "json", system(), orks(), catalogue("Elves", unit("Lord", pts=2)))
    catconv.convert(official, tmp_path / "xml", to="xml")
    catconv.sync(str(tmp_path / "xml"), home / "official")
    assert judged(army).legal is True


def test_a_faction_that_only_an_older_copy_has_gets_no_verdict(home, army):
    sync(home, "new", system(revision=2), catalogue("Elves"))
    sync(home, "old", system(), orks())
    report = judged(army)
    assert report.legal is None
    assert "each have a part of its newest data" in report.findings[0].message


def test_a_report_names_the_synced_commit_until_a_file_that_it_uses_is_edited(home, army, tmp_path):
    source = write_game(tmp_path / "game.git", system(), orks())
    commit = check_in(source)
    catconv.sync(source.as_uri(), home / "game")
    data = judged(army).data
    assert (data.folder, data.commit) == (str(home / "game"), commit)
    assert datetime.fromisoformat(data.date).tzinfo is not None

    write_game(home / "game", orks(99))
    assert judged(army).data == (str(home / "game"), None, None)


def test_a_report_names_the_commit_of_a_checkout_until_a_file_that_it_uses_is_edited(army, tmp_path):
    data = write_game(tmp_path / "data", system(), orks(), catalogue("Elves"))
    commit = check_in(data)
    write_game(data, catalogue("Elves", unit("Lord", pts=1)))
    (used,) = data.glob("Orks.*")
    used.write_bytes(used.read_bytes().replace(b"\n", b"\r\n"))
    named = judged(army, data=data).data
    assert (named.folder, named.commit) == (str(data), commit)
    assert datetime.fromisoformat(named.date).tzinfo is not None

    write_game(data, orks(99))
    assert judged(army, data=data).data == (str(data), None, None)


def test_an_event_is_not_judged_on_data_that_lies_beside_a_list(home, army, tmp_path):
    sync(home, "official", system(), orks(200))
    write_game(army.parent, system(), orks(1))
    (tmp_path / "event.yaml").write_text("limit: 100\n", encoding="utf-8")
    assert judged(army).costs == {"pts": 1}
    assert judged(army, rules=tmp_path / "event.yaml").costs == {"pts": 200}


def conflicted(id, revision):
    return f'<?xml version="1.0"?>\n<<<<<<< HEAD\n<catalogue id="{id}" revision="{revision}">'.encode()


@pytest.mark.parametrize(
    ("name", "content", "legal"),
    [
        ("update.cat", conflicted("Orks", 3), None),
        ("update.cat", conflicted("Orks", 2), None),
        ("Orks.cat", conflicted("Orks", 1), True),
        ("Orks.cat", conflicted("Elves", 3), True),
        ("Orks v3.cat", b"", None),
        ("Elves v2.cat", b"", True),
        ("download.cat", b"", None),
        ("new/update.catz", b"PK\x03\x04", None),
        ("update.cat", b'<?xml version="1.0"?>\n<catalogue id="Or', None),
        ("new/Orks.json", b"\0" * 99, None),
        ("update.json", b'{"catalogue": {"id": "Orks", "rev', None),
        ("update.catz", zipped({"Orks.cat": conflicted("Orks", 3)})[:50], None),
        ("update.gst", b"", None),
    ],
    ids=lambda value: "" if isinstance(value, bytes) else None,
)
def test_a_damaged_file_stops_a_verdict_only_if_it_may_be_the_newer_copy(army, tmp_path, name, content, legal):
    data = write_game(tmp_path / "data", system(), orks(revision=2), catalogue("Elves"))
    (data / name).parent.mkdir(exist_ok=True)
    (data / name).write_bytes(content)
    assert judged(army, data=data).legal is legal


def test_a_synced_copy_does_not_stand_in_for_a_damaged_file_beside_the_list(home, army):
    sync(home, "official", system(), orks())
    (army.parent / "Orks.cat").write_bytes(conflicted("Orks", 2))
    assert judged(army).legal is None


def test_a_game_is_not_loaded_from_a_stale_copy(tmp_path):
    write_game(tmp_path / "old", system(), orks())
    (tmp_path / "Orks.cat").write_bytes(conflicted("Orks", 2))
    with pytest.raises(CatconvError, match="may be newer than"):
        catconv.load_game(tmp_path)


def test_what_may_be_a_draft_does_not_judge_when_git_cannot_be_asked(army, tmp_path, monkeypatch):
    data = write_game(tmp_path / "data", system(), orks(10))
    check_in(data, ignore="drafts/")
    monkeypatch.setenv("PATH", "")
    assert judged(army, data=data).legal is True
    write_game(data / "drafts", orks(20, revision=2))
    assert judged(army, data=data).legal is None
