"""What the data has withdrawn is still called by the name that an export or the data's own labels give it."""

import pytest

from tests.distribution.games import NAMESPACE, fill
from tests.updates.games import SYSTEM, game, orks

CABAL = '<cost name=" Cabal Points" typeId="5878-a561" value="5"/>'
EXPORT = (
    f'<roster id="r" name="Old" battleScribeVersion="2.03" gameSystemId="game" xmlns="{NAMESPACE}/rosterSchema">{{}}'
    '<forces><force id="f" name="Army" entryId="army" catalogueId="orks"><selections>'
    '<selection id="s" name="Boss" entryId="Boss" number="1" type="unit"/></selections></force></forces></roster>'
)


def judged(tmp_path, cli, files, recorded=""):
    (tmp_path / "old.ros").write_text(EXPORT.format(recorded))
    return cli("validate", tmp_path / "old.ros", "--data", fill(tmp_path / "data", files)).out


def with_cost(cost):
    return {"Game.gst": SYSTEM, "Orks.cat": orks().replace(b"</costs>", f"{cost}</costs>".encode())}


@pytest.mark.parametrize(
    ("recorded", "said"),
    [
        (f"<costs>{CABAL}</costs>", "the export says 5 Cabal Points, but the data gives 0"),
        (f"<costLimits>{CABAL.replace('<cost', '<costLimit')}</costLimits>", "a limit of 5 Cabal Points, a cost that"),
    ],
)
def test_a_withdrawn_cost_has_the_name_that_the_export_recorded(recorded, said, tmp_path, cli):
    assert said in judged(tmp_path, cli, game(), recorded)


def test_a_withdrawn_cost_that_an_entry_still_has_is_called_as_the_entry_calls_it(tmp_path, cli):
    assert "60 pts, 5 Cabal Points" in judged(tmp_path, cli, with_cost(CABAL))


def test_a_withdrawn_cost_is_not_added_to_the_one_that_has_taken_its_name(tmp_path, cli):
    assert "60 pts" in judged(tmp_path, cli, with_cost(CABAL.replace(" Cabal Points", "pts")))


def test_a_withdrawn_entry_has_the_name_that_its_condition_bears(tmp_path, cli):
    hidden = (
        b'<modifiers><modifier type="set" field="hidden" value="true"><conditions><condition type="lessThan" value="1" '
        b'field="selections" scope="roster" childId="77aa-01" childName="Banner"/></conditions></modifier></modifiers>'
    )
    said = judged(tmp_path, cli, {"Game.gst": SYSTEM, "Orks.cat": orks().replace(b"<costs>", hidden + b"<costs>")})
    assert ("Banner" in said, "77aa-01" in said) == (True, False)
