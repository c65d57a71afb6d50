"""A user's regular expression, which must not be able to hang a run by backtracking.

RE2 would need no limit, but it lacks the look-arounds that released rule files may use.
"""

from collections.abc import Callable
from typing import Any

import regex

from migrate.yamltext.errors import PatternTooSlow

# In seconds of CPU. A pattern that ran out once gets little, or each object would cost as much.
_FIRST_LIMIT, _LATER_LIMIT = 1.0, 0.005


class TimedPattern:
    """Stands in for `re.Pattern`."""

    def __init__(self, pattern: str) -> None:
        self.pattern = pattern
        self._compiled = regex.compile(pattern)
        self._limit = _FIRST_LIMIT

    def __getattr__(self, name: str) -> Callable[..., Any]:
        method = getattr(self._compiled, name)

        def timed(*arguments: Any) -> Any:
            try:
                return method(*arguments, timeout=self._limit)
            except TimeoutError:
                self._limit = _LATER_LIMIT
                problem = f"the rule's pattern {self.pattern} backtracks too long on this object"
                raise PatternTooSlow(problem) from None

        return timed if callable(method) else method
