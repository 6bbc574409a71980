"""The verdict of a rulebook: a list put on its game, and a roster held against its rules."""

from __future__ import annotations

from catconv.data.catalogue import Catalogue
from catconv.engine.members import ForceState
from catconv.engine.roster import RosterState
from catconv.errors import CatconvError
from catconv.findings import Finding, Severity
from catconv.lists.model import ArmyList, ListItem
from catconv.lists.placement import NOT_OFFERED, UNKNOWN_NAME
from catconv.lists.resolver.army import resolve
from catconv.lists.resolver.factions import catalogue_named, faction_of
from catconv.names import NameIndex, did_you_mean
from catconv.rulebooks.compiler.entries import NO_FORCE
from catconv.rulebooks.judge.evaluator import Evaluator
from catconv.rulebooks.judge.house_rules import check_pack
from catconv.rulebooks.judge.rules import Judge
from catconv.rulebooks.judge.subjects import by_the_book
from catconv.rulebooks.model.book import BookEntry, BuiltInCheck
from catconv.rulebooks.rulebook import Rulebook


def roster_of(rulebook: Rulebook, army_list: ArmyList) -> tuple[RosterState, list[Finding]]:
    """The list on the book's game, and a finding for each line that was not understood.

    A name that the game has is placed where it stands, whether or not it is offered there: `check` judges that.
    """
    game, sites = rulebook.game, rulebook.sites
    if game is None or sites is None:
        raise CatconvError("is a pack of rules, and has no units to make a list from", rulebook.file)
    catalogue, findings = _catalogue(rulebook, army_list)
    faction = catalogue.name if catalogue.name in rulebook.book.armies else ""
    army_list = army_list._replace(game="", items=_in_forces(rulebook, faction, army_list.items))
    roster, unread = resolve(army_list, game, catalogue=catalogue, aliases=rulebook.aliases, misplace=True)
    if roster.forces and roster.forces[0].catalogue is not catalogue:
        # The first force tells the army's faction, and the one that was written first is another faction's.
        holder = next(entry for entry in catalogue.force_entries if entry.name == NO_FORCE)
        ForceState(roster, holder).attach()
        roster.forces.insert(0, roster.forces.pop())
    return roster, findings + [finding for finding in unread if finding.code != NOT_OFFERED]


def _catalogue(rulebook: Rulebook, army_list: ArmyList) -> tuple[Catalogue, list[Finding]]:
    game, sites, armies = rulebook.game, rulebook.sites, rulebook.book.armies
    assert game and sites
    no_faction = game.catalogue(sites.id(armies[""].key)) or game.system
    if not army_list.faction:
        return (army_list.pasted and faction_of(army_list, game)) or no_faction, []
    if found := _index(list(armies.values())).find(army_list.faction):
        return game.catalogue(sites.id(found[0].key)) or no_faction, []
    if catalogue := catalogue_named(army_list.faction, game):
        return catalogue, []
    message = f"no faction is called {army_list.faction!r}{did_you_mean(army_list.faction, filter(None, armies))}"
    rule = next((rule.id for rule in rulebook.book.rules if BuiltInCheck.NO_FACTION in rule.covers), None)
    return no_faction, [
        Finding(UNKNOWN_NAME, Severity.ERROR, message, army_list.file, army_list.faction_line, rule=rule)
    ]


def _index(book_entries: list[BookEntry]) -> NameIndex[BookEntry]:
    return NameIndex(
        (name, book_entry) for book_entry in book_entries for name in (book_entry.name, *book_entry.aliases)
    )


def _in_forces(rulebook: Rulebook, faction: str, items: tuple[ListItem, ...]) -> tuple[ListItem, ...]:
    """Only a faction's one kind of force goes without saying. With several, a unit outside them all is in none."""
    book = rulebook.book
    forces, units = _index(book.forces), _index(book.units)
    own = [force.name for force in book.forces if force.faction in ("", faction)]
    sole = own[0] if len(own) == 1 else None
    has_force = any(forces.find(item.name) and not units.exactly(item.name) for item in items)
    if has_force and sole:
        return items
    kept: list[ListItem] = []
    loose: list[ListItem] = []
    for item in items:
        is_unit = units.exactly(item.name) or (units.find(item.name) and not forces.find(item.name))
        # What is no unit and has contents is a force, perhaps misspelt. The resolver finds army-wide choices a force.
        (loose if is_unit or not (has_force or (item.items and not sole)) else kept).append(item)
    return (*kept, ListItem(sole or NO_FORCE, items=tuple(loose))) if loose or not kept else items


def check(rulebook: Rulebook, roster: RosterState, file: str | None = None, *, explain: bool = False) -> list[Finding]:
    """Every rule that a roster breaks. A pack judges any roster, and a game's book one that was made on its `game`.

    With `explain`, a finding lists the selections that were counted.
    """
    if rulebook.sites is None:
        findings = check_pack(rulebook.book, roster)
    elif roster.game.id != rulebook.game_id:
        raise CatconvError(f"is for {roster.game.name}, and was not made on the rulebook of {rulebook.name}", file)
    else:
        judge = Judge(rulebook.book, by_the_book(roster, rulebook.sites), Evaluator(roster, rulebook.sites.id("cost")))
        findings = [*judge.faction(), *judge.points_limit(), *judge.statsheets(rulebook.bounds), *judge.rules()]
    shown = (finding if explain else finding._replace(explanation=()) for finding in findings)
    return list(dict.fromkeys(finding._replace(file=finding.file or file) for finding in shown))
