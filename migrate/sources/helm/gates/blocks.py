"""Find the blocks of a template's source around a place."""

from collections.abc import Iterator, Sequence

from migrate.sources.helm.templates import parts_of
from migrate.template.syntax.actions import Block, Element, bounds
from migrate.yamltext.splices import Span


def parts_around(text: str, span: Span) -> Iterator[Element]:
    """The parts that hold all of the span, the outermost first."""
    parts: Sequence[Element] = parts_of(text)
    while found := [p for p in parts if bounds(p)[0] <= span.start and span.end <= bounds(p)[1]]:
        yield (part := found[-1])
        sections = part.sections if isinstance(part, Block) else ()
        parts = [inner for _, body in sections for inner in body]


def blocks_around(text: str, span: Span) -> list[Block]:
    return [part for part in parts_around(text, span) if isinstance(part, Block)]


def section_bounds(block: Block, position: int) -> tuple[int, int]:
    """Of a section's body, with the white space that its actions trim."""
    assert block.end is not None
    actions = [*(action for action, _ in block.sections), block.end]
    return actions[position].end, actions[position + 1].start
