"""Fit a file such as values-production.yaml to the templates, which are migrated already."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace

from migrate.engine.context import ObjectContext
from migrate.engine.findings import Blocker, Finding
from migrate.sources.helm.apply import ObjectMigration
from migrate.sources.helm.dialect import HelmDialect
from migrate.sources.helm.values import Values, ValuesNode
from migrate.template.ast import OutputNode, leaves
from migrate.template.explore import TemplateVariants
from migrate.template.rewrite import rewrite_templates
from migrate.yamltext.splices import Span


class Overrides:
    def __init__(self, helm: HelmDialect, explorations: Sequence[TemplateVariants]) -> None:
        self._helm = helm
        self._outputs = {explored: _from_values(explored) for explored in explorations}

    def takers(self, name: str, values: Mapping[str, Values]) -> list[str]:
        """The templates to which this file gives a header or a block that may need a change."""
        found = []
        for explored, outputs in self._outputs.items():
            own = values[explored.name]
            filled = {
                output.span: output
                for output in outputs
                if any(place.file == name for place in _places(output, own))
            }
            if filled and not self._stays(explored, filled, own):
                found.append(explored.name)
        return found

    def _stays(
        self, explored: TemplateVariants, filled: Mapping[Span, OutputNode], values: Values
    ) -> bool:
        """A shortcut: try the other values on the variants that are projected already."""
        migrator, attempts = self._helm.migrator, explored.attempts
        if not migrator.settings.shortcuts or any(output.word for output in filled.values()):
            return False
        if any(attempt.splices or attempt.is_refused for attempt in attempts):
            return False
        unseen = set(filled)
        for view in (attempt.view for attempt in attempts):
            if shown := view.doc.outputs & filled.keys():
                unseen -= shown
                migration = ObjectMigration(view, (), migrator, ObjectContext(), True)
                if migration.changes_with(values):
                    return False
        return not unseen

    def findings(
        self, name: str, takers: Collection[str], texts: Mapping[str, str]
    ) -> Iterator[Finding]:
        helm = replace(self._helm, override=name)
        revised = rewrite_templates(
            texts,
            helm.asts(texts, takers),
            helm,
            helm.migrator,
            lambda file: None if file == name else Blocker("it is migrated already"),
        )
        for explored in revised.explorations:
            for attempt in explored.attempts:
                rules = [finding.rule for finding in attempt.findings if finding.rewrites]
                for splice in attempt.splices:
                    message = f"these values were changed to fit {attempt.result['apiVersion']}"
                    span, kind = attempt.splices[0].span, attempt.view.data["kind"]
                    yield Finding("fix", rules[0], message, span=span, splice=splice, kind=kind)
            yield from _unfit(explored, name)


def _unfit(explored: TemplateVariants, name: str) -> Iterator[Finding]:
    """The values that had to change, and could not."""
    for attempt, splices in explored.withdrawn:
        spans = [splice.span for splice in splices if splice.span.file == name]
        if spans and len(spans) == len(splices):
            for finding in (one for one in attempt.findings if one.level == "manual"):
                kind, message = attempt.view.data["kind"], f"these values stay: {finding.message}"
                yield Finding(
                    "manual", finding.rule, message, finding.advice, span=spans[0], kind=kind
                )


def _from_values(explored: TemplateVariants) -> list[OutputNode]:
    outputs = (leaf for leaf in leaves(explored.ast) if isinstance(leaf, OutputNode))
    blocks = (one for one in outputs if one.word or one.shape or one.value.is_dumped)
    return [one for one in blocks if (one.value.bare or one.value).path]


def _places(output: OutputNode, values: Values) -> tuple[ValuesNode, ...]:
    return values.places((output.value.bare or output.value).path[1:])
