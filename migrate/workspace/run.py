"""One run over a set of paths."""

import os
import pathlib
from collections import Counter
from collections.abc import Generator, Iterable, Sequence
from dataclasses import dataclass, replace
from sys import intern
from typing import Any, NamedTuple

from migrate.engine.findings import Finding
from migrate.engine.migrator import Migrator
from migrate.kube.releases import Release
from migrate.sources.claim import form_units
from migrate.sources.unit import Change, Failure, Result, Unit
from migrate.workspace.descriptions import Description, describe
from migrate.workspace.discovery import discover
from migrate.workspace.exclusion import Exclusion
from migrate.workspace.jobs import in_order, worker_count
from migrate.workspace.task import Mode, run_unit

_SHARED = ("rule", "message", "advice", "path", "kind")
_FILES_PER_WORKER = 40  # with fewer, a worker spends longer warming up than it saves


@dataclass(frozen=True, slots=True)
class Scope:
    """Paths that share their settings."""

    paths: Sequence[pathlib.Path]
    migrator: Migrator
    exclusions: Sequence[Exclusion] = ()


class Task(NamedTuple):
    unit: Unit
    scope: Scope


@dataclass(frozen=True, slots=True)
class Run:
    mode: Mode
    targets: tuple[Release, ...]  # several, where paths have configuration files of their own
    files: int
    changes: list[Change]
    findings: list[Finding]
    failures: list[Failure]
    rules: dict[str, Description]  # of those that the findings name

    @property
    def needs(self) -> Release | None:
        """The oldest Kubernetes that accepts all that was rewritten."""
        return max((f.needs for f in self.findings if f.needs), default=None)

    @property
    def exit_status(self) -> int:
        if self.failures:
            return 2
        pending = self.mode is not Mode.APPLY and self.changes
        return int(bool(pending) or any(finding.level == "manual" for finding in self.findings))


def run(
    paths: Sequence[pathlib.Path],
    migrator: Migrator,
    mode: Mode,
    exclusions: Sequence[Exclusion] = (),
) -> Run:
    """All the steps below, in this process."""
    scopes = [Scope(paths, migrator, exclusions)]
    tasks = find_tasks(scopes)
    return collect(run_tasks(tasks, mode, 1), mode, scopes, tasks)


def find_tasks(scopes: Sequence[Scope]) -> list[Task]:
    """In the order of their paths. A file in several scopes goes with the first of them."""
    tasks: list[Task] = []
    taken: set[str] = set()
    for scope in scopes:
        closed: list[Unit] = []
        files = discover(scope.paths, scope.exclusions, closed.append)
        if len(scopes) > 1:
            files = [file for file in files if os.path.realpath(file) not in taken]
            taken.update(map(os.path.realpath, files))
        tasks += [Task(unit, scope) for unit in (*closed, *form_units(files, set(scope.paths)))]
    return sorted(tasks, key=lambda task: min(map(str, task.unit.files), default=""))


def run_tasks(tasks: Sequence[Task], mode: Mode, jobs: int | None) -> Generator[Result, None, None]:
    """What came of each task, in order. `jobs` is the most processes to use."""

    def work(task: Task) -> Result:
        return run_unit(task.unit, task.scope.migrator, mode, task.scope.paths)

    def lost(task: Task, cause: str) -> Result:
        return Result(failures=[Failure(path, cause) for path in task.unit.files])

    return in_order(work, tasks, worker_count(jobs, _files(tasks) // _FILES_PER_WORKER), lost)


def collect(
    done: Iterable[Result], mode: Mode, scopes: Sequence[Scope], tasks: Sequence[Task]
) -> Run:
    total = Result()
    # Workers send copies. A large run keeps one of each path and text.
    paths = {intern(str(path)): path for task in tasks for path in task.unit.files}
    for one in done:
        total.changes += [replace(r, path=paths.get(str(r.path), r.path)) for r in one.changes]
        total.findings += map(_interned, one.findings)
        total.failures += one.failures
    total.changes.sort(key=lambda change: str(change.path))
    total.findings.sort(key=lambda finding: (finding.path, finding.line, finding.column))
    targets = tuple(sorted({scope.migrator.cluster.target for scope in scopes}))
    findings = _said_once(total.findings)
    catalogues = [scope.migrator.catalogue for scope in scopes]
    rules = {rule: describe(rule, catalogues) for rule in sorted({f.rule for f in findings})}
    return Run(mode, targets, _files(tasks), total.changes, findings, total.failures, rules)


def _interned(finding: Finding) -> Finding:
    texts: dict[str, Any] = {key: intern(str(getattr(finding, key))) for key in _SHARED}
    return replace(finding, notes=tuple(intern(str(note)) for note in finding.notes), **texts)


def _files(tasks: Sequence[Task]) -> int:
    return sum(len(task.unit.files) for task in tasks)


def _said_once(findings: list[Finding]) -> list[Finding]:
    counts = Counter((f.rule, f.message) for f in findings if f.once)
    kept = []
    for finding in findings:
        if not finding.once:
            kept.append(finding)
        elif count := counts.pop((finding.rule, finding.message), 0):
            others = f" (and {count - 1} more like it)" if count > 1 else ""
            kept.append(replace(finding, message=finding.message + others))
    return kept
