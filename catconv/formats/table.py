"""The format, declared once: each element's attributes, their types, and its children in the XML schema's order.

An attribute's type follows from its name. A `!` marks one without which the element cannot work, and a `+` one
that New Recruit added. Attributes are in BattleScribe's order.
"""

from enum import StrEnum
from functools import cache
from typing import NamedTuple

from catconv.formats.kinds import TEXT_CHILDREN, item_name


class AttributeType(StrEnum):
    TEXT = "text"
    BOOLEAN = "boolean"
    INTEGER = "integer"
    DECIMAL = "decimal"
    ANY = "any"  # A number, a boolean or text.


class Attribute(NamedTuple):
    """`default` is False where every app takes an absent boolean for false, and None otherwise."""

    name: str
    type: AttributeType
    required: bool
    extension: bool
    default: bool | None
    choices: tuple[str, ...]


class ElementShape(NamedTuple):
    """`children` names the text children and the containers, in order; `containers` gives each one's item."""

    tag: str
    attributes: dict[str, Attribute]
    children: tuple[str, ...]
    containers: dict[str, str]
    has_text: bool


_BASE = "id! name publicationId page hidden"
_MODIFIED = "comment modifiers modifierGroups"
_INFO = "profiles rules infoGroups infoLinks"
_HOLDER = f"{_MODIFIED} constraints {_INFO}"
_ENTRY = "sortIndex+ defaultAmount+ step+ subType+ collapsible+ flatten+ exportable+"
_OPTIONS = f"{_HOLDER} categoryLinks selectionEntries selectionEntryGroups entryLinks"
_QUERY = "field scope! value! percentValue shared includeChildSelections includeChildForces"
_CONDITIONAL = "comment repeats conditions conditionGroups"
_FILE = "id! name! revision battleScribeVersion authorName authorContact authorUrl"
_FILE_CHILDREN = (
    "comment readme publications costTypes profileTypes categoryEntries forceEntries selectionEntries entryLinks rules "
    "infoLinks sharedSelectionEntries sharedSelectionEntryGroups sharedRules sharedProfiles sharedInfoGroups"
)
_RECORDED = "id! name! entryId! entryGroupId customName publicationId page"
_FORCE_ENTRY = "sortIndex+ childForcesLabel+ exportable+"
_FORCE_CHILDREN = f"{_HOLDER} forceEntries categoryLinks forceEntryLinks costs"

_DECLARED = {
    "gameSystem": (f"{_FILE} publicationId+", f"{_FILE_CHILDREN} sharedForceEntries sharedAssociations"),
    "catalogue": (
        f"{_FILE} library gameSystemId! gameSystemRevision publicationId+",
        f"{_FILE_CHILDREN} catalogueLinks sharedForceEntries sharedAssociations",
    ),
    "catalogueLink": ("id! name targetId! type importRootEntries", "comment"),
    "publication": ("id! name! shortName publisher publicationDate publisherUrl hidden+", "comment"),
    "costType": ("id! name! defaultCostLimit hidden", "comment modifiers"),
    "profileType": ("id! name! sortIndex+ hidden+ kind+", "comment characteristicTypes attributeTypes"),
    "characteristicType": ("id! name! kind+ defaultValue+", "comment formatRules"),
    "attributeType": ("id! name!", "comment"),
    "formatRule": ("id name type match replace", "comment"),
    "categoryEntry": (_BASE, f"{_HOLDER} description"),
    "categoryLink": (f"{_BASE} targetId! primary type+", _HOLDER),
    "forceEntry": (f"{_BASE} {_FORCE_ENTRY}", _FORCE_CHILDREN),
    "forceEntryLink": (f"{_BASE} targetId! type {_FORCE_ENTRY}", _FORCE_CHILDREN),
    "selectionEntry": (f"{_BASE} collective import type! {_ENTRY}", f"{_OPTIONS} costs associations"),
    "selectionEntryGroup": (f"{_BASE} collective import defaultSelectionEntryId {_ENTRY}", f"{_OPTIONS} associations"),
    "entryLink": (f"{_BASE} collective import targetId! type! {_ENTRY}", f"{_OPTIONS} costs associations"),
    "association": (
        "id name min max scope childId includeChildSelections+ includeChildForces+ action associationId to",
        "comment conditions conditionGroups",
    ),
    "profile": (f"{_BASE} typeId! typeName noindex+ from+", f"{_MODIFIED} characteristics attributes alias"),
    "characteristic": ("name typeId! id+ hidden+", "conditionGroups"),
    "attribute": ("name typeId!", ""),
    "rule": (f"{_BASE} noindex+", f"{_MODIFIED} description alias"),
    "infoGroup": (_BASE, f"{_MODIFIED} {_INFO}"),
    "infoLink": (f"{_BASE} targetId! type!", _MODIFIED),
    "cost": ("name typeId! value! id+ hidden+", ""),
    "costLimit": ("name typeId! value!", ""),
    "constraint": (f"{_QUERY} id! type! negative+ automatic+ message+ childId+", "comment"),
    "condition": (f"{_QUERY} childId type! childName+ id+", "comment"),
    "repeat": (f"{_QUERY} childId repeats roundUp childName+ id+", "comment"),
    "conditionGroup": ("type! min+ max+", "comment conditions conditionGroups localConditionGroups"),
    "localConditionGroup": (f"{_QUERY} childId type! repeats roundUp", "comment conditions conditionGroups"),
    "modifier": (
        "type! field! value affects+ scope+ join+ arg+ position+ skipIfPresent+ id+",
        f"{_CONDITIONAL} localConditionGroups",
    ),
    "modifierGroup": ("type+", f"{_CONDITIONAL} modifiers modifierGroups localConditionGroups"),
    "roster": (
        "id! name! battleScribeVersion gameSystemId! gameSystemName gameSystemRevision generatedBy+",
        "costs costLimits forces customNotes tags",
    ),
    "force": (
        f"{_RECORDED} catalogueId! catalogueRevision catalogueName",
        "customNotes rules profiles selections publications categories forces costs",
    ),
    "selection": (
        f"{_RECORDED} number! type from+ group+",
        "customNotes rules profiles selections costs categories associations",
    ),
    "category": (f"{_RECORDED} primary", "customNotes rules profiles"),
    "tag": ("id! name!", ""),
    "dataIndex": ("battleScribeVersion name indexUrl", "repositoryUrls dataIndexEntries"),
    "dataIndexEntry": ("filePath! dataType! dataId! dataName dataBattleScribeVersion dataRevision", ""),
    "repositoryUrl": ("", ""),
}
_WITH_TEXT = ("characteristic", "attribute", "repositoryUrl")

_FALSE_IF_ABSENT = (
    "hidden library collective primary importRootEntries percentValue includeChildSelections includeChildForces "
    "roundUp collapsible flatten noindex negative automatic"
)
_TYPES = {
    # New Recruit takes an absent `import` for true, and the XML schema an absent `shared`.
    AttributeType.BOOLEAN: f"{_FALSE_IF_ABSENT} import shared exportable",
    AttributeType.INTEGER: "revision gameSystemRevision catalogueRevision dataRevision number sortIndex position",
    AttributeType.DECIMAL: "value defaultCostLimit repeats min max step",
    AttributeType.ANY: "defaultAmount",
}
_COMPARISONS = "lessThan greaterThan equalTo notEqualTo atLeast atMost instanceOf notInstanceOf always never"
_CHOICES_OF_TYPE = {
    "catalogueLink": "catalogue",
    "selectionEntry": "upgrade model unit unit-group mount crew",
    "entryLink": "selectionEntry selectionEntryGroup",
    "infoLink": "profile rule infoGroup",
    "constraint": "min max exactly",
    "condition": f"{_COMPARISONS} before after",
    "localConditionGroup": _COMPARISONS,
    "conditionGroup": "and or not count add subtract multiply divide modulo power min max greater greaterOrEqual "
    "less lessOrEqual equal notEqual",
    "modifier": "set increment decrement multiply divide modulo power exponent triangular floor ceil cumulative-add "
    "cumulative-multiply cumulative-power append prepend replace add remove set-primary unset-primary hide",
}

TAGS = tuple(_DECLARED)


@cache
def shape(tag: str) -> ElementShape:
    """What an element may have. A tag that is not in `TAGS` raises KeyError."""
    attributes, children = (names.split() for names in _DECLARED[tag])
    declared = [_attribute(tag, marked) for marked in attributes]
    containers = {name: item_name(name) for name in children if name not in TEXT_CHILDREN}
    return ElementShape(tag, {each.name: each for each in declared}, tuple(children), containers, tag in _WITH_TEXT)


def _attribute(tag: str, marked: str) -> Attribute:
    name = marked.rstrip("!+")
    named = (type_ for type_, names in _TYPES.items() if name in names.split())
    return Attribute(
        name,
        AttributeType.ANY if (tag, name) == ("modifier", "value") else next(named, AttributeType.TEXT),
        required=marked.endswith("!"),
        extension=marked.endswith("+"),
        default=False if name in _FALSE_IF_ABSENT.split() else None,
        choices=tuple(_CHOICES_OF_TYPE.get(tag, "").split()) if name == "type" else (),
    )


def child_rank(tag: str, child: str) -> int:
    """A child's place in the order of its siblings. An unknown one comes last."""
    children = shape(tag).children if tag in _DECLARED else ("comment",)
    return children.index(child) if child in children else len(children)
