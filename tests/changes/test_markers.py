import json

import pytest

from catconv.formats.reader import parse_document
from tests.builders import catalogue, entry, in_shared, link, modifier, unit, when
from tests.changes.revisions import content, marked, merged, resolved


def test_markers_stand_around_the_one_cost_and_the_rest_is_merged(tmp_path):
    def version(price, first="A", last="C"):
        return f"""<catalogue id="w" name="Wardens">
  <selectionEntries>
    <selectionEntry id="a" name="{first}"/>
    <selectionEntry id="b" name="B">
      <costs>
        <cost name="pts" typeId="pts" value="{price}"/>
      </costs>
    </selectionEntry>
    <selectionEntry id="c" name="{last}"/>
  </selectionEntries>
</catalogue>""".encode()

    assert merged(tmp_path, version(5), version(10, first="Ours"), version(15, last="Theirs")).content == (
        b"""<catalogue id="w" name="Wardens">
  <selectionEntries>
    <selectionEntry id="a" name="Ours"/>
    <selectionEntry id="b" name="B">
      <costs>
<<<<<<< ours
        <cost name="pts" typeId="pts" value="10"/>
=======
        <cost name="pts" typeId="pts" value="15"/>
>>>>>>> theirs
      </costs>
    </selectionEntry>
    <selectionEntry id="c" name="Theirs"/>
  </selectionEntries>
</catalogue>"""
    )


def test_in_json_they_stand_around_the_one_value(tmp_path):
    result = merged(tmp_path, *([unit("Squad", pts=price)] for price in (5, 10, 15)), ".json")
    assert marked(result.content) == [(['"value": 10'], ['"value": 15'])]


@pytest.mark.parametrize(
    ("suffix", "first", "last"), [(".cat", "<selectionEntry ", "</selectionEntry>"), (".json", "{", "},")]
)
def test_a_deleted_entry_stands_whole_on_one_side(tmp_path, suffix, first, last):
    def version(*prices):
        return [unit("A", pts=1), *(unit("B", pts=price) for price in prices), unit("C", pts=1)]

    ((ours, theirs),) = marked(merged(tmp_path, version(5), version(), version(6), suffix).content)
    assert (ours, theirs[0][: len(first)], theirs[-1]) == ([], first, last)
    assert '"B"' in "".join(theirs)
    assert '"C"' not in "".join(theirs)


def test_a_link_to_a_deleted_entry_marks_both(tmp_path):
    def version(*links, gun=True):
        return [link("Knife"), *links, in_shared(entry("Knife")), *[in_shared(entry("Gun"))] * gun]

    hunks = marked(merged(tmp_path, version(), version(gun=False), version(link("Gun"))).content)
    assert [(ours, [line.split()[0] for line in theirs]) for ours, theirs in hunks] == [
        ([], ["<entryLink"]),
        ([], ["<selectionEntry"]),
    ]


@pytest.mark.parametrize("suffix", [".cat", ".json"])
@pytest.mark.parametrize("choice", range(8))
def test_any_choice_at_each_marker_is_well_formed(tmp_path, suffix, choice):
    base = [unit("A", pts=1), unit("B"), unit("C", entry("Gun", pts=1))]
    ours = [unit("A", pts=2), unit("B", modifier("set", "pts", 1)), unit("C")]
    theirs = [
        unit("A", pts=3),
        unit("B", modifier("set", "pts", 2, when("atLeast", 6, "model"))),
        unit("C", entry("Gun", pts=2)),
    ]
    text = resolved(merged(tmp_path, base, ours, theirs, suffix).content, lambda n: choice >> n & 1)
    assert [node.get("id") for node in parse_document(text, "resolved").root.children("selectionEntries")] == [*"ABC"]


def test_markers_have_the_files_line_ends_and_the_size_that_git_asks_for(tmp_path):
    sides = (content(catalogue("W", unit("A", pts=price))).replace(b"\n", b"\r\n") for price in (1, 2, 3))
    text = merged(tmp_path, *sides, marker_size=9).content
    assert b"\r\n<<<<<<<<< ours\r\n" in text
    assert text.count(b"\n") == text.count(b"\r\n")


def test_a_file_of_one_line_is_marked_whole(tmp_path):
    sides = [json.dumps(catalogue("W", unit("A", pts=n)), separators=(",", ":")).encode() for n in (1, 2, 3)]
    assert marked(merged(tmp_path, *sides).content) == [([sides[1].decode()], [sides[2].decode()])]
