import hashlib
import json
from pathlib import Path

import pytest

import catconv
from catconv.errors import CatconvError
from tests.distribution.games import commit, fill, zip_of

TENTH = "sys-352e-adc2-7639-d6a9"
AFFECTS = '<modifier type="set" field="move" value="7" affects="self.entries.profiles.Unit"/>'
STRANDED = '<modifier type="set" field="move" value="7"/>'
TYPED = "game: Game\nfaction: Orks\narmy:\n  - Boy\n"


def game(id="g", modifier="", root=""):
    system = f"""<gameSystem id="{id}" name="Game" revision="50" battleScribeVersion="2.03" {root}>
      <profileTypes><profileType id="unit" name="Unit">
        <characteristicTypes><characteristicType id="move" name="M"/></characteristicTypes>
      </profileType></profileTypes>
      <forceEntries><forceEntry id="army" name="Army"/></forceEntries>
      <selectionEntries><selectionEntry id="boy" name="Boy" type="unit" import="true">
        <modifiers>{modifier}</modifiers>
      </selectionEntry></selectionEntries>
    </gameSystem>"""
    orks = f'<catalogue id="orks" name="Orks" revision="1" battleScribeVersion="2.03" gameSystemId="{id}"/>'
    return {"Game.gst": system.encode(), "Orks.cat": orks.encode()}


def export(id="g", app='generatedBy="https://newrecruit.eu"', inside=""):
    Path("army.ros").write_text(
        f"""<roster id="r" name="Army" battleScribeVersion="2.03" gameSystemId="{id}" {app}><forces>
        <force id="f" name="Army" entryId="army" catalogueId="orks" catalogueName="Orks"><selections>
          <selection id="s" name="Boy" entryId="boy" number="1" type="unit">{inside}</selection>
        </selections></force></forces></roster>"""
    )
    return "army.ros"


def synced(files):
    Path("game.bsr").write_bytes(zip_of(files))
    catconv.sync("game.bsr", "data")
    return "data"


@pytest.fixture(autouse=True)
def in_scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def refusal(cli, roster, data, *options):
    """What `validate` says if it does not judge the list, and None if it calls it legal."""
    result = cli("validate", roster, "--data", data, *options)
    assert result.status in (0, 2)
    return " ".join((result.out + result.err).split()) if result.status else None


@pytest.mark.parametrize(
    ("id", "modifier", "sign"),
    [
        (TENTH, "", "'Game' has them in its repository"),
        ("sys-1a2b-3c4d-5e6-7a8b", "", "was made in that app's editor"),
        ("g", STRANDED, "a modifier of 'Boy' no longer says"),
    ],
)
def test_a_release_that_lost_extensions_judges_only_lists_of_battlescribe(id, modifier, sign, cli):
    data = synced(game(id, modifier))
    Path("typed.yaml").write_text(TYPED)
    assert sign in refusal(cli, export(id), data)
    assert sign in refusal(cli, "typed.yaml", data)
    assert refusal(cli, export(id, app=""), data) is None
    assert refusal(cli, "typed.yaml", data, "--app", "battlescribe") is None


@pytest.mark.parametrize(
    ("id", "modifier", "root"),
    [(TENTH, AFFECTS, ""), ("g", "", ""), ("sys-1a2b-3c4d-5e6-7a8b", "", 'type="gameSystem"')],
)
def test_a_release_that_has_them_or_never_had_any_judges(id, modifier, root, cli):
    assert refusal(cli, export(id), synced(game(id, modifier, root))) is None


def test_associations_in_an_export_show_that_the_data_had_some(cli):
    roster = export(inside='<associations><association associationId="a" to="s" name="Leads"/></associations>')
    assert "the list has associations" in refusal(cli, roster, synced(game()))


@pytest.mark.parametrize(
    ("id", "added", "is_refused"), [("g", b" ", True), ("g", b"", False), ("3b7e-7dab-f79f-2e74", b" ", False)]
)
def test_a_package_shows_that_its_files_were_rewritten(id, added, is_refused, cli):
    files = game(id)
    fill(Path("release"), files)
    listed = [{"fileUrl": name, "sourceSha256": hashlib.sha256(files[name] + added).hexdigest()} for name in files]
    listed[0]["type"] = "gamesystem"
    Path("release/catpkg.json").write_text(json.dumps({"repositoryFiles": listed}))
    catconv.sync("release/catpkg.json", "data")
    assert ("was rewritten" in (refusal(cli, export(id), "data") or "")) is is_refused


def test_a_release_is_known_without_a_lock(cli):
    files = game(TENTH)
    Path("game.bsr").write_bytes(zip_of(files))
    fill(Path("zipped"), {f"{name}z": zip_of({name: content}) for name, content in files.items()})
    for data in "game.bsr", "zipped":
        assert "`catconv sync https://github.com/BSData/wh40k-10e.git`" in refusal(cli, export(TENTH), data)


def test_the_command_names_the_tag_of_the_release_and_a_repository_ends_the_refusal(cli):
    lock = Path(synced(game(TENTH)), "catconv.lock")
    address = "https://github.com/Org/game/releases/download/v1.2.0/game.bsr"
    lock.write_text(json.dumps(json.loads(lock.read_text()) | {"source": address}))
    assert "`catconv sync https://github.com/Org/game.git data --ref v1.2.0`" in refusal(cli, export(TENTH), "data")

    commit(Path("repository"), game(TENTH, AFFECTS), "v1.2.0")
    catconv.sync("repository", "data", ref="v1.2.0")
    assert refusal(cli, export(TENTH), "data") is None


def test_a_roster_that_is_built_in_python_gets_no_verdict_either():
    roster = catconv.load_game(synced(game(TENTH))).new_roster()
    with pytest.raises(CatconvError, match="a release without New Recruit's extensions"):
        roster.findings()
