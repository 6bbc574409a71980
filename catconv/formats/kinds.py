"""How the formats name things: the kinds of file, their extensions, and the items of a container."""

from functools import lru_cache

# For each root element, the extension of its XML, plain and zipped.
EXTENSIONS = {
    "gameSystem": (".gst", ".gstz"),
    "catalogue": (".cat", ".catz"),
    "roster": (".ros", ".rosz"),
    "dataIndex": (".xml", ".bsi"),
}
KINDS = tuple(EXTENSIONS)
NOUNS = {"gameSystem": "game system", "catalogue": "catalogue", "roster": "roster", "dataIndex": "data index"}
GAME_KINDS = ("gameSystem", "catalogue", "roster")
XML_SUFFIXES = tuple(plain for plain, _ in EXTENSIONS.values())
ZIPPED_SUFFIXES = tuple(zipped for _, zipped in EXTENSIONS.values())
YAML_SUFFIXES = (".yaml", ".yml")
# Only the apps' data files have these, while a `.json` or an `.xml` may be anything.
APP_DATA_SUFFIXES = (".gst", ".cat", ".gstz", ".catz", ".bsi", ".bsr")
# A file with one of these is a list, whatever its title.
LIST_SUFFIXES = (*EXTENSIONS["roster"], ".txt")
DOCUMENT_SUFFIXES = (*XML_SUFFIXES, *ZIPPED_SUFFIXES, ".json", *YAML_SUFFIXES)

CURRENT_VERSION = "2.03"

# Children that hold only text. Of these, only `alias` is repeated.
TEXT_CHILDREN = frozenset({"comment", "description", "readme", "customNotes", "alias"})

# Keys of New Recruit's JSON for an element's own text and, in our extension of it, for XML that has no other spelling.
TEXT_KEY = "$text"
ELEMENTS_KEY = "$elements"


def namespace(kind: str) -> str:
    """Return the XML namespace of a kind of file."""
    return f"http://www.battlescribe.net/schema/{kind}Schema"


@lru_cache(maxsize=1024)
def local_name(tag: str) -> str:
    """Return one of lxml's tags without its `{namespace}`."""
    return tag.rpartition("}")[2]


@lru_cache(maxsize=1024)
def container_name(tag: str) -> str | None:
    """Return the name of a plural wrapper, or None if the tag is not one."""
    name = local_name(tag)
    is_ours = tag == name or tag.startswith("{http://www.battlescribe.net/")
    is_plural = name.endswith("s") and name not in TEXT_CHILDREN and name != "xmlns"
    if is_ours and is_plural:
        return name
    return None


@lru_cache(maxsize=1024)
def item_name(container: str) -> str:
    """Return the tag of a container's items: `sharedSelectionEntries` holds `selectionEntry`."""
    plural = container
    unshared = container.removeprefix("shared")
    if unshared != container and unshared[:1].isupper():
        plural = unshared[0].lower() + unshared[1:]
    if plural.endswith("ies"):
        return plural.removesuffix("ies") + "y"
    return plural.removesuffix("s") or plural
