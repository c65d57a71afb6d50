"""Read one kustomization: what it takes in, and what it does to that, in Kustomize's order."""

import os
import pathlib
import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from migrate.sources.kustomize.build.documents import Loader, Location
from migrate.sources.kustomize.build.field_paths import Syntax
from migrate.sources.kustomize.build.kustomization import (
    Kustomization,
)
from migrate.sources.kustomize.build.load_transformers import TransformerReader, reading
from migrate.sources.kustomize.build.steps import (
    BuildStep,
    FieldAction,
    PatchSlot,
    Rename,
    Transformer,
    field_spec,
    unknown_step,
)

_CHARTS_AND_PLUGINS = ("helmCharts", "helmChartInflationGenerator", "generators")
_FIELDS = frozenset(
    """apiversion kind metadata openapi nameprefix namesuffix namespace commonlabels labels
    commonannotations patchesstrategicmerge patchesjson6902 patches images imagetags replacements
    replicas vars sortoptions resources components crds bases configmapgenerator secretgenerator
    helmglobals helmcharts helmchartinflationgenerator generatoroptions configurations generators
    transformers validators buildmetadata""".split()  # noqa: SIM905
)
_FIELD_SPEC_IN_SCHEMA = re.compile(
    r"x-kubernetes-(?:annotation|label-selector|identity|object-ref)"
)
_SECTION = re.compile(r"^(?:# ?)?(\w+):", re.MULTILINE)
_COMMENTED_ENTRY = re.compile(r"^[ \t]*#[ \t]*- +(?:path: +)?(\S+)", re.MULTILINE)


def load_kustomization(path: pathlib.Path, loader: Loader) -> Kustomization:
    file = pathlib.Path(os.path.realpath(path))
    kustomization, tree_file = Kustomization(path, files={file}), loader.file(file)
    if tree_file.problem or (
        tree_file.docs and not isinstance(tree_file.docs[0].document.data, dict)
    ):
        kustomization.problem = tree_file.problem or "it is not a mapping"
    elif tree_file.docs:
        kustomization.doc = tree_file.docs[0]
        kustomization.holder = tree_file.docs[0].root
        KustomizationReader(kustomization, loader).read(tree_file.docs[0].root)
        for patch in _commented_patches(tree_file.text, path.parent):
            kustomization.files.add(patch)
            kustomization.switched_off += loader.file(patch).docs
    return kustomization


def _commented_patches(text: str, folder: pathlib.Path) -> Iterator[pathlib.Path]:
    _, *parts = _SECTION.split(text)
    for key, section in zip(parts[::2], parts[1::2], strict=True):
        if key in ("patches", "patchesStrategicMerge"):
            paths = (folder / name for name in _COMMENTED_ENTRY.findall(section))
            yield from (pathlib.Path(os.path.realpath(p)) for p in paths if os.path.isfile(p))


class KustomizationReader(TransformerReader):
    def read(self, root: Location) -> None:
        own = self.own
        for entry in (*(root / "resources").items, *(root / "bases").items):
            own.resources += self.references(entry)
        for entry in (root / "configurations").items:
            own.configurations += self.tree_file(entry).docs
        own.unseen += [entry for key in _CHARTS_AND_PLUGINS for entry in (root / key).items]
        unknown = [*self.components(root), *self._unknown_fields(root)]
        own.stages = {key: [*steps] for key, steps in self._stages(root, unknown).items()}

    def _stages(self, root: Location, unknown: list[BuildStep]) -> dict[str, Iterable[BuildStep]]:
        def each(key: str, read: Callable[[Location], Iterable[BuildStep]]) -> list[BuildStep]:
            return [step for entry in (root / key).items for step in read(entry)]

        names = ((root / key).text for key in ("namePrefix", "nameSuffix", "namespace"))
        return {
            "components": unknown,
            "patchesStrategicMerge": each(
                "patchesStrategicMerge",
                lambda entry: self.patches(entry, self.file_or_inline(entry)),
            ),
            "patches": [*each("patches", self.patch), PatchSlot(root, late=False)],
            "names": renaming(Rename(*names)),
            "labels": each("labels", _labels),
            **{
                key: adding(key, (root / key).pairs)
                for key in ("commonLabels", "commonAnnotations")
            },
            "patchesJson6902": [*each("patchesJson6902", self.patch), PatchSlot(root, late=True)],
            "replacements": self.replacements(root),
            "transformers": each("transformers", self.transformer_entry),
            "vars": each(
                "vars",
                lambda entry: reading(
                    entry / "objref", entry / "fieldref" / "fieldpath", Syntax.BRACKETS
                ),
            ),
        }

    def components(self, holder: Location) -> Iterator[BuildStep]:
        """Notes those that are here. One that is not may patch anything."""
        for entry in (holder / "components").items:
            self.own.components += [r for r in self.references(entry) if r.is_kustomization]
            if entry in self.own.remote:
                yield unknown_step(entry, None, "the remote component at {} may patch it")

    def _unknown_fields(self, root: Location) -> Iterator[BuildStep]:
        for key in root.pairs:
            if key.lower() not in _FIELDS:
                yield unknown_step(
                    root / key,
                    str(root.pairs[key]),
                    "{} names its kind in a field that kmigrate does not know",
                )
        for entry in (root / "crds").items:
            text = self.tree_file(entry).text
            if "x-kubernetes-" in text and _FIELD_SPEC_IN_SCHEMA.search(text):
                yield unknown_step(
                    entry, text, "the schema at {} has Kustomize write to its fields"
                )
        if (entry := root / "openapi" / "path").text:
            tree_file = self.tree_file(entry)
            schema = None if tree_file.is_opaque else tree_file.text
            yield unknown_step(entry, schema, "the schema at {} decides how its lists are patched")


def renaming(rename: Rename) -> list[BuildStep]:
    if rename.namespace:
        return [Transformer("namespace", FieldAction.SET, rename.namespace), rename]
    return [rename]


def adding(section: str, pairs: dict[str, Any]) -> list[BuildStep]:
    return [Transformer(section, FieldAction.MERGE, pairs)] if pairs else []


def _labels(entry: Location) -> Iterator[BuildStep]:
    pairs, section = (entry / "pairs").pairs, "labels"
    if (entry / "includeSelectors").data is True:
        section = "commonLabels"
    elif (entry / "includeTemplates").data is True:
        section = "templateLabels"
    if pairs:
        yield Transformer(section, FieldAction.MERGE, pairs)
        yield from (field_spec(spec, FieldAction.MERGE, pairs) for spec in (entry / "fields").items)
