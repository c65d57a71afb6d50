"""Find the files of a run."""

import os
import pathlib
import stat
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import ClassVar

import rignore

from migrate.engine.inventory import Source
from migrate.engine.migrator import Migrator
from migrate.sources.files import ReadError, is_manifest_name
from migrate.sources.unit import Result, Unit
from migrate.workspace.exclusion import Exclusion


@dataclass(frozen=True, slots=True)
class _ClosedFolder:
    source: ClassVar[Source] = "host"
    path: pathlib.Path

    @property
    def files(self) -> tuple[pathlib.Path]:
        return (self.path,)

    def migrate(self, migrator: Migrator) -> Result:
        raise ReadError(self.path, "there is no permission to read this folder")


def discover(
    paths: Sequence[pathlib.Path],
    exclusions: Sequence[Exclusion],
    report: Callable[[Unit], object] = lambda unit: None,
) -> list[pathlib.Path]:
    """Every file at or under the paths, in a fixed order, each once.

    `report` is given a unit for each folder that cannot be listed, which fails in its turn.
    """
    found: dict[str, pathlib.Path] = {}  # by real path
    for path in paths:
        if os.path.isdir(path):
            reached = _files_under(path, exclusions, report)
        elif _is_excluded(path, exclusions):
            continue
        else:
            reached = iter([(os.path.realpath(path), path)])
        for real, file in reached:
            known = found.setdefault(real, file)
            if known is not file and _rank(file, paths) > _rank(known, paths):
                found[real] = file
    return list(found.values())


def _rank(file: pathlib.Path, named: Sequence[pathlib.Path]) -> tuple[bool, bool]:
    """Of the names of one file, the best is one that gets it read, and then its own."""
    return is_manifest_name(file) or file in named, not os.path.islink(file)


def _is_excluded(path: pathlib.Path, exclusions: Sequence[Exclusion]) -> bool:
    return any(exclusion.covers(path) for exclusion in exclusions)


def _files_under(
    folder: pathlib.Path, exclusions: Sequence[Exclusion], report: Callable[[Unit], object]
) -> Iterator[tuple[str, pathlib.Path]]:
    """Each regular file, or link to one: its real path, and its path from `folder`."""
    root = os.path.realpath(folder)
    for entry in sorted(_entries(root, exclusions), key=lambda entry: entry.split(os.sep)):
        path = folder / entry[len(root) :].lstrip(os.sep)
        try:
            mode = os.lstat(entry).st_mode
        except OSError:
            continue  # it is gone, or its folder is reported
        if stat.S_ISREG(mode):
            yield entry, path
        elif stat.S_ISDIR(mode) and not os.access(entry, os.R_OK | os.X_OK):
            report(_ClosedFolder(path))
        elif stat.S_ISLNK(mode) and os.path.isfile(entry):
            real = os.path.realpath(entry)
            if not _is_excluded(pathlib.Path(real), exclusions):
                yield real, path


def _entries(root: str, exclusions: Sequence[Exclusion]) -> list[str]:
    """The root and all that is in it, less what is ignored or excluded. No link is followed."""
    top, globs = pathlib.Path(root), [".git"]
    for exclusion in exclusions:
        if (restated := exclusion.within(top)) is None:
            return []
        globs += restated
    if not _is_utf8(root):
        return list(_unfiltered(root, exclusions))
    in_repository = any(os.path.exists(folder / ".git") for folder in (top, *top.parents))
    walker = rignore.walk(
        top,
        ignore_hidden=False,
        read_ignore_files=False,
        read_global_git_ignore=False,  # one repository gives one result, whoever runs this
        # Together these keep out a `.gitignore` from above the repository, such as a `*` in $HOME.
        require_git=in_repository,
        read_parents_ignores=in_repository,
        overrides=["!" + os.fsencode(glob).decode(errors="replace") for glob in globs],
    )
    entries, missed_some = [], False
    while True:
        try:
            # rignore gives names as UTF-8, whatever the locale.
            entries.append(os.fsdecode(str(next(walker)).encode()))
        except StopIteration:
            return entries + (list(_missed(entries, exclusions)) if missed_some else [])
        except ValueError:
            missed_some = True
        except OSError:
            continue  # a folder that cannot be listed, which has been given already


def _missed(entries: Sequence[str], exclusions: Sequence[Exclusion]) -> Iterator[str]:
    """rignore can neither give a name that is not UTF-8 nor say where it met one."""
    for folder in entries:
        for entry in _children(folder):
            if not _is_utf8(entry):
                yield from _unfiltered(entry, exclusions)


def _unfiltered(entry: str, exclusions: Sequence[Exclusion]) -> Iterator[str]:
    if os.path.basename(entry) != ".git" and not _is_excluded(pathlib.Path(entry), exclusions):
        yield entry
        for child in _children(entry):
            yield from _unfiltered(child, exclusions)


def _children(entry: str) -> list[str]:
    if os.path.islink(entry) or not os.path.isdir(entry) or not os.access(entry, os.R_OK):
        return []
    return [os.path.join(entry, name) for name in os.listdir(entry)]


def _is_utf8(path: str) -> bool:
    raw = os.fsencode(path)
    return raw.decode(errors="ignore").encode() == raw
