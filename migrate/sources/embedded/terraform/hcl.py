"""Just enough of HCL: where heredocs and literal maps stand, and what such a map says."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from migrate.sources.embedded.placeholders import OpaquePlaceholder
from migrate.sources.embedded.terraform.resources import TerraformResource
from migrate.yamltext.limits import MAX_DEPTH
from migrate.yamltext.placeholders import unmask

_COMMENT = r"(?:\#|//)[^\n]*|/\*(?s:.*?)(?:\*/|\Z)"
_STRING = r'"(?>(?:\$\{[^{}\n]*\}|[^"\\\n]|\\.)*)"'
_HEREDOC = r"<<-?(?P<word>[\w-]+)\r?\n(?P<body>(?:.*\n)*?)(?:[ \t]*(?P=word)[ \t]*\r?$|.*\Z)"
_LANDMARK = re.compile(
    rf"""{_COMMENT} | {_STRING}
    | ^[ \t]*resource[ \t]+"?(?P<type>\w+)"?[ \t]+"?(?P<name>[\w-]+) | ^(?P<block>[a-z]+)[ \t]+["{{]
    | (?:\b(?P<key>\w+)[ \t]*=[ \t]*(?:\w+\(\s*)*)? {_HEREDOC}
    | \b(?P<map>manifest|yaml_body)[ \t]*=[ \t]*(?:\w+\(\s*)*(?=\{{)""",
    re.MULTILINE | re.VERBOSE,
)
_COMMENT_OR_STRING = re.compile(f"{_COMMENT}|{_STRING}")
_TOKEN = re.compile(rf"{_COMMENT}|{_STRING}|{_HEREDOC}|[\w.-]+|\n|\S", re.MULTILINE)
_WORDS = {"true": True, "false": False, "null": None}
_MANIFEST = ("kubernetes_manifest", "manifest")
_OPENERS, _CLOSERS = ("{", "[", "("), ("}", "]", ")")


@dataclass(frozen=True, slots=True)
class HclValue:
    """The body of a heredoc, or a literal map, that an argument is set to."""

    resource: TerraformResource
    key: str
    opener: int
    start: int
    end: int
    is_map: bool

    @property
    def is_applied(self) -> bool:
        return self.key == "yaml_body" or (self.resource.type, self.key) == _MANIFEST


def values(text: str) -> Iterator[HclValue]:
    resource, position = TerraformResource(), 0
    while found := _LANDMARK.search(text, position):
        position = found.end()
        if found["type"]:
            resource = TerraformResource(found["type"], f"{found['type']}.{found['name']}")
            position += text[position : position + 1] == '"'
        elif found["block"]:
            resource, position = TerraformResource(), found.end("block")
        elif found["word"]:
            yield HclValue(resource, found["key"] or "", found.start(), *found.span("body"), False)
        elif found["map"]:
            start, position = position, _end_of_brackets(text, position)
            yield HclValue(resource, found["map"], found.start(), start, position, True)


def uncommented(text: str) -> str:
    """The text with its comments blanked out, so that places stay."""
    return _COMMENT_OR_STRING.sub(
        lambda found: found[0] if found[0][0] == '"' else re.sub(r"\S", " ", found[0]), text
    )


def literal(text: str) -> Any:
    """The data of an expression. Whatever needs evaluating is unknown."""
    tokens = [t[0] for t in _TOKEN.finditer(text) if not t[0].startswith(("#", "//", "/*"))]
    return _literal(tokens, 0)


def _literal(tokens: list[str], depth: int) -> Any:
    if len(tokens) == 1:
        word = tokens[0]
        if word.startswith('"'):
            return unmask(word[1:-1], quoted=True)
        if word in _WORDS or re.fullmatch(r"[0-9]{1,18}", word):
            return _WORDS[word] if word in _WORDS else int(word)
    elif tokens and depth < MAX_DEPTH and tokens[0] + tokens[-1] in ("{}", "[]"):
        parts = _parts(tokens[1:-1])
        if tokens[0] == "[" and not any(part[0] == "for" for part in parts):
            return [_literal(part, depth + 1) for part in parts]
        if all(part[1:2] in (["="], [":"]) for part in parts):
            return {part[0].strip('"'): _literal(part[2:], depth + 1) for part in parts}
    return OpaquePlaceholder("".join(tokens))


def _parts(tokens: list[str]) -> list[list[str]]:
    """Split at the commas and line ends that are inside no brackets."""
    parts: list[list[str]] = [[]]
    depth = 0
    for token in tokens:
        depth += (token in _OPENERS) - (token in _CLOSERS)
        if depth == 0 and token in (",", "\n"):
            parts.append([])
        else:
            parts[-1].append(token)
    return [part for part in parts if part]


def _end_of_brackets(text: str, start: int) -> int:
    depth = 0
    for token in _TOKEN.finditer(text, start):
        depth += (token[0] in _OPENERS) - (token[0] in _CLOSERS)
        if depth == 0:
            return token.end()
    return len(text)
