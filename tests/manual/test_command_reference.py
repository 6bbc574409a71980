import pytest

from catconv.cli.commands import COMMANDS
from tests.manual.command_reference import PAGE, help_of, page


def test_the_reference_is_not_stale():
    assert PAGE.read_text(encoding="utf-8") == page(), "run `make generated`"


@pytest.mark.parametrize("name", COMMANDS)
def test_each_help_shows_an_example(name):
    assert f"catconv {name} " in help_of(name).partition("Example")[2]
