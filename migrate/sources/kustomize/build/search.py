"""Find the kustomizations that may use the files of a run, among them or elsewhere."""

import os
import pathlib
from collections import deque
from collections.abc import Iterable, Iterator, Sequence

import rignore

NAMES = ("kustomization.yaml", "kustomization.yml", "Kustomization")

# With no repository there is no telling where a project ends, so the search stays close by.
_LEVELS_UP = 3
_ENTRIES = 10_000


def kustomization_in(folder: str) -> pathlib.Path | None:
    for name in NAMES:
        if os.path.isfile(os.path.join(folder, name)):
            return pathlib.Path(os.path.realpath(folder), name)
    return None


def find_kustomizations(files: Sequence[pathlib.Path]) -> list[pathlib.Path]:
    """Those in or above the folders of the files and, if there are any, those around them."""
    folders = {os.path.realpath(folder) for folder in {os.path.dirname(file) for file in files}}
    tops: dict[str, str | None] = {}
    reached: set[str] = set()
    for folder in folders:
        top = _repository(folder, tops)
        for level, above in enumerate(_upwards(folder)):
            if (top and above in reached) or (top is None and level > _LEVELS_UP):
                break
            reached.add(above)
            if above == top:
                break
    near = {found for folder in reached if (found := kustomization_in(folder))}
    repositories = {_repository(str(path.parent), tops) for path in near} - {None}
    around = [path for top in repositories for path in _in_repository(pathlib.Path(str(top)))]
    loose = sorted(str(path.parent) for path in near if not _repository(str(path.parent), tops))
    return sorted({*near, *around, *_close_to(loose, folders)})


def _upwards(folder: str) -> Iterator[str]:
    yield folder
    while (parent := os.path.dirname(folder)) != folder:
        yield (folder := parent)


def _repository(folder: str, known: dict[str, str | None]) -> str | None:
    if folder not in known:
        parent = os.path.dirname(folder)
        if os.path.exists(os.path.join(folder, ".git")):
            known[folder] = folder
        else:
            known[folder] = None if parent == folder else _repository(parent, known)
    return known[folder]


def _in_repository(top: pathlib.Path) -> Iterator[pathlib.Path]:
    walker = rignore.walk(
        top,
        ignore_hidden=False,
        read_ignore_files=False,
        read_global_git_ignore=False,
        overrides=["!.git"],
    )
    while True:
        try:
            path = next(walker)
        except StopIteration:
            return
        except (OSError, ValueError):
            continue  # a folder that cannot be listed, or a name that is not UTF-8
        if path and path.name in NAMES and (found := kustomization_in(str(path.parent))):
            yield found


def _close_to(starts: Iterable[str], examined: set[str]) -> Iterator[pathlib.Path]:
    """Outwards from these folders, nearest first, until enough entries have been seen."""
    pending = deque((start, _LEVELS_UP) for start in starts)
    seen: set[str] = set()
    budget = _ENTRIES
    while pending and budget > 0:
        folder, climbs = pending.popleft()
        if climbs and os.path.dirname(parent := os.path.dirname(folder)) != parent:
            pending.append((parent, climbs - 1))
        if folder in seen:
            continue
        seen.add(folder)
        try:
            entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
        except OSError:
            continue
        budget -= 0 if folder in examined else len(entries)
        if any(entry.name in NAMES for entry in entries):
            yield from filter(None, [kustomization_in(folder)])
        if not any(entry.name == ".git" for entry in entries):
            pending += [(e.path, 0) for e in entries if e.is_dir(follow_symlinks=False)]
