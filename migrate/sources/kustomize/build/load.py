"""Read one kustomization: what it takes in, and what it does to that, in Kustomize's order."""

import os
import pathlib
import re
from collections.abc import Iterator

from migrate.kube.objects import name_of
from migrate.sources.kustomize.build.documents import Loader, Location, TreeDocument, TreeFile
from migrate.sources.kustomize.build.field_paths import Syntax
from migrate.sources.kustomize.build.kustomization import (
    EntryLoader,
    Fault,
    Kustomization,
    is_inline,
)
from migrate.sources.kustomize.build.steps import (
    BuildStep,
    FieldAction,
    FieldStep,
    JsonPatch,
    MergePatch,
    PatchSlot,
    Rename,
    SelectorStep,
    Transformer,
    UnreadablePatch,
    field_spec,
)
from migrate.sources.kustomize.json_patch.operations import is_json_patch

_CHARTS_AND_PLUGINS = ("helmCharts", "helmChartInflationGenerator", "generators")
_PATCH_TRANSFORMERS = ("PatchTransformer", "PatchJson6902Transformer")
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
        _Reader(kustomization, loader).read(tree_file.docs[0].root)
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


class _Reader(EntryLoader):
    def read(self, root: Location) -> None:
        own = self.own
        for entry in (*(root / "resources").items, *(root / "bases").items):
            own.resources += self.references(entry)
        for entry in (root / "components").items:
            own.components += [r for r in self.references(entry) if r.is_kustomization]
        for entry in (root / "configurations").items:
            own.configurations += self.tree_file(entry).docs
        own.unseen += [entry for key in _CHARTS_AND_PLUGINS for entry in (root / key).items]
        own.steps += self.steps(root)

    def steps(self, root: Location) -> Iterator[BuildStep]:
        for entry in (root / "patchesStrategicMerge").items:
            yield from self.patches(entry, self.file_or_inline(entry))
        for entry in (root / "patches").items:
            yield from (
                self.patches(entry, self.tree_file(entry)) if entry.text else self.patch(entry)
            )
        yield PatchSlot(root.doc, late=False)
        if namespace := (root / "namespace").text:
            yield Transformer("namespace", FieldAction.SET, namespace)
        yield Rename((root / "namePrefix").text, (root / "nameSuffix").text, namespace)
        for entry in (root / "labels").items:
            yield from _labels(entry)
        for section in ("commonLabels", "commonAnnotations"):
            if pairs := (root / section).pairs:
                yield Transformer(section, FieldAction.MERGE, pairs)
        for entry in (root / "patchesJson6902").items:
            yield from self.patch(entry)
        yield PatchSlot(root.doc, late=True)
        yield from self.replacements(root)
        for entry in (root / "transformers").items:
            for doc in self.transformers(entry, self.own.path.parent, set()):
                yield from self.transformer(entry, doc.root)
        for entry in (root / "vars").items:
            yield from _reading(entry / "objref", entry / "fieldref" / "fieldpath", Syntax.BRACKETS)

    def patch(self, entry: Location) -> Iterator[BuildStep]:
        written = next((s for s in (entry / "patch", entry / "jsonOp") if s.text), None)
        tree_file = self.inline(written) if written else self.tree_file(entry / "path")
        target = entry / "target"
        yield from self.patches(entry, tree_file, target if isinstance(target.data, dict) else None)

    def patches(
        self, entry: Location, tree_file: TreeFile, target: Location | None = None
    ) -> Iterator[BuildStep]:
        if tree_file.problem:
            yield UnreadablePatch(entry, target, None if tree_file.is_opaque else tree_file.text)
            return
        renames = (entry / "options" / "allowNameChange").data is True
        for doc in tree_file.docs:
            root = doc.root
            if target and is_json_patch(root.data):
                yield JsonPatch(root, target)
            elif isinstance(root.data, dict):
                is_list = (root / "kind").text.endswith("List") and not name_of(root.data)
                patches = (root / "items").items if is_list else [root]
                for patch in (patch for patch in patches if patch.pairs):
                    yield MergePatch(patch, target, renames, name_of(patch.data))
            else:
                problem = "this is neither a merge patch, nor a JSON patch with a target"
                self.own.faults.append(Fault(entry, problem))
                yield UnreadablePatch(entry, target, tree_file.text)

    def replacements(self, holder: Location) -> Iterator[BuildStep]:
        for entry in (holder / "replacements").items:
            roots = [entry]
            if (entry / "path").text:
                roots = [doc.root for doc in self.tree_file(entry / "path").docs]
            for root in roots:
                for replacement in root.items or [root]:
                    yield from _replacement(replacement)

    def transformers(
        self, entry: Location, folder: pathlib.Path, entered: set[pathlib.Path]
    ) -> Iterator[TreeDocument]:
        """A folder of transformers is a kustomization that lists them as its resources."""
        if is_inline(entry):
            yield from self.inline(entry).docs
            return
        for _, path, is_kustomization in self.references(entry, folder):
            self.own.files.add(file := pathlib.Path(os.path.realpath(path)))
            docs = self.checked(entry, self.loader.file(file), entry.text).docs
            if not is_kustomization:
                yield from docs
            elif docs and path not in entered:
                entered.add(path)
                for inner in (docs[0].root / "resources").items:
                    yield from self.transformers(inner, path.parent, entered)

    def transformer(self, entry: Location, root: Location) -> Iterator[BuildStep]:
        kind = (root / "kind").text
        if (root / "apiVersion").text != "builtin":
            self.own.unseen.append(entry)
        elif kind in _PATCH_TRANSFORMERS:
            yield from self.patch(root)
        elif kind == "PatchStrategicMergeTransformer":
            for path in (root / "paths").items:
                yield from self.patches(path, self.file_or_inline(path))
            yield from self.patches(root, self.inline(root / "patches"))
        elif kind == "ReplacementTransformer":
            yield from self.replacements(root)
        else:
            yield from _by_field_specs(root, kind)


def _labels(entry: Location) -> Iterator[BuildStep]:
    pairs, section = (entry / "pairs").pairs, "labels"
    if (entry / "includeSelectors").data is True:
        section = "commonLabels"
    elif (entry / "includeTemplates").data is True:
        section = "templateLabels"
    if pairs:
        yield Transformer(section, FieldAction.MERGE, pairs)
        yield from (field_spec(spec, FieldAction.MERGE, pairs) for spec in (entry / "fields").items)


def _reading(selector: Location, path: Location, syntax: Syntax) -> Iterator[BuildStep]:
    if selector.pairs:
        yield (
            FieldStep(selector, path, syntax, FieldAction.READ)
            if path.text
            else SelectorStep(selector)
        )


def _replacement(entry: Location) -> Iterator[BuildStep]:
    yield from _reading(entry / "source", entry / "source" / "fieldPath", Syntax.DOTS)
    for target in (entry / "targets").items:
        selector, rejects = target / "select", tuple((target / "reject").items)
        creates = (target / "options" / "create").data is True
        yield from map(SelectorStep, (selector, *rejects))
        for path in (target / "fieldPaths").items:
            yield FieldStep(
                selector, path, Syntax.DOTS, FieldAction.REPLACE, None, creates, rejects
            )


def _by_field_specs(root: Location, kind: str) -> Iterator[BuildStep]:
    pairs = (root / "labels").pairs or (root / "annotations").pairs
    namespace = (root / "metadata" / "namespace").text if kind == "NamespaceTransformer" else ""
    yield Rename((root / "prefix").text, (root / "suffix").text, namespace)
    for spec in (root / "fieldSpecs").items:
        if pairs:
            yield field_spec(spec, FieldAction.MERGE, pairs)
        else:
            yield field_spec(spec, FieldAction.SET if namespace else FieldAction.READ, namespace)
