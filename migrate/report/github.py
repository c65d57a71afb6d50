"""Workflow commands, which GitHub Actions shows as annotations on the lines of a pull request."""

import pathlib

from migrate.engine.findings import Finding
from migrate.language.schema import Level
from migrate.report.grouping import annotation_lines
from migrate.report.summary import headline, oldest_release
from migrate.report.terminal import printable
from migrate.workspace.roots import name_from
from migrate.workspace.run import Run
from migrate.workspace.task import Mode

# GitHub shows only the first few annotations of a step, so the gravest go first.
_COMMANDS: dict[Level, str] = {
    "manual": "error",
    "review": "warning",
    "fix": "warning",
    "hint": "notice",
}
_IN_MESSAGE = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_IN_PROPERTY = _IN_MESSAGE | str.maketrans({":": "%3A", ",": "%2C"})


def github_report(run: Run, root: pathlib.Path) -> str:
    lines = [
        _command("error", [failure.cause], file=name_from(root, failure.path), title="kmigrate")
        for failure in run.failures
    ]
    for level in _COMMANDS:
        lines += [_annotation(f, run.mode, root) for f in run.findings if f.level == level]
    lines.append(f"{headline(run)} {oldest_release(run)}".strip())
    return "".join(f"{line}\n" for line in lines)


def _annotation(finding: Finding, mode: Mode, root: pathlib.Path) -> str:
    made = finding.level == "fix" and mode is Mode.APPLY
    return _command(
        "notice" if made else _COMMANDS[finding.level],
        annotation_lines(finding),
        file=name_from(root, finding.path),
        line=str(finding.line),
        col=str(finding.column),
        title=f"kmigrate {finding.level} {finding.rule}",
    )


def _command(name: str, message: list[str], **properties: str) -> str:
    escaped = ",".join(
        f"{key}={printable(value.translate(_IN_PROPERTY))}" for key, value in properties.items()
    )
    text = "\n".join(map(printable, message)).translate(_IN_MESSAGE)
    return f"::{name} {escaped}::{text}"
