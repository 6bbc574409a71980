"""From a rulebook's YAML files to its model.

pages    reads the files and checks their shape
words/   every name that they define, so that a misspelt one can be refused; `Vocabulary`: conditions and amounts
sheets/  units, models and equipment, with their stats, prices, edits and lines of options
rules    written rules
allies   the units of other factions that an army may take
play/    attacks, tables and the quick reference
book     `read_book`, which calls the rest, and reads armies, forces and changes
"""
