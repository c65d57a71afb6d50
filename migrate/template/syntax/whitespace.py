"""The white space that a tag of Jinja or Terraform takes with it."""

import re

from migrate.template.syntax.actions import Action, Role
from migrate.yamltext.lines import line_start

_REST_OF_LINE = re.compile(r"[ \t]*(?:\r?\n|\Z)")
_BEFORE_EMPTY_LINE = re.compile(r"\r?\n(?=\r?\n)")


def tag_action(tag: re.Match[str], role: Role, expression: str, trimmer: str) -> Action:
    """A statement alone on its line stands for the line: in YAML that works, it leaves no trace."""
    text, (start, end) = tag.string, tag.span()
    before, after = tag[0][2] == trimmer, trimmer in tag[0][-3:].rstrip("%#}")[-1:]
    first, rest = line_start(text, start), _REST_OF_LINE.match(text, end)
    # Jinja's trimming reaches into the next line, which then has the tag's own indentation.
    lends_indentation = after and trimmer == "-"
    if role != "output" and rest and not text[first:start].strip() and not lends_indentation:
        return Action(role, first, rest.end(), expression)
    # Ansible drops the line end after a statement. An empty line shows that its author knew.
    if role != "output" and (dropped := _BEFORE_EMPTY_LINE.match(text, end)):
        end = dropped.end()
    return Action(role, start, end, expression, before, after)
