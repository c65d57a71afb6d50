"""`--baseline` and `--fail-on`, which decide what a run lists and fails on."""

import os
import pathlib
from collections.abc import Sequence
from dataclasses import replace

from migrate.workspace.config import Options
from migrate.workspace.roots import naming_root
from migrate.workspace.run import Run, Task


class Gate:
    def __init__(self, options: Options, paths: Sequence[pathlib.Path]) -> None:
        """Reads the baseline at once, so that a wrong one stops the run before it writes."""
        self.root = naming_root(paths)
        self._options, self._paths = options, paths
        self._baseline = None
        if options.baseline:
            from migrate.workspace.baseline import read_baseline

            self._baseline = read_baseline(options.baseline)

    def without_baseline(self, tasks: list[Task]) -> list[Task]:
        """The baseline may lie among the manifests, and it names their legacy APIs."""
        if not (file := self._options.baseline):
            return tasks

        def is_baseline(path: pathlib.Path) -> bool:
            return path.name == file.name and os.path.realpath(path) == os.path.realpath(file)

        return [task for task in tasks if not all(map(is_baseline, task.unit.files))]

    def judged(self, run: Run, *, fingerprints: bool = False) -> Run:
        if fingerprints or self._baseline:
            from migrate.workspace.fingerprints import with_fingerprints

            run = with_fingerprints(run, self.root)
        if self._baseline:
            run = self._baseline.compare_paths(run, self.root, self._paths)
        return replace(run, fails_on_any=self._options.fail_on == "any")
