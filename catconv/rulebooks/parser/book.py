"""From the pages of a rulebook to what it says."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from catconv.errors import CatconvError
from catconv.names import did_you_mean, folded, singular
from catconv.rulebooks.model.book import Book, BookChange, BookEntry, BookSlot, BuiltInCheck, ProfileType, Rule
from catconv.rulebooks.model.language import ANYTHING, KINDS, At, Condition, Not, Scaled, Scope, Sum, both
from catconv.rulebooks.model.static import on_paper
from catconv.rulebooks.model.written import WrittenValue
from catconv.rulebooks.parser.expressions import Vocabulary
from catconv.rulebooks.parser.statsheets import Sheets, ability_name

_GAME_KEYS = ("forces", "equipment", "options", "option sets", "changes", "profiles", "factions", "faction")


def read_book(pages: list[WrittenValue]) -> Book:
    first = pages[0]
    is_game = any(page["units"].value for page in pages)
    name = first["name"].text or Path(first.location.file).stem
    # A pack is typed from memory of someone else's data, so its plurals are folded too.
    book = Book(
        name, folded(next(iter(first["was"].texts), name)), first.location.file, folded if is_game else singular
    )
    book.source, book.cost = first["source"].text, first["cost"].text
    words = Vocabulary(book.fold, closed=is_game)
    for page in pages:
        _define(page, book, words)
    if is_game:
        _read_game(pages, book, words)
    elif stray := next((page[key] for page in pages for key in _GAME_KEYS if page.get(key)), None):
        raise stray.error("this needs `units`: without them a rulebook is a pack of rules, and has only rules")
    for name, definition in words.tallies.values():
        words.amount(definition.saying(name))
    book.rules = _rules(pages, words)
    book.mentions, book.mentioned_stats = words.mentions, words.mentioned_stats
    return book


def _define(page: WrittenValue, book: Book, words: Vocabulary) -> None:
    def once(table: dict[str, Any], name: str, written: WrittenValue, value: object) -> None:
        if book.fold(name) in table:
            raise written.error(f"{name!r} is defined twice")
        table[book.fold(name)] = value

    for name, written in page["lists"].items():
        once(words.lists, name, written, written)
    for name, written in page["tallies"].items():
        once(words.tallies, name, written, (name, written))
    for name, written in page["abilities"].items():
        once(book.abilities, ability_name(name), written, (name, written.text))
    for name, written in page["profiles"].items():
        if any(type.name == name for type in book.profile_types):
            raise written.error(f"{name!r} is defined twice")
        stats = {next(iter(each.value)) if each.is_mapping else each.text: each.is_mapping for each in written.each()}
        book.profile_types.append(ProfileType(name, tuple(stats), frozenset(stat for stat in stats if stats[stat])))
        words.stats |= {book.fold(stat): stat for stat in stats}
    if words.closed:
        words.learn(_names_in(page))


def _names_in(page: WrittenValue) -> Iterator[str]:
    """Every name that a page gives to something."""
    yield from (*page["faction"].texts, *page["factions"].texts)
    for key in "forces", "lists", "option sets":
        yield from page[key].value or ()
    yield from map(ability_name, page["abilities"].value or ())
    for key in "units", "equipment":
        for heading, table in page[key].items():
            yield heading
            for name, written in table.items():
                yield from (*[name] * (name != "every"), *_names_on(written))
    for lines in page["options"], *(written for _, written in page["option sets"].items()):
        yield from _names_offered(lines)


def _names_on(sheet: WrittenValue) -> Iterator[str]:
    yield from (*sheet["categories"].texts, *sheet["model"].texts)
    for name, model in sheet["models"].items():
        yield from (name, *_names_on(model))
    for key in "options", "model options":
        yield from _names_offered(sheet[key])


def _names_offered(lines: WrittenValue) -> Iterator[str]:
    for line in lines.each():
        yield from line["name"].texts if line.get("choose") else ()
        for choice in (line.get("choose") or line).each():
            for name, details in choice.items() if choice.is_mapping else ():
                if details.is_mapping and details.value.keys() - {"price", "replaces"}:
                    yield from (name, *_names_on(details))


def _read_game(pages: list[WrittenValue], book: Book, words: Vocabulary) -> None:
    sheets = Sheets(book, words)
    for page in pages:
        sheets.declare(page)
    for key, written in words.lists.items():
        if key in sheets.declared:
            raise written.error(f"a list and {sheets.declared[key].book_entry.name!r} cannot have one name")
        words.named(written.saying(words.known[key]))
    sheets.fill()
    _read_armies(pages, book, sheets)
    for page in pages:
        book.forces += (_force(name, written, page, sheets) for name, written in page["forces"].items())
    if not book.forces:
        book.forces.append(sheets.new("Army", pages[0].saying(None), frozenset({Scope.FORCE}), "force"))
    _read_options(pages, book, sheets)
    _check_model_options(book)
    for page in pages:
        for written in page["changes"].each():
            _read_change(written, _in_faction(page, words), book, words)


def _read_armies(pages: list[WrittenValue], book: Book, sheets: Sheets) -> None:
    kinds, first = frozenset({Scope.ARMY}), pages[0]
    book.armies[""] = sheets.new(book.name, first.saying(None), kinds, "game")
    book.armies[""].names = frozenset(kinds)
    for page in pages:
        for name in (*page["factions"].each(), *page["faction"].each()):
            own = page if page is not first and name.text == page["faction"].text else name.saying(None)
            if name.text not in book.armies:
                book.armies[name.text] = sheets.new(name.text, own, kinds, "faction")
                book.armies[name.text].faction = name.text
    for page in pages:
        book.armies[page["faction"].text].abilities += sheets.abilities(page["army abilities"].each())
    book.faction_required = len(book.armies) > 1 and not first["faction optional"].value


def _force(name: str, written: WrittenValue, page: WrittenValue, sheets: Sheets) -> BookEntry:
    force = sheets.new(name, written, frozenset({Scope.FORCE}), "force")
    force.faction = page["faction"].text
    force.abilities = sheets.abilities(written["abilities"].each())
    for slot, bounds in written["slots"].items():
        what = sheets.words.named(bounds.saying(slot))
        if not any(unit.names & what.names for unit in sheets.book.units):
            raise bounds.error(f"{slot!r} is no unit, and no heading, category or list of units")
        force.slots.append(BookSlot(what, *sheets.words.bounds(bounds)))
    return force


def _read_options(pages: list[WrittenValue], book: Book, sheets: Sheets) -> None:
    """Who is offered what is settled on the statsheets as they are written, before any of these options is added."""
    holders: list[tuple[BookEntry, BookEntry | None]] = [(unit, unit) for unit in book.units]
    holders += [(model, unit) for unit in book.units for model in unit.models]
    holders += [(item, None) for item in book.equipment]
    added = []
    for page in pages:
        for line in page["options"].each():
            (offer,) = sheets.offers(f"options/{page['faction'].text}", line)
            to = sheets.words.condition(line["to"])
            if to is KINDS["army"]:
                book.army_offers.append(offer)
                continue
            offered = {choice.book_entry for choice in offer.choices}
            takers = [
                book_entry
                for book_entry, unit in holders
                if book_entry not in offered and on_paper(to, book_entry, unit, line)
            ]
            if not takers:
                raise line["to"].error("no unit, model or equipment fits this `to`")
            added += [(book_entry, offer) for book_entry in takers]
    for book_entry, offer in added:
        book_entry.offers = [*book_entry.offers, offer]


def _check_model_options(book: Book) -> None:
    for offer in (
        *book.army_offers,
        *(offer for book_entry in (*book.units, *book.equipment) for offer in book_entry.offers),
    ):
        if offer.models is not None or offer.paid_once:
            reason = "`models` and `paid once` are for `model options`, in a unit of several models"
            raise CatconvError(reason, *offer.location)


def _in_faction(page: WrittenValue, words: Vocabulary) -> Condition:
    return At(Scope.ARMY, words.named(page["faction"])) if page.get("faction") else ANYTHING


def _read_change(written: WrittenValue, applies: Condition, book: Book, words: Vocabulary) -> None:
    of = words.condition(written["of"])
    when = both(applies, words.condition(written["when"]) if written.get("when") else ANYTHING)
    price = words.edit(written["price"]) if written.get("price") else None
    if price or written.get("stats"):
        book.changes.append(BookChange(both(of, when), price, words.edits(written["stats"]), written.location))
    for name, more in written["slots"].items():
        forces = [force for force in book.forces if on_paper(of, force, None, written)]
        places = [(force, index) for force in forces for index, slot in enumerate(force.slots)]
        places = [(force, at) for force, at in places if book.fold(force.slots[at].what.label) == book.fold(name)]
        if not places:
            guess = did_you_mean(name, (slot.what.label for force in forces for slot in force.slots))
            raise more.error(f"no force that fits `of` has the slot {name!r}{guess}")
        for force, index in places:
            if (most := force.slots[index].most) is not None:
                force.slots[index] = force.slots[index]._replace(
                    most=Sum((most, Scaled(words.amount(more), when=when)))
                )


def _rules(pages: list[WrittenValue], words: Vocabulary) -> list[Rule]:
    lines = [(line, page) for page in pages for line in page["rules"].each()]
    cited: dict[str, WrittenValue] = {}
    for line, _ in lines:
        if line.get("says"):
            cited.setdefault(line["id"].text, line)
    rules = [_rule(line, cited, _in_faction(page, words), words) for line, page in lines]
    for (line, _), rule in zip(lines, rules, strict=True):
        for general in rule.instead_of:
            parts = [other for other in rules if other.id == general]
            if not any(not part.covers or BuiltInCheck.FOREIGN_OPTION in part.covers for part in parts):
                guess = "" if parts else did_you_mean(general, cited)
                raise line["instead of"].error(
                    f"no rule that another can stand instead of is called {general!r}{guess}"
                )
    return [_with_exceptions(rule, rules) for rule in rules]


def _rule(line: WrittenValue, cited: dict[str, WrittenValue], applies: Condition, words: Vocabulary) -> Rule:
    id = line["id"].text
    if id not in cited:
        raise line.error(f"the rule {id!r} needs `says`, a sentence for the player{did_you_mean(id, cited)}")
    says, section = ((line.get(key) or cited[id][key]).text.rstrip(".") for key in ("says", "section"))
    rule = Rule(id, says, section, line.location)
    demand = words.condition(line)
    when = both(applies, words.condition(line["when"]) if line.get("when") else ANYTHING)
    if line.get("covers"):
        if not words.closed:
            raise line["covers"].error("`covers` is for the checks of a game's statsheets, and a pack has none")
        if demand is not ANYTHING or line.get("each") or line.get("each name") or line.get("instead of"):
            raise line.error(
                "a rule that `covers` a check has no test of its own; write a second part with the same id"
            )
        of = both(words.condition(line["of"]) if line.get("of") else ANYTHING, when)
        return rule._replace(
            each=None if of is ANYTHING else of, covers=frozenset(map(BuiltInCheck, line["covers"].texts))
        )
    if line.get("of"):
        raise line["of"].error("`of` goes with `covers`; a rule of its own names its subject with `each`")
    if demand is ANYTHING and not line.get("instead of"):
        raise line.error(f"the rule {id!r} tests nothing: give it `covers`, or a condition such as `count` or `has`")
    subject = line.get("each") or line.get("each name")
    return rule._replace(
        each=both(words.condition(subject) if subject else KINDS["army"], when),
        demand=demand,
        by_name=bool(line.get("each name")),
        instead_of=frozenset(line["instead of"].texts),
    )


def _with_exceptions(rule: Rule, rules: list[Rule]) -> Rule:
    exceptions = [Not(other.each) for other in rules if rule.id in other.instead_of and other.each]
    return rule if rule.covers or not rule.each else rule._replace(each=both(rule.each, *exceptions))
