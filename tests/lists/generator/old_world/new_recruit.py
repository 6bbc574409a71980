"""Print an army as New Recruit does for this game: in its own form, or in Markdown. Both leave out fixed equipment."""

from tests.lists.generator.choices import points_of
from tests.lists.generator.old_world.parts import is_chosen, is_command, models_in, parts_of_the_unit, sections, size_of

FOOTER = "Created with newrecruit.eu v37.14"


def print_runs(roster):
    lines = [roster.name]
    for units in sections(roster).values():
        for unit in units:
            lines += _unit_as_runs(unit)
    return "\n".join([*lines, "", FOOTER])


def _unit_as_runs(unit):
    size = size_of(unit)
    head = f"{points_of(unit)} - {size} {unit.entry.name}" if size > 1 else f"{points_of(unit)} - {unit.entry.name}"
    runs = [(model, _run(model.selections)) for model in models_in(unit)]
    command = _run(each for each in parts_of_the_unit(unit) if is_command(each))
    others = _run(each for each in parts_of_the_unit(unit) if not is_command(each))
    if len({(model.option, *run) for model, run in runs}) <= 1:
        return [", ".join([head, *(runs[0][1] if runs else []), *others, *command])]
    lines = [", ".join([f"  • {model.number}x {model.entry.name}", *run]) for model, run in runs]
    lines[-1] = ", ".join([lines[-1], *command])
    return [", ".join([head, *others]), *lines]


def _run(selections):
    """Return the names of what is chosen, each followed by what is in it. A model's own options stand first."""
    names = []
    for selection in sorted(filter(is_chosen, selections), key=lambda each: bool(each.offer.options)):
        names += [_counted(selection), *_run(selection.selections)]
    return names


def _counted(selection):
    return f"{selection.amount}x {selection.entry.name}" if selection.amount > 1 else selection.entry.name


def print_markdown(roster):
    force = roster.forces[0]
    total = f"[{points_of(roster.forces[0])} pts]"
    lines = [f"{force.catalogue.name} - {roster.name} - {total}", "", f"# ++ {force.entry.name[3:]} ++ {total}"]
    for category, units in sections(roster).items():
        lines.append(f"## {category} [{sum(map(points_of, units))} pts]")
        for unit in units:
            lines += _unit_in_markdown(unit, is_a_character=category == "Characters")
        lines.append("")
    return "\n".join([*lines, FOOTER])


def _unit_in_markdown(unit, *, is_a_character):
    head = f"{unit.entry.name} [{points_of(unit)} pts]:"
    models = models_in(unit)
    parts = parts_of_the_unit(unit)
    if is_a_character and size_of(unit) == 1:
        return [f"{head} {_options([*models[0].selections, *parts])}".rstrip(": ")]
    # Each of the command is printed as an option of one model.
    command = [each for each in parts if is_command(each)][: models[-1].number] if models else []
    lines = [f"{head} {_options(each for each in parts if each not in command)}".rstrip()]
    for model in models:
        bearers = command if model is models[-1] else []
        rows = [(model.number - len(bearers), []), *[(1, [each]) for each in bearers]]
        for number, more in rows:
            if number:
                lines.append(f"• {number}x {model.entry.name}: {_options([*model.selections, *more])}".rstrip(": "))
    return lines


def _options(selections):
    options = []
    for selection in filter(is_chosen, selections):
        text = _counted(selection)
        if points := points_of(selection) // selection.parent.number:
            text += f" [{points} pts]"
        if inside := _options(selection.selections):
            text += f" ({inside})"
        options.append(text)
    return ", ".join(options)
