"""The steps by which a chart's templates and values are migrated."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from migrate.engine.findings import Blocker, Finding
from migrate.engine.ignore_comments import ignored_by
from migrate.engine.policy import held_back
from migrate.language.schema import Level
from migrate.sources.helm import scan
from migrate.sources.helm.chart_yaml import metadata_findings
from migrate.sources.helm.dialect import HelmDialect
from migrate.sources.helm.gates import gate_findings, old_api_first
from migrate.sources.helm.kube_version import raise_kube_version
from migrate.sources.helm.names import VALUES_FILE
from migrate.sources.helm.templates import ChartTemplates
from migrate.sources.helm.values_files import override_findings, rewrite_values
from migrate.template.documents import DocumentIndex, VariantDocument
from migrate.template.rewrite import findings_in, rewrite_templates, splice_files
from migrate.yamltext.diff import equal_lines
from migrate.yamltext.errors import LimitError
from migrate.yamltext.lines import LineIndex, line_end, line_start
from migrate.yamltext.splices import FileSplice

_VALUES = re.compile(r"(?:charts/[^/]+/)*(?:values[^/]*|ci/.*)")


class ChartRewriter:
    """The texts of a chart as they stand, and what has been said of the files that may change."""

    def __init__(self, helm: HelmDialect, texts: dict[str, str], writable: Sequence[str]) -> None:
        self.texts = texts
        self.findings: dict[str, list[Finding]] = {name: [] for name in writable}
        self.failures: dict[str, str] = {}
        self._pinned: set[str] = set()
        self._helm, self._migrator, self._cluster = helm, helm.migrator, helm.migrator.cluster

    def migrate(self) -> None:
        """Findings name lines as they were, so the steps that add no line go first."""
        reading = self._helm.reading(self.texts)
        if self.make(self._on_versions(reading)):
            reading = self._helm.reading(self.texts)
        texts = self.texts
        if pins := raise_kube_version(self._helm, texts, reading):
            # Where the user keeps a pin, the gates are still judged for the target.
            raisings = {pin.splice for pin in pins if pin.splice}
            self._pinned = {splice.span.file for splice in raisings - self.make(pins)}
            texts = splice_files(texts, raisings)
            reading = self._helm.reading(texts)
        revised = rewrite_templates(
            texts, reading.templates, self._helm, self._migrator, self._file_blocker
        )
        docs = [doc for explored in revised.explorations for doc in explored.docs]
        self._say(revised.findings)
        self.make(self._unseen(reading, docs))
        self.make(old_api_first(reading.log.calls, self.texts, revised.splices, self._cluster))
        before, self.texts = self.texts, splice_files(self.texts, revised.splices)
        for name in filter(_VALUES.fullmatch, self.findings):
            if name != VALUES_FILE and not name.startswith("charts/"):
                self.make(override_findings(self._helm, self.texts, name, revised.explorations))
            self._objects_in_values(name, before[name], docs)

    def _file_blocker(self, name: str) -> Blocker | None:
        if name not in self.findings:
            return Blocker("the file is not part of this run", "Run kmigrate on the whole chart.")
        if name in self._pinned:
            return Blocker("the file keeps its old kubeVersion")
        blocker = self._migrator.policy.file_blocker(self.texts[name])
        return blocker and replace(blocker, rule="")

    def _on_versions(self, reading: ChartTemplates) -> Iterator[Finding]:
        yield from gate_findings(
            [*reading.log.calls, *reading.rest.calls], self.texts, self._cluster
        )
        for chart in self._helm.chart.family():
            yield from metadata_findings(chart, self.texts, self._cluster)

    def _unseen(
        self, reading: ChartTemplates, docs: Sequence[VariantDocument]
    ) -> Iterator[Finding]:
        index = DocumentIndex(docs)
        unused: Level = "manual" if self._helm.chart.is_library else "hint"
        yield from scan.out_of_sight(reading.log.live, index, self._migrator, "manual")
        yield from scan.out_of_sight(reading.rest.live, index, self._migrator, unused)
        yield from scan.shut_out(reading.log.dead, docs, self._migrator)
        yield from scan.headless(docs, index, self._migrator)
        yield from scan.from_absent_helpers(docs)
        yield from scan.malformed(reading.errors, self.texts, self._migrator)

    def _objects_in_values(self, name: str, before: str, docs: Sequence[VariantDocument]) -> None:
        if not self._cluster.legacy_versions.search(self.texts[name]):
            return
        lines = LineIndex(before)
        places = (segment.place for doc in docs for segment in doc.segments)
        judged = {lines.position(place.start)[0] for place in places if place.file == name}
        try:
            rewritten = rewrite_values(self.texts[name], self._migrator)
        except LimitError as error:
            self.failures[name] = str(error)
            return
        was = _earlier_lines(before, self.texts[name])
        for finding in rewritten.findings:
            line = was.get(finding.line, finding.line)
            if finding.rewrites or line not in judged:
                self.findings[name].append(replace(finding, line=line))
        self.texts[name] = rewritten.text

    def _say(self, findings: Iterable[Finding]) -> None:
        """What stands in a helper outside the run is said at its object."""
        placed = [
            f if f.span and f.span.file in self.findings else replace(f, span=f.object_span)
            for f in findings
        ]
        for name, own in self.findings.items():
            own += findings_in(name, self.texts[name], placed)

    def make(self, findings: Iterable[Finding]) -> set[FileSplice]:
        """Report these findings, and make their splices, as far as the policy allows."""
        made: set[FileSplice] = set()
        for finding in dict.fromkeys(findings):
            assert finding.span is not None
            name, start, _ = finding.span
            if name not in self.findings or not self._is_wanted(finding.rule, name, start):
                continue
            if (review := self._migrator.policy.review_blocker([finding])) and review.refusal:
                finding = review.refusal
            elif finding.splice and (blocker := self._file_blocker(name)):
                finding = held_back(finding, blocker)
            elif finding.splice:
                made.add(finding.splice)
            self.findings[name] += findings_in(name, self.texts[name], [finding])
        self.texts = splice_files(self.texts, made)
        return made

    def _is_wanted(self, rule: str, name: str, offset: int) -> bool:
        """A comment of either kind counts, on this line or the one above."""
        text = self.texts[name]
        lines = text[
            line_start(text, max(line_start(text, offset) - 1, 0)) : line_end(text, offset)
        ]
        return self._migrator.policy.wants(rule, ignored=ignored_by(lines.replace("/*", "#")))


def _earlier_lines(before: str, after: str) -> dict[int, int]:
    pairs = equal_lines(before.split("\n"), after.split("\n"))
    return {new + 1: old + 1 for old, new in pairs}
