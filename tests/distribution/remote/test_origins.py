import pytest
from hypothesis import given
from hypothesis import strategies as st

from catconv.distribution.remote.indexes import read_listing
from catconv.distribution.remote.origins import OriginKind, folder_name, origin_of
from catconv.errors import CatconvError
from catconv.sources.filenames import DistinctNames, is_data_name, unzipped_name
from tests.shared import shared

PIECES = ["a", "A", "-2", "con", "..", ".", " ", "/", "\\", ":", "\0", "\udc80", ".cat", "é" * 300]


@pytest.mark.parametrize("source", ["Org/game", "Org/game.git", "github.com/Org/game", "https://github.com/Org/game/"])
def test_a_repository_on_github_has_one_address(source):
    assert origin_of(source) == (OriginKind.GIT, "https://github.com/Org/game.git", None)


@pytest.mark.parametrize(
    ("source", "kind", "name"),
    [
        ("git@example.org:org/game.git", OriginKind.GIT, "game"),
        ("https://example.org/org/game.git", OriginKind.GIT, "game"),
        ("https://example.org/org/game", OriginKind.WEB_OR_GIT, "game"),
        ("https://example.org/My%20Game/INDEX.BSI?dl=1", OriginKind.WEB, "My Game"),
        ("https://example.org/org/game/releases/latest/download/game.latest.bsi", OriginKind.WEB, "game"),
        ("https://example.org/catpkg.json", OriginKind.WEB, "data"),
    ],
)
def test_an_address_gives_a_kind_and_a_name_for_the_folder(source, kind, name):
    assert (origin_of(source).kind, folder_name(origin_of(source))) == (kind, name)


@pytest.mark.parametrize("source", ["here/gone", "gone/game.bsr", "gone", "", "--upload-pack=x", "ftp://example.org/a"])
def test_a_mistyped_path_is_not_taken_for_a_repository_on_github(source, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "here").mkdir()
    with pytest.raises(CatconvError, match="no such file or folder"):
        origin_of(source)


@pytest.mark.parametrize(
    ("path", "name"),
    [
        ("a/../T'au Empire.CATZ", "T'au Empire.cat"),
        ("C:\\data\\Orks: 2?.json", "Orks_ 2_.json"),
        ("nul.cat", "_nul.cat"),
        ("catconv.lock", "catconv.lock.cat"),
        ("..", "catalogue.cat"),
    ],
)
def test_a_name_from_elsewhere_becomes_one_that_every_system_takes(path, name):
    assert "".join(unzipped_name(path, "catalogue")) == name


@given(st.lists(st.lists(st.sampled_from(PIECES), max_size=4).map("".join), max_size=6))
def test_any_names_become_distinct_names_of_data_files(paths):
    distinct = DistinctNames()
    names = [distinct.take(*unzipped_name(path, "catalogue")) for path in paths]
    assert all(is_data_name(name) and len(name.encode()) < 255 for name in names)
    assert len({name.casefold() for name in names}) == len(paths)


def test_a_real_package_and_a_real_index_are_read():
    package = read_listing(shared("catalogues/examples/catpkg.json").read_bytes(), "catpkg.json")
    assert [(each.kind, each.revision) for each in package] == [("catalogue", 8), ("catalogue", 6), ("gameSystem", 9)]
    index = read_listing(shared("catalogues/sj_wargame/index.bsi").read_bytes(), "index.bsi")
    assert "SJ%20wargame.gstz" in [each.link for each in index]


def test_a_gallery_is_refused_with_what_to_give_instead():
    with pytest.raises(CatconvError, match=r"is a gallery .*\.catpkg\.json"):
        read_listing(shared("catalogues/examples/gallery.json").read_bytes(), "gallery.json")
