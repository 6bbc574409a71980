"""Small games written inline. Each function gives an element in New Recruit's JSON form; an id defaults to the name."""

import json

CONTAINERS = {
    "selectionEntry": "selectionEntries",
    "selectionEntryGroup": "selectionEntryGroups",
    "forceEntry": "forceEntries",
    "categoryEntry": "categoryEntries",
}


class Element(dict):
    """`Element("cost", value=5)`. Further positional arguments are children, each put in its container."""

    def __init__(self, tag, /, *children, **attributes):
        super().__init__(attributes)
        self.container = CONTAINERS.get(tag, tag + "s")
        for child in children:
            self.setdefault(child.container, []).append(child)


def named(tag, name, /, *children, **attributes):
    return Element(tag, *children, **{"id": name, "name": name, **attributes})


def in_shared(element):
    """The same element, for a file's shared containers."""
    element.container = "shared" + element.container[0].upper() + element.container[1:]
    return element


def cost(value, kind="pts"):
    return Element("cost", name=kind, typeId=kind, value=value)


def entry(name, *children, pts=None, type="upgrade", **attributes):
    costs = [] if pts is None else [cost(pts)]
    return named("selectionEntry", name, *children, *costs, type=type, **attributes)


def unit(name, *children, **attributes):
    return entry(name, *children, type="unit", **attributes)


def model(name, *children, **attributes):
    return entry(name, *children, type="model", **attributes)


def group(name, *children, **attributes):
    return named("selectionEntryGroup", name, *children, **attributes)


def link(target, *children, id=None, type="selectionEntry", **attributes):
    return Element(
        "entryLink", *children, id=id or f"to-{target}", name=target, targetId=target, type=type, **attributes
    )


def category(name, *children, **attributes):
    return named("categoryEntry", name, *children, **attributes)


def of_category(name, *children, primary=False):
    return Element("categoryLink", *children, id=f"is-{name}", name=name, targetId=name, primary=primary)


def force(name, *children, **attributes):
    return named("forceEntry", name, *children, **attributes)


def query(tag, scope, *children, **attributes):
    return Element(tag, *children, **{"field": "selections", "scope": scope, "shared": True, **attributes})


def at_most(value, scope="parent", id="max", **attributes):
    return query("constraint", scope, id=id, type="max", value=value, **attributes)


def at_least(value, scope="parent", id="min", **attributes):
    return query("constraint", scope, id=id, type="min", value=value, **attributes)


def when(type, value, of, scope="parent", **attributes):
    return query("condition", scope, type=type, value=value, childId=of, **attributes)


def for_every(value, of, scope="parent", repeats=1, **attributes):
    return query("repeat", scope, value=value, childId=of, repeats=repeats, **attributes)


def modifier(type, field, value, *children, **attributes):
    return Element("modifier", *children, type=type, field=field, value=value, **attributes)


def profile(name, *children, type="Unit", **characteristics):
    cells = [{"name": key, "typeId": key, "$text": str(value)} for key, value in characteristics.items()]
    return named("profile", name, *children, typeId=type, typeName=type, characteristics=cells)


def rule(name, description, *children, **attributes):
    return named("rule", name, *children, description=description, **attributes)


def system(*children, **attributes):
    """A game system with the cost type `pts`, and the force `Army` unless it is given another."""
    root = named("gameSystem", "Game", named("costType", "pts", defaultCostLimit=-1), *children)
    root.setdefault("forceEntries", [force("Army")])
    return {"gameSystem": {**root, "revision": 1, "battleScribeVersion": 2.03, **attributes}}


def catalogue(name, *children, **attributes):
    root = named("catalogue", name, *children, gameSystemId="Game", gameSystemRevision=1)
    return {"catalogue": {**root, "revision": 1, "battleScribeVersion": 2.03, **attributes}}


def write_game(folder, *documents):
    """Save game systems and catalogues in a folder, each under its name, and return the folder."""
    folder.mkdir(parents=True, exist_ok=True)
    for document in documents:
        (root,) = document.values()
        (folder / f"{root['name']}.json").write_text(json.dumps(document, indent=2), encoding="utf-8")
    return folder
