"""What `options` says of a unit whose share of the points is used up."""

import pytest

import catconv
from catconv.options.report import options_text
from catconv.rulebooks.build import build

PAGES = {
    "rulebook": "rulebook: 2\nname: Reef\ninclude: [hosts.yaml, guests.yaml]\n",
    "hosts": "faction: Hosts\nallies: {Guests: 25%}\nunits: {Troops: {Guard: {price: 30}}}\n",
    "guests": "faction: Guests\nunits: {Troops: {Diver: {price: 30}}}\n",
}


@pytest.mark.parametrize("is_built", [False, True])
@pytest.mark.parametrize(
    ("limit", "row"),
    [(200, "Diver 30 pts none too dear for the share of allies from Guests"), (240, "Diver 30 pts any")],
)
def test_an_ally_has_no_room_once_its_share_is_used_up(tmp_path, is_built, limit, row):
    for name, text in PAGES.items():
        (tmp_path / f"{name}.yaml").write_text(text, encoding="utf-8")
    army = tmp_path / "list.yaml"
    army.write_text(f"faction: Hosts\nlimit: {limit}\narmy: [Guard, Diver]\n", encoding="utf-8")
    if is_built:
        build(tmp_path / "rulebook.yaml", tmp_path / "built")
        report = catconv.list_options(army, data=tmp_path / "built")
    else:
        report = catconv.list_options(army, rules=tmp_path / "rulebook.yaml")
    rows = [" ".join(line.split()).removeprefix("Troops ") for line in options_text(report, 120).splitlines()]
    assert row in rows
    assert "Guard 30 pts any" in rows
