"""Read the run's manifests before any is written, so that no result depends on the order."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cache, partial

from migrate.engine.inventory import Inventory, ManifestFile, OverlaysByPlace
from migrate.engine.migrator import Migrator
from migrate.sources.files import ReadError, SourceFile, decode, is_manifest_name, read
from migrate.sources.unit import Unit
from migrate.workspace.stdin import NAME, StdinUnit


def take_inventory(units: Iterable[Unit], migrator: Migrator) -> Inventory:
    files = []
    for unit in units:
        overlays: Callable[[], OverlaysByPlace] = dict
        if hasattr(unit, "overlays"):
            overlays = cache(partial(unit.overlays, migrator))
        files += [
            ManifestFile(str(file.path), file.text, unit.source, overlays)
            for file in read_unit(unit)
            if "kind" in file.text
        ]
    return Inventory(tuple(files))


def read_unit(unit: Unit) -> Iterator[SourceFile]:
    """A file that cannot be read is reported when the unit has its turn."""
    for path in unit.files:
        with suppress(ReadError):
            if isinstance(unit, StdinUnit):
                yield decode(NAME, unit.raw)
            elif unit.source != "host" or is_manifest_name(path):
                yield read(path)
