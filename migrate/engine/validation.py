"""The schema check: only what a rule wrote is held against it."""

from collections.abc import Sequence

from migrate.engine.rule_context import Refusal, RuleContext
from migrate.kube.objects import api_of
from migrate.kube.releases import Release
from migrate.kube.schemas import schema_errors
from migrate.yamltext.edits import Copy, Edit, Move, Remove, dotted
from migrate.yamltext.nodes import Path
from migrate.yamltext.placeholders import Unknown
from migrate.yamltext.tracing import destination, is_within


def check_schema(context: RuleContext, target: Release) -> None:
    edits = (*context.earlier, *context.edits)
    api = api_of(context.data)
    if api is None or all(edit.path == ("apiVersion",) for edit in edits):
        return
    for error in schema_errors(context.data, api, target):
        if any(isinstance(part, Unknown) or str(part).startswith("$") for part in error.path):
            continue  # a placeholder, or a patch's directive
        if error.is_missing and context.source.partial:
            continue
        if _was_written(error.path, edits):
            raise Refusal(
                f"after the change, {dotted(error.path)} {error.problem} in {api.api_version}",
                "Correct the field, and run kmigrate again.",
                context.origin(error.path),
            )


def _was_written(path: Path, edits: Sequence[Edit]) -> bool:
    """What was only moved or copied along inside a field was there before."""
    for index, edit in enumerate(edits):
        if isinstance(edit, Remove):
            continue
        written = destination(edit.path, edits[index + 1 :])
        if written is None:
            continue
        is_new = not isinstance(edit, Move | Copy)
        if is_within(written, path) or (is_new and is_within(path, written)):
            return True
    return False
