import pytest

from catconv.lint.run import lint_paths
from tests.builders import (
    Element,
    at_most,
    catalogue,
    category,
    cost,
    entry,
    for_every,
    group,
    in_shared,
    link,
    modifier,
    named,
    of_category,
    profile,
    rule,
    system,
    unit,
    when,
    write_game,
)


def imports(name):
    return named("catalogueLink", f"import {name}", targetId=name)


def hidden_if(*conditions):
    return modifier("set", "hidden", "true", *conditions)


def test_a_finding_has_the_file_the_line_the_id_and_the_path(tmp_path):
    folder = write_game(tmp_path, system(), catalogue("Orcs", unit("Mob", group("Arms", link("Axe")))))
    (finding,) = lint_paths(folder).findings
    assert finding.message == "Mob > Arms > Axe: links to Axe, which does not exist"
    assert (finding.code, finding.severity, finding.id) == ("dangling-link", "error", "to-Axe")
    assert finding.file == str(folder / "Orcs.json")
    assert (folder / "Orcs.json").read_text().splitlines()[finding.line].strip() == '"id": "to-Axe",'


def test_a_link_reaches_through_two_imports_and_to_what_is_not_shared(linted):
    orcs = catalogue("Orcs", imports("Horde"), unit("Mob", link("Axe")))
    assert (
        linted(system(), orcs, catalogue("Horde", imports("Kit")), catalogue("Kit", unit("Rack", entry("Axe")))) == []
    )


def test_a_link_into_a_catalogue_that_is_not_imported_names_the_file(linted):
    found = linted(system(), catalogue("Orcs", link("Axe")), catalogue("Kit", in_shared(entry("Axe"))))
    assert found == [("link-not-imported", "Axe: links to 'Axe' in Kit.json, which is not imported")]


def test_ids_mean_nothing_across_games(linted):
    other = system(unit("Axe"), id="Other", name="Other")
    assert [code for code, _ in linted(system(), other, catalogue("Orcs", link("Axe")))] == ["dangling-link"]


def test_a_category_that_only_an_importer_has_is_a_warning(linted):
    found = linted(
        system(),
        catalogue("Kit", unit("Cart", of_category("Green"))),
        catalogue("Orcs", imports("Kit"), category("Green")),
    )
    assert found == [
        ("relies-on-importer", "Cart > Green: the category 'Green' is in Orcs.json, which is not imported")
    ]


def test_an_entry_link_cannot_lead_to_a_rule(linted):
    found = linted(system(), catalogue("Orcs", link("Rage"), rule("Rage", "Charge.")))
    assert found == [("wrong-link-kind", "Rage: an entry link cannot lead to the rule 'Rage'")]


def test_every_link_of_a_circle_is_reported_and_none_that_leads_into_it(linted):
    shared = in_shared(entry("Bag", group("Pocket", link("Box")))), in_shared(entry("Box", link("Bag", id="again")))
    assert linted(system(), catalogue("Orcs", link("Bag"), *shared)) == [
        ("link-cycle", "Bag > Pocket > Box: links to 'Box', which thereby contains itself"),
        ("link-cycle", "Box > Bag: links to 'Bag', which thereby contains itself"),
    ]


def test_a_long_chain_of_links_is_no_circle(linted):
    chain = [in_shared(group(f"g{n}", at_most(1), link(f"g{n + 1}", type="selectionEntryGroup"))) for n in range(1500)]
    start = unit("Mob", link("g0", type="selectionEntryGroup"))
    assert linted(system(), catalogue("Orcs", start, *chain, in_shared(group("g1500")))) == []


def test_catalogues_that_import_each_other_get_a_warning_each(linted):
    found = linted(system(), catalogue("Orcs", imports("Kit")), catalogue("Kit", imports("Orcs")))
    assert [code for code, _ in found] == ["import-cycle", "import-cycle"]


def test_a_missing_import_stands_for_the_references_that_it_may_explain(tmp_path):
    horde = catalogue("Horde", imports("Kit"), link("Axe"), link("Bow"))
    (finding,) = lint_paths(
        write_game(tmp_path, system(), horde, catalogue("Orcs", imports("Horde"), link("Axe")))
    ).findings
    assert finding.message == "import Kit: imports the catalogue Kit, which is not here"
    assert finding.explanation == ("links in this file that lead nowhere without its imports: 2",)


def test_a_wrong_game_system_is_one_finding(linted):
    found = linted(system(), catalogue("Orcs", unit("Mob", of_category("Troops"), pts=5), gameSystemId="Gmae"))
    assert found == [("wrong-game-system", "Orcs: belongs to the game system Gmae, which is not here")]


@pytest.mark.parametrize(
    ("part", "code", "text"),
    [
        (hidden_if(when("atLeast", 1, "gone")), "dangling-condition", "the condition asks for gone"),
        (hidden_if(for_every(1, "gone")), "dangling-condition", "the repeat asks for gone"),
        (at_most(5, field="limit::gone"), "dangling-condition", "the constraint sums the cost type gone"),
        (at_most(1, scope="gone"), "dangling-scope", "the constraint has the scope gone"),
        (modifier("set", "gone", 2), "dangling-modifier", "the modifier changes gone"),
        (modifier("add", "category", "gone"), "dangling-modifier", "the modifier names the category gone"),
        (modifier("set", "name", "X", affects="entries.gone"), "dangling-modifier", "the modifier affects gone"),
        (cost(5, "gone"), "unknown-cost-type", "its cost in 'gone' has the type gone"),
    ],
)
def test_a_rule_that_names_nothing_is_found(linted, part, code, text):
    assert linted(system(), catalogue("Orcs", unit("Mob", part))) == [(code, f"Mob: {text}, which does not exist")]


@pytest.mark.parametrize(
    "part",
    [
        hidden_if(when("instanceOf", 1, "roster", scope="model-or-unit-self")),
        hidden_if(when("atLeast", 1, "Orcs", scope="primary-catalogue")),
        modifier("increment", "pts", 1, scope="parent", affects="self.entries.recursive.Mob.profiles.Any.Name"),
        cost(0, "gone"),
    ],
)
def test_words_of_the_apps_and_zero_costs_are_accepted(linted, part):
    assert linted(system(), catalogue("Orcs", unit("Mob", part))) == []


def test_a_library_may_ask_for_its_importers_entries(linted):
    kit = catalogue("Kit", unit("Cart", hidden_if(when("atLeast", 1, "Boss", scope="force"))), library=True)
    assert linted(system(), kit, catalogue("Orcs", imports("Kit"), unit("Boss"))) == []


@pytest.mark.parametrize(("scope", "codes"), [("force", ["condition-out-of-reach"]), ("roster", [])])
def test_another_factions_entry_is_out_of_reach_except_as_an_ally(linted, scope, codes):
    orcs = catalogue("Orcs", unit("Mob", hidden_if(when("atLeast", 1, "Archer", scope=scope))))
    assert [code for code, _ in linted(system(), orcs, catalogue("Elves", unit("Archer")))] == codes


def test_a_modifier_reaches_only_the_constraints_of_its_own_entry_and_link(linted):
    axe = in_shared(entry("Axe", at_most(1, id="one"), modifier("set", "links-own", 3)))
    mob = unit("Mob", link("Axe", at_most(2, id="links-own"), modifier("set", "one", 2)), modifier("set", "one", 2))
    assert linted(system(), catalogue("Orcs", mob, axe)) == [
        ("foreign-constraint", "Mob: the modifier changes one, a limit of 'Axe' and not its own")
    ]


@pytest.mark.parametrize(
    ("second", "codes"),
    [
        (entry("Axe", pts=1), []),
        (entry("Axe", pts=2), ["duplicate-id"]),
        (entry("Bow", id="Axe", pts=1), ["duplicate-id"]),
    ],
)
def test_one_id_is_a_fault_only_on_different_things(linted, second, codes):
    orcs = catalogue("Orcs", unit("Mob", at_most(1), entry("Axe", pts=1)), unit("Boss", at_most(2), second))
    assert [code for code, _ in linted(system(), orcs)] == codes


def test_a_missing_publication_is_reported_once_a_file(tmp_path):
    orcs = catalogue("Orcs", *(unit(name, publicationId="book") for name in ("Mob", "Boss", "Cart")))
    (finding,) = lint_paths(write_game(tmp_path, system(), orcs)).findings
    assert (finding.code, finding.id, finding.explanation) == (
        "unknown-publication",
        "Mob",
        ("and 2 more in this file",),
    )


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        (profile("Boy", Move=5, Save=6), []),
        (profile("Boy", Move=5), [("missing-characteristic", "Mob > Boy: lacks 'Save' of the profile type 'Unit'")]),
        (
            profile("Boy", Move=5, Range=6),
            [("foreign-characteristic", "Mob > Boy: has 'Range' with an id that the profile type 'Unit' lacks")],
        ),
        (
            profile("Boy", type="Beast"),
            [("unknown-profile-type", "Mob > Boy: the profile has the type Beast, which does not exist")],
        ),
    ],
)
def test_a_profile_is_held_against_its_type(linted, written, expected):
    kind = named(
        "profileType", "Unit", *(Element("characteristicType", id=name, name=name) for name in ("Move", "Save"))
    )
    assert linted(system(kind), catalogue("Orcs", unit("Mob", written))) == expected
