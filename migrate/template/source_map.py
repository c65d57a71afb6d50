"""Carry the splices of a projection over to the template's source."""

import re
from collections.abc import Iterator, Sequence

from migrate.template.documents import ObjectView
from migrate.template.minimal_splices import minimal_splices
from migrate.template.projection import COLUMNS, Projection, Segment
from migrate.yamltext.errors import EditRefused
from migrate.yamltext.lines import begins_line, line_end, shift
from migrate.yamltext.splices import FileSplice, Span, Splice

_WORD = re.compile(r"[\w./-]+")
_COMPUTED = "the field that must change is computed by a template action"


def map_splices(view: ObjectView, splices: Sequence[Splice]) -> list[FileSplice]:
    """`splices` are those for the view's document. Raises `EditRefused`."""
    splices = [splice.shifted(view.doc.start) for splice in splices]
    splices = [_as_insertion(view.doc.projection.text, splice) for splice in splices]
    replacements = [splice for splice in splices if splice.start < splice.end]
    made = [
        map_insertion(view, splice.start, splice.text)._replace(is_entry="\n" in splice.text)
        for splice in splices
        if splice.start == splice.end
    ]
    for splice in minimal_splices(view.doc.projection.text, replacements):
        if columns := _new_columns(view.doc.projection, splice):
            made.append(columns)
        elif splice.start == splice.end:
            made.append(map_insertion(view, splice.start, splice.text))
        else:
            made += _replacement(view, _within_its_branch(view.doc.projection, splice))
    return made


def _as_insertion(text: str, splice: Splice) -> Splice:
    """A key with no value is written anew with its first entries, though only those are new."""
    old = text[splice.start : splice.end]
    if old.endswith(":") and splice.text.startswith((f"{old}\n", f"{old}\r\n")):
        return Splice(splice.end, splice.end, splice.text.removeprefix(old))
    return splice


def map_insertion(view: ObjectView, offset: int, text: str) -> FileSplice:
    """Text that starts with a line break joins what is before it, and any other what follows."""
    projection = view.doc.projection
    follows = text.startswith(("\n", "\r\n")) or offset == len(projection.text)
    index = projection.index(offset - follows)
    segment = projection.segments[index]
    if follows and segment.caller and _ends_include(view, segment, offset):
        file, _, at = segment.caller
        return FileSplice(Span(file, at, at), _as_source(view, text, 0))
    if segment.after and "\n" in text[:2] and offset == projection.starts[index + 1]:
        file, at, _ = segment.after
    elif segment.output:
        file, start, end = segment.output.span
        at = end if follows else start
    elif segment.editable:
        file, at = segment.place.file, segment.place.start + offset - projection.starts[index]
    else:
        raise EditRefused(_COMPUTED)
    return FileSplice(Span(file, at, at), _as_source(view, text, segment.margin))


def _ends_include(view: ObjectView, segment: Segment, offset: int) -> bool:
    """Whether this is the end of a part that the object takes from elsewhere."""
    projection = view.doc.projection
    if view.key_segment(("kind",)).caller == segment.caller:
        return False
    rest = projection.text[offset:]
    visible = offset + len(rest) - len(rest.lstrip())
    return (
        not rest.strip() or projection.segments[projection.index(visible)].caller != segment.caller
    )


def _new_columns(projection: Projection, splice: Splice) -> FileSplice | None:
    """Where an action indents its own output, a new indentation is a new number in it."""
    text, (start, end, new) = projection.text, splice
    if (text[start:end] + new).strip(" ") or not begins_line(text, start):
        return None
    rest = text[end : line_end(text, end)]
    segment = projection.segments[projection.index(end + len(rest) - len(rest.lstrip()))]
    if not (output := segment.output) or segment.caller != output.span:
        return None
    if len(found := list(COLUMNS.finditer(output.text))) != 1:
        return None
    columns = int(found[0][0]) + len(new) - (end - start)
    file, at, _ = output.span
    return FileSplice(Span(file, at + found[0].start(), at + found[0].end()), str(columns))


def _within_its_branch(projection: Projection, splice: Splice) -> Splice:
    """A line goes with the break after it, where an action stands between it and the one before."""
    index = projection.index(splice.start)
    lead = projection.text[splice.start : projection.starts[index + 1]]
    if splice.text or lead.strip() or splice.start + len(lead) >= splice.end:
        return splice
    is_apart = projection.segments[index].place.end != projection.segments[index + 1].place.start
    last = projection.index(splice.end - 1)
    follows = projection.text.startswith(lead, splice.end, projection.starts[last + 1])
    return splice.shifted(len(lead)) if is_apart and follows else splice


def _replacement(view: ObjectView, splice: Splice) -> Iterator[FileSplice]:
    projection, text = view.doc.projection, splice.text
    visible = (one for one in projection.between(splice.start, splice.end) if one.text.strip())
    if not text and any(one.after for one in visible):
        raise EditRefused("a line that must go holds an `if`")
    for index in range(projection.index(splice.start), projection.index(splice.end - 1) + 1):
        segment, at = projection.segments[index], projection.starts[index]
        start, end = max(splice.start - at, 0), min(splice.end - at, len(segment.text))
        kept = segment.text[start:end]
        if at + end < splice.end and not segment.is_placeholder and text.startswith(kept):
            text = text.removeprefix(kept)  # as the group does in `group/{{ .Values.version }}`
            continue
        if segment.output and segment.output.word and not _WORD.fullmatch(text):
            raise EditRefused(_COMPUTED)
        if segment.is_placeholder and segment.caller is None and end - start == len(segment.text):
            span = segment.place
        elif segment.editable and not segment.is_placeholder:
            span = segment.part(start, end).place
        elif segment.text.strip() or text:
            raise EditRefused(_COMPUTED)
        else:
            continue
        yield FileSplice(span, _as_source(view, text, segment.margin))
        text = ""


def _as_source(view: ObjectView, text: str, margin: int) -> str:
    """New text, with the actions that its placeholders stand for."""
    text = shift(text.replace("\r\n", "\n"), -margin)
    for segment in view.doc.segments if "{{" in text else ():
        if segment.output and segment.is_placeholder and segment.text in text:
            if segment.caller == segment.output.span or segment.output.shape:
                raise EditRefused("a block from `include` or `toYaml` would have to move")
            text = text.replace(segment.text, segment.output.text)
    return text
