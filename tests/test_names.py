"""A name in the source means one thing."""

import ast
from collections import Counter
from pathlib import Path

SOURCE = Path(__file__).parents[1] / "device"


def test_no_class_name_is_defined_twice():
    modules = (ast.parse(path.read_bytes()) for path in SOURCE.rglob("*.py"))
    nodes = (node for module in modules for node in ast.walk(module))
    names = Counter(node.name for node in nodes if isinstance(node, ast.ClassDef))
    assert "Engine" in names
    assert [name for name, count in names.items() if count > 1] == []
