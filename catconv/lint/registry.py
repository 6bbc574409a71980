"""Every check, by topic, and the names by which a user picks some."""

from collections.abc import Iterable

from catconv.errors import CatconvError
from catconv.lint.check import Check
from catconv.lint.checks import files, limits, links, logic, profiles, structure, tidiness, units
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
        files.unchanged_revision,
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
    "engine": (units.never_legal,),
}
CHECKS = {check.code: check for checks in TOPICS.values() for check in checks}

# The codes of `--rules` start with this word. They are a rulebook's to give, and are not listed here.
DRIFT = "drift"


def expand(names: Iterable[str], file: str | None = None) -> frozenset[str]:
    """The codes that names stand for: each is a code, a topic, `default` or `all`."""
    sets = {
        **{code: [code] for code in CHECKS},
        **{topic: [check.code for check in checks if check.by_default] for topic, checks in TOPICS.items()},
        "default": [DRIFT, *(code for code, check in CHECKS.items() if check.by_default)],
        "all": [DRIFT, *CHECKS],
    }
    codes: set[str] = set()
    for name in (name.strip().lower() for name in ([names] if isinstance(names, str) else names)):
        if name not in sets and name.partition("-")[0] != DRIFT:
            raise CatconvError(f"no check is called {name!r}{did_you_mean(name, sets)}", file)
        codes.update(sets.get(name, [name]))
    return frozenset(codes)


def is_among(code: str, codes: frozenset[str]) -> bool:
    return code in codes or (code not in CHECKS and DRIFT in codes)
