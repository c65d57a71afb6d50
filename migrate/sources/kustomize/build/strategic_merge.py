"""Strategic merge on plain data, as Kustomize 5 does it."""

from collections.abc import Iterator
from typing import Any

from migrate.kube.merge_keys import CONTAINER_LISTS, merge_key
from migrate.yamltext.edits import ABSENT, get
from migrate.yamltext.nodes import Path

DIRECTIVE = "$patch"
REPLACE = {DIRECTIVE: "replace"}

# Kustomize merges lists only for the APIs in its own schema, which is that of Kubernetes 1.21. The
# workloads of extensions/v1beta1 and apps/v1beta* are not in it, so their lists are replaced.
_MERGING_VERSIONS = (
    "v1",
    "apps/v1",
    "batch/v1",
    "batch/v1beta1",
    "admissionregistration.k8s.io/v1",
    "admissionregistration.k8s.io/v1beta1",
)


def has_schema(api_version: str) -> bool:
    return api_version in _MERGING_VERSIONS


def merges_lists(api_version: str, patch: Any) -> bool:
    """Also true of a patch that is of no use otherwise: Kustomize 2 merged for the old APIs too."""
    return has_schema(api_version) or any(
        get(item, (DIRECTIVE,)) is not ABSENT
        or (path[-1] in CONTAINER_LISTS and get(item, ("image",)) is ABSENT)
        for path in keyed_lists(patch)
        for item in get(patch, path)
    )


def keyed_lists(patch: Any, path: Path = ()) -> Iterator[Path]:
    """The outermost lists of a patch that a schema would have merged."""
    if isinstance(patch, dict):
        for key, value in patch.items():
            yield from keyed_lists(value, (*path, key))
    elif isinstance(patch, list) and merge_key(path):
        yield path


def namesake(items: Any, item: Any, key: str) -> int | None:
    """The index of the item that has the same merge key."""
    candidates = enumerate(items) if isinstance(items, list) else ()
    return next((i for i, other in candidates if get(other, (key,)) == get(item, (key,))), None)


def strategic_merge(base: Any, patch: Any, lists: bool, path: Path = ()) -> Any:
    """The patched value, or `ABSENT` where the patch deletes it."""
    if patch is None or get(patch, (DIRECTIVE,)) == "delete":
        return ABSENT
    if isinstance(patch, list) and lists and (key := merge_key(path)):
        return _merged_items(base, patch, key, path)
    if not isinstance(patch, dict):
        return patch
    result = dict(base) if isinstance(base, dict) and patch.get(DIRECTIVE) != "replace" else {}
    for key, value in patch.items():
        result[key] = strategic_merge(result.get(key, ABSENT), value, lists, (*path, key))
    return {key: value for key, value in result.items() if value is not ABSENT and key != DIRECTIVE}


def _merged_items(base: Any, patch: list[Any], key: str, path: Path) -> list[Any]:
    if REPLACE in patch:
        if not isinstance(base, list):
            return [REPLACE]  # with nothing to replace, Kustomize leaves this in its output
        return [item for item in patch if item != REPLACE and _is_kept(item)]
    old = base if isinstance(base, list) else []
    matches = [namesake(old, item, key) for item in patch]
    patched = [
        strategic_merge(ABSENT if match is None else old[match], item, True, (*path, 0))
        for match, item in zip(matches, patch, strict=True)
    ]
    others = [item for index, item in enumerate(old) if index not in matches]
    return [*(item for item in patched if item is not ABSENT), *others]


def _is_kept(item: Any) -> bool:
    return bool(get(item, (DIRECTIVE,)) != "delete")


def is_whole(base: Any, patch: Any, path: Path, lists: bool) -> bool:
    """Whether the mapping at `path` of a patch stands in the result with nothing from the base."""
    if get(patch, (*path, DIRECTIVE)) == "delete" or get(patch, path) == REPLACE:
        return False
    for depth, part in enumerate(path):
        if get(patch, (DIRECTIVE,)) == "replace":
            return True
        if isinstance(patch, list):
            key = merge_key(path[:depth]) if lists and REPLACE not in patch else None
            match = namesake(base, get(patch, (part,)), key) if key else None
            if match is None:
                return True
            base = base[match]
        else:
            base = get(base, (part,))
        patch = get(patch, (part,))
    return bool(get(patch, (DIRECTIVE,)) == "replace")
