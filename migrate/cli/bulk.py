"""What `bulk` does."""

import pathlib
from collections.abc import Mapping, Sequence
from typing import Any

import click

from migrate.cli.errors import Unusable
from migrate.cli.flags import parsed_flags, warn_of_unknown_target
from migrate.cli.progress import with_progress
from migrate.report.commit_message import commit_message
from migrate.report.fleet import fleet_json, fleet_markdown, fleet_text
from migrate.report.markdown import markdown_report
from migrate.report.terminal import printable
from migrate.workspace.bulk.git import is_branch_name, is_git_fit
from migrate.workspace.bulk.report_folder import ReportFolder
from migrate.workspace.bulk.repositories import find_repositories
from migrate.workspace.bulk.run import CommitBranch, RepositoryResult, migrate_repositories
from migrate.workspace.scopes import migrator_for


def migrate_fleet(
    paths: Sequence[pathlib.Path],
    branch: str | None,
    report_dir: pathlib.Path | None,
    flags: Mapping[str, Any],
) -> int:
    """Returns the exit status."""
    if not is_git_fit():
        raise Unusable("bulk needs git 2.31 or later on PATH")
    if branch is not None and not is_branch_name(branch):
        raise Unusable(f"--branch: git does not allow a branch named {branch!r}")
    options = parsed_flags(flags)
    # Refuses a wrong flag once, and loads the rules for all the workers.
    warn_of_unknown_target([migrator_for(options.settings())])
    if report_dir:
        ReportFolder(report_dir).prepare()

    repositories = find_repositories(paths)
    work = migrate_repositories(
        repositories, options, CommitBranch(branch, commit_message) if branch else None
    )
    visits = list(with_progress(work, len(repositories), "Migrating"))

    bodies = _write_reports(ReportFolder(report_dir), visits, branch) if report_dir else {}
    if options.format == "json":
        click.echo(fleet_json(visits, branch, bodies), nl=False)
    elif options.format == "markdown":
        click.echo(fleet_markdown(visits).encode(), nl=False)
    else:
        click.echo(fleet_text(visits, _next_step(visits, branch, report_dir)), nl=False)
    status = max((visit.exit_status for visit in visits), default=0)
    return 0 if options.exit_zero and status == 1 else status


def _write_reports(
    folder: ReportFolder, visits: Sequence[RepositoryResult], branch: str | None
) -> dict[str, str]:
    bodies = {}
    for visit in visits:
        if visit.run:
            file = folder.write_body(visit.repository, markdown_report(visit.run))
            bodies[visit.repository.name] = str(file.absolute())
        else:
            folder.remove_body(visit.repository)
    folder.write_summary(fleet_markdown(visits), fleet_json(visits, branch, bodies))
    return bodies


def _next_step(
    visits: Sequence[RepositoryResult], branch: str | None, report_dir: pathlib.Path | None
) -> str:
    steps = []
    if any(visit.status == "pending" for visit in visits):
        steps.append("Next: add --branch NAME to make one commit in each that would change.")
    if any(visit.commit for visit in visits):
        steps.append(f"Next: read the commits on {branch}, and push them. Nothing was pushed.")
    if report_dir:
        steps.append(f"The findings of each repository are in {report_dir}.")
    elif any(visit.run and visit.run.findings for visit in visits):
        steps.append("--report-dir DIR writes out the findings of each repository.")
    return "\n".join(map(printable, steps))
