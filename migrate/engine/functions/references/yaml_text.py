"""Edit the YAML that a string holds, as a ConfigMap's value does."""

from collections.abc import Callable
from dataclasses import replace

from migrate.engine.rule_context import RuleContext
from migrate.yamltext import editor
from migrate.yamltext.edits import Set
from migrate.yamltext.errors import YamlError
from migrate.yamltext.nodes import Path
from migrate.yamltext.parse import parse
from migrate.yamltext.placeholders import unmask
from migrate.yamltext.splices import apply_splices

_ROOT = ("text",)  # no edit may replace the whole of a context's data


def within_text(context: RuleContext, path: Path, act: Callable[[RuleContext, Path], None]) -> None:
    """`act` gets a context of its own, and the path in it of what the text reads as."""
    text = context.get(path)
    try:
        tree = parse(text)
    except YamlError:
        return
    if isinstance(tree.root.data, str):
        return
    data = {_ROOT[0]: tree.root.data}
    inner = RuleContext(context.rule, context.pack, data, context.source, context.cluster, None)
    act(inner, _ROOT)
    context.findings += [replace(finding, at=context.origin(path)) for finding in inner.findings]
    context.breaks += inner.breaks
    edits = [
        replace(edit, **{k: v[1:] for k in ("path", "source") if (v := getattr(edit, k, None))})
        for edit in inner.edits
    ]
    if edits:
        context.do(Set(path, unmask(apply_splices(text, editor.edit(tree, edits)), quoted=True)))
