"""Exact linear equations, of which each may hold either at its new total or at 0, and their sparsest solutions.

The cost of a model moves by `x`, and that of its unit by `y`. Five models are to cost 10 less, and ten 20 less:
`5x + y = -10` and `10x + y = -20`, so `x = -2`. If seven are to keep their price, `7x + y = 0`, the three contradict
each other. No two of them leave the third at its total or at 0 either, so nothing moves.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, islice
from typing import NamedTuple

from catconv.exact import Number, quotient, reduced

# Each unknown that is not 0, by its number.
Solution = dict[int, Number]

_MOST_BRANCHES = 4000
_MOST_SOLUTIONS = 500


class Equation(NamedTuple):
    """The weight of each unknown, and what their sum is to be. `rows` is how many prices of the sheet ask for it."""

    weights: dict[int, Number]
    total: Number
    rows: int = 0


# Equations in reduced echelon form, each by the unknown that no other has.
Echelon = dict[int, Equation]


def best_systems(equations: Sequence[Equation]) -> Iterator[Echelon]:
    """Yield the ways to give each equation its total or 0, those that meet the most rows first."""
    ordered = sorted(equations, key=lambda equation: (equation.total != 0, -equation.rows))
    whole = _echelon(ordered)
    if whole is not None:
        yield whole

    # A branch is the number of equations that are settled, their system, and the rows that it meets.
    branches: list[tuple[int, Echelon, int]] = [(0, {}, 0)]
    found: list[tuple[int, Echelon]] = []
    for _ in range(_MOST_BRANCHES + 2 * len(ordered)):
        if not branches:
            break
        settled, system, met = branches.pop()
        if settled == len(ordered):
            found.append((met, system))
            continue
        equation = ordered[settled]
        if (kept := _extended(system, equation._replace(total=0))) is not None:
            branches.append((settled + 1, kept, met))
        if equation.total and (moved := _extended(system, equation)) is not None:
            branches.append((settled + 1, moved, met + equation.rows))
    for met, system in sorted(found, key=lambda each: -each[0]):
        if met and system != whole:
            yield system


def sparse_solutions(system: Echelon) -> Iterator[Solution]:
    """Yield the solutions in which no unknown moves needlessly, those that move the fewest first."""
    forced: Solution = {}
    open_equations = []
    for unknown, equation in system.items():
        if len(equation.weights) > 1:
            open_equations.append(equation)
        elif equation.total:
            forced[unknown] = equation.total

    # The unknowns that lead the equations are always a solution, however many others there are to try.
    yield {unknown: equation.total for unknown, equation in system.items() if equation.total}
    unknowns = sorted({unknown for equation in open_equations for unknown in equation.weights})
    for chosen in islice(_subsets(unknowns, len(open_equations)), _MOST_SOLUTIONS):
        narrowed = _echelon(_only(equation, chosen) for equation in open_equations)
        if narrowed is not None and len(narrowed) == len(chosen) and all(each.total for each in narrowed.values()):
            yield forced | {unknown: equation.total for unknown, equation in narrowed.items()}


def _subsets(unknowns: list[int], most: int) -> Iterator[tuple[int, ...]]:
    for size in range(1, most + 1):
        yield from combinations(unknowns, size)


def _only(equation: Equation, unknowns: tuple[int, ...]) -> Equation:
    weights = {unknown: weight for unknown, weight in equation.weights.items() if unknown in unknowns}
    return Equation(weights, equation.total)


def _echelon(equations: Iterable[Equation]) -> Echelon | None:
    system: Echelon = {}
    for equation in equations:
        extended = _extended(system, equation)
        if extended is None:
            return None
        system = extended
    return system


def _extended(system: Echelon, equation: Equation) -> Echelon | None:
    """Return a system with one more equation, or None if that contradicts it."""
    for unknown in [unknown for unknown in equation.weights if unknown in system]:
        equation = _without(equation, unknown, system[unknown])
    if not equation.weights:
        return None if equation.total else system
    leader = min(equation.weights)
    scale = equation.weights[leader]
    weights = {unknown: quotient(weight, scale) for unknown, weight in equation.weights.items()}
    added = Equation(weights, quotient(equation.total, scale))
    extended = {unknown: _without(other, leader, added) for unknown, other in system.items()}
    extended[leader] = added
    return extended


def _without(equation: Equation, unknown: int, definition: Equation) -> Equation:
    """Return an equation from which an unknown is taken out, by an equation in which its weight is 1."""
    factor = equation.weights.get(unknown)
    if not factor:
        return equation
    weights = dict(equation.weights)
    for other, weight in definition.weights.items():
        weights[other] = reduced(weights.get(other, 0) - factor * weight)
        if not weights[other]:
            del weights[other]
    return Equation(weights, reduced(equation.total - factor * definition.total))
