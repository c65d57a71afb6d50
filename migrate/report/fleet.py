"""The reports of a bulk run: a row for each repository."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import click

from migrate.report.json_report import as_json, run_data
from migrate.report.markup import code, prose, table
from migrate.report.terminal import coloured, printable
from migrate.workspace.bulk.run import RepositoryResult, Status

_LEVELS = ("fix", "review", "manual")
_HEADER = ("Repository", "Target", "Needs", "Fix", "Review", "Manual", "Status")
_STATUSES: dict[Status, str] = {
    "committed": "committed",
    "on_branch": "already on the branch",
    "pending": "would change",
    "unchanged": "nothing to rewrite",
    "empty": "empty",
    "skipped": "skipped",
    "failed": "failed",
}
_COLOURS = {"committed": "green", "skipped": "yellow", "failed": "red"}


def fleet_text(visits: Sequence[RepositoryResult], next_step: str) -> str:
    rows = [(printable(str(visit.repository.path)), *_figures(visit)) for visit in visits]
    widths = [max(map(len, column)) for column in zip(_HEADER[:-1], *rows, strict=True)]

    def line(cells: Sequence[str], status: str) -> str:
        padded = [c.rjust(w) for c, w in zip(cells[1:], widths[1:], strict=True)]
        return "  ".join([cells[0].ljust(widths[0]), *padded, status])

    lines = [click.style(line(_HEADER[:-1], _HEADER[-1]), bold=True)]
    for visit, row in zip(visits, rows, strict=True):
        lines.append(line(row, click.style(printable(_status(visit)), _COLOURS.get(visit.status))))
    if errors := [f"{coloured('error', 'manual')}: {printable(e)}" for e in _errors(visits)]:
        lines += ["", *errors]
    lines += ["", click.style(_headline(visits), bold=True), _totals(visits)]
    return "".join(f"{line}\n" for line in [*lines, *filter(None, [next_step])])


def fleet_markdown(visits: Sequence[RepositoryResult]) -> str:
    rows = [(code(str(v.repository.path)), *_figures(v), prose(_status(v))) for v in visits]
    lines = ["## Fleet migration", "", _headline(visits), _totals(visits), ""]
    lines += table(_HEADER, rows)
    if errors := [f"- {prose(error)}" for error in _errors(visits)]:
        lines += ["", "### Files that were not migrated", "", *errors]
    return "".join(f"{line}\n" for line in lines)


def fleet_json(
    visits: Sequence[RepositoryResult], branch: str | None, bodies: Mapping[str, str]
) -> str:
    """`bodies` has the file of each pull request's body, by the repository's name."""
    statuses, levels = Counter(visit.status for visit in visits), _levels(visits)
    summary: dict[str, int] = {"repositories": len(visits)}
    summary |= {status: statuses[status] for status in _STATUSES}
    summary |= {level: levels[level] for level in _LEVELS}
    repositories = [_data(visit, bodies.get(visit.repository.name)) for visit in visits]
    return as_json({"branch": branch, "summary": summary, "repositories": repositories})


def _data(visit: RepositoryResult, body: str | None) -> dict[str, Any]:
    no_run: dict[str, Any] = {"target": None, "summary": None, "findings": [], "errors": []}
    return {
        "path": str(visit.repository.path),
        "status": visit.status,
        "reason": visit.reason or None,
        "commit": visit.commit,
        "body": body,
        **(run_data(visit.run) if visit.run else no_run),
    }


def _figures(visit: RepositoryResult) -> list[str]:
    if not visit.run:
        return ["-"] * (2 + len(_LEVELS))
    levels, releases = _levels([visit]), (max(visit.run.targets), visit.run.needs or "-")
    return [*map(str, releases), *(f"{levels[level]:,}" for level in _LEVELS)]


def _levels(visits: Sequence[RepositoryResult]) -> Counter[str]:
    return Counter(f.level for visit in visits if visit.run for f in visit.run.findings)


def _status(visit: RepositoryResult) -> str:
    status = ": ".join(filter(None, [_STATUSES[visit.status], visit.reason]))
    return f"{status}, with errors" if visit.run and visit.run.failures else status


def _errors(visits: Sequence[RepositoryResult]) -> Iterator[str]:
    for visit in visits:
        for failure in visit.run.failures if visit.run else ():
            yield f"{visit.repository.path / failure.path}: {failure.cause}"


def _headline(visits: Sequence[RepositoryResult]) -> str:
    counts: Counter[str] = Counter(visit.status for visit in visits)
    said = _STATUSES | {"unchanged": "with nothing to rewrite"}
    parts = [f"{counts[status]:,} {words}" for status, words in said.items() if counts[status]]
    noun = "repository" if len(visits) == 1 else "repositories"
    return f"{len(visits):,} {noun}{': ' if parts else ''}{', '.join(parts)}."


def _totals(visits: Sequence[RepositoryResult]) -> str:
    fix, review, manual = (_levels(visits)[level] for level in _LEVELS)
    return (
        f"In all: {fix:,} with the same behaviour, {review:,} to review, {manual:,} for a person."
    )
