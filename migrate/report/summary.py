"""The figures of a run, and the sentences that every report makes of them."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from migrate.engine.findings import Finding
from migrate.report.terminal import counted
from migrate.workspace.run import Run
from migrate.workspace.task import Mode


@dataclass(frozen=True, slots=True)
class Summary:
    """`fix`, `review`, `manual` and `hint` count findings."""

    files: int
    files_changed: int
    objects_changed: int
    fix: int
    review: int
    manual: int
    hint: int
    errors: int
    oldest_release: str | None


def summarise(run: Run) -> Summary:
    levels = Counter(finding.level for finding in run.findings)
    return Summary(
        files=run.files,
        files_changed=len(run.changes),
        objects_changed=count_objects(f for f in run.findings if f.rewrites),
        fix=levels["fix"],
        review=levels["review"],
        manual=levels["manual"],
        hint=levels["hint"],
        errors=len(run.failures),
        oldest_release=str(run.needs) if run.needs else None,
    )


def count_objects(findings: Iterable[Finding]) -> int:
    return len({(finding.path, finding.object_line, finding.subject) for finding in findings})


def target_name(run: Run) -> str:
    return "Kubernetes " + " and ".join(map(str, run.targets))


def headline(run: Run) -> str:
    summary = summarise(run)
    files = counted(summary.files, "file")
    if not summary.files_changed:
        stuck = summary.manual or summary.errors
        what = "Nothing that kmigrate can rewrite" if stuck else "Nothing to rewrite"
        return f"{what} in {files} for {target_name(run)}."
    verb = "Rewrote" if run.mode is Mode.APPLY else "Would rewrite"
    objects = counted(summary.objects_changed, "object")
    share = f"{summary.files_changed:,} of " if summary.files > 1 else ""
    return f"{verb} {objects} in {share}{files} for {target_name(run)}."


def oldest_release(run: Run) -> str:
    """Today's cluster may be older than the target. Empty where nothing was rewritten."""
    return f"The result needs Kubernetes {run.needs} or later." if run.needs else ""
