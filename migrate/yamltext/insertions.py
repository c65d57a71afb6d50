"""Tie each new entry of a collection to an original one, beside or in place of which it goes."""

from dataclasses import dataclass, field
from typing import Protocol

from migrate.yamltext.edit_tree import EditEntry, EditNode, SourceEntry
from migrate.yamltext.extents import Extent


class EntryWriter(Protocol):
    """What laying out a collection needs to know about single entries."""

    text: str
    travelling: set[SourceEntry]

    @property
    def gap(self) -> str: ...

    def extent(self, place: SourceEntry) -> Extent: ...
    def left_behind(self, place: SourceEntry) -> list[str]: ...
    def block_entry(self, slot: EditEntry, at: int) -> str: ...
    def flow_entry(self, slot: EditEntry, indent: str | None) -> str: ...


@dataclass(slots=True)
class InsertionPoint:
    """An original entry. One that is gone is replaced by what is `above` and `below` it."""

    place: SourceEntry
    gone: bool
    above: list[EditEntry] = field(default_factory=list)
    below: list[EditEntry] = field(default_factory=list)


def insertion_points(draft: EditNode) -> list[InsertionPoint]:
    result: list[InsertionPoint] = []
    waiting: list[EditEntry] = []
    for slot in draft.slots:
        if slot.resident and slot.place:
            result.append(InsertionPoint(slot.place, slot.gone, above=waiting))
            waiting = []
        elif slot.gone:
            continue
        elif slot.leads or waiting or not result:
            waiting.append(slot)
        else:
            result[-1].below.append(slot)
    result[-1].below += waiting
    return result
