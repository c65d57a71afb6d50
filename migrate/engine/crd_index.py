"""Find the CRDs of a kind among those of the run and of --crds, and parse no others."""

import re
from functools import cached_property

from migrate.engine.inventory import Inventory, ManifestFile
from migrate.kube.crds import CRD, Crd, read_crd
from migrate.kube.objects import Api, objects

_WORD = re.compile(r"""\b(?:group|kind)["']?\s*:\s*["']?([\w.-]+)""")


class CrdIndex:
    def __init__(self, inventory: Inventory) -> None:
        self._inventory = inventory
        self._parsed: dict[tuple[ManifestFile, int], list[Crd]] = {}
        self._kinds: dict[tuple[str, str], list[Crd]] = {}

    def of_kind(self, api: Api) -> list[Crd]:
        """Several, where a repository holds several clusters."""
        key = (api.group, api.kind)
        if key not in self._kinds:
            places = self._places.get(api.group, {}) if "." in api.group else {}
            crds = (
                crd for p in places if p in self._places.get(api.kind, ()) for crd in self._read(*p)
            )
            self._kinds[key] = [crd for crd in crds if (crd.group, crd.kind) == key]
        return self._kinds[key]

    def one_of_group(self, group: str) -> Crd | None:
        """That which is quickest to read."""
        places = sorted(self._places.get(group, ()), key=lambda p: len(p[0].pieces[p[1]][1]))
        return next((crd for p in places for crd in self._read(*p) if crd.group == group), None)

    @cached_property
    def _places(self) -> dict[str, dict[tuple[ManifestFile, int], None]]:
        """The documents that may hold a CRD, by each group and kind that they name."""
        found: dict[str, dict[tuple[ManifestFile, int], None]] = {}
        for file in (*self._inventory.mentioning(CRD), *self._inventory.given_crds):
            for index, (_, text) in enumerate(file.pieces):
                words = dict.fromkeys(_WORD.findall(text)) if CRD in text else {}
                for word in words if words.keys() & {CRD, f"{CRD}List"} else ():
                    found.setdefault(word, {})[file, index] = None
        return found

    def _read(self, file: ManifestFile, index: int) -> list[Crd]:
        if (file, index) not in self._parsed:
            found = (data for _, data in objects(file.data(index)) if data["kind"] == CRD)
            self._parsed[file, index] = [*filter(None, (read_crd(one, file.path) for one in found))]
        return self._parsed[file, index]
