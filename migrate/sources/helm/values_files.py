"""The parts of values files that no template shows: whole objects, and users' own overrides."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from migrate.engine.context import NestedContext
from migrate.engine.documents import Document
from migrate.engine.findings import Blocker, Finding
from migrate.engine.migrator import Migrator
from migrate.engine.nested import migrate_object
from migrate.engine.outcome import Proposal, Rewritten
from migrate.engine.rewrite import rewrite
from migrate.kube.objects import Object, api_of, name_of
from migrate.kube.workloads import looks_whole
from migrate.sources.helm.dialect import HelmDialect
from migrate.sources.helm.values import Values, values_in
from migrate.template.explore import TemplateVariants
from migrate.template.rewrite import rewrite_templates
from migrate.yamltext.nodes import Path


def rewrite_values(text: str, migrator: Migrator) -> Rewritten:
    """Migrate objects such as those of `extraDeploy`."""

    def plan(document: Document) -> Iterator[Proposal]:
        for path, found in _objects(document.data, ()):
            context = NestedContext(not looks_whole(found), tuple)
            outcome = migrate_object(found, migrator, context, document.ignored(path))
            yield Proposal(path, found["kind"], name_of(found), outcome)

    return rewrite(text, migrator, plan)


def _objects(data: Any, path: Path) -> Iterator[tuple[Path, Object]]:
    if api_of(data) and "metadata" in data:
        yield path, data
    elif isinstance(data, dict | list):
        for key, value in data.items() if isinstance(data, dict) else enumerate(data):
            yield from _objects(value, (*path, key))


def override_findings(
    helm: HelmDialect, texts: Mapping[str, str], name: str, explorations: Sequence[TemplateVariants]
) -> Iterator[Finding]:
    """Fit a file such as values-production.yaml to the templates, which are migrated already."""
    values, helm = values_in(name, texts[name]), replace(helm, override=name)
    if not (takers := [one.name for one in explorations if _takes_from(one, values)]):
        return
    revised = rewrite_templates(
        texts,
        helm.asts(texts, takers),
        helm,
        helm.migrator,
        lambda file: None if file == name else Blocker("it is migrated already"),
    )
    for attempt in (attempt for explored in revised.explorations for attempt in explored.attempts):
        rules = [finding.rule for finding in attempt.findings if finding.rewrites]
        for splice in attempt.splices:
            message = f"these values were changed to fit {attempt.result['apiVersion']}"
            span, kind = attempt.splices[0].span, attempt.view.data["kind"]
            yield Finding("fix", rules[0], message, span=span, splice=splice, kind=kind)


def _takes_from(explored: TemplateVariants, values: Values) -> bool:
    """Whether these values give the template a header or a block."""
    outputs = (
        segment.output for doc in explored.docs for segment in doc.segments if segment.output
    )
    terms = (
        output.value for output in outputs if output.word or output.shape or output.value.is_dumped
    )
    return any(values.places(term.path[1:]) for term in terms if term.path)
