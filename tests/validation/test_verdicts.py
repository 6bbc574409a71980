"""A list is legal only if all of it was read and all of it was checked."""

import pytest

import catconv
from tests.builders import (
    Element,
    at_least,
    at_most,
    catalogue,
    category,
    entry,
    for_every,
    group,
    link,
    model,
    modifier,
    of_category,
    profile,
    system,
    unit,
    when,
    write_game,
)
from tests.validation.event_folders import DATA, messages

SIZES = group("Sizes", at_least(1), at_most(1), entry("Raid (200 Point limit)"), entry("War (500 Point limit)"))
FLAMER = entry("Flamer", at_most(0), modifier("increment", "max", 1, for_every(3, "model")))
RANGERS = catalogue(
    "Rangers",
    entry("Battle Size", at_least(1, "force"), SIZES),
    entry("Doctrine", group("Doctrines", at_most(1), entry("Storm"))),
    model("Chief", at_least(1, "force"), pts=60),
    model("Ogre", at_most(1, "force"), modifier("set", "max", 2, when("atLeast", 1, "Chief", "force")), pts=50),
    unit("Gang", model("Thug", at_least(2), pts=10), FLAMER),
)
HEADER = "+ FACTION KEYWORD: Rangers\n"
UNITS = "1x Chief (60 pts)\n1x Ogre (50 pts)\n"


@pytest.fixture
def judge(tmp_path):
    def judged(text, *files, rules=None, game=None, **options):
        data = write_game(tmp_path / "data", game or system(), *(files or [RANGERS]))
        (tmp_path / "list").write_text(text, encoding="utf-8")
        if rules:
            (tmp_path / "rules.yaml").write_text(f"rules: [{{id: H, says: So, {rules}}}]", encoding="utf-8")
            options["rules"] = tmp_path / "rules.yaml"
        [report] = catconv.validate(tmp_path / "list", data=data, **options)
        return report

    return judged


def typed(*items):
    return "faction: Rangers\nlimit: 300\narmy:\n" + "".join(f"  - {item}\n" for item in ("Raid", *items))


@pytest.mark.parametrize(
    ("items", "verdict"),
    [
        (["Chief"], "legal"),
        (["Ogre"], "illegal"),
        (["Chief", "Zeppelin"], "unclear"),
        (["Zeppelin", "Ogre"], "unclear"),
        (["Zeppelin", "2x Ogre"], "unclear"),
        (["Zeppelin", "3x Ogre"], "illegal"),
        (["Zeppelin", "6x Chief"], "illegal"),
        (["Chief", "Gang: [2x Thug, Thugg, Flamer]"], "unclear"),
        (["Chief", "Gang: [Thug, Thugg]"], "unclear"),
        (["Zeppelin", "Chief", "Gang: [Thug]"], "illegal"),
    ],
)
def test_a_list_that_was_not_read_whole_is_illegal_only_if_the_rest_could_not_mend_it(judge, items, verdict):
    report = judge(typed(*items))
    assert (report.verdict, report.legal) == (verdict, verdict == "legal")


@pytest.mark.parametrize(
    ("rule", "verdict"),
    [
        ("has: Gang", "unclear"),
        ("lacks: Ogre", "illegal"),
        ("each: {is: force, lacks: Gang}, lacks: Ogre", "unclear"),
        ("each: {is: force, has: Chief}, lacks: Ogre", "illegal"),
        ("count: Ogre, at most: {count: Gang}", "unclear"),
        ("each: unit, points: any, at most: 10%", "illegal"),
    ],
)
def test_the_same_holds_of_a_written_rule(judge, rule, verdict):
    assert judge(typed("Chief", "Ogre", "Zeppelin"), rules=rule).verdict == verdict


@pytest.mark.parametrize("rule", ["lacks: Orge", "has: Orge", "each: model, stat: Tuffness, at most: 5"])
def test_a_house_rule_that_names_what_the_game_lacks_gives_no_verdict(judge, rule):
    report = judge(typed("Chief", "Ogre"), rules=rule)
    assert (report.verdict, report.legal, report.failed, report.costs) == ("none", None, True, {"pts": 110})


@pytest.mark.parametrize("each", ["unit", "model"])
@pytest.mark.parametrize(
    "holder",
    [
        unit("Brutes", profile("Brute", T=6), model("Brute", at_least(2))),
        unit(
            "Brutes", model("Boss", at_least(1), profile("Boss", T=4)), model("Brute", at_least(1), profile("B", T=6))
        ),
        model("Brutes", entry("Hull", at_least(1), profile("Hull", T=6))),
    ],
)
def test_a_house_rule_finds_a_stat_on_the_unit_or_on_its_models(judge, each, holder):
    rangers = catalogue("Rangers", holder)
    text = "faction: Rangers\narmy: [Brutes]"
    assert judge(text, rangers, game=WITH_TOUGHNESS, rules=f"each: {each}, stat: T, at most: 5").verdict == "illegal"
    assert judge(text, rangers, game=WITH_TOUGHNESS, rules=f"each: {each}, stat: T, at most: 6").verdict == "legal"


WITH_TOUGHNESS = system(Element("profileType", Element("characteristicType", id="T", name="T"), id="Unit", name="Unit"))


def test_a_model_has_the_profile_of_its_name_among_those_of_its_unit(judge):
    models = [model("Runt w/ club", at_least(1)), model("Brute", at_least(1))]
    rangers = catalogue("Rangers", unit("Mob", profile("Runt", T=2), profile("Brute", T=6), *models))
    report = judge(
        "faction: Rangers\narmy: [Mob]", rangers, game=WITH_TOUGHNESS, rules="each: model, stat: T, at most: 5"
    )
    assert messages(report, "error") == ["Army › Mob › Brute: T is 6, at most 5 allowed. So"]


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        (HEADER + "+ TOTAL ARMY POINTS: 110pts\n" + UNITS, "legal"),
        (HEADER + "+ TOTAL ARMY POINTS: 160pts\n" + UNITS, "unclear"),
        (HEADER + "+ TOTAL ARMY POINTS: 100pts\n" + UNITS, "legal"),
        (HEADER + "+ TOTAL ARMY POINTS: 130pts\n1x Chief (70 pts)\n1x Ogre (60 pts)\n", "legal"),
        (HEADER + "+ TOTAL ARMY POINTS: 100pts\n1x Chief (40 pts)\n1x Ogre (30 pts)\n", "unclear"),
        (HEADER + "+ NUMBER OF UNITS: 2\n" + UNITS, "legal"),
        (HEADER + "+ NUMBER OF UNITS: 3\n" + UNITS, "unclear"),
        ("Mine (160 points)\nRangers\nRaid (200 points)\nStorm\n" + UNITS, "unclear"),
        ("Rangers\nRaid (200 points)\nStorm\n" + UNITS, "legal"),
        ("Raid (200 points)\nRangers\nStorm\n" + UNITS, "legal"),
        ("Storm (110 points)\nRangers\nRaid (200 points)\nStorm\n" + UNITS, "legal"),
        (HEADER + "+ ENHANCEMENT: Crown (on Chief)\n" + UNITS, "unclear"),
        (HEADER + "+ ENHANCEMENT: Crown (on Chief)\n+ TOTAL ARMY POINTS: 110pts\n" + UNITS, "legal"),
        (HEADER + "+ ENHANCEMENT: -\n" + UNITS, "legal"),
        ("Raid (110 points)\nRangers\nRaid (200 points)\nStorm\n" + UNITS, "legal"),
        ("++ Army (Rangers) [60pts] ++\nChief [60pts]\n++ Army (Rangers) [60pts] ++\nChief [60pts]\n", "legal"),
        ("++ Army (Rangers) [60pts] ++\nChief [60pts]\n++ Army (Rangers) [110pts] ++\nChief [60pts]\n", "unclear"),
    ],
)
def test_a_list_that_states_more_than_its_lines_explain_needs_a_look(judge, text, verdict):
    assert judge(text).verdict == verdict


@pytest.mark.parametrize("top", ["Rangers\nRaid (200 points)\nStorm\n", "Raid (200 points)\nRangers\n"])
def test_a_battle_size_is_the_limit_and_not_the_recorded_total(judge, top):
    report = judge(top + UNITS)
    assert (report.recorded_costs, report.limits) == ({}, {"pts": 200})


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        (HEADER + UNITS + "Created with New Recruit v30\n", "legal"),
        (HEADER + UNITS + "Created with New Recruit, plus 1x Ogre (50 pts)\n", "unclear"),
        (HEADER + "+ ALLIED UNITS: 1x Ogre (50 pts)\n" + UNITS, "legal"),
        (HEADER + "+ ALLIED UNITS: 1x Gang (20 pts)\n" + UNITS, "unclear"),
        (HEADER + "+ TEAM NAME: 2 Gangs\n" + UNITS, "legal"),
        (HEADER + UNITS + "• Leading: 1x Chief\n", "legal"),
        (HEADER + UNITS + "• Leading: 1x Gang\n", "unclear"),
        ("Zeppelin (900 pts)\n" + HEADER + UNITS, "unclear"),
    ],
)
def test_a_unit_in_a_line_that_chooses_nothing_needs_a_look(judge, text, verdict):
    assert judge(text).verdict == verdict


@pytest.mark.parametrize(
    "text",
    [
        "Ring 07700 900123\n" + HEADER + UNITS,
        HEADER + UNITS + "Cheers\n2x Ogre, or ring 07700 900123\n",
        HEADER + UNITS + "07700 900123\n",
        HEADER + UNITS + "Ann 07700 900123\n",
        HEADER + UNITS + "- Ann, 07700 900123\n",
    ],
)
def test_the_public_message_quotes_no_line_that_may_be_a_letters(judge, text):
    findings = judge(text).findings
    assert any("900123" in finding.message for finding in findings)
    assert not any("900123" in finding.public_message for finding in findings)


def test_the_error_for_an_unknown_faction_quotes_no_greeting(judge):
    report = judge("Ring 07700 900123\nMine (5 points)\nPirates\nSloop (5 points)\nAnn 07700 900123\n")
    assert "(Mine, Pirates, Sloop)" in report.findings[0].message


def linking(*entries, imports=False):
    armoury = Element("catalogueLink", id="l", name="Armoury", targetId="Armoury", importRootEntries=imports)
    return catalogue("Rangers", armoury, model("Scout", pts=30), *entries)


@pytest.mark.parametrize(
    "needs", [of_category("Rare"), link("Club"), group("Arms", link("Club")), modifier("add", "category", "Rare")]
)
def test_a_missing_library_stops_only_the_list_that_refers_to_it(judge, needs):
    rangers = linking(model("Ogre", needs, pts=50))
    assert judge("faction: Rangers\narmy: [Scout]", rangers).verdict == "legal"
    report = judge("faction: Rangers\narmy: [Scout, Ogre]", rangers)
    assert (report.verdict, report.costs) == ("none", {"pts": 80})
    assert messages(report, "error")[0].startswith("Rangers links to 'Armoury', which the data does not have, and Ogre")


@pytest.mark.parametrize(
    ("rangers", "verdict"), [(linking(imports=True), "none"), (linking(link("Tank")), "none"), (linking(), "unclear")]
)
def test_an_unknown_unit_gets_no_verdict_if_a_missing_library_could_have_it(judge, rangers, verdict):
    report = judge("faction: Rangers\narmy: [Scout, Tank]", rangers)
    assert report.verdict == verdict
    assert "no unit is called 'Tank'; the choices are 'Scout' and 'Army'" in messages(report, "error")


def test_a_roster_that_a_program_builds_is_not_legal_without_a_library_that_it_needs(tmp_path):
    ogre = model("Ogre", of_category("Rare"))
    library = catalogue("Armoury", category("Rare"), library=True)
    for folder, files, verdict in ("whole", [library], "legal"), ("part", [], "none"):
        roster = catconv.load_game(write_game(tmp_path / folder, system(), linking(ogre), *files)).new_roster()
        roster.add_force("Army").select("Ogre")
        assert (roster.verdict, roster.legal) == (verdict, verdict == "legal")


def test_a_list_for_another_edition_gets_no_verdict(judge):
    report = judge("game: Raid 2nd Edition\n" + typed("Chief"), game=system(name="Raid 1st Edition"))
    assert (report.verdict, report.costs) == ("none", {"pts": 60})


@pytest.mark.parametrize(
    ("top", "verdict"),
    [
        ("Raid 2nd Edition\n", "none"),
        ("Raid, second edition\n", "none"),
        ("+ GAME: Raid II\n", "none"),
        ("Raid 1st Edition\n", "legal"),
        ("I miss the 2nd edition\n", "legal"),
    ],
)
def test_pasted_text_may_name_its_edition_on_a_line_of_its_own(judge, top, verdict):
    assert judge(top + HEADER + UNITS, game=system(name="Raid 1st Edition")).verdict == verdict


def test_a_limit_on_a_cost_that_the_data_lacks_needs_a_look_until_one_is_given(tmp_path):
    text = (DATA.parent / "legal.ros").read_text(encoding="utf-8")
    start = text.index("<costLimit ")
    text = text[:start] + '<costLimit name="Gold" typeId="gold" value="100"' + text[text.index("/>", start) :]
    (tmp_path / "army.ros").write_text(text, encoding="utf-8")
    assert catconv.validate(tmp_path / "army.ros", data=DATA)[0].verdict == "unclear"
    assert catconv.validate(tmp_path / "army.ros", data=DATA, limit=350)[0].verdict == "legal"


def test_the_header_gives_the_player_and_the_team(judge):
    report = judge(HEADER + "+ PLAYER NAME: Ann\n+ TEAM NAME: North\n" + UNITS)
    assert (report.player, report.team) == ("Ann", "North")


@pytest.mark.parametrize(("army", "status"), [("[Warden Squad]", 0), ("[Captain, Warden Squad, Zeppelin]", 1)])
def test_points_fails_for_a_list_that_it_took_in_part_and_not_for_an_illegal_one(cli, tmp_path, army, status):
    (tmp_path / "a.yaml").write_text(f"faction: Wardens\narmy: {army}\n", encoding="utf-8")
    assert cli("points", tmp_path / "a.yaml", "--data", DATA).status == status


@pytest.mark.parametrize(("lines", "verdict"), [("Zeppelin (5 pts)", "illegal"), ("• 2x Ruffian", "unclear")])
def test_an_excess_in_a_unit_may_come_from_a_model_of_it_that_was_not_understood(judge, lines, verdict):
    rangers = catalogue("Rangers", unit("Gang", model("Boss", at_most(1), entry("Club", at_most(1))), model("Thug")))
    assert judge(HEADER + f"Gang (0 pts)\n• 1x Boss\n• 3x Club\n{lines}\n", rangers).verdict == verdict


@pytest.mark.parametrize(
    ("title", "verdict"), [("My Ogres at dawn", "legal"), ("# 2x Ogre", "legal"), ("2x Ogre", "unclear")]
)
def test_a_unit_above_the_first_key_of_a_typed_list_needs_a_look(judge, title, verdict):
    assert judge(f"{title}\n" + typed("Chief")).verdict == verdict


@pytest.mark.parametrize(("head", "points"), [("Chief [Crown]", 75), ("Chief (Crown)", 75), ("Chief [the Bold]", 60)])
def test_an_option_in_brackets_after_a_unit_is_paid_for(judge, head, points):
    rangers = catalogue("Rangers", model("Chief", entry("Crown", pts=15), pts=60))
    report = judge(HEADER + f"{head} (60 pts)\n", rangers)
    assert (report.verdict, report.costs) == ("legal", {"pts": points})


@pytest.mark.parametrize(
    ("chief", "ending", "verdict"),
    [
        (60, "• 2x Thug", "unclear"),
        (60, "• 3x Thug", "legal"),
        (60, "• 2x Thug\nCreated with an app", "legal"),
        (70, "• 2x Thug", "legal"),
    ],
)
def test_a_text_that_ends_in_the_only_unit_that_is_too_cheap_needs_a_look(judge, chief, ending, verdict):
    assert judge(f"{HEADER}1x Chief ({chief} pts)\nGang (30 pts)\n{ending}").verdict == verdict
