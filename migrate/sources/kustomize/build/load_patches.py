"""Read the entries of a kustomization that are patches."""

from collections.abc import Collection, Iterator

from migrate.kube.objects import name_of
from migrate.sources.kustomize.build.documents import Location, TreeFile
from migrate.sources.kustomize.build.kustomization import (
    EntryLoader,
    Fault,
)
from migrate.sources.kustomize.build.steps import (
    BuildStep,
    JsonPatch,
    MergePatch,
    UnknownStep,
)
from migrate.sources.kustomize.json_patch.operations import is_json_patch

_OPTIONS = ("allowNameChange", "allowKindChange")


class PatchReader(EntryLoader):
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


def merge_patch(
    patch: Location, target: Location | None, options: Collection[str] = ()
) -> MergePatch:
    renames, changes_kind = (option in options for option in _OPTIONS)
    name = (patch / "metadata" / "name").text or name_of(patch.data)
    return MergePatch(patch, target, renames, name, changes_kind)
