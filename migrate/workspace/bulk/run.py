"""Migrate many repositories. Whatever goes wrong in one stays with that one."""

import os
import pathlib
from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from migrate.language.loader import ConfigurationError
from migrate.sources.unit import Change, Failure, Result
from migrate.workspace.bulk.clone import Clone, Skip, open_clone
from migrate.workspace.bulk.commit import commit
from migrate.workspace.bulk.git import GitError
from migrate.workspace.bulk.repositories import Repository, has_work_tree, is_bare
from migrate.workspace.config import Options
from migrate.workspace.jobs import in_order, worker_count
from migrate.workspace.roots import name_from
from migrate.workspace.run import Run, collect, find_tasks, run_tasks
from migrate.workspace.scopes import find_scopes
from migrate.workspace.task import Mode, unexpected

Status = Literal["unchanged", "pending", "committed", "on_branch", "empty", "skipped", "failed"]

_REPOSITORIES_PER_WORKER = 2


@dataclass(frozen=True, slots=True)
class CommitBranch:
    name: str
    message: Callable[[Run], str]


@dataclass(frozen=True, slots=True)
class RepositoryResult:
    """What came of one repository. The paths of its run start at its root."""

    repository: Repository
    status: Status
    reason: str = ""  # why it was skipped, or failed
    run: Run | None = None
    commit: str | None = None

    @property
    def exit_status(self) -> int:
        if self.run:
            return self.run.exit_status
        return {"failed": 2, "skipped": 1}.get(self.status, 0)


def migrate_repositories(
    repositories: Sequence[Repository], flags: Options, branch: CommitBranch | None
) -> Generator[RepositoryResult, None, None]:
    """In order. Without a branch, nothing is written."""
    workers = worker_count(flags.jobs, len(repositories) // _REPOSITORIES_PER_WORKER)
    jobs = 1 if workers > 1 else flags.jobs

    def failed(repository: Repository, cause: str) -> RepositoryResult:
        return RepositoryResult(
            repository, "failed", cause.replace(f"{repository.root}{os.sep}", "")
        )

    def work(repository: Repository) -> RepositoryResult:
        try:
            return _visit(repository, flags, branch, jobs)
        except Skip as skip:
            return RepositoryResult(repository, "skipped", str(skip))
        except (GitError, ConfigurationError) as error:
            return failed(repository, str(error))
        except Exception as error:
            return failed(repository, unexpected(repository.path, error).cause)

    return in_order(work, repositories, workers, failed)


def _visit(
    repository: Repository, flags: Options, branch: CommitBranch | None, jobs: int | None
) -> RepositoryResult:
    root = repository.root
    if not has_work_tree(root):
        if is_bare(root):
            raise Skip("it is bare; bulk needs a work tree")
        os.listdir(root)  # fails with the cause, if it is no folder that can be read
        raise GitError("there is no git repository in or under this folder")
    if (clone := open_clone(root)) is None:
        return RepositoryResult(repository, "empty")

    scopes = find_scopes([root], flags, base=root)
    tasks = [
        task
        for task in find_tasks(scopes)  # less those of submodules, which are repositories too
        if any(name_from(root, f) in clone.tracked or os.path.isdir(f) for f in task.unit.files)
    ]
    done = (_local(_fit(one, clone), root) for one in run_tasks(tasks, Mode.DIFF, jobs))
    run = collect(done, Mode.APPLY if branch else Mode.CHECK, scopes, tasks)
    files = {change.path.as_posix(): change.after for change in run.changes}
    run = replace(run, changes=[Change(change.path) for change in run.changes])
    if not (files and branch):
        return RepositoryResult(repository, "pending" if files else "unchanged", run=run)
    made = commit(clone, branch.name, files, branch.message(run))
    return RepositoryResult(
        repository, "committed" if made.is_new else "on_branch", run=run, commit=made.id
    )


def _fit(done: Result, clone: Clone) -> Result:
    """A unit goes into the commit whole or not at all."""
    failures = []
    for change in done.changes:
        name = name_from(clone.git.root, change.path)
        if cause := clone.unfit.get(name) if name in clone.tracked else "git does not track it":
            failures.append(Failure(change.path, f"{cause}; use `kmigrate apply` for this file"))
    return done.failed(failures) if failures else done


def _local(done: Result, root: pathlib.Path) -> Result:
    """A commit or a pull request must not name the folders of the machine that made it."""

    def local(text: object) -> str:
        return str(text).replace(f"{root}{os.sep}", "")

    return Result(
        [replace(r, path=pathlib.Path(name_from(root, r.path))) for r in done.changes],
        [
            replace(f, path=local(f.path), message=local(f.message), advice=local(f.advice))
            for f in done.findings
        ],
        [Failure(pathlib.Path(local(f.path)), local(f.cause)) for f in done.failures],
        [one._replace(name=local(one.name)) for one in done.unchecked],
    )
