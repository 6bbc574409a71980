"""Lists, Python, `--limit`, the filters of `units` and catconv.toml agree on which names are the same."""

import json

import pytest

import catconv
from tests.builders import (
    at_most,
    catalogue,
    category,
    cost,
    entry,
    link,
    model,
    named,
    of_category,
    system,
    unit,
    write_game,
)

# What someone types, and the one name that it means.
MEANT = {
    "Warden Squad": "Warden Squad",
    "warden  SQUAD": "Warden Squad",
    "Warden-Squad": "Warden Squad",
    "Warden Squads": "Warden Squad",
    "Kharn's Wolf": "Khârn’s Wolves",
    "Sword and Board": "Sword & Board",
    # These differ only by a plural or by punctuation, and each has its own.
    "scout": "Scout",
    "scouts": "Scouts",
    "scout!": "Scout!",
}
NAMES = list(dict.fromkeys(MEANT.values()))
UNKNOWN = "Warder Squad"

each_spelling = pytest.mark.parametrize(("typed", "name"), MEANT.items())


def price_of(name):
    """Each name has a price of its own, which tells what was selected."""
    return 2 ** NAMES.index(name)


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    """A game in which each name is that of a unit, a model, a weapon, a category and a cost type."""
    units, models, weapons, categories, cost_types = [], [], [], [], []
    for number, name in enumerate(NAMES):
        price = price_of(name)
        units.append(model(name, of_category(f"category {number}"), pts=price, id=f"unit {number}"))
        models.append(model(name, at_most(5), pts=price, id=f"model {number}"))
        weapons.append(entry(name, at_most(1), pts=price, id=f"weapon {number}"))
        categories.append(category(name, id=f"category {number}"))
        cost_types.append(named("costType", name, id=f"cost {number}", defaultCostLimit=-1))
    costs = [cost(price_of(name), cost_type["id"]) for name, cost_type in zip(NAMES, cost_types, strict=True)]
    realm = catalogue("Realm", *units, unit("Mob", *models), model("Hero", *weapons), model("Tax", *costs))
    return write_game(tmp_path_factory.mktemp("data"), system(*categories, *cost_types), realm)


@pytest.fixture
def validate(data, tmp_path, cli):
    def report_on(text, *options):
        (tmp_path / "list.txt").write_text(text, encoding="utf-8")
        (report,) = cli("validate", tmp_path / "list.txt", "--data", data, "--format", "json", *options).json["rosters"]
        return report

    return report_on


def errors_in(report):
    return [finding["code"] for finding in report["findings"] if finding["severity"] == "error"]


LISTS = {
    "typed unit": 'army: ["{}"]',
    "typed model": 'army: [Mob: ["{}"]]',
    "typed weapon": 'army: [Hero: ["{}"]]',
    "pasted unit": "+ FACTION KEYWORD: Realm\n1x {} (1 pts)",
    "pasted model": "+ FACTION KEYWORD: Realm\n1x Mob (1 pts)\n• 1x {}",
    "pasted weapon": "+ FACTION KEYWORD: Realm\n1x Hero (1 pts)\n• 1x {}",
}


@each_spelling
@pytest.mark.parametrize("form", LISTS)
def test_a_list_selects_what_a_name_means(validate, form, typed, name):
    report = validate(LISTS[form].format(typed))
    assert (report["costs"]["pts"], errors_in(report)) == (price_of(name), [])


@pytest.mark.parametrize("form", LISTS)
def test_a_list_reports_a_name_that_is_only_similar(validate, form):
    # An app's spelling is not the player's to mend, so pasted text is read, with a warning.
    expected = "read-as" if form.startswith("pasted") else "unknown-name"
    findings = validate(LISTS[form].format(UNKNOWN))["findings"]
    assert [finding["code"] for finding in findings if UNKNOWN in finding["message"]] == [expected]


@pytest.mark.parametrize("form", LISTS)
def test_a_list_refuses_a_name_that_is_like_none(validate, form):
    assert errors_in(validate(LISTS[form].format("Zeppelin"))) == ["unknown-name"]


@each_spelling
def test_python_selects_what_a_name_means(data, typed, name):
    force = catconv.load_game(data).new_roster("Army").add_force("Army", "Realm")
    assert force.select(typed).name == name
    assert force.select("Hero").select(typed).name == name


@each_spelling
def test_python_limits_the_cost_that_a_name_means(data, typed, name):
    roster = catconv.load_game(data).new_roster("Army")
    roster.set_cost_limit(typed, 7)
    assert roster.cost_limits == {name: 7}


def test_python_refuses_a_name_that_is_only_similar(data):
    roster = catconv.load_game(data).new_roster("Army")
    with pytest.raises(catconv.CatconvError, match="did you mean 'Warden Squad'"):
        roster.add_force("Army", "Realm").select(UNKNOWN)
    with pytest.raises(catconv.CatconvError, match="did you mean 'Warden Squad'"):
        roster.set_cost_limit(UNKNOWN, 7)


@each_spelling
@pytest.mark.parametrize("given_by", ["flag", "typed list", "pasted text"])
def test_a_limit_is_on_the_cost_that_a_name_means(validate, given_by, typed, name):
    if given_by == "flag":
        report = validate("army: [Tax]", "--limit", f"{typed}=0")
    elif given_by == "typed list":
        report = validate(f'limit: {{"{typed}": 0}}\narmy: [Tax]')
    else:
        report = validate(f"+ FACTION KEYWORD: Realm\n+ LIMIT OF {typed}: 0\n1x Tax (0 pts)")
    (error,) = [finding for finding in report["findings"] if finding["severity"] == "error"]
    assert f"{price_of(name)} {name}" in error["message"]


def units_listed(cli, data, *options):
    return [each["name"] for each in cli("units", data, "--format", "json", *options).json["units"]]


@each_spelling
def test_units_keeps_the_category_that_a_name_means(cli, data, typed, name):
    assert units_listed(cli, data, "--category", typed) == [name]


@each_spelling
def test_units_finds_the_unit_that_a_name_means(cli, data, typed, name):
    # The filter is a search, so it also keeps the names that hold the text.
    alike = ["Scout", "Scout!", "Scouts"] if name.startswith("Scout") else [name]
    assert units_listed(cli, data, "--name", typed) == alike


@each_spelling
def test_units_and_a_list_use_the_catalogue_that_a_name_means(cli, folder, tmp_path, typed, name):
    catalogues = []
    for number, each in enumerate(NAMES):
        catalogues.append(catalogue(each, model("Hero", pts=price_of(each), id=f"hero {number}"), id=f"book {number}"))
    write_game(folder, system(), *catalogues)
    (listed,) = cli("units", folder, "--catalogue", typed, "--format", "json").json["units"]
    (tmp_path / "list.yaml").write_text(f'faction: "{typed}"\narmy: [Hero]', encoding="utf-8")
    (report,) = catconv.validate(tmp_path / "list.yaml", data=folder)
    assert (listed["catalogue"], report.costs) == (name, {"pts": price_of(name)})


def test_units_finds_nothing_by_a_name_that_is_only_similar(cli, data):
    assert units_listed(cli, data, "--name", UNKNOWN) == []
    assert cli("units", data, "--category", UNKNOWN).status == 2


@pytest.fixture
def linted(cli, folder):
    """Lint a game in which each unit has a broken link, and return the outcome."""
    units = [model(name, link(f"gone-{number}"), id=f"unit {number}") for number, name in enumerate(NAMES)]
    write_game(folder, system(), catalogue("Realm", *units))

    def lint_with(config):
        (folder / "catconv.toml").write_text(config, encoding="utf-8")
        return cli("lint", folder, "--format", "json")

    return lint_with


def names_reported(outcome):
    findings = json.dumps(outcome.json["findings"])
    return [name for number, name in enumerate(NAMES) if f"gone-{number}" in findings]


@each_spelling
def test_lint_selects_and_ignores_the_entry_that_a_name_means(linted, typed, name):
    assert names_reported(linted(f'[lint]\nselect-entries = ["{typed}"]')) == [name]
    others = [each for each in NAMES if each != name]
    assert names_reported(linted(f'[lint.ignore-entries]\n"{typed}" = ["all"]')) == others


def test_lint_refuses_a_name_that_is_only_similar(linted):
    assert linted(f'[lint]\nselect-entries = ["{UNKNOWN}"]').status == 2
