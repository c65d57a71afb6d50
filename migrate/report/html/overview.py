"""The top of the page: ready or not, a few figures, and what breaks at each release."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from migrate.report.readiness import UNDATED, Readiness, runs_of, targets_name, where_broken
from migrate.report.summary import by_release
from migrate.report.terminal import counted


class Verdict(NamedTuple):
    state: str  # ready, not-ready or unknown
    title: str
    reason: str


class Tile(NamedTuple):
    figure: str
    label: str
    level: str = ""  # of the findings that it counts


@dataclass(slots=True)
class Bar:
    release: str
    is_reached: bool
    levels: Counter[str] = field(default_factory=Counter)
    repositories: set[str] = field(default_factory=set)

    @property
    def total(self) -> int:
        return self.levels.total()


def answer(fleet: Sequence[Readiness], *, is_fleet: bool) -> Verdict:
    target, states = targets_name(fleet), Counter(one.is_ready for one in fleet)
    if breaking := [finding for one in fleet for finding in one.breaking]:
        first = where_broken(breaking)
        where = f" in {states[False]:,} of {counted(len(fleet), 'repository')}" if is_fleet else ""
        verb = "break the upgrade, the first" if breaking[1:] else "breaks the upgrade,"
        reason = f"{counted(len(breaking), 'finding')}{where} {verb} in {first}."
        return Verdict("not-ready", f"Not ready for {target}", reason)
    files = sum(run.files for run in runs_of(fleet))
    if states[None] or not files:
        unread = counted(states[None], "repository") if is_fleet else "some files"
        reason = f"Nothing is known to break, but {unread} could not be read in full."
        reason = reason if states[None] else "There were no files to read."
        return Verdict("unknown", f"Not known to be ready for {target}", reason)
    reason = f"Nothing in {counted(files, 'file')} is known to stop working by then."
    if any(run.unchecked for run in runs_of(fleet)):
        reason += " Some things were not checked; they are listed below."
    return Verdict("ready", f"Ready for {target}", reason)


def leftovers(fleet: Sequence[Readiness]) -> str:
    rest = [f for one in fleet for f in one.findings if not f.is_breaking]
    hints = sum(finding.level == "hint" for finding in rest)
    parts = [f"{counted(len(rest) - hints, 'finding')} that can wait"] if len(rest) > hints else []
    parts += [counted(hints, "hint")] if hints else []
    return f"Besides that: {' and '.join(parts)}." if parts else ""


def tiles(fleet: Sequence[Readiness], *, is_fleet: bool) -> list[Tile]:
    """They add up to the figure of the answer: that of the findings which break the upgrade."""
    levels = Counter(finding.level for one in fleet for finding in one.breaking)
    if is_fleet:
        ready = sum(one.is_ready is True for one in fleet)
        first = Tile(f"{ready:,} of {len(fleet):,}", "repositories are ready")
    else:
        first = Tile(f"{sum(run.files for run in runs_of(fleet)):,}", "files read")
    return [
        first,
        Tile(f"{levels['manual']:,}", "need a person", "manual"),
        Tile(f"{levels['review']:,}", "automatic, to review", "review"),
        Tile(f"{levels['fix']:,}", "automatic and safe", "fix"),
    ]


def chart(fleet: Sequence[Readiness]) -> list[Bar]:
    """In the order of an upgrade: up to the target, and then beyond it."""
    bars: dict[str, Bar] = {}
    order: dict[str, tuple[object, ...]] = {UNDATED: ()}
    for one in fleet:
        for finding in one.findings:
            if not (release := where_broken([finding])):
                continue
            if release not in bars:
                bars[release] = Bar(release, False)
                if finding.breaks_in and release != UNDATED:
                    order[release] = by_release(finding.breaks_in)
            bar = bars[release]
            bar.is_reached |= finding.is_breaking  # repositories may have different targets
            bar.levels[finding.level] += 1
            bar.repositories.add(one.name)
    return sorted(bars.values(), key=lambda bar: (not bar.is_reached, order[bar.release]))
