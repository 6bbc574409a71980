"""Judge a roster by written rules.

verdict      `roster_of` puts a list on the book's game, and `check` returns the rules that a roster breaks
exports      puts an export of another catalogue on the book's game, by its names
subjects     a roster as the tree that rules are about
evaluator    conditions and amounts, worked out on that tree
rules        the built-in checks and the written rules
house_rules  a pack of rules, on a roster of any game
messages     the words of a finding
"""
