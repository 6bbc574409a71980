"""Cards as JSON. Text is as the data has it, markup included."""

from catconv.cards.deck import Card, Deck, Equipment, ForceSummary, Highlight, Model, Phase, SummaryLine
from catconv.cards.overview.doctrines import find_doctrines
from catconv.exports.recorded import Profile, RuleText
from catconv.output.values import as_json
from catconv.rulebooks.model.reference import Passage, ReferenceSection, ReferenceTable


def as_cards_json(deck: Deck) -> bytes:
    """Return the roster's summary, its cards and its quick reference."""
    roster = {
        "file": deck.file,
        "name": deck.name,
        "game": deck.game,
        "notes": deck.notes,
        "costs": deck.costs,
        "limits": deck.limits,
        "recomputed": deck.recomputed,
        "legal": deck.legal,
        "verdict": deck.verdict,
        "findings": deck.findings,
        "colour": deck.accent,
        "doctrines": [_line(doctrine.line) for doctrine in find_doctrines(deck)],
        "forces": [_force(force) for force in deck.forces],
    }
    cards = [_card(card) for card in deck.cards]
    quick_reference = [_section(section) for section in deck.quick_reference]
    mentioned = [{"name": rule.name, "text": rule.text} for rule in deck.mentioned_rules]
    phases = None if deck.phases is None else [_phase(phase) for phase in deck.phases]
    return as_json(
        {
            "roster": roster,
            "cards": cards,
            "mentioned_rules": mentioned,
            "phases": phases,
            "quick_reference": quick_reference,
        }
    )


def _force(force: ForceSummary) -> dict[str, object]:
    return {
        "name": force.name,
        "catalogue": force.catalogue,
        "notes": force.notes,
        "costs": force.costs,
        "selections": [_line(line) for line in force.lines],
        "forces": [_force(child) for child in force.forces],
    }


def _line(line: SummaryLine) -> dict[str, object]:
    return {
        "name": line.content.name,
        "count": line.copies,
        "costs": line.content.costs,
        "card": line.card,
        "highlights": [_highlight(highlight) for highlight in line.highlights],
    }


def _highlight(highlight: Highlight) -> dict[str, object]:
    return {"kind": highlight.kind, "name": highlight.name, "count": highlight.number, "costs": highlight.costs}


def _phase(phase: Phase) -> dict[str, object]:
    abilities = [ability._asdict() for ability in phase.abilities]
    return {"name": phase.name, "colour": phase.colour or None, "abilities": abilities}


def _card(card: Card) -> dict[str, object]:
    return {
        "name": card.name,
        "entry": card.entry,
        "unit": card.is_unit,
        "count": card.copies,
        "role": card.role,
        "notes": card.notes,
        "costs": card.costs,
        "size": card.size,
        "models": [_model(model) for model in card.models],
        "options": [_equipment(option, holders=1) for option in card.options],
        "profiles": [_profile(profile, number) for profile, number in card.profiles.items()],
        "rules": [_rule(rule, card) for rule in card.rules],
        "keywords": card.keywords,
        "attached_to": card.attached_to,
        "attachments": card.attachments,
        "attached_to_cards": card.attached_to_cards,
        "attachment_cards": card.attachment_cards,
        "taken_for_card": card.taken_for_card,
        "taken_cards": card.taken_cards,
        "saves": [save._asdict() for save in card.saves],
        "while_attached": card.while_attached,
        "gains": card.gains._asdict() | {"changes": [change._asdict() for change in card.gains.changes]},
    }


def _model(model: Model) -> dict[str, object]:
    equipment = [_equipment(item, holders=model.number) for item in model.equipment]
    return {"name": model.name, "count": model.number, "equipment": equipment}


def _equipment(item: Equipment, holders: int) -> dict[str, object]:
    return {"name": item.name, "count": item.number, "total": item.number * holders}


def _profile(profile: Profile, number: int) -> dict[str, object]:
    characteristics = dict(profile.characteristics)
    return {"name": profile.name, "type": profile.type, "count": number, "characteristics": characteristics}


def _rule(rule: RuleText, card: Card) -> dict[str, object]:
    return {"name": rule.name, "text": rule.text, "holders": card.holders.get(rule, ())}


def _section(section: ReferenceSection) -> dict[str, object]:
    return {"title": section.title, "parts": [_part(part) for part in section.parts]}


def _part(part: Passage | ReferenceTable) -> dict[str, object]:
    if isinstance(part, ReferenceTable):
        return {"kind": "table", "header": part.header, "rows": part.rows}
    return {"kind": part.kind, "lines": [line._asdict() for line in part.lines]}
