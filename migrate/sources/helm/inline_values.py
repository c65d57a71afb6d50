"""Blocks that come from values: show the rules their defaults, and send edits back to them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from migrate.engine.outcome import Outcome
from migrate.kube.workloads import POD_LABELS
from migrate.sources.helm.partial_eval.value import MUTATED, PartialValue
from migrate.sources.helm.values import EACH, UNKNOWN, ValuesNode
from migrate.template.ast import OutputNode
from migrate.template.dialect import VariantOutcome, map_outcome
from migrate.template.documents import ObjectView, VariantDocument
from migrate.template.source_map import map_insertion
from migrate.yamltext import editor
from migrate.yamltext.edits import Copy, Edit, Insert, Move, Remove, Set, apply_edits, get
from migrate.yamltext.errors import EditRefused
from migrate.yamltext.lines import begins_line, column, shift
from migrate.yamltext.nodes import Path
from migrate.yamltext.parse import parse
from migrate.yamltext.placeholders import Unknown
from migrate.yamltext.splices import FileSplice, Span, apply_splices
from migrate.yamltext.tracing import destination, is_within

# Outputs as other values would fill them, by their place and their meaning.
Overridden = Mapping[Span, Mapping[str, OutputNode]]

_DUMPED = re.compile(r"(?<![\w\"])[$.][\w.]*")
_KEY = re.compile(r"[^:]*:")


class InlinedValue(NamedTuple):
    path: Path  # in the object that the rules see
    output: OutputNode
    places: tuple[ValuesNode, ...]  # none, if the default is empty
    is_added: bool = False  # an item for which the template's own list has no place


@dataclass(slots=True)
class SplitEdits:
    own: list[Edit] = field(default_factory=list)
    in_values: list[tuple[ValuesNode, Edit]] = field(default_factory=list)
    in_empty: list[tuple[InlinedValue, Edit]] = field(default_factory=list)
    refilled: frozenset[Span] = frozenset()  # the outputs whose values change


class InlinedObject:
    """An object with the defaults of its blocks filled in."""

    def __init__(self, view: ObjectView, overridden: Overridden | None = None) -> None:
        self._view, self._overridden = view, overridden or {}
        self._candidates = _block_candidates(view.doc)
        self._spans = set[Span]().union(*self._candidates.values())
        self.inlines: list[InlinedValue] = []
        self.data = self._filled(view.data, ()) if self._candidates else view.data

    def _filled(self, value: Any, path: Path) -> Any:
        if isinstance(value, dict):
            if path == POD_LABELS:
                return value  # a selector never rests on a block
            filled: dict[str, Any] = {}
            for key, inner in value.items():
                if isinstance(key, Unknown):
                    filled.update(self._entries(value, (*path, key)))
                elif isinstance(inner, dict | list | Unknown):
                    filled[key] = self._filled(inner, (*path, key))
                else:
                    filled[key] = inner
            return filled
        if isinstance(value, list):
            return self._items(value, path)
        if (
            path != POD_LABELS
            and self._may_be_block(value)
            and (output := self._block(self._view.output(path)))
        ):
            term: PartialValue = output.value
            is_one = EACH not in (term.path or ()) or len(term.places) < 2
            if is_one and term.default.value is not UNKNOWN:
                usual = term.default.value or None
                self.inlines.append(InlinedValue(path, output, term.places if usual else ()))
                return usual
        return value

    def _entries(self, mapping: dict[str, Any], path: Path) -> Iterator[tuple[str, Any]]:
        key = path[-1]
        assert isinstance(key, str)
        is_bare = self._may_be_block(key) and mapping[key] is None
        output = self._block(self._view.key_segment(path).output) if is_bare else None
        if output is None or not isinstance(usual := output.value.default.value or {}, dict):
            yield key, self._filled(mapping[key], path)
            return
        self.inlines.append(InlinedValue(path, output, ()))
        for name, value in usual.items():
            places = tuple(below for top in output.value.places for below in top.below((name,)))
            self.inlines.append(InlinedValue((*path[:-1], name), output, places))
            yield name, value

    def _items(self, items: list[Any], path: Path) -> list[Any]:
        """A block's first item takes its place and the rest go last, so that no index shifts."""
        filled: list[Any] = [None] * len(items)
        for index, item in enumerate(items):
            at = (*path, index)
            output = self._block(self._view.output(at)) if self._may_be_block(item) else None
            if output is None:
                filled[index] = self._filled(item, at)
                continue
            term: PartialValue = output.value
            found = [p for top in term.places for p in _as_items(top)]
            self.inlines.append(InlinedValue(at, output, tuple(found[:1])))
            filled[index] = found[0].data if found else None
            for place in found[1:]:
                self.inlines.append(
                    InlinedValue((*path, len(filled)), output, (place,), is_added=True)
                )
                filled.append(place.data)
        return filled

    def _may_be_block(self, value: Any) -> bool:
        return isinstance(value, Unknown) and value in self._candidates

    def _block(self, output: OutputNode | None) -> OutputNode | None:
        """The output, if a collection from the values fills it."""
        if output is None or (output.value.path or ())[:1] != ("Values",):
            return None
        if MUTATED in output.value.reads or output.span not in self._spans:
            return None
        output = self._overridden.get(output.span, {}).get(output.meaning, output)
        if output.shape:
            return output
        usual = output.value.default.value
        return output if usual is not UNKNOWN and not usual else None

    def routed(self, edits: Sequence[Edit]) -> SplitEdits:
        """Raises `EditRefused`."""
        routed, inlines = SplitEdits(), self.inlines
        for edit in edits:
            inlined = _holder(inlines, edit.path, edit)
            if isinstance(edit, Move | Copy) and _source_holder(inlines, edit) != inlined:
                raise EditRefused("a field would have to move between the template and its values")
            if inlined is None:
                routed.own.append(_in_template(edit, inlines))
                moved = ((one, destination(one.path, [edit])) for one in inlines)
                inlines = [one._replace(path=path) for one, path in moved if path]
            elif len(inlined.places) > 1:
                raise EditRefused(
                    f"{inlined.output.value.name} must change, and is set in two places"
                )
            elif inlined.places:
                place = inlined.places[0]
                routed.in_values.append((place, _rebased(edit, inlined.path, place.path)))
                routed.refilled |= {inlined.output.span}
            else:
                routed.in_empty.append((inlined, edit))
        return routed


def _block_candidates(doc: VariantDocument) -> dict[str, set[Span]]:
    """The outputs that a collection fills, or that stand where one could, by their placeholder."""
    projection, first = doc.projection, doc.projection.index(doc.start)
    found: dict[str, set[Span]] = {}
    previous = None
    for index, segment in enumerate(doc.segments, first):
        output = segment.output
        if output and output.value.path:
            # Its first segment may be a dash that the projection put before it.
            start = projection.starts[index - (previous is output)]
            if output.shape or output.value.is_dumped or begins_line(projection.text, start):
                found.setdefault(segment.text, set()).add(output.span)
        previous = output
    return found


def _as_items(place: ValuesNode) -> Iterator[ValuesNode]:
    return place.below((EACH,) if isinstance(place.data, list) else ())


def _holder(inlines: Sequence[InlinedValue], path: Path, edit: Edit) -> InlinedValue | None:
    is_beside = isinstance(edit, Insert | Move | Copy)
    inside = (g for g in inlines if is_within(path, g.path) and not (is_beside and path == g.path))
    return next(inside, None)


def _source_holder(inlines: Sequence[InlinedValue], edit: Move | Copy) -> InlinedValue | None:
    """A block that is a whole value moves with its key, which is the template's."""
    inlined = next((one for one in inlines if is_within(edit.source, one.path)), None)
    is_whole = (
        inlined
        and inlined.path == edit.source
        and inlined.places in ((), inlined.output.value.places)
    )
    return None if is_whole else inlined


def _in_template(edit: Edit, inlines: Sequence[InlinedValue]) -> Edit:
    if isinstance(edit, Set | Remove) and any(is_within(g.path, edit.path) for g in inlines):
        raise EditRefused("a block that comes from the values would be lost")
    *parent, index = edit.path
    if not isinstance(index, int):
        return edit
    added = {inlined.path for inlined in inlines if inlined.is_added}
    return replace(edit, path=(*parent, index - sum((*parent, i) in added for i in range(index))))


def _rebased(edit: Edit, old: Path, new: Path) -> Edit:
    if isinstance(edit, Move | Copy):
        edit = replace(edit, source=new + edit.source[len(old) :])
    return replace(edit, path=new + edit.path[len(old) :])


def attempt_with_values(view: ObjectView, outcome: Outcome, routed: SplitEdits) -> VariantOutcome:
    """Raises `EditRefused`."""
    attempt = map_outcome(view, replace(outcome, edits=tuple(routed.own)))
    if attempt.is_refused:
        return attempt
    splices, edits = [*attempt.splices, *_values_splices(routed.in_values)], routed.own
    for inlined in {inlined.path: inlined for inlined, _ in routed.in_empty}.values():
        # Where the user fills the block, there is no default to change.
        if view.doc.variant.get(inlined.output.value.name) is not True:
            own = [edit for other, edit in routed.in_empty if other.path == inlined.path]
            value = (
                get(apply_edits({}, *own), inlined.path) if _are_defaults(own, inlined) else None
            )
            splices += _fallback(view, inlined, value)
            edits = [*edits, Set(inlined.path, value)]
    return replace(attempt, splices=tuple(splices), edits=tuple(edits), refilled=routed.refilled)


def _are_defaults(edits: Sequence[Edit], inlined: InlinedValue) -> bool:
    has_keys_only = all(isinstance(part, str) for edit in edits for part in edit.path)
    return has_keys_only and all(isinstance(edit, Set) for edit in edits)


def _values_splices(edits: Sequence[tuple[ValuesNode, Edit]]) -> Iterator[FileSplice]:
    for file, tree in {place.file: place.tree for place, _ in edits}.items():
        for splice in editor.edit(tree, [edit for place, edit in edits if place.file == file]):
            yield FileSplice(Span(file, splice.start, splice.end), splice.text)


def _fallback(view: ObjectView, inlined: InlinedValue, value: object) -> list[FileSplice]:
    """Write `value` in the template, for when the block is empty.

    In values.yaml it would be merged into whatever a user sets there, and could clash with that.
    """
    text, start = view.doc.projection.text, view.offset(inlined.path)
    dumped, key = _DUMPED.search(inlined.output.text), _KEY.match(text, start)
    if not (dumped and key and isinstance(value, dict)):
        raise EditRefused(f"{inlined.output.value.name} is empty by default, and must change")
    tree = parse("block:")
    block = apply_splices(tree.text, editor.edit(tree, [Set(("block",), value)], file=text))
    lines = shift(block.removeprefix(tree.text).rstrip().replace("\r", ""), column(text, start))
    indent = lines[: len(lines) - len(lines.lstrip())]
    opening = map_insertion(view, key.end(), f"{indent}{{{{- if {dumped[0]} }}}}")
    file, _, end = inlined.output.span
    closing = f"{indent}{{{{- else }}}}{lines}{indent}{{{{- end }}}}"
    margin = view.key_segment(inlined.path).margin
    return [opening, FileSplice(Span(file, end, end), shift(closing, -margin))]
