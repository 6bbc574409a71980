"""Cards as JSON. Text is as the data has it, markup included."""

from catconv.cards.deck import Card, Deck, Equipment, ForceSummary
from catconv.output.values import as_json


def as_cards_json(deck: Deck) -> bytes:
    roster = {
        "file": deck.file,
        "name": deck.name,
        "game": deck.game,
        "notes": deck.notes,
        "costs": deck.costs,
        "limits": deck.limits,
        "recomputed": deck.recomputed,
        "legal": deck.legal,
        "findings": deck.findings,
        "forces": [_force(force) for force in deck.forces],
    }
    return as_json({"roster": roster, "cards": [_card(card) for card in deck.cards]})


def _force(force: ForceSummary) -> dict[str, object]:
    return {
        "name": force.name,
        "catalogue": force.catalogue,
        "notes": force.notes,
        "costs": force.costs,
        "selections": [
            {"name": line.content.name, "count": line.copies, "costs": line.content.costs, "card": line.card}
            for line in force.lines
        ],
        "forces": [_force(child) for child in force.forces],
    }


def _card(card: Card) -> dict[str, object]:
    return {
        "name": card.name,
        "entry": card.entry,
        "unit": card.is_unit,
        "count": card.copies,
        "role": card.role,
        "notes": card.notes,
        "costs": card.costs,
        "models": [
            {"name": model.name, "count": model.number, "equipment": [_item(i, model.number) for i in model.equipment]}
            for model in card.models
        ],
        "options": [_item(option, 1) for option in card.options],
        "profiles": [
            {"name": p.name, "type": p.type, "count": number, "characteristics": dict(p.characteristics)}
            for p, number in card.profiles.items()
        ],
        "rules": [{"name": r.name, "text": r.text, "holders": card.holders.get(r, ())} for r in card.rules],
        "keywords": card.keywords,
    }


def _item(item: Equipment, holders: int) -> dict[str, object]:
    return {"name": item.name, "count": item.number, "total": item.number * holders}
