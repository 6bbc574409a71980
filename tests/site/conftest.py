import pytest

from catconv.site.runtime import MissingRuntimeError, locate_runtime
from tests.shared import lacking


@pytest.fixture(scope="session")
def runtime():
    """The folder with Pyodide and the wasm wheel, which are fetched once into the user's cache."""
    try:
        return locate_runtime()
    except MissingRuntimeError as error:
        lacking(str(error))
