import pytest

from catconv.formats.yaml.comments import comments_in, with_comments_of


@pytest.mark.parametrize(
    ("text", "comments"),
    [
        ("# a\nkey: 1  # b # c\n", ["# a", "# b # c"]),
        ("key: 'é # no'  # yes\nother: Squad#1\n", ["# yes"]),
        ("- Team #1: [Scout]  # see Team #2\n", ["# see Team #2"]),
        ('key: "one\n  # no"\n', []),
        ("key: |  # yes\n  # no\n  text\n# too\nother: 1\n", ["# yes", "# too"]),
        ("key: [1,  # yes\r\n  2]\r\n", ["# yes"]),
    ],
)
def test_a_hash_starts_a_comment_only_outside_a_value(text, comments):
    assert [comment.text for comment in comments_in(text.encode(), "a.yaml")] == comments


@pytest.mark.parametrize(
    ("old", "new", "result"),
    [
        (
            "# top\nitems:\n# first\n- id: a\n  value: 1  # cheap\n- id: b\n# end\n",
            "items:\n- id: b\n- id: a\n  value: 2\n",
            "# top\nitems:\n- id: b\n# first\n- id: a\n  value: 2  # cheap\n# end\n",
        ),
        (
            "name: x\nitems:\n- id: a\n- id: b  # gone\n",
            "name: x\nitems:\n- id: a\n",
            "name: x\n# gone\nitems:\n- id: a\n",
        ),
        ("a: 1\ntext: x  # why\n", "a: 1\ntext: |-\n  x\n  y\n", "a: 1\ntext: |-  # why\n  x\n  y\n"),
        ("army:\n- A  # one\n- B  # two\n", "army: [A, B]\n", "# two\narmy: [A, B]  # one\n"),
        ("a: 1\nname: 'x'  #1\n", "a: 1\nname: x\n", "a: 1\n#1\nname: x\n"),
    ],
    ids=["moved", "gone", "block", "on one line", "like a number"],
)
def test_a_comment_stays_with_its_key_or_item(old, new, result):
    assert with_comments_of([old.encode()], new.encode(), "a.yaml").decode() == result


def test_a_comment_that_two_earlier_forms_share_is_written_once():
    earlier = [b"a: 1  # both\nb: 1\n", b"a: 1  # both\nb: 1  # one\n"]
    assert with_comments_of(earlier, b"a: 2\nb: 2\n", "a.yaml") == b"a: 2  # both\nb: 2  # one\n"
