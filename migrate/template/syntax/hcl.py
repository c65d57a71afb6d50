"""Find the actions of a Terraform template: its `${...}` and `%{...}`."""

import re

from migrate.template.syntax.actions import Action, Role
from migrate.template.syntax.whitespace import tag_action

_TAG = re.compile(
    r"(?<!\$)\$\{(?>(?:[^{}]|\{[^{}]*+\})*)\}"
    r"|(?<!%)%\{~?\s*(?P<word>\w+)(?P<rest>(?>(?:[^{}~]|\{[^{}]*+\})*))~?\}"
)
_ROLES: dict[str | None, Role] = {None: "output", "if": "if", "for": "loop", "else": "else"}


def directives(text: str) -> list[Action]:
    """The interpolations, conditions and loops of a template."""
    return [
        tag_action(tag, _ROLES.get(tag["word"], "end"), tag["rest"] or "", "~")
        for tag in _TAG.finditer(text)
    ]
