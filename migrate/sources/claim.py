"""Share the files of a run out among the sources."""

import pathlib
from collections.abc import Collection, Sequence

from migrate.sources.embedded.claim import claim_hosts
from migrate.sources.files import is_manifest_name
from migrate.sources.helm.claim import claim_charts
from migrate.sources.kustomize.claim import claim_trees
from migrate.sources.plain import PlainUnit
from migrate.sources.unit import Unit


def form_units(files: Sequence[pathlib.Path], named: Collection[pathlib.Path]) -> list[Unit]:
    """A file goes to the first source that claims it. A `named` one needs no known suffix."""
    units: list[Unit] = []
    for claim in (claim_charts, claim_trees, claim_hosts):
        claimed = claim(files)
        taken = {path for unit in claimed for path in unit.files}
        files = [path for path in files if path not in taken]
        units += claimed
    return [*units, *(PlainUnit(p) for p in files if is_manifest_name(p) or p in named)]
