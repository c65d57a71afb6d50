"""Read the replacements and the transformers of a kustomization."""

import os
import pathlib
import re
from collections.abc import Iterator

from migrate.sources.kustomize.build.documents import Location, TreeDocument
from migrate.sources.kustomize.build.field_paths import Syntax
from migrate.sources.kustomize.build.kustomization import (
    is_inline,
)
from migrate.sources.kustomize.build.load_patches import PatchReader
from migrate.sources.kustomize.build.search import NAMES
from migrate.sources.kustomize.build.steps import (
    BuildStep,
    FieldAction,
    FieldStep,
    Rename,
    SelectorStep,
    field_spec,
    unknown_step,
)

_PATCH_TRANSFORMERS = ("PatchTransformer", "PatchJson6902Transformer")
_FIELD_SPEC_TRANSFORMERS = re.compile(
    r"(?:Annotations|Hash|ImageTag|Label|LegacyOrder|Namespace|Prefix|PrefixSuffix|ReplicaCount"
    r"|SortOrder|Suffix)Transformer"
)


class TransformerReader(PatchReader):
    def transformer_entry(self, entry: Location) -> Iterator[BuildStep]:
        remote = len(self.own.remote)
        for doc in self.transformers(entry, self.own.path.parent, set()):
            if doc.file.name in NAMES and not doc.host:
                yield unknown_step(entry, None, "the transformers at {} are themselves patched")
            else:
                yield from self.transformer(entry, doc.root)
        if self.own.remote[remote:]:
            yield unknown_step(entry, None, "the remote transformer at {} may change it")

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
            yield unknown_step(entry, text, "the plugin at {} names its kind, and is not run")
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
            yield unknown_step(
                entry, None, "kmigrate does not know what the transformer at {} does"
            )


def reading(selector: Location, path: Location, syntax: Syntax) -> Iterator[BuildStep]:
    if selector.pairs:
        yield (
            FieldStep(selector, path, syntax, FieldAction.READ)
            if path.text
            else SelectorStep(selector)
        )


def _replacement(entry: Location) -> Iterator[BuildStep]:
    yield from reading(entry / "source", entry / "source" / "fieldPath", Syntax.DOTS)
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
