"""Jinja templates of manifests, as Ansible's `template` renders them."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from migrate.engine.migrator import Migrator
from migrate.engine.nested import migrate_object
from migrate.engine.outcome import Rewritten
from migrate.kube.objects import Object
from migrate.sources.embedded.context import HostContext
from migrate.sources.embedded.excerpts import report_only
from migrate.sources.embedded.templates import rewrite_projected
from migrate.template.syntax.actions import (
    Action,
    Block,
    Element,
    TemplateError,
    parse_blocks,
)
from migrate.template.syntax.jinja import lex_jinja


def rewrite_jinja(
    text: str,
    migrator: Migrator,
    neighbours: Callable[[], Iterable[Object]] = tuple,
    *,
    partial: bool = False,
) -> Rewritten:
    try:
        rewritten = rewrite_projected(
            text,
            lex_jinja,
            migrator,
            lambda data, context, ignored: migrate_object(data, migrator, context, ignored),
            HostContext(partial, neighbours),
        )
    except TemplateError as error:
        return report_only(text, migrator, f"its template cannot be read: {error}")
    unseen = report_only(_only(text, _unrendered(parse_blocks(text, lex_jinja(text)))), migrator)
    return replace(rewritten, findings=[*rewritten.findings, *unseen.findings])


def _unrendered(parts: Iterable[Element], within: bool = False) -> Iterator[tuple[int, int]]:
    """What the projection passes over: statements such as `set`, and the bodies of macros."""
    for part in parts:
        if isinstance(part, Block):
            for action, body in part.sections:
                yield from _unrendered(body, within or action.role == "define")
        elif within or (isinstance(part, Action) and part.role == "silent"):
            yield part.start, part.end


def _only(text: str, spans: Iterable[tuple[int, int]]) -> str:
    """The text with all else blanked out, comments too, so that places stay."""
    kept = list(re.sub(r"[^\n]", " ", text))
    for start, end in spans:
        if not text[start:end].lstrip().startswith("{#"):
            kept[start:end] = text[start:end]
    return "".join(kept)
