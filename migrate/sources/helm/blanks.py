"""Fields that an action fills from a value which is empty by default, and so are absent."""

import json
from collections.abc import Iterator
from typing import Any

from migrate.sources.helm.context import operand
from migrate.template.ast import OutputNode
from migrate.template.documents import ObjectView
from migrate.template.formulas import atoms
from migrate.yamltext.nodes import Path
from migrate.yamltext.placeholders import Unknown, unmask


def blank_outputs(view: ObjectView) -> Iterator[tuple[Path, OutputNode]]:
    """Not those under a test of that very value."""
    pending: list[tuple[Path, Any]] = [((), view.data)]
    for path, value in pending:
        if isinstance(value, dict | list):
            entries = value.items() if isinstance(value, dict) else enumerate(value)
            pending += [((*path, key), inner) for key, inner in entries]
        elif isinstance(value, Unknown) and (output := view.output(path)):
            term = output.value.bare or output.value
            if term.default.value in (None, "") and not term.is_dumped and not term.layouts:
                tested = (atom.subject for turn in view.turns(path) for atom in atoms(turn.formula))
                if term.reads.isdisjoint(subject.removeprefix("=") for subject in tested):
                    yield path, output


def with_fallback(output: OutputNode, value: Any) -> str:
    """The action that gives `value` in place of nothing. Empty if none can be written."""
    if not (given := operand(output)) or not isinstance(value, str | int):
        return ""
    if isinstance(value, str):
        pipeline = f"{given} | default {json.dumps(value)}" + " | quote" * bool(output.value.bare)
    else:  # `default` would also take the place of 0 and false
        pipeline = f'ternary {json.dumps(value)} {given} (eq (toString {given}) "" "<nil>")'
    return unmask(f"{{{{ {pipeline} }}}}", quoted=False)
