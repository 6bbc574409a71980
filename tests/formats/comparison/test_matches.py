from catconv.formats.comparison.matches import identity, pair_elements
from tests.formats.samples import parsed, xml


def modifiers(*values):
    items = "".join(f'<modifier type="set" field="{field}" value="{value}"/>' for field, value in values)
    return parsed(xml(f"<modifiers>{items}</modifiers>")).root.children("modifiers")


def test_items_without_ids_are_matched_by_content_and_then_by_subject():
    old = modifiers(("a", 1), ("a", "2.0"), ("b", 3), ("c", 4))
    new = modifiers(("c", 5), ("a", 2), ("a", 1))
    pairing = pair_elements(old, new)
    assert pairing.pairs == {old[0]: new[2], old[1]: new[1], old[3]: new[0]}
    assert (pairing.removed, pairing.added) == ([old[2]], [])


def test_a_cost_is_known_by_its_type_and_a_modifier_not_by_its_id():
    text = '<costs><cost id="x" typeId="pts"/></costs><rules><rule id="a"/></rules>'
    text += '<modifiers><modifier id="m"/></modifiers>'
    assert [identity(node) for node in parsed(xml(text)).root.descendants()] == ["pts", "a", ""]


def test_items_with_one_id_are_told_apart_by_their_content():
    old = parsed(xml('<rules><rule id="a" name="One"/><rule id="a" name="Two"/></rules>')).root.children("rules")
    new = parsed(xml('<rules><rule id="a" name="Two"/><rule id="a" name="One"/></rules>')).root.children("rules")
    assert pair_elements(old, new).pairs == {old[0]: new[1], old[1]: new[0]}
