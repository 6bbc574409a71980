"""Fill the units of a dialect whose layout is `RUN`."""

from catconv.engine.members import SelectionState
from catconv.lists.dialects.record import Dialect
from catconv.lists.loadouts.runs.reader import RunReader
from catconv.lists.loadouts.runs.unit import RunUnit
from catconv.lists.loadouts.text.items import ItemReader
from catconv.lists.placement import Placer
from catconv.lists.resolver.blocks.reader import Block
from catconv.lists.resolver.blocks.unread import PASSED_OVER


def fill_from_run(root: SelectionState, block: Block, reader: ItemReader, placer: Placer, dialect: Dialect) -> None:
    """Fill a unit from the options on its own line and on the lines under it."""

    def is_known(name: str) -> bool:
        # Names are found without their punctuation, but `Wizard [Level 2]` and `Lance, Shield` are not single names.
        signs = [sign for sign in ",:[(+" if sign in name]
        return any(all(sign in entry.name for sign in signs) for entry in reader.entries_named(name))

    runs = RunReader(is_known, dialect.run)
    options = (*runs.read(block.head.rest, block.head.number), *runs.read_lines(block.details))
    RunUnit(root, placer, dialect).fill(options, block.model_count, block.head.price)

    hidden = dialect.run.hidden_with_prices
    if hidden and block.head.price is None:
        message = f"the list hides its prices, and {dialect.name} then leaves out the {hidden}; send it with its prices"
        placer.leave_out(PASSED_OVER, message, None)
