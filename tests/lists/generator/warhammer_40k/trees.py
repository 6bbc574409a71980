"""The apps that print the data's own tree: New Recruit's Markdown, BattleScribe and ListForge."""

from collections import defaultdict

from catconv.data.roles import is_unit, models_of
from tests.lists.generator.choices import points_of, units_in
from tests.lists.generator.parts import primary_category
from tests.lists.generator.warhammer_40k.sheets import head_of, is_enhancement, settings_of


def print_markdown(roster):
    force = roster.forces[0]
    total = f"[{points_of(roster)} pts]"
    lines = [f"{force.catalogue.name} - {roster.name} - {total}", "", f"# ++ {force.name} ++ {total}"]
    lines.append("## Configuration")
    for setting in settings_of(roster):
        # The switches that are on from the start are not printed.
        chosen = [_unnumbered(each.name) for each in setting.selections if "visible" not in each.name]
        lines.append(_with_options(setting.name, chosen))
    for category, units in _by_category(units_in(roster)).items():
        lines += ["", f"## {category} [{sum(map(points_of, units))} pts]"]
        for unit in units:
            lines += _markdown_unit(unit)
    return "\n".join(lines)


def _markdown_unit(unit):
    models = [model for model in models_of(unit) if model is not unit]

    def holds_models(selection):
        return any(each in models for each in (selection, *selection.below()))

    def options(parent):
        return [_markdown_option(each) for each in parent.selections if not holds_models(each)]

    def model_lines(parent):
        for child in filter(holds_models, parent.selections):
            if child in models:
                yield _with_options(f"• {child.number}x {child.name}", options(child))
            else:
                yield _with_options(f"  {child.name}", options(child))
            yield from model_lines(child)

    first = _with_options(f"{unit.name} [{points_of(unit)} pts]", options(unit))
    if models and not options(unit):
        first += ":"
    return [first, *model_lines(unit)]


def _markdown_option(selection):
    text = counted(selection.name, selection.amount)
    if selection.selections:
        text += f" ({', '.join(map(_markdown_option, selection.selections))})"
    return text


def print_battlescribe(roster):
    force = roster.forces[0]
    total = f"[{points_of(roster):,}pts]"
    lines = [f"++ {force.name} ({force.catalogue.name}) {total} ++", ""]
    for category, roots in _by_category(force.selections).items():
        lines += [f"+ {category} +", ""]
        for root in sorted(roots, key=lambda root: root.name):
            lines += [*_battlescribe_lines(root, depth=0), ""]
    return "\n".join([*lines, f"++ Total: {total} ++", "", "Created with BattleScribe (https://battlescribe.net)"])


def _battlescribe_lines(selection, depth):
    """Return a selection's line, with its plain options on it, and then the lines of all else that it holds."""
    text = ". " * depth + counted(selection.name, selection.number)
    if points_of(selection) and (depth == 0 or is_unit(selection.entry)):
        text += f" [{points_of(selection)}pts]"
    children = sorted(selection.selections, key=lambda child: child.name)
    plain = [child for child in children if not child.selections and child.type == "upgrade"]
    lines = [_with_options(text, [counted(child.name, child.number) for child in plain])]
    for child in children:
        if child not in plain:
            lines += _battlescribe_lines(child, depth + 1)
    return lines


def print_listforge(roster):
    head = head_of(roster)
    named = [roster.name, head.catalogue.split(" - ")[-1], ", ".join(head.detachments)]
    lines = [f"{' - '.join(filter(None, named))} ({points_of(roster)} Points)", ""]
    for category, units in _by_category(units_in(roster)).items():
        lines += ["", f"{category}:"]
        for unit in units:
            lines += [f"{unit.name} ({points_of(unit)} pts)", *_listforge_lines(unit, depth=1), ""]
    return "\n".join(lines)


def _listforge_lines(parent, depth):
    for child in parent.selections:
        label = "E: " if is_enhancement(child) else ""
        yield f"{'  ' * depth}• {label}{counted(child.name, child.number)}"
        yield from _listforge_lines(child, depth + 1)


def counted(name, number):
    """Return a name with its count, which is left out where it is 1."""
    return name if number == 1 else f"{number}x {name}"


def _with_options(text, options):
    return f"{text}: {', '.join(options)}" if options else text


def _unnumbered(name):
    return name.removeprefix("1. ").removeprefix("2. ").removeprefix("3. ")


def _by_category(roots):
    found = defaultdict(list)
    for root in roots:
        found[primary_category(root)].append(root)
    return found
