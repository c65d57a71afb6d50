"""The report for a pull request or a job summary. What needs a person comes first."""

from collections.abc import Iterator, Sequence

from migrate.engine.findings import Finding
from migrate.language.schema import Level
from migrate.report.grouping import advice_of, cut, like_findings, notes_of
from migrate.report.markup import code, fenced, prose
from migrate.report.summary import headline, oldest_release, target_name
from migrate.workspace.run import Run

_SECTIONS: dict[Level, str] = {
    "manual": "Needs a person",
    "review": "Needs review",
    "fix": "Same behaviour",
    "hint": "Hints",
}
_MOST_CHARACTERS = 60_000  # GitHub refuses a comment or a body of more than 65,536


def markdown_report(run: Run, diff: str | None = None) -> str:
    """A report that is too long for GitHub names fewer places for each rule."""
    for most in (None, 100, 20, 3):
        report = "".join(f"{line}\n" for line in _lines(run, most))
        if len(report) <= _MOST_CHARACTERS:
            break
    if diff:
        report += "".join(f"{line}\n" for line in ("", "### Diff", "", *fenced(diff, "diff")))
    return report


def _lines(run: Run, most: int | None) -> Iterator[str]:
    yield f"## Migration to {target_name(run)}"
    yield f"\n{headline(run)} {oldest_release(run)}".rstrip()
    if run.failures:
        yield f"\n### Could not be read or written ({len(run.failures):,})\n"
        yield from cut([f"- {code(str(f.path))}: {prose(f.cause)}" for f in run.failures], most)
    for level, title in _SECTIONS.items():
        groups = like_findings(run.findings, level)
        if groups:
            yield f"\n### {title} ({sum(map(len, groups)):,})"
        for group in groups[:most] if len(groups) > 20 else groups:
            yield from _group(group, run.rules[group[0].rule].summary, most)
        if most and len(groups) > max(most, 20):
            yield f"\n... and {sum(map(len, groups[most:])):,} more findings of other sorts."


def _group(group: Sequence[Finding], summary: str, most: int | None) -> Iterator[str]:
    first = group[0]
    yield f"\n#### {code(first.rule)}"
    if first.rewrites:
        yield f"\n{prose(summary)}"
    yield ""
    yield from cut([_item(finding) for finding in group], most)
    if advice := advice_of(first):
        yield f"\n**What to do:** {prose(advice)}"
    if notes := notes_of(group):
        yield "\nDetails:\n"
        yield from cut([f"- {prose(note)}" for note in notes], most and max(most, 10))


def _item(finding: Finding) -> str:
    where = f"{code(f'{finding.path}:{finding.line}')} {code(finding.subject)}".strip()
    return f"- {where}: {prose(finding.message)}"
