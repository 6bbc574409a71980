"""Every check, by topic, and the names by which a user picks some."""

from collections.abc import Iterable
from itertools import chain

from catconv.errors import CatconvError
from catconv.lint.check import Check
from catconv.lint.checks import files, limits, links, logic, profiles, rosters, structure, tidiness, units
from catconv.lint.consistency import keywords, stats, texts
from catconv.names import did_you_mean

TOPICS: dict[str, tuple[Check, ...]] = {
    "structure": (
        structure.malformed_file,
        structure.merge_marker,
        structure.unknown_element,
        structure.unknown_attribute,
        structure.unknown_value,
        structure.not_a_number,
        structure.missing_attribute,
    ),
    "files": (
        files.wrong_game_system,
        files.missing_import,
        files.import_cycle,
        files.duplicate_file_id,
        files.stale_copy,
        files.wrong_file_suffix,
        files.unchanged_revision,
        rosters.changed_id,
    ),
    "references": (
        links.dangling_link,
        links.link_not_imported,
        links.relies_on_importer,
        links.wrong_link_kind,
        links.link_cycle,
        links.duplicate_id,
        logic.dangling_condition,
        logic.dangling_scope,
        logic.condition_out_of_reach,
        logic.dangling_modifier,
        logic.foreign_constraint,
        profiles.unknown_cost_type,
        profiles.unknown_profile_type,
        profiles.unknown_publication,
    ),
    "meaning": (
        limits.min_above_max,
        limits.impossible_group,
        limits.default_outside_group,
        profiles.foreign_characteristic,
        profiles.missing_characteristic,
        limits.profile_on_group,
        tidiness.unused_shared,
        tidiness.trailing_space,
        tidiness.stale_name,
    ),
    "consistency": (
        texts.unpaired_markup,
        texts.repeated_text,
        stats.odd_stat,
        keywords.keyword_without_rule,
        keywords.rule_without_keyword,
    ),
    "engine": (units.never_legal,),
}
CHECKS = {check.code: check for check in chain(*TOPICS.values())}

# The codes of `--rules` start with this word. They are a rulebook's to give, and are not listed here.
DRIFT = "drift"


def expand(names: str | Iterable[str]) -> frozenset[str]:
    """Return the codes that some names stand for. Each is a code, a topic, `default` or `all`."""
    if isinstance(names, str):
        names = [names]
    codes_by_name = _codes_by_name()
    codes: set[str] = set()
    for written in names:
        name = written.strip().lower()
        if name in codes_by_name:
            codes.update(codes_by_name[name])
        elif is_drift(name):
            codes.add(name)
        else:
            raise CatconvError(f"no check is called {name!r}{did_you_mean(name, codes_by_name)}")
    return frozenset(codes)


def asked_for(names: str | Iterable[str]) -> frozenset[str]:
    """Return the codes that some names stand for, without those that only `default` brings."""
    if isinstance(names, str):
        names = [names]
    return expand(name for name in names if name.strip().lower() != "default")


def _codes_by_name() -> dict[str, list[str]]:
    codes = {code: [code] for code in CHECKS}
    by_default = [DRIFT]
    for topic, checks in TOPICS.items():
        codes[topic] = [check.code for check in checks if check.by_default]
        by_default += codes[topic]
    codes["default"] = by_default
    codes["all"] = [DRIFT, *CHECKS]
    return codes


def is_drift(name: str) -> bool:
    """Whether a name is `drift`, or a code of `--rules` such as `drift-cost`."""
    return name.partition("-")[0] == DRIFT


def is_among(code: str, codes: frozenset[str]) -> bool:
    """Whether a code is one of those from `expand`. `drift` stands for every code that is not a check's."""
    return code in codes or (code not in CHECKS and DRIFT in codes)
