"""Read the references that a rule's `together` describes."""

from collections.abc import Iterator
from typing import NamedTuple

from migrate.kube.objects import Object
from migrate.language.paths import Hidden
from migrate.language.schema import Together
from migrate.yamltext.edits import get
from migrate.yamltext.nodes import Path
from migrate.yamltext.placeholders import Unknown


class NameReference(NamedTuple):
    at: Path
    kinds: list[str]  # those that it may mean
    name: str
    namespace: str  # as written, or ""


def named_kinds(together: Together) -> list[str]:
    return list(dict.fromkeys(kind for kinds in together.match.values() for kind in kinds))


def name_references(
    together: Together, data: Object, hidden: Hidden = lambda _: None
) -> Iterator[NameReference]:
    """Without those to another kind, such as an infrastructure provider's."""
    for pattern in together.at:
        for at, reference in pattern.find(data, (), hidden):
            name, kind = get(reference, ("name",)), get(reference, ("kind",))
            kinds = named_kinds(together)
            if isinstance(kind, str) and kind and not isinstance(kind, Unknown):
                kinds = [one for one in kinds if one == kind]
            if isinstance(reference, Unknown):
                hidden(at)
            elif kinds and isinstance(name, str | int):
                namespace = reference.get("namespace") or get(data, ("metadata", "namespace"))
                namespace = namespace if isinstance(namespace, str) else ""
                yield NameReference(at, kinds, str(name), namespace)
