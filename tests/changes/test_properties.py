"""Catalogues edited at random, judged by a notion of "the same content" that shares no code with the commands."""

import json
from copy import deepcopy
from itertools import count

import pytest
from hypothesis import given
from hypothesis import strategies as st

from catconv.changes.edits import edits_between
from catconv.changes.merge.conflicts import Side
from catconv.changes.merge.run import Version, merge_versions
from catconv.formats.reader import parse_document
from tests.builders import at_most, catalogue, entry, in_shared, link, modifier, profile, when
from tests.changes.revisions import content, resolved

RANDOMS = st.randoms(use_true_random=True)
FORMS = st.sampled_from([".cat", ".json"])


def entries(node):
    """Each entry at any depth, with the list that it stands in."""
    for container in "selectionEntries", "sharedSelectionEntries":
        for child in node.get(container, []):
            yield child, node[container]
            yield from entries(child)


def new_entry(random, id):
    # Every modifier sets the price, so that any two of them are in an order that matters.
    modifiers = [modifier("set", "pts", n, when("atLeast", n, "model")) for n in range(random.randrange(3))]
    return entry(id, *modifiers, at_most(2, id=f"{id}-max"), profile(f"{id}-p", Move=6), pts=random.randrange(3))


def grown(random):
    document = catalogue("W", new_entry(random, "top"), in_shared(new_entry(random, "shared")))
    for n in range(random.randrange(7)):
        parent, _ = random.choice(list(entries(document["catalogue"])))
        parent.setdefault("selectionEntries", []).append(new_entry(random, f"e{n}"))
    return document


def edited(document, random, side):
    document, serial = deepcopy(document), count(10 if side == "ours" else 50)
    root = document["catalogue"]
    for _ in range(random.randrange(5)):
        if not (found := list(entries(root))):
            break
        (node, siblings), (other, _), n = random.choice(found), random.choice(found), next(serial)
        match random.randrange(11):
            case 0:
                node["name"] = f"Name {n}"
            case 1:
                node["costs"][0]["value"] = n
            case 2:
                node["profiles"][0]["characteristics"][0]["$text"] = f"{n}+"
            case 3:
                siblings.insert(random.randrange(len(siblings) + 1), new_entry(random, f"new{n}"))
            case 4:
                siblings.remove(node)
            case 5:
                random.shuffle(siblings)
            case 6 | 7 if other is not node and all(each is not other for each, _ in entries(node)):
                siblings.remove(node)
                other.setdefault("selectionEntries", []).append(node)
            case 8:
                node.setdefault("modifiers", []).insert(0, modifier("set", "pts", n))
            case 9 if node.get("modifiers"):
                node["modifiers"].reverse()
                node["modifiers"][0]["value"] += n * random.randrange(2)
            case 10:
                node.setdefault("entryLinks", []).append(link(other["id"], id=f"link{n}"))
    return document


def restyled(value, random, key=""):
    if isinstance(value, dict):
        items = [(name, restyled(each, random, name)) for name, each in value.items()]
        return dict(random.sample(items, len(items))) | ({"collective": False} if "costs" in value else {})
    if isinstance(value, list):
        items = [restyled(each, random) for each in value]
        return items if key == "modifiers" else random.sample(items, len(items))
    return float(value) if key == "value" else value


def said(value, ordered=False, key=""):
    if isinstance(value, dict):
        ignored = ("xmlns", "revision", "collective")
        return {name: said(each, ordered, name) for name, each in value.items() if each != [] and name not in ignored}
    if isinstance(value, list):
        items = [said(each, ordered) for each in value]
        return (
            items if ordered or key == "modifiers" else sorted(items, key=lambda item: json.dumps(item, sort_keys=True))
        )
    return str(value).removesuffix(".0")


def read(text):
    return parse_document(text, "made").root


def merge(documents, suffix, prefer=None):
    return merge_versions(*(Version(content(each, suffix), "made") for each in documents), prefer)


@given(RANDOMS, FORMS, FORMS)
def test_a_diff_is_empty_exactly_when_the_content_is_the_same(random, old_form, new_form):
    old = grown(random)
    for new in old, edited(old, random, "ours"):
        edits = edits_between([(read(content(old, old_form)), read(content(restyled(new, random), new_form)))])
        assert (edits == []) == (said(old) == said(new))


@pytest.mark.parametrize("unchanged", ["ours", "theirs"])
@given(RANDOMS, FORMS)
def test_a_merge_with_one_side_unchanged_gives_the_other_side(unchanged, random, form):
    base = grown(random)
    other = edited(base, random, "ours")
    # With a new revision, the unchanged side cannot be known by its bytes.
    for same in base, {"catalogue": base["catalogue"] | {"revision": 2}}:
        text, conflicts = merge([base, same, other] if unchanged == "ours" else [base, other, same], form)
        assert conflicts == []
        assert said(read(text).plain(), ordered=True) == said(other["catalogue"], ordered=True)


@given(RANDOMS, FORMS)
def test_swapping_the_sides_changes_nothing_but_the_order(random, form):
    base = grown(random)
    ours, theirs = edited(base, random, "ours"), edited(base, random, "theirs")
    one, conflicts = merge([base, ours, theirs], form, Side.OURS)
    other, mirrored = merge([base, theirs, ours], form, Side.THEIRS)
    assert bool(conflicts) == bool(mirrored)
    assert said(read(one).plain()) == said(read(other).plain())


@given(RANDOMS, FORMS)
def test_keeping_one_side_at_every_marker_is_preferring_it_and_repeats_no_id(random, form):
    base = grown(random)
    sides = [base, edited(base, random, "ours"), edited(base, random, "theirs")]
    text, _ = merge(sides, form)
    for side in Side:
        preferred, _ = merge(sides, form, side)
        assert resolved(text, lambda _, side=side: side is Side.OURS).rstrip() == preferred.rstrip()
        ids = [node.get("id") for node in read(preferred).descendants() if node.get("id")]
        assert len(ids) == len(set(ids))


@given(RANDOMS, FORMS)
def test_any_choice_at_each_marker_leaves_a_well_formed_file(random, form):
    base = grown(random)
    text, _ = merge([base, edited(base, random, "ours"), edited(base, random, "theirs")], form)
    choices = [random.random() < 0.5 for _ in range(text.count(b"<<<<<<<"))]
    assert read(resolved(text, choices.__getitem__)).get("id") == "W"
