import ast
from collections import Counter
from pathlib import Path

import catconv


def test_no_public_class_name_means_two_things():
    names = Counter()
    for path in Path(catconv.__file__).parent.rglob("*.py"):
        for node in ast.parse(path.read_bytes()).body:
            if isinstance(node, ast.ClassDef) and not node.name.startswith("_"):
                names[node.name] += 1
    assert len(names) > 100
    assert [name for name, count in names.items() if count > 1] == []
