"""A rulebook of any size, for the test and the benchmark of how `build` grows."""


def many_rules(size):
    """A rulebook with so many units and as many rules, of six kinds, and a change of price for every sixth."""
    demands = [
        "each: Squad #, count: [Gun #, Blade #], at most: 1",
        "count: [Squad #, Gun #], at most: {count: Troops, per: 2}",
        "each: {is: Troops, has: Gun #}, has: Blade #",
        "each: unit, count: Gun #, at most: 1 per 5",
        "each: force, count: Squad #, at most: 2",
        "each: Gun #, unit: {lacks: Blade #}",
    ]
    squad = "Squad #: {model: Trooper #, size: 1-5, price: 10, equipment: [Knife], options: [Gun #: 1, Blade #: 2]}"

    def lines(pattern, numbers):
        return [pattern.replace("#", str(number)) for number in numbers]

    text = ["name: Big", "equipment:", "  Gear:", "    Knife: {}"]
    text += lines("    Gun #: {}\n    Blade #: {}", range(size))
    text += ["units:", "  Troops:", *lines(f"    {squad}", range(size))]
    text += ["changes:", *lines("  - {of: Gun #, price: +1}", range(0, size, 6)), "rules:"]
    for first, demand in enumerate(demands):
        text += lines(f"  - {{id: R#, says: Rule #, {demand}}}", range(first, size, len(demands)))
    return "\n".join(text) + "\n"
