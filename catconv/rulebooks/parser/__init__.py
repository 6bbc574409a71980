"""From a rulebook's YAML files to its model.

pages        reads the files and checks their shape
names        collects every name that they define, so that a misspelt one can be refused
expressions  `Vocabulary`: conditions, amounts, prices and edits
statsheets   units, models, equipment and lines of options
profiles     rows of stats
rules        written rules
book         `read_book`, which calls the rest, and reads armies, forces and changes
"""
