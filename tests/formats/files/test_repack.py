import io
import zipfile

from catconv.formats.files.archives import zipped
from catconv.formats.files.repack import repack, with_document


def contents(archive):
    with zipfile.ZipFile(io.BytesIO(archive)) as opened:
        return [(name, opened.read(name)) for name in opened.namelist()]


def test_members_are_replaced_removed_and_added_and_the_rest_keep_their_place():
    archive = zipped({".hidden": b"1", "a": b"2", "b": b"3", "folder/": b"", "c": b"4"})
    assert contents(repack(archive, {"a": b"new", "b": None, "d": b"added"}, "game.zip")) == [
        (".hidden", b"1"),
        ("a", b"new"),
        ("folder/", b""),
        ("c", b"4"),
        ("d", b"added"),
    ]


def test_dates_and_comments_stay():
    old = io.BytesIO()
    with zipfile.ZipFile(old, "w") as archive:
        archive.comment = b"Second printing"
        archive.writestr(zipfile.ZipInfo("Orks.cat", (2020, 5, 4, 3, 2, 0)), b"old")
    with zipfile.ZipFile(io.BytesIO(with_document(old.getvalue(), b"new", "Orks.catz"))) as archive:
        assert (archive.comment, archive.getinfo("Orks.cat").date_time) == (b"Second printing", (2020, 5, 4, 3, 2, 0))


def test_a_zip_within_a_zip_stays_so():
    original = zipped({"Orks.catz": zipped({"Orks.cat": b"old"}), "README.txt": b"notes"})
    (_, inner), read_me = contents(with_document(original, b"new", "mail.zip"))
    assert (contents(inner), read_me) == ([("Orks.cat", b"new")], ("README.txt", b"notes"))
