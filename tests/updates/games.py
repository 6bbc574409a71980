"""A game with two priced units, and a folder that follows it."""

from tests.distribution.games import NAMESPACE

SYSTEM = (
    f'<gameSystem id="game" name="Game" revision="1" battleScribeVersion="2.03" xmlns="{NAMESPACE}/gameSystemSchema">'
    '<costTypes><costType id="pts" name="pts" defaultCostLimit="-1"/></costTypes>'
    '<forceEntries><forceEntry id="army" name="Army"/></forceEntries></gameSystem>'
).encode()


def orks(revision=1, **prices):
    entries = "".join(
        f'<selectionEntry id="{name}" name="{name}" type="unit">\n'
        f'<costs><cost name="pts" typeId="pts" value="{price}"/></costs></selectionEntry>\n'
        for name, price in ({"Boss": 60, "Mob": 50} | prices).items()
    )
    return (
        f'<catalogue id="orks" name="Orks" revision="{revision}" gameSystemId="game" battleScribeVersion="2.03" '
        f'xmlns="{NAMESPACE}/catalogueSchema">\n<selectionEntries>\n{entries}</selectionEntries></catalogue>'
    ).encode()


def game(revision=1, file="Orks.cat", **prices):
    return {"Game.gst": SYSTEM, file: orks(revision, **prices)}


def everything_in(folder):
    return {path: (path.is_file() and path.read_bytes(), path.stat().st_mtime_ns) for path in folder.rglob("*")}
