"""The node of one of libyaml's scalar events."""

import re
from functools import lru_cache
from typing import Any

from migrate.yamltext.nodes import Scalar
from migrate.yamltext.placeholders import Unknown, unmask
from migrate.yamltext.scalars import resolve

_KEEPS_BLANK_LINES = re.compile(r"(?:[&!]\S*\s+)*[|>]\d?\+")
_RESOLVED_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("int", "bool", "float", "null")}


@lru_cache(maxsize=16384)
def plain_value(masked: str) -> Any:
    """Of a scalar with no quotes and no tag."""
    value = unmask(masked, False)
    return value if isinstance(value, Unknown) else resolve(value)


def scalar_node(event: Any, text: str) -> Scalar:
    style, start, end = event.style, event.start_mark.index, event.end_mark.index
    if not (style or event.tag):
        data = plain_value(event.value)
        return Scalar(start, end, data, data if isinstance(data, str) else event.value)
    value = unmask(event.value, bool(style))
    if style == "|" or style == ">":
        end = _block_scalar_end(text, start, end)
    if event.tag not in _RESOLVED_TAGS or isinstance(value, Unknown):
        return Scalar(start, end, value, value, style)
    return Scalar(start, end, resolve(value), value, style)


def _block_scalar_end(text: str, start: int, end: int) -> int:
    """The end of the scalar's last line; libyaml's mark also takes the blank lines after it."""
    content_end = start + len(text[start:end].rstrip(" \r\n"))
    if _KEEPS_BLANK_LINES.match(text, start):
        newline = text.rfind("\n", content_end, end)
    else:
        newline = text.find("\n", content_end, end)
    return end if newline < 0 else newline - (text[newline - 1] == "\r")
