"""Record edits in an edit tree: which entry each one touches, and where a new one belongs.

An edit that passes through an alias is made at the anchor, once. Whether that was right for every
user of the anchor is for the final check to say.
"""

from typing import Any

from migrate.yamltext.carried_comments import block_entries, carry_comments
from migrate.yamltext.edit_tree import EditEntry, EditNode, EditTree, EditValue, NewScalar, value_of
from migrate.yamltext.edits import Copy, Edit, Insert, Move, Remove, Set, WrittenField, dotted, same
from migrate.yamltext.errors import EditRefused
from migrate.yamltext.nodes import Alias, Collection, Path, Tree
from migrate.yamltext.scalars import spell

Trail = list[tuple[EditNode, EditEntry]]


class EditRecorder:
    def __init__(self, tree: Tree) -> None:
        self.edit_tree = EditTree(tree)
        self._has_aliases = bool(tree.shared)
        self._new_values: dict[int, Any] = {}  # of replaced nodes, for their aliases
        root = self.edit_tree.open(tree.root)
        if root is None:
            raise EditRefused("the document is not a mapping or a list")
        self.root = root

    def record(self, edit: Edit) -> None:
        if isinstance(edit, Set) and edit.excerpt:
            self._put(edit.path, _quoted(edit.excerpt), edit.before)
        elif isinstance(edit, Set):
            self._set(edit)
        elif isinstance(edit, Insert):
            if not (self._has_aliases and self._holds(edit.path, edit.value)):
                self._put(edit.path, EditEntry(None, self._item(edit)))
        elif trail := self._trail(edit.path if isinstance(edit, Remove) else edit.source):
            if isinstance(edit, Copy):
                copy = self.edit_tree.copy_entry(trail[-1][1])
                self._put(edit.path, copy.relocated(), edit.before)
            elif isinstance(edit, Move):
                self._move(edit, trail)
            else:
                _take(*trail[-1])
                place = trail[-1][1].place
                if edit.handed_over and place and not place.collection.flow:
                    self.edit_tree.handed_over.append(place)

    def _item(self, edit: Insert) -> EditValue:
        """A new string takes the quotes that all the items of its list have."""
        trail = self._trail(edit.path[:-1]) if isinstance(edit.value, str) else []
        items = self.edit_tree.open(trail[-1][1].value) if trail else None
        if items and items.node:
            styles = {getattr(item, "style", "") for item in items.node.values}
            if styles in ({"'"}, {'"'}) and edit.value.isprintable():
                return NewScalar(edit.value, spell(edit.value, quote=styles.pop()))
        return value_of(edit.value)

    def _set(self, edit: Set) -> None:
        value = value_of(edit.value)
        if not (trail := self._trail(edit.path)):
            self._put(edit.path, EditEntry(None, value), edit.before)
        elif not self._holds(edit.path, edit.value):
            draft, slot = trail[-1]
            is_collection = isinstance(slot.value, Collection | EditNode)
            if not isinstance(slot.value, NewScalar | EditNode):  # once freed, their ids are reused
                self._new_values[id(slot.value)] = edit.value
            if isinstance(value, NewScalar) and not is_collection:
                slot.value = value
            else:
                draft.replace(slot, value)

    def _holds(self, path: Path, data: Any) -> bool:
        if not (trail := self._trail(path)):
            return False
        value = trail[-1][1].value
        value = value.target if isinstance(value, Alias) else value
        if isinstance(value, Collection | EditNode):
            return self._has_aliases and same(self._data(value), data)
        return same(self._new_values.get(id(value), value.data), data)

    def _data(self, value: EditValue) -> Any:
        if (draft := self.edit_tree.open(value)) is None:
            return getattr(value, "data", None)
        if draft.is_mapping:
            return {slot.key: self._data(slot.value) for slot in draft.live}
        return [self._data(slot.value) for slot in draft.live]

    def _move(self, edit: Move, trail: Trail) -> None:
        draft, slot = trail[-1]
        new_key = edit.path[-1]
        if edit.wraps:
            wrapper = EditNode(isinstance(edit.path[len(trail)], str))
            _take(draft, slot)
            draft.add(
                EditEntry(slot.key, wrapper, former_key=slot.written_key),
                draft.slots.index(slot) + 1,
            )
            self._put(edit.path, slot.relocated())
        elif edit.path[:-1] == edit.source[:-1] and isinstance(new_key, str):
            for other in [s for s in draft.live if s.key in (slot.key, new_key) and s is not slot]:
                draft.drop(other)
            slot.key = new_key
        else:
            _take(draft, slot)
            self._put(edit.path, slot.relocated(), edit.before, trail)

    def _trail(self, path: Path) -> Trail:
        """The slot of each part of the path, or nothing if one is missing."""
        trail: Trail = []
        draft: EditNode | None = self.root
        for part in path:
            if trail:
                draft = self.edit_tree.open(trail[-1][1].value)
            if draft is None or (found := self._find(draft, part)) is None:
                return []
            trail.append(found)
        return trail

    def _find(self, draft: EditNode, part: str | int) -> tuple[EditNode, EditEntry] | None:
        """The slot, and the draft that has it, which a merge key may have brought in."""
        if isinstance(part, int):
            return (draft, slot) if (slot := draft.find(part)) else None
        for slot in reversed(draft.live):
            if slot.key == part:
                return draft, slot
            if slot.key == "<<" and (merged := self.edit_tree.open(slot.value)):
                bases = [self.edit_tree.open(item.value) for item in merged.live]
                for base in [merged] if merged.is_mapping else bases:
                    if base and (found := self._find(base, part)):
                        return found
        return None

    def _put(
        self, path: Path, new: EditEntry, before: tuple[str, ...] = (), origin: Trail | None = None
    ) -> None:
        draft = self.root
        for depth, part in enumerate(path[:-1]):
            is_mapping = isinstance(path[depth + 1], str)
            if (found := self._find(draft, part)) is None:
                empty = EditNode(is_mapping)
                _add(draft, part, EditEntry(None, empty), before, origin or [])
                draft = empty
                continue
            owner, slot = found
            child = self.edit_tree.open(slot.value)
            if child is None or (child.node and not child.slots):  # null, `{}` or `[]`
                owner.replace(slot, child := EditNode(is_mapping))
            if child.is_mapping != is_mapping:
                raise EditRefused(f"{dotted(path[: depth + 1])} has an unexpected shape")
            draft = child
        if draft.is_mapping and (old := draft.find(path[-1])):
            _take(draft, old)
            origin = [(draft, old)]
        _add(draft, path[-1], new, before, origin or [])


def _quoted(excerpt: WrittenField) -> EditEntry:
    other = EditRecorder(excerpt.tree)
    copy = other.edit_tree.copy_entry(other._trail(excerpt.path)[-1][1])
    entries = [copy, *block_entries(other.edit_tree, copy.value)]
    carry_comments(excerpt.tree, entries)
    for entry in entries:
        entry.original = None  # it is no place in the document under edit
    return copy.relocated()


def _take(draft: EditNode, slot: EditEntry) -> None:
    """Remove a slot, with the duplicates of its key that it was hiding."""
    hidden = [other for other in draft.live if other.key == slot.key] if draft.is_mapping else []
    for other in hidden or [slot]:
        draft.drop(other)


def _add(
    draft: EditNode, part: str | int, new: EditEntry, before: tuple[str, ...], origin: Trail
) -> None:
    """Add where a person would: above a key that was named, else where the value came from."""
    if isinstance(part, int):
        following = draft.find(part)
        new.leads = part == 0
        position = draft.slots.index(draft.live[part - 1]) + 1 if part and following else 0
        draft.add(new, position if following else None)
        return
    new.key = part
    # Above the first key of a list item, it would take the dash and so change one more line.
    candidates = draft.live[draft.follows_dash :]
    neighbour = next((slot for slot in candidates if slot.key in before), None)
    neighbour = neighbour or next((slot for owner, slot in origin if owner is draft), None)
    if neighbour is None:
        draft.add(new)
    else:
        new.leads = not neighbour.gone
        draft.add(new, draft.slots.index(neighbour) + neighbour.gone)
