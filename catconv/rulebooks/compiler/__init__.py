"""From a rulebook's model to a game system and its catalogues.

The apps can do two things: test one count against a number, and add a multiple of one count to a value. So every
condition of the book becomes a `Formula` of such tests, and every amount a list of `Term`s to add up.

From the bottom up:

    formulas     formulas and terms, and the algebra on them
    elements     writes them as BattleScribe's modifiers, conditions and constraints
    markers      finds or makes one id by which the apps can count a set of sites
    viewpoints   the scope by which a modifier reaches the subject of its condition
    candidates   the sites to which a condition can apply, found from its names
    expressions  `Translator`: from the book's conditions and amounts to formulas and terms
    prices       the terms of each site's cost
    stats        the steps by which wargear and changes edit a stat
    abilities    when an entry has an ability that they grant, remove or raise
    cells        those steps, as the modifiers of a stat or an ability's name
    edit_checks  the edits that are errors in the rulebook
    infos        profiles and abilities
    entries      `Compiler`: the files, with an entry for each book entry and a link for each site
    limits       a demand as a plain minimum or maximum, on a holder that the apps are sure to check
    notices      a demand that no such limit can say, as a hidden group
    constraints  written rules, as limits and notices

`Compiler.write` and then `Compiler.finish` give the game on which our own engine prices and prints a roster; the judge
applies the rules to that. For the apps, `build` calls `enforce_rules` between the two. What the apps cannot be told
raises `InexpressibleError`. For a rule or a limit that becomes a `Loss`, which `build` reports; for a price or a stat
it is an error in the rulebook.
"""
