"""A game whose units have one price, and a list for it."""

from tests.lint.xml_game import units, write_xml_game


def write_priced_game(folder, price, revision=1, names=("Mob",)):
    cost = f'<costs><cost name="pts" typeId="pts" value="{price}"/></costs>'
    entries = []
    for number, name in enumerate(names):
        entries.append(f'<selectionEntry id="unit-{number}" name="{name}" type="unit">{cost}</selectionEntry>')
    return write_xml_game(folder, *units(*entries), revision=revision)


def write_list(path, last_line=""):
    path.parent.mkdir(exist_ok=True)
    path.write_text(f"game: Game\nfaction: Orcs\narmy: [Mob]\n{last_line}\n")
