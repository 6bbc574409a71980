"""The conformance suite's protocol, translated to catconv."""

import catconv
from catconv.engine.blame import marks_of
from catconv.engine.ordering import forces_in_order, selections_in_order
from catconv.engine.profiles import page_of, publications_of, shown_by, slots_of
from catconv.engine.saving import listed_costs, listed_totals


def new_roster(data, engine, name):
    return Adapter(catconv.new_roster(catconv.load_game(data), name, app=engine))


def load_roster(data, engine, file):
    return Adapter(catconv.open_roster(file, catconv.load_game(data), app=engine))


class Adapter:
    def __init__(self, roster):
        self.roster = roster

    def find(self, id):
        members = (*self.roster.all_forces(), *self.roster.below())
        return self.roster if id is None else next(member for member in members if member.id == id)

    def add_force(self, parent_id, entry_id, catalogue_id):
        return self.find(parent_id).add_force(entry_id, catalogue_id).id

    def remove_force(self, force_id):
        self.find(force_id).remove()

    def duplicate_force(self, force_id):
        return self.find(force_id).duplicate().id

    def select(self, parent_id, entry_id):
        return self.find(parent_id).select(entry_id).id

    def deselect(self, selection_id):
        self.find(selection_id).deselect()

    def set_count(self, selection_id, count):
        self.find(selection_id).set_count(count)

    def duplicate_selection(self, selection_id):
        return self.find(selection_id).duplicate().id

    def set_cost_limit(self, cost_type_id, value):
        self.roster.set_cost_limit(cost_type_id, value)

    def customize(self, node_id, category_id, name, notes):
        place = self.find(node_id).slot(category_id) if category_id else self.find(node_id)
        place.customize(name=name, notes=notes)

    def save(self, file):
        catconv.save_roster(self.roster, file)

    def errors(self):
        keys = "ownerType", "ownerEntryId", "entryId", "constraintId"
        return [
            {**dict(zip(keys, mark, strict=True)), "message": violation.kind}
            for violation in self.roster.violations()
            for mark in marks_of(violation)
        ]

    def state(self):
        roster = self.roster
        return {
            "name": roster.name,
            "gameSystemId": roster.game.id,
            "gameSystemName": roster.game.name,
            "costs": costs(roster, listed_totals(roster)),
            "costLimits": costs(roster, roster.cost_limits),
            "forces": [force_state(force) for force in forces_in_order(roster)],
        }


def costs(roster, values):
    types = roster.cost_types
    return [
        {"typeId": id, "name": roster.cost_name(id), "value": float(value), "hidden": id in types and types[id].hidden}
        for id, value in values.items()
    ]


def source(item):
    return {"page": item.page or None, "publicationId": item.publication_id or None}


def shown(profiles, rules):
    return {
        "profiles": [
            {
                "name": profile.name,
                "typeId": profile.type_id,
                "typeName": profile.type_name,
                "characteristics": [
                    {"name": cell.name, "typeId": cell.type_id, "value": cell.value} for cell in profile.characteristics
                ],
                **source(profile),
            }
            for profile in profiles
        ],
        "rules": [{"name": rule.name, "description": rule.description, **source(rule)} for rule in rules],
    }


def category_state(force, category):
    return {
        "entryId": category.id,
        "name": category.name,
        "primary": category.primary,
        "customName": category.custom_name or None,
        "customNotes": category.notes or None,
        **source(category),
        **shown(*shown_by(force.slot(category.id))),
    }


def member_state(member):
    return {
        "id": member.id,
        "name": member.name,
        "entryId": member.entry_id,
        "hidden": member.hidden,
        "page": page_of(member) or None,
        "publicationId": member.entry.get("publicationId") or None,
        "customName": member.custom_name or None,
        "customNotes": member.notes or None,
        **shown(member.profiles, member.rules),
    }


def force_state(force):
    return {
        **member_state(force),
        "catalogueId": force.catalogue.id,
        "catalogueName": force.catalogue.name,
        "availableEntryCount": len(force.options()),
        "selections": [selection_state(selection) for selection in selections_in_order(force)],
        "childForces": [force_state(child) for child in forces_in_order(force)],
        "categories": [category_state(force, category) for category in slots_of(force)],
        "publications": [{"id": id, "name": name} for id, name in publications_of(force).items()],
    }


def selection_state(selection):
    return {
        **member_state(selection),
        "entryGroupId": selection.entry_group_id,
        "type": selection.type,
        "number": selection.number,
        "publicationName": selection.force.catalogue.publications.get(selection.entry.get("publicationId")),
        "children": [selection_state(child) for child in selections_in_order(selection)],
        "costs": costs(selection.roster, listed_costs(selection)),
        "categories": [category_state(selection.force, category) for category in selection.categories],
    }
