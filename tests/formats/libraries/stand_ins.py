"""Importing this first makes catconv use the browser's libraries: `pytest -p tests.formats.libraries.stand_ins`."""

import importlib
import sys
from unittest import mock

import yaml

with mock.patch.object(sys, "platform", "emscripten"):
    importlib.import_module("catconv.formats.libraries")

del yaml.CSafeLoader, yaml.CSafeDumper
assert "lxml" not in sys.modules
