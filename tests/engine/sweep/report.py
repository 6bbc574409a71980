"""The counts of a sweep as text."""

from collections import Counter, defaultdict

from tests.engine.sweep.run import Outcome


def table(results, heading, key):
    """Return a row of outcomes for each value that `key` takes of a trial."""
    rows = defaultdict(Counter)
    for trial, count in results.trials.items():
        rows[key(trial)][trial.outcome] += count
    width = max(map(len, (heading, *rows)))
    lines = [heading.ljust(width) + "".join(f"{title:>14}" for title in ("broken", *Outcome))]
    for name, outcomes in sorted(rows.items()):
        counts = [outcomes.total(), *(outcomes[outcome] for outcome in Outcome)]
        lines.append(name.ljust(width) + "".join(f"{count:>14,}" for count in counts))
    return "\n".join(lines)


def not_reached(results):
    """Return a line for each kind that a game's data has and that was not broken in it."""
    lines = []
    elsewhere = results.reached()
    for game, in_data in results.in_data.items():
        lacking = sorted(set(in_data) - results.reached(game))
        lines.append(f"{game}: {results.armies[game]} armies, {len(in_data) - len(lacking)} of {len(in_data)} kinds")
        for kind in lacking:
            remark = "reached in another game" if kind in elsewhere else "not reached at all"
            lines.append(f"  {' / '.join(kind)}: {in_data[kind]} in the data, {remark}")
    return "\n".join(lines)


def report(results):
    parts = [
        table(results, "kind / holder / scope", lambda trial: " / ".join(trial.kind)),
        table(results, "kind", lambda trial: f"{trial.kind.bound} {trial.kind.counted}"),
        table(results, "holder", lambda trial: trial.kind.holder),
        table(results, "scope", lambda trial: trial.kind.scope),
        table(results, "limit", lambda trial: "modified" if trial.is_modified else "as written"),
        table(results, "game", lambda trial: trial.game),
        not_reached(results),
        *(f"MISSED {miss}" for miss in results.misses),
    ]
    return "\n\n".join(parts)
