"""The exact odds of an attack, by the `dice` of a rulebook.

`attack` shows the whole way. `sides` reads the cards, `values` evaluates terms on them, `passage` takes one die through
the steps, and `volleys` deals a weapon's dice to the target. All reckon in `chances`; `outcome` is the result.
"""
