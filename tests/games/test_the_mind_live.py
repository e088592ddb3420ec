"""Each field of The Mind's live state is changed by the one file that its heading names."""

import ast
import re
from dataclasses import fields
from pathlib import Path

from tacit.games.the_mind import live

FOLDER = Path(live.__file__).parent
CHANGERS = {"append", "extend", "insert", "remove", "pop", "clear", "setdefault", "update", "sort"}


def changed_fields(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Attribute) and node.attr in CHANGERS:
            node = node.value
        elif not isinstance(getattr(node, "ctx", None), ast.Store | ast.Del):
            continue
        if found := re.match(r"(?:live|self)\.(\w+)", ast.unparse(node)):
            yield found[1]


def test_each_field_is_changed_by_its_own_file_alone():
    declared = (FOLDER / "__init__.py").read_text().partition("class Live:")[2]
    owners = {
        (name, heading)
        for heading, block in re.findall(r"# (\w+)\n(.*?)\n\n", declared, re.DOTALL)
        for name in re.findall(r"^    (\w+):", block, re.MULTILINE)
    }
    assert {name for name, _ in owners} == {field.name for field in fields(live.Live)}
    assert owners == {
        (name, path.stem)
        for path in FOLDER.glob("*.py")
        for name in changed_fields(path.read_text())
    }
