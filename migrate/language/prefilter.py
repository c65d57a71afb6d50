"""Skip a rule when none of its keywords occurs in the object.

Most objects meet a dozen repairs and need none. Looking for a word is far quicker than running
the steps. The first step to act sees the object as it came, so later ones need no such care.
"""

import re
from collections.abc import Iterable, Iterator, Sequence

from migrate.language.paths import FieldKey, Glob, PathPattern
from migrate.language.schema import Condition, Rule, Step, Test

Keywords = frozenset[str] | None  # None where any object may do

_SPELT_ALIKE = re.compile(r"[\w./-]+", re.ASCII)  # in a string and in its `repr`
# Keys that nearly every object has, and that so tell nothing.
_COMMON = ("metadata", "annotations", "labels", "template", "containers", "apiVersion")


def keywords(rule: Rule) -> Keywords:
    """Each is a key or a value, or the beginning of one, to look for in the object's `repr`."""
    return _rarest([_of_steps(rule.steps), _of_condition(rule.unfinished)])


def _of_steps(steps: Sequence[Step]) -> Keywords:
    return _any_of(_rarest(_needs(step)) for step in steps)


def _needs(step: Step) -> Iterator[Keywords]:
    yield _of_condition(step.when)
    if step.steps:
        yield _of_steps(step.steps)
    for paths in (step.each, step.move, step.copy_, step.remove, step.replace, step.repoint):
        if paths:
            yield _any_of(map(_of_path, paths))
    if step.map:
        yield _any_of(_word(old) for table in step.map.values() for old in table)


def _of_condition(condition: Condition | None) -> Keywords:
    return _any_of(
        _rarest(_of_path(path) for path, test in tests.items() if _needs_value(test))
        for tests in condition or ()
    )


def _needs_value(test: Test) -> bool:
    return test.empty is False or any(
        (test.exists, test.type, test.in_, test.matches, test.written, test.where, test.min_size)
    )


def _of_path(pattern: PathPattern) -> Keywords:
    keys = (part.prefix if isinstance(part, Glob | FieldKey) else part for part in pattern.parts)
    return _rarest(_word(key) for key in keys if isinstance(key, str))


def _word(text: str) -> Keywords:
    return frozenset([text]) if _SPELT_ALIKE.fullmatch(text) and text not in _COMMON else None


def _any_of(choices: Iterable[Keywords]) -> Keywords:
    words: set[str] = set()
    for choice in choices:
        if choice is None:
            return None
        words |= choice
    return frozenset(words) or None


def _rarest(needs: Iterable[Keywords]) -> Keywords:
    """All are needed, so any one will do. Longer words are rarer."""
    return max(filter(None, needs), key=lambda words: min(map(len, words)), default=None)
