"""Functions such as `set`, and assignments in a loop, after which a default no longer counts."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from migrate.sources.helm.partial_eval.value import PartialValue
from migrate.sources.helm.values import EACH
from migrate.yamltext.nodes import Path

MUTATORS = ("set", "unset", "merge", "mergeOverwrite", "mustMerge", "mustMergeOverwrite")

_CALL = rf"\b(?:{'|'.join(MUTATORS)})\s+"
_MAKES_ANOTHER = frozenset(["deepCopy", "mustDeepCopy", "dict", "fromYaml", "fromJson", "pick"])


class Mutation(NamedTuple):
    path: Path  # from the root context
    only_removes: bool = False  # and so leaves the rest of the mapping above as it was

    def reaches(self, read: Path) -> bool:
        if self.only_removes and len(read) < len(self.path):
            return False
        return all(a == b or EACH in (a, b) for a, b in zip(read, self.path, strict=False))


def may_mutate(text: str) -> bool:
    return ("set" in text or "erge" in text) and bool(re.search(_CALL + "[.$(]", text))


def mutated_paths(function: str, arguments: Sequence[PartialValue]) -> Iterator[Path]:
    """The parts of the root context that a call may change, for every template of the chart."""
    first, *others = arguments
    if first.path is None:
        if first.reads.isdisjoint(_MAKES_ANOTHER):
            named = (read for read in first.reads if read.startswith(".Values"))
            yield from (tuple(read.partition(".*")[0].split(".")[1:]) for read in named)
    elif function.endswith("set") and others and isinstance(key := others[0].constant, str):
        yield (*first.path, key)
    elif not function.endswith("set") and all(one.entries for one in others):
        yield from ((*first.path, key) for one in others for key in one.entries or ())
    else:
        yield first.path


def loop_carried(body: str) -> Iterator[str]:
    """The variables that one round of a loop may change, and the next may read."""
    changed = re.findall(rf"(\$\w+)\s*=(?!=)|{_CALL}(\$\w+)", body)
    names = [assigned or mutated for assigned, mutated in changed]
    for name in dict.fromkeys(names):
        if len(re.findall(rf"\{name}\b", body)) > names.count(name):
            yield name
