"""Migrate a text whose host adds and drops whole lines, on the projection that charts use."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from typing import Any

from migrate.engine.context import ObjectContext
from migrate.engine.findings import Blocker
from migrate.engine.migrator import Migrator
from migrate.engine.outcome import Outcome, Rewritten
from migrate.kube.objects import Api, Object
from migrate.kube.workloads import POD_LABELS
from migrate.language.schema import Test
from migrate.sources.embedded.context import HostContext
from migrate.sources.embedded.shapes import reshapes, under_review
from migrate.template.documents import ObjectView
from migrate.template.standalone import Lexer, TemplateContext, rewrite_template
from migrate.yamltext.nodes import Path
from migrate.yamltext.placeholders import Unknown

MigrateObject = Callable[[Object, ObjectContext, Collection[str]], Outcome]


def rewrite_projected(
    text: str, lex: Lexer, migrator: Migrator, migrate: MigrateObject, around: HostContext
) -> Rewritten:
    """Raises `TemplateError`."""

    def migrate_view(view: ObjectView, neighbours: Sequence[Object]) -> Outcome:
        context = _Projected(view, neighbours, around)
        outcome = migrate(view.data, context, view.document.ignored(view.path))
        return _minding_generated_lines(view.data, outcome, migrator)

    return rewrite_template(text, lex, migrator, migrate_view)


class _Projected(TemplateContext):
    def __init__(self, view: ObjectView, neighbours: Sequence[Object], around: HostContext) -> None:
        super().__init__(view, neighbours, around)
        self._hosted, self.partial = around, around.partial

    def is_complete(self, path: Path) -> bool:
        return self._hosted.is_complete(path)

    def judge(self, path: Path, value: Unknown, test: Test) -> bool | None:
        return self._hosted.judge(path, value, test)


def _minding_generated_lines(old: Object, outcome: Outcome, migrator: Migrator) -> Outcome:
    """An output on a line of its own may indent its output, and so go on with the entry above."""
    if not outcome.edits:
        return outcome
    has_new_selector = any(edit.path == ("spec", "selector") for edit in outcome.edits)
    for output, above in _generated_lines(old, ()):
        if above[:1] != ("metadata",) and reshapes(Api(old["apiVersion"], old["kind"]), migrator):
            held = outcome.blocked(
                old, Blocker("the lines that are filled in here may hold old fields")
            )
            return replace(
                held, findings=(replace(held.findings[0], at=output), *held.findings[1:])
            )
        if has_new_selector and above[:-1] == POD_LABELS and outcome.findings[0].level == "fix":
            fix, *others = outcome.findings
            message = "the new selector leaves out any pod label that is filled in here"
            advice = "If there is one, the selector differs from the live one: add that label."
            review = replace(fix, level="review", message=message, advice=advice, at=output)
            return under_review(review, replace(outcome, findings=tuple(others)), old, migrator)
    return outcome


def _generated_lines(data: Any, path: Path) -> Iterator[tuple[Path, Path]]:
    """The path of each such output, and of the line above it."""
    above = path
    for key, value in _entries(data):
        if isinstance(key, Unknown) and value is None:
            yield (*path, key), above
            continue
        yield from _generated_lines(value, above := (*path, key))
        while inner := _entries(value):
            key, value = inner[-1]
            above = (*above, key)


def _entries(data: Any) -> list[tuple[Any, Any]]:
    if isinstance(data, dict):
        return list(data.items())
    return list(enumerate(data)) if isinstance(data, list) else []
