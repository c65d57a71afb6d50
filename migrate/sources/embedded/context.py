"""What is known around an object that a host fills in before it is applied."""

import re
from collections.abc import Callable, Collection, Iterable
from typing import Any

from migrate.engine.context import NestedContext
from migrate.kube.objects import Object
from migrate.kube.workloads import LabelOrigin
from migrate.language.schema import Test
from migrate.yamltext.nodes import Path
from migrate.yamltext.placeholders import Unknown

# Jinja's `| int`, Terraform's `tonumber()` and the shell's arithmetic.
_NUMBER = re.compile(
    r"\{\{(?:(?! if )[^{}])*\|\s*int\s*\}\}|\$\{\s*tonumber\([^(){}]*\)\s*\}|\$\(\([^()]*\)\)"
)
# A copy of this in the selector would be worked out a second time, to another value.
_VOLATILE = re.compile(r"\b(?:S?RANDOM|random|date|now|timestamp|uuid|uuidgen|mktemp)\b")


class HostContext(NestedContext):
    def __init__(
        self,
        partial: bool,
        neighbours: Callable[[], Iterable[Object]],
        gaps: Collection[Path] = (),
    ) -> None:
        """`gaps` has the places from which something was cut, in an object otherwise whole."""
        super().__init__(partial or bool(gaps), neighbours)
        self._gaps = () if partial else gaps

    def is_complete(self, path: Path) -> bool:
        return super().is_complete(path) or bool(self._gaps and path not in self._gaps)

    def judge(self, path: Path, value: Unknown, test: Test) -> bool | None:
        if test.asked.keys() == {"type"} and _NUMBER.fullmatch(value):
            return test.type in ("integer", "number")
        return None

    def label_origin(self, key: str, value: Any) -> LabelOrigin:
        return LabelOrigin(volatile=isinstance(value, Unknown) and bool(_VOLATILE.search(value)))
