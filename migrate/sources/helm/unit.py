"""Migrate a chart with its subcharts."""

import os
import pathlib
import re
from collections.abc import Sequence
from dataclasses import replace

from migrate.engine.migrator import Migrator
from migrate.engine.outcome import Rewritten
from migrate.engine.policy import GENERATED
from migrate.sources.contexts import StreamContext
from migrate.sources.helm.chart import ChartReader
from migrate.sources.helm.chart_yaml import release_finding
from migrate.sources.helm.dialect import HelmDialect
from migrate.sources.helm.rewrite import ChartRewriter
from migrate.sources.helm.standalone import rewrite_yaml
from migrate.sources.unit import Failure, Result
from migrate.yamltext.errors import LimitError

_CRDS = re.compile(r"(?:charts/[^/]+/)*crds/.*")


def migrate_chart(root: pathlib.Path, files: Sequence[pathlib.Path], migrator: Migrator) -> Result:
    """All of the chart is read. Only `files` are changed, or reported on."""
    paths = {pathlib.Path(os.path.relpath(file, root)).as_posix(): file for file in files}
    reader = ChartReader(root)
    helm = HelmDialect(reader.chart(), migrator)
    for name in paths:
        reader.text(name)
    sources = {n: replace(reader.files[n], path=paths[n]) for n in paths if n in reader.files}
    rewriter = ChartRewriter(
        helm, {name: file.text for name, file in reader.files.items()}, list(sources)
    )
    rewriter.migrate()
    result = Result(
        failures=[Failure(paths[n], str(e)) for n, e in reader.errors.items() if n in paths]
    )
    result.failures += [Failure(paths[name], cause) for name, cause in rewriter.failures.items()]
    for name in filter(_CRDS.fullmatch, sources):
        try:
            plain = rewrite_yaml(sources[name].text, migrator, StreamContext(sources[name].text))
        except LimitError as error:
            result.failures.append(Failure(paths[name], str(error)))
            continue
        rewriter.texts[name] = plain.text
        rewriter.findings[name] += plain.findings
    changed = [name for name, file in sources.items() if rewriter.texts[name] != file.text]
    has_moved = any(f.api and f.rewrites for fs in rewriter.findings.values() for f in fs)
    for chart in helm.chart.family():
        if any(name.startswith(chart.prefix) for name in changed):
            rewriter.make([release_finding(chart, rewriter.texts, has_moved)])
    for name, file in sources.items():
        rewritten = Rewritten(rewriter.texts[name], [], [*dict.fromkeys(rewriter.findings[name])])
        if all(finding.rule != GENERATED for finding in rewritten.findings):
            rewritten = migrator.policy.check_file(file.text, rewritten)
        result.add(file, rewritten.text, rewritten.findings)
    return result
