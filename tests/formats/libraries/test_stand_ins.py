import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[3]
NAMES = "test_nodes.py", "test_reader.py", "test_writer.py", "test_json_parser.py", "test_upgrade.py", "syntax"


def test_the_tests_of_the_formats_pass_on_the_browsers_libraries():
    tests = [f"tests/formats/{name}" for name in NAMES]
    plugins = ["-p", "tests.formats.libraries.stand_ins", "-p", "no:cacheprovider"]
    command = [sys.executable, "-m", "pytest", "-q", *plugins, *tests]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout
