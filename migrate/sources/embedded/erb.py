"""Find the actions of an ERB template: https://docs.ruby-lang.org/en/master/ERB.html."""

import re

from migrate.template.syntax.actions import Action, Role, TemplateError
from migrate.yamltext.lines import line_start

_TAG = re.compile(r"<%(?!%)(?P<mark>[=#]?)-?(?P<code>.*?)(?:-?%>|(?P<unclosed>\Z))", re.DOTALL)
_REST_OF_LINE = re.compile(r"[ \t]*(?:\r?\n|\Z)")
_LOOP = re.compile(r"\A(?:for|while|until)\b|(?:\bdo|\{)\s*(?:\|[^|]*\|)?\Z")
_ROLES: dict[str, Role] = {
    "if": "if",
    "unless": "if",
    "else": "else",
    "elsif": "else",
    "end": "end",
    "}": "end",
}


def lex_erb(text: str) -> list[Action]:
    actions = []
    for tag in _TAG.finditer(text):
        if tag["unclosed"] is not None:
            raise TemplateError("a `<%` is never closed", tag.start())
        code, (start, end) = tag["code"].strip(), tag.span()
        role = _role(tag["mark"], code)
        first, rest = line_start(text, start), _REST_OF_LINE.match(text, end)
        if role != "output" and rest and not text[first:start].strip():
            start, end = first, rest.end()  # alone on its line, it leaves no trace in YAML
        condition = re.sub(r"\A(?:els)?if\b|\Aelse\Z", "", code) if role != "output" else ""
        actions.append(Action(role, start, end, condition))
    return actions


def _role(mark: str, code: str) -> Role:
    if mark:
        return "output" if mark == "=" else "silent"
    word = re.split(r"[\s(]", code, maxsplit=1)[0]
    return _ROLES.get(word) or ("loop" if _LOOP.search(code) else "silent")
