"""Claim the files of charts. An unpacked subchart goes with the chart that it is in."""

import os
import pathlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import ClassVar

from migrate.engine.inventory import Source
from migrate.engine.migrator import Migrator
from migrate.sources.files import is_manifest_name
from migrate.sources.helm.names import CHART_FILE
from migrate.sources.unit import Result, Unit

_MARKS = ("templates", "values", "crds", "ci", CHART_FILE, "requirements.yaml")


@dataclass(frozen=True, slots=True)
class ChartUnit:
    source: ClassVar[Source] = "chart"
    root: pathlib.Path
    files: tuple[pathlib.Path, ...]

    def migrate(self, migrator: Migrator) -> Result:
        from migrate.sources.helm.unit import migrate_chart  # most runs meet no chart

        return migrate_chart(self.root, self.files, migrator)


def claim_charts(files: Sequence[pathlib.Path]) -> list[Unit]:
    """Chart.yaml need not be among the files: a commit hook names only those that changed."""
    is_chart = cache(lambda folder: os.path.isfile(os.path.join(folder, CHART_FILE)))
    claimed: dict[pathlib.Path, list[pathlib.Path]] = {}
    here = os.getcwd()
    for file in files:
        parts = os.path.normpath(os.path.join(here, file)).split(os.sep)
        for index, part in enumerate(parts):
            if not part.startswith(_MARKS) or not _is_chart_file(parts[index:], file):
                continue
            if is_chart(folder := os.sep.join(parts[:index]) or os.sep):
                root = pathlib.Path(folder)
                while root.parent.name == "charts" and is_chart(root.parent.parent):
                    root = root.parent.parent
                claimed.setdefault(root, []).append(file)
                break
    return [ChartUnit(root, tuple(own)) for root, own in claimed.items()]


def _is_chart_file(parts: Sequence[str], file: pathlib.Path) -> bool:
    """`parts` are the path from the chart's folder."""
    if len(parts) == 1:
        return parts[0].startswith((*_MARKS[-2:], "values")) and is_manifest_name(file)
    return parts[0] == "templates" or (parts[0] in ("crds", "ci") and is_manifest_name(file))
