"""Read one kustomization: what it takes in, and what it does to that, in Kustomize's order."""

import os
import pathlib
import re
from collections.abc import Callable, Collection, Iterable, Iterator
from typing import Any

from migrate.kube.objects import name_of
from migrate.sources.kustomize.build.documents import Loader, Location, TreeDocument, TreeFile
from migrate.sources.kustomize.build.field_paths import Syntax
from migrate.sources.kustomize.build.kustomization import (
    EntryLoader,
    Fault,
    Kustomization,
    is_inline,
)
from migrate.sources.kustomize.build.search import NAMES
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
    UnknownStep,
    field_spec,
)
from migrate.sources.kustomize.json_patch.operations import is_json_patch

_CHARTS_AND_PLUGINS = ("helmCharts", "helmChartInflationGenerator", "generators")
_PATCH_TRANSFORMERS = ("PatchTransformer", "PatchJson6902Transformer")
_FIELD_SPEC_TRANSFORMERS = re.compile(
    r"(?:Annotations|Hash|ImageTag|Label|LegacyOrder|Namespace|Prefix|PrefixSuffix|ReplicaCount"
    r"|SortOrder|Suffix)Transformer"
)
_FIELDS = frozenset(
    """apiversion kind metadata openapi nameprefix namesuffix namespace commonlabels labels
    commonannotations patchesstrategicmerge patchesjson6902 patches images imagetags replacements
    replicas vars sortoptions resources components crds bases configmapgenerator secretgenerator
    helmglobals helmcharts helmchartinflationgenerator generatoroptions configurations generators
    transformers validators buildmetadata""".split()  # noqa: SIM905
)
_OPTIONS = ("allowNameChange", "allowKindChange")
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


class KustomizationReader(EntryLoader):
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
            "transformers": each("transformers", self._transformer_entry),
            "vars": each(
                "vars",
                lambda entry: _reading(
                    entry / "objref", entry / "fieldref" / "fieldpath", Syntax.BRACKETS
                ),
            ),
        }

    def components(self, holder: Location) -> Iterator[BuildStep]:
        """Notes those that are here. One that is not may patch anything."""
        for entry in (holder / "components").items:
            self.own.components += [r for r in self.references(entry) if r.is_kustomization]
            if entry in self.own.remote:
                yield _unknown(entry, None, "the remote component at {} may patch it")

    def _unknown_fields(self, root: Location) -> Iterator[BuildStep]:
        for key in root.pairs:
            if key.lower() not in _FIELDS:
                yield _unknown(
                    root / key,
                    str(root.pairs[key]),
                    "{} names its kind in a field that kmigrate does not know",
                )
        for entry in (root / "crds").items:
            text = self.tree_file(entry).text
            if "x-kubernetes-" in text and _FIELD_SPEC_IN_SCHEMA.search(text):
                yield _unknown(entry, text, "the schema at {} has Kustomize write to its fields")
        if (entry := root / "openapi" / "path").text:
            tree_file = self.tree_file(entry)
            schema = None if tree_file.is_opaque else tree_file.text
            yield _unknown(entry, schema, "the schema at {} decides how its lists are patched")

    def _transformer_entry(self, entry: Location) -> Iterator[BuildStep]:
        remote = len(self.own.remote)
        for doc in self.transformers(entry, self.own.path.parent, set()):
            if doc.file.name in NAMES and not doc.host:
                yield _unknown(entry, None, "the transformers at {} are themselves patched")
            else:
                yield from self.transformer(entry, doc.root)
        if self.own.remote[remote:]:
            yield _unknown(entry, None, "the remote transformer at {} may change it")

    def patch(self, entry: Location) -> Iterator[BuildStep]:
        if entry.text:
            yield from self.patches(entry, self.tree_file(entry))
            return
        written = next((s for s in (entry / "patch", entry / "jsonOp") if s.text), None)
        tree_file = self.inline(written) if written else self.tree_file(entry / "path")
        target = entry / "target"
        yield from self.patches(entry, tree_file, target if isinstance(target.data, dict) else None)

    def patches(
        self, entry: Location, tree_file: TreeFile, target: Location | None = None
    ) -> Iterator[BuildStep]:
        if tree_file.problem:
            yield UnknownStep(entry, target, None if tree_file.is_opaque else tree_file.text)
            return
        options = [key for key, value in (entry / "options").pairs.items() if value]
        if strange := [key for key in options if key not in _OPTIONS]:
            reason = f"the patch at {{}} has the option {strange[0]}, which kmigrate does not know"
            yield UnknownStep(entry, target, tree_file.text, reason, "")
        for doc in tree_file.docs:
            root = doc.root
            if target and is_json_patch(root.data):
                yield JsonPatch(root, target)
            elif isinstance(root.data, dict):
                is_list = (root / "kind").text.endswith("List") and not name_of(root.data)
                patches = (root / "items").items if is_list else [root]
                for patch in (patch for patch in patches if patch.pairs):
                    yield merge_patch(patch, target, options)
            else:
                problem = "this is neither a merge patch, nor a JSON patch with a target"
                self.own.faults.append(Fault(entry, problem))
                yield UnknownStep(entry, target, tree_file.text)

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
        """A folder of transformers is a kustomization that lists them as its resources.

        If it patches them too, its own document is among those given.
        """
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
                if any(
                    key.lower().startswith(("patch", "replacements", "components"))
                    for key in docs[0].root.pairs
                ):
                    yield docs[0]
                for inner in (docs[0].root / "resources").items:
                    yield from self.transformers(inner, path.parent, entered)

    def transformer(self, entry: Location, root: Location) -> Iterator[BuildStep]:
        kind = (root / "kind").text
        if (root / "apiVersion").text != "builtin":
            self.own.unseen.append(entry)
            text = str({key: value for key, value in root.pairs.items() if key != "kind"})
            yield _unknown(entry, text, "the plugin at {} names its kind, and is not run")
        elif kind in _PATCH_TRANSFORMERS:
            yield from self.patch(root)
        elif kind == "PatchStrategicMergeTransformer":
            for path in (root / "paths").items:
                yield from self.patches(path, self.file_or_inline(path))
            yield from self.patches(root, self.inline(root / "patches"))
        elif kind == "ReplacementTransformer":
            yield from self.replacements(root)
        elif _FIELD_SPEC_TRANSFORMERS.fullmatch(kind):
            yield from _by_field_specs(root, kind)
        else:
            yield _unknown(entry, None, "kmigrate does not know what the transformer at {} does")


def merge_patch(
    patch: Location, target: Location | None, options: Collection[str] = ()
) -> MergePatch:
    renames, changes_kind = (option in options for option in _OPTIONS)
    name = (patch / "metadata" / "name").text or name_of(patch.data)
    return MergePatch(patch, target, renames, name, changes_kind)


def renaming(rename: Rename) -> list[BuildStep]:
    if rename.namespace:
        return [Transformer("namespace", FieldAction.SET, rename.namespace), rename]
    return [rename]


def adding(section: str, pairs: dict[str, Any]) -> list[BuildStep]:
    return [Transformer(section, FieldAction.MERGE, pairs)] if pairs else []


def _unknown(entry: Location, text: str | None, reason: str) -> UnknownStep:
    return UnknownStep(entry, None, text, reason, advice="")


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
