"""From a rulebook's YAML files to its model.

pages          reads the files and checks their shape
names          collects every name that they define, so that a misspelt one can be refused
defined_names  holds those names, and reads one
expressions    `Vocabulary`: conditions and amounts
prices, edits  costs and prices; what wargear and changes do to stats and abilities
declarations   the entries under their headings, and the layers of a sheet
statsheets     units, models and equipment
option_lines   lines of options
profiles       rows of stats
rules          written rules
book           `read_book`, which calls the rest, and reads armies, forces and changes
"""
