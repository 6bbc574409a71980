"""New Recruit's format rules, which rewrite a characteristic for display once its modifiers are applied."""

import re
from functools import partial

from catconv.exact import parse_number, reduced, spelled
from catconv.formats.node import Node

_REFERENCE = re.compile(r"\$(\d)((?:\|(?:sum|sign))*)")
_SIGNED_NUMBER = re.compile(r"[-+]?\d{1,40}(?:\.\d{1,40})?")


def formatted(text: str, characteristic_type: Node) -> str:
    """A rule whose pattern Python cannot read is passed over: it changes how a value looks, never a verdict."""
    for rule in characteristic_type.children("formatRules"):
        try:
            text = re.sub(rule.get("match"), partial(_replacement, rule.get("replace")), text, count=1)
        except (re.error, IndexError):
            continue
    return text


def _replacement(template: str, found: re.Match[str]) -> str:
    return _REFERENCE.sub(lambda reference: _filtered(found[int(reference[1])] or "", reference[2]), template)


def _filtered(text: str, filters: str) -> str:
    if "sum" in filters:
        text = spelled(reduced(sum(parse_number(number) or 0 for number in _SIGNED_NUMBER.findall(text))))
    return "+" + text if "sign" in filters and text[:1].isdigit() else text
