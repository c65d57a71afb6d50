"""Give each connected graph of kustomizations, with the run's files in it, to one unit."""

import os
import pathlib
from collections import defaultdict
from collections.abc import Sequence
from typing import TYPE_CHECKING

from migrate.sources.kustomize.build.search import find_kustomizations
from migrate.sources.unit import Unit

if TYPE_CHECKING:
    from migrate.sources.kustomize.build.kustomization import Kustomization


def claim_trees(files: Sequence[pathlib.Path]) -> list[Unit]:
    if not (found := find_kustomizations(files)):
        return []
    # Most runs end above, and need not pay for these imports.
    from migrate.sources.kustomize.build.documents import Loader
    from migrate.sources.kustomize.build.graph import load_graph
    from migrate.sources.kustomize.unit import KustomizeUnit

    given = {pathlib.Path(os.path.realpath(file)): file for file in files}
    units: list[Unit] = []
    for group in _connected(list(load_graph(found, Loader()).values())):
        named = sorted({file for kustomization in group for file in kustomization.files})
        if own := {file: given[file] for file in named if file in given}:
            units.append(KustomizeUnit(tuple(sorted(member.path for member in group)), own))
    return units


def _connected(kustomizations: "list[Kustomization]") -> "list[list[Kustomization]]":
    """Two are connected if one includes the other, or if both name the same file."""
    links = {k: (k.path, *k.files, *k.includes) for k in kustomizations}
    users = defaultdict(list)
    for kustomization, paths in links.items():
        for path in paths:
            users[path].append(kustomization)
    groups = []
    for first in kustomizations:
        group, pending = [], [first]
        while pending:
            if paths := links.pop(member := pending.pop(), ()):
                group.append(member)
                pending += [user for path in paths for user in users.pop(path, ())]
        if group:
            groups.append(group)
    return groups
