"""Find the actions of a Go template: https://pkg.go.dev/text/template."""

import re

from migrate.template.syntax.actions import Action, Role, TemplateError

QUOTED = r""""(?>(?:[^"\\\n]|\\.)*)"|`[^`]*+`|'(?>(?:[^'\\\n]|\\.)*)'"""

_ACTION = re.compile(
    rf"""\{{\{{(?P<before>-\s)?
    (?:\s*+/\*(?s:.*?)\*/\s*?|(?P<body>(?>(?:{QUOTED}|(?!\s-\}}\}}|\}}\}})[^"`'])*)))
    (?P<after>\s-)?\}}\}}""",
    re.VERBOSE,
)
_KEYWORD = re.compile(r"(else\s+(?:if|with)|if|with|range|define|block|else|end|break|continue)\b")
_OPENING = re.compile(r"\{\{-?\s*(?:else\s+)?(\w*)")
_ASSIGNMENT = re.compile(r"\$\w*\s*:?=")
_ROLES: dict[str, Role] = {
    "if": "if",
    "with": "if",
    "range": "loop",
    "define": "define",
    "block": "define",
    "else": "else",
    "end": "end",
}


def lex_go(text: str) -> list[Action]:
    """Raises `TemplateError`."""
    actions, start = [], 0
    while (start := text.find("{{", start)) >= 0:
        if not (match := _ACTION.match(text, start)):
            raise TemplateError("this action is not closed", start)
        expression = (match["body"] or "").strip()
        role: Role = "output"
        if word := _KEYWORD.match(expression):
            role = _ROLES.get(word[0].split()[0], "silent")
            expression = expression[word.end() :].lstrip()
        elif not expression or _ASSIGNMENT.match(expression):
            role = "silent"
        trims = bool(match["before"]), bool(match["after"])
        actions.append(Action(role, start, match.end(), expression, *trims))
        start = match.end()
    return actions


def keyword(text: str, action: Action) -> str:
    """The word that opens an action, after any `else`."""
    opening = _OPENING.match(text, action.start)
    return opening[1] if opening else ""
