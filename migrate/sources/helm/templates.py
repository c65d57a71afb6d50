"""Evaluate the templates of a chart, each with the values that Helm would give it."""

import posixpath
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache

from migrate.engine.cluster import TargetCluster
from migrate.sources.helm.chart import Chart
from migrate.sources.helm.helper_texts import HelperTexts
from migrate.sources.helm.names import VALUES_FILE
from migrate.sources.helm.partial_eval.ast_builder import (
    FILE_HELPER,
    AstBuilder,
    TemplateBody,
    helpers_in,
)
from migrate.sources.helm.partial_eval.builtin_objects import BuiltinObjects
from migrate.sources.helm.partial_eval.log import EvaluationLog
from migrate.sources.helm.partial_eval.mutations import Mutation, may_mutate
from migrate.sources.helm.values import Values, values_in
from migrate.template.ast import Ast
from migrate.template.syntax.actions import Element, TemplateError, parse_blocks
from migrate.template.syntax.go import lex_go


class ChartTemplates:
    """Of the templates `names`. `override` is a values file to lay over the top chart's own."""

    def __init__(
        self,
        chart: Chart,
        texts: Mapping[str, str],
        cluster: TargetCluster,
        override: str,
        names: Collection[str],
    ) -> None:
        self.errors: dict[str, TemplateError] = {}
        self._texts, self._cluster = texts, cluster
        self._bodies = dict(self._parsed(n for one in chart.family() for n in one.templates))
        # Helm reads the deepest files first, and the last definition of a name stands.
        order = sorted(self._bodies, key=lambda n: (n.count("/"), n), reverse=True)
        self._helpers = {n: body for file in order for n, body in helpers_in(self._bodies[file])}
        rendered = self._parsed(name for one in chart.family() for name in one.rendered_files)
        self._helpers |= {FILE_HELPER + name: body for name, body in rendered}
        self._helper_texts = HelperTexts(self._helpers)
        self._asts: dict[str, Ast] = {}
        self._rest: EvaluationLog | None = None
        self.values = chart_values(chart, texts, override)
        # All templates share the values, so what one of them changes is unknown in each.
        mutating = []
        if names and any(may_mutate(body.text) for body in self._bodies.values()):
            mutating = [n for n, text in self.sources.items() if text is None or may_mutate(text)]
        self._build({*names, *mutating}, [()] * len(self.values))
        if any(mutated := [builder.mutated for _, builder in self._builders]):
            self._build(names, mutated)
        self.templates = {name: ast for name, ast in self._asts.items() if name in names}

    def _build(self, names: Collection[str], mutated: Sequence[Collection[Mutation]]) -> None:
        self.log = EvaluationLog()
        self._builders = []
        for (chart, values), paths in zip(self.values, mutated, strict=True):
            context = BuiltinObjects(values, self._cluster, chart.name, paths)
            self._builders.append(
                (chart, AstBuilder(context, self._helpers, self.log, chart.prefix))
            )
        self._asts = {
            name: builder.ast(self._bodies[name])
            for chart, builder in self._builders
            for name in chart.templates
            if name in self._bodies and name in names
            if not chart.is_library and _gives_manifests(name)
        }

    @cached_property
    def sources(self) -> dict[str, str | None]:
        """The text of each template with that of its helpers, where those can be told."""
        bodies = ((name, body) for name, body in self._bodies.items() if _gives_manifests(name))
        return {name: self._helper_texts.with_helpers(body) for name, body in bodies}

    def rest(self, is_wanted: Callable[[str | None], bool] = lambda source: True) -> EvaluationLog:
        """What is in NOTES.txt, and in the helpers that no template calls. It is read once."""
        if self._rest is not None:
            return self._rest
        log = self._rest = EvaluationLog()
        with_helpers = self._helper_texts.with_helpers
        for chart, builder in self._builders:
            apart = AstBuilder(builder.context, self._helpers, log)
            for name, body in self._helpers.items():
                is_unused = name not in self.log.helpers and body.file in chart.templates
                if is_unused and is_wanted(with_helpers(body)):
                    apart.read_alone(body)
            notes = self._bodies.get(f"{chart.prefix}templates/NOTES.txt")
            if notes and is_wanted(with_helpers(notes)):
                AstBuilder(builder.context, self._helpers, replace(log, live=[])).ast(notes)
        return log

    def _parsed(self, names: Iterable[str]) -> Iterator[tuple[str, TemplateBody]]:
        for name in names:
            try:
                yield name, TemplateBody(name, self._texts[name], parts_of(self._texts[name]))
            except TemplateError as error:
                self.errors[name] = error


def chart_values(
    chart: Chart, texts: Mapping[str, str], override: str
) -> list[tuple[Chart, Values]]:
    """The chart and each below it, with the values that Helm would give it."""
    values = _own_values(chart, texts)
    if override:
        values = values.overridden(values_in(override, texts[override]))
    return list(_handed_down(chart, values, texts))


def _own_values(chart: Chart, texts: Mapping[str, str]) -> Values:
    name = chart.prefix + VALUES_FILE
    if name in texts:
        return values_in(name, texts[name])
    return Values(in_sight=bool(chart.name) and not chart.is_library)


def _handed_down(
    chart: Chart, values: Values, texts: Mapping[str, str]
) -> Iterator[tuple[Chart, Values]]:
    yield chart, values
    for subchart in chart.subcharts:
        keys = [one.key for one in chart.dependencies if one.name == subchart.name]
        handed = values.of_subchart(_own_values(subchart, texts), keys or [subchart.name])
        yield from _handed_down(subchart, handed, texts)


@lru_cache(maxsize=256)
def parts_of(text: str) -> list[Element]:
    return parse_blocks(text, lex_go(text))


def _gives_manifests(name: str) -> bool:
    return not posixpath.basename(name).startswith("_") and not name.endswith("NOTES.txt")
