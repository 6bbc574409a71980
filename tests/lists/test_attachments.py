"""Who has joined whom, in typed lists and pasted text, and through `convert`."""

import re
import textwrap

import pytest

import catconv
from catconv.engine.attachments import targets_of
from catconv.errors import CatconvError
from tests.builders import (
    Element,
    at_most,
    catalogue,
    category,
    entry,
    force,
    model,
    of_category,
    system,
    unit,
    write_game,
)
from tests.lists.legion import Read, game_of


def joins(name, least=0):
    return Element("association", id=name, name=name, min=least, max=1, scope="force", childId="Guards", action="group")


def documents(leading=(), supporting=()):
    one_leader = at_most(1, "self", id="one-leader", field="associations", childId="Leader")
    return (
        system(category("Leader"), category("Characters"), force("Army")),
        catalogue(
            "Legion",
            model("Captain", of_category("Leader"), entry("Sabre"), entry("Leading Light"), *leading, pts=50),
            model("Priest", of_category("Leader"), *leading, pts=40),
            model("Medic", *supporting, pts=30),
            unit("Guards", one_leader, entry("Banner"), pts=90),
            unit("Hounds", pts=20),
        ),
    )


DOCUMENTS = documents([joins("Leading")], [joins("Supporting", least=1)])
GAME = game_of(*DOCUMENTS)
WITHOUT = game_of(*documents())


def typed(*items, game=GAME):
    return Read("army:\n" + "".join(f"  - {item}\n" for item in items), game)


def pasted(text, game=GAME):
    """Each `|` is a line break, and each unit gets a price."""
    prices = {"Captain": 50, "Priest": 40, "Medic": 30, "Guards": 90, "Hounds": 20, "Xyzzy": 10}
    lines = [f"{line} ({prices[line]} pts)" if line in prices else line for line in text.split("|")]
    return Read("\n".join(lines), game)


def pairs(read):
    """Each attachment, as the positions of its character and its unit in the list."""
    roots = sorted(read.roster.below(deep=False), key=lambda root: root.line)
    return [(roots.index(root) + 1, roots.index(target) + 1) for root in roots for target in targets_of(root)]


def errors(read):
    return [finding.code for finding in read.findings if finding.severity == "error"]


def broken(read):
    return [(str(kind), name) for kind, name in read.broken]


@pytest.mark.parametrize("name", ["Guards #2", "guards#2", '"Guards[2]"', "Right", 'Guards "Right"'])
def test_a_typed_list_names_one_of_two_units_by_its_number_or_its_own_name(name):
    read = typed(f"Captain: [Sabre, {{attached to: {name}}}]", "Guards", 'Guards "Right"')
    assert (pairs(read), errors(read), broken(read)) == ([(1, 3)], [], [])


def test_the_players_own_number_comes_before_the_place_in_the_list():
    assert pairs(typed("Captain: [{Attached To: Guards #2}]", "Guards #2", "Guards #1")) == [(1, 2)]


def test_the_copies_of_a_counted_unit_are_numbered():
    read = typed("Captain: [{attached to: Guards #2}]", "Priest: [{attached to: Guards #1}]", "2x Guards")
    assert (pairs(read), broken(read)) == ([(1, 4), (2, 3)], [])


def test_each_copy_of_a_counted_character_joins_the_unit():
    assert broken(typed("2x Captain: [{attached to: Guards}]", "Guards")) == [("max", "Guards")]


@pytest.mark.parametrize("other", ["Guards", 'Hounds "Guards"'])
def test_a_typed_name_that_two_units_have_attaches_nothing(other):
    read = typed("Captain: [{attached to: Guards}]", "Guards", other)
    message = "Captain is to join Guards, but the list has 2 units that this can mean; say which, as in 'Guards #1'"
    assert (pairs(read), read.said()) == ([], [(2, message)])


@pytest.mark.parametrize("game", [GAME, WITHOUT])
@pytest.mark.parametrize("name", ["Hounds", "Guards #2", "Guards #0"])
def test_a_typed_target_that_the_list_lacks_is_named(name, game):
    ((line, message),) = typed(f"Captain: [{{attached to: {name}}}]", "Guards", game=game).said()
    assert (line, message.partition(";")[0]) == (
        2,
        f"an attachment names {name!r}, but no unit of this list is called so",
    )


@pytest.mark.parametrize(
    "item", ["Captain: [{Sabre: [{attached to: Guards}]}]", "Army: [Captain, {attached to: Guards}]"]
)
def test_an_attachment_under_what_is_no_unit_is_reported(item):
    assert errors(typed(item, "Guards")) == ["unclear-attachment"]


def test_an_attachment_beside_its_character_is_refused_with_its_line():
    with pytest.raises(CatconvError, match="list:3: `attached to` must stand under the character"):
        typed("Captain:\n    attached to: Guards", "Guards")


def test_a_character_that_is_typed_into_two_units_is_illegal():
    assert broken(typed("Captain: [{attached to: [Guards #1, Guards #2]}]", "2x Guards")) == [
        ("association", "Captain")
    ]


LEADER, SUPPORT, BODYGUARD = (f"• Attached as: {role}" for role in ("Leader (Character)", "Support", "Bodyguard ()"))
FRENCH = "Unité 1 Attachée|Captain|• Attachée en tant que : Meneur|Guards|• Attachée en tant que : Gardes du Corps"
GERMAN = "Angeschlossene Einheit 1|Captain|• Angeschlossen als: Anführer|Guards|• Angeschlossen als: Leibwächter"
FIRST = f"Captain|{LEADER}|Guards|{BODYGUARD}"
SECOND = f"Priest|{LEADER}|Medic|{SUPPORT}|Guards|{BODYGUARD}"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            f"Attached Units|Attached Unit 1|{FIRST}|Attached unit 2|{SECOND}|OTHER DATASHEETS|Guards",
            [(1, 2), (3, 5), (4, 5)],
        ),
        (f"{FIRST}|{SECOND}|Guards", [(1, 2), (3, 5), (4, 5)]),
        (f"Attached Unit 1|{FIRST}|Priest|Guards", [(1, 2)]),
        (f"Attached Unit 1|Guards|{BODYGUARD}|Captain|{LEADER}", [(2, 1)]),
        ("Attached Unit 1|Captain|Guards|CHARACTERS|Priest", [(1, 2)]),
        (f"Attached Unit 1|Captain|{LEADER}|Priest|Guards|{BODYGUARD}", [(1, 3), (2, 3)]),
        (f"{FRENCH}|AUTRES FICHES TECHNIQUES|Guards", [(1, 2)]),
        (f"{GERMAN}|WEITERE DATENBLÄTTER|Guards", [(1, 2)]),
        ("Captain|Leading Guards[2]|Medic|Supporting Guards[1]|Guards|Guards", [(1, 4), (2, 3)]),
        ("Captain|Leading Guards[2]|Guards|Guards|  Attached to Captain", [(1, 3)]),
        ("Captain|Leading Guards|Guards|Guards|Attached to Captain", [(1, 3)]),
        ("Captain|Captain|Leading Guards[1]|Guards|Attached to Captain|Guards|Attached to Captain", [(1, 4), (2, 3)]),
        ("Captain|Attached to: Guards|Guards", [(1, 2)]),
        ("Captain|Medic|Guards|• Led by Captain & Medic", [(1, 3), (2, 3)]),
        ("Captain|• Leading Light|Guards", []),
        ("+ LEADER/SUPPORT: Captain leading Guards, supported by Medic|Captain|Medic|Guards", [(1, 3), (2, 3)]),
        ("+ LEADER/SUPPORT: Captain & Priest leading Guards|Captain|Priest|Guards", [(1, 3), (2, 3)]),
        (
            "+ LEADER/SUPPORT: Guards supported by Medic; Captain attached to Hounds|Captain|Medic|Guards|Hounds",
            [(1, 4), (2, 3)],
        ),
        ("+ LEADER/SUPPORT: Captain leading Guards|Captain|Leading Guards[2]|Guards|Guards", [(1, 3)]),
        ("+ LEADER/SUPPORT: Captain leading Guards|Captain|Guards|Guards", [(1, 2)]),
        (
            "+ LEADER/SUPPORT: Captain leading Guards[2]|& Medic supporting Guards #1|Captain|Medic|Guards|Guards",
            [(1, 4), (2, 3)],
        ),
    ],
)
def test_pasted_text_attaches_the_units_that_it_means(text, expected):
    read = pasted(text)
    assert (pairs(read), errors(read)) == (expected, [])


@pytest.mark.parametrize(
    "text",
    [
        f"Attached Unit 1|Captain|{LEADER}|CHARACTERS|Guards",
        f"Attached Unit 1|Captain|{LEADER}|Attached Unit 2|Guards|{BODYGUARD}",
        f"Attached Unit 1|{FIRST}|Hounds|{BODYGUARD}",
        f"Attached Unit 1|Captain|{LEADER}|Xyzzy|{BODYGUARD}",
        "Captain|Leading Guards|Priest|Leading Guards|Guards|Guards",
        "Captain|Leading Guards|Guards|• Banner|Guards",
        "+ LEADER/SUPPORT: Captain leading Guards; Priest leading Guards|Captain|Priest|Guards|Guards",
        "+ LEADER/SUPPORT: ask me|Captain|Guards",
    ],
)
def test_text_that_leaves_a_doubt_attaches_nothing_and_is_reported(text):
    read = pasted(text)
    assert (pairs(read), "unclear-attachment" in errors(read)) == ([], True)


def test_two_sides_that_disagree_are_reported():
    read = pasted("Captain|Leading Guards[1]|Guards|Guards|Attached to Captain")
    assert read.said() == [(5, "Captain is to join Guards, but another line attaches it elsewhere")]


@pytest.mark.parametrize(
    ("head", "kind"),
    [
        ("+ FACTION KEYWORD: Legion|OTHER DATASHEETS|{}", "attachment-not-checked"),
        ("{}|Created with WarOrgan", "attachment-not-checked"),
        ("{}|Exported with App Version: v1.30.0 (1)", "attachment-not-checked"),
        ("{}|Exported with App Version: v2.4.0 (1)", "association"),
        ("{}|Exportiert mit App-Version v2.6.0 (3)", "association"),
        ("{}|Exporté avec la Version de l'Appli : v2.0.0 (121)", "association"),
        ("+ LEADER/SUPPORT: —|{}", "association"),
        ("Captain|Leading Guards|{}", "association"),
    ],
)
def test_silence_is_held_against_a_character_only_where_attachments_are_printed(head, kind):
    assert broken(pasted(head.format("Medic|Guards"))) == [(kind, "Medic")]


@pytest.mark.parametrize(
    "text", [f"Attached Unit 1|Captain|{LEADER}|Hounds|{BODYGUARD}", "Captain|Leading Hounds|Hounds"]
)
def test_data_without_attachments_keeps_them_and_only_notes_them(text):
    read = pasted(text, WITHOUT)
    assert ([finding.code for finding in read.findings], read.broken) == (["attachment-not-checked"], [])
    assert pairs(read) == [(1, 2)]


def test_an_unclear_attachment_is_only_a_warning_on_data_without_any():
    read = pasted("Captain|Leading Hounds[3]|Hounds", WITHOUT)
    assert [finding.severity for finding in read.findings if finding.code == "unclear-attachment"] == ["warning"]
    assert (pairs(read), errors(read), read.broken) == ([], [], [])


@pytest.mark.parametrize("text", ["Captain|Attached to Guards|Guards", "Captain|Guards|Attached to Captain"])
def test_a_lone_model_is_the_one_that_joins_on_data_without_attachments(text):
    legion = catalogue("Legion", model("Captain", pts=50), unit("Guards", model("Guard"), pts=90))
    assert pairs(pasted(text, game_of(system(force("Army")), legion))) == [(1, 2)]


@pytest.fixture
def data(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_game(tmp_path / "data", *DOCUMENTS)
    return tmp_path / "data"


def converted(data, text, *steps):
    """Pass a list through the steps, each a file's name and a form, and return the last file's text."""
    source = data.parent / "source.txt"
    source.write_text(textwrap.dedent(text), encoding="utf-8")
    for name, form in steps:
        catconv.convert(source, name, to=form, data=data)
        source = data.parent / name
    return source.read_text(encoding="utf-8")


ARMY = """\
    army:
      - Captain: [{attached to: Guards #3}]
      - Medic: [{attached to: Left}]
      - Guards "Left"
      - 2x Guards
    """
EXPORT, TEXT, YAML = ("a.ros", "xml"), ("a.txt", "text"), ("a.yaml", "list")


def test_attachments_survive_each_form_between_units_of_one_name(data):
    assert re.findall("(?:Leading|Supporting).*", converted(data, ARMY, TEXT)) == [
        "Leading Guards[3]",
        "Supporting Guards[1]",
    ]
    assert re.findall("attached to.*", converted(data, ARMY, EXPORT, TEXT, YAML)) == [
        'attached to: "Guards #3"',
        "attached to: Left",
    ]


def test_attachments_survive_each_form_on_data_without_any(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_game(tmp_path / "data", *documents())
    written = converted(tmp_path / "data", ARMY, EXPORT, ("a.json", "newrecruit"), TEXT, YAML)
    assert re.findall("attached to.*", written) == ['attached to: "Guards #3"', "attached to: Left"]
    assert Read(written, WITHOUT).broken == []


def test_an_export_keeps_its_attachments_as_a_list_without_its_data(data):
    converted(data, ARMY, EXPORT)
    catconv.convert("a.ros", "a.txt")
    # An export has its units in the order of the alphabet.
    assert pairs(Read((data.parent / "a.txt").read_bytes(), GAME)) == [(1, 4), (5, 2)]


@pytest.mark.parametrize(
    ("text", "kind"),
    [("army: [Medic, Guards]", "association"), ("Medic (30 pts)\nGuards (90 pts)", "attachment-not-checked")],
)
def test_a_missing_attachment_and_an_unstated_one_each_stay_what_they_are(data, text, kind):
    assert broken(Read(converted(data, text, TEXT, YAML, ("b.txt", "text")), GAME)) == [(kind, "Medic")]
