"""Which objects a `target`, a `select`, an `objref`, a field spec or a patch's header names."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from migrate.kube.objects import Api, Object, api_of, name_of
from migrate.sources.kustomize.build.regex import expression
from migrate.yamltext.edits import ABSENT, Edit, Remove, Set, get
from migrate.yamltext.placeholders import Unknown

_REQUIREMENT = re.compile(r"(!?)\s*([\w./-]+)\s*(?:(!=|==?|\bin\b|\bnotin\b)\s*(\([^)]*\)|[^,]*))?")


class Replaced(Unknown):
    """Stands for what a replacement writes. Following it to its source would tell nothing new."""


@dataclass(frozen=True, slots=True)
class BuildItem:
    """An object on its way through a build. It still answers to its earlier names."""

    data: Object
    names: tuple[tuple[str, str], ...] = ()  # with the namespace first; the last is the current

    def become(self, data: Object) -> "BuildItem":
        namespace = get(data, ("metadata", "namespace"))
        name = get(data, ("metadata", "name"))
        current = (
            namespace if isinstance(namespace, str) else "",
            name if isinstance(name, str) else name_of(data),
        )
        return BuildItem(
            data, self.names if self.names[-1:] == (current,) else (*self.names, current)
        )

    def may_be(self, name: str) -> bool:
        return any(own == name or type(own) is Replaced for _, own in self.names)

    @property
    def api(self) -> Api:
        return api_of(self.data) or Api("", "")


def selects(selector: Any, item: BuildItem, *, any_name: bool = False) -> bool:
    """A patch's target knows an object's first name and its last, and the others know them all."""
    if not isinstance(selector, dict):
        return False
    asked = {key.lower(): str(value) for key, value in selector.items() if value}
    names = item.names if any_name else (item.names[0], item.names[-1])
    return (
        any(_fits(asked.get("name"), name) for _, name in names)
        and all(_fits(asked.get(key), value) for key, value in _parts(item.api).items())
        and any(_fits(asked.get("namespace"), space or "default") for space, _ in names)
        and _meets(asked.get("labelselector"), get(item.data, ("metadata", "labels")))
        and _meets(asked.get("annotationselector"), get(item.data, ("metadata", "annotations")))
    )


def is_named_by(patch: Object, item: BuildItem) -> bool:
    """Whether a patch's name and namespace are among those that the object has had."""
    space, name = BuildItem(patch).become(patch).names[0]
    # An object that no kustomization gives a namespace may be of a kind that has none.
    unplaced = not any(own_space for own_space, _ in item.names)
    return any(
        (isinstance(own, Replaced) or name == own)
        and (
            unplaced
            or isinstance(own_space, Replaced)
            or (space or "default") == (own_space or "default")
        )
        for own_space, own in item.names
    )


def retargeted(selector: dict[str, Any], apis: Collection[Api]) -> list[Edit]:
    """The edits that make a selector fit each of these APIs."""
    edits: list[Edit] = []
    for key, asked in selector.items():
        values = {_parts(api).get(key.lower()) for api in apis}
        if asked and not all(value is None or _fits(str(asked), value) for value in values):
            edits.append(Set((key,), values.pop()) if len(values) == 1 else Remove((key,)))
    return edits


def named_apis(selector: Any, known: Collection[Api]) -> list[Api]:
    """Those of the known APIs that a selector's group, version and kind allow."""
    asked = {key.lower(): str(value) for key, value in selector.items() if value}
    return [api for api in known if all(_fits(asked.get(k), v) for k, v in _parts(api).items())]


def exactly(name: str) -> str:
    """A name as a target's regular expression. Dots are left, since they read better."""
    return re.sub(r"[^\w.:-]", lambda match: re.escape(match[0]), name)


def _parts(api: Api) -> dict[str, str]:
    return {
        "kind": api.kind,
        "group": api.group,
        "version": api.version,
        "apiversion": api.api_version,
    }


def _fits(asked: str | None, value: str) -> bool:
    if asked is None or asked == value or isinstance(value, Replaced):
        return True
    return expression(asked).fullmatch(value) is not None


def _meets(requirements: str | None, labels: Any) -> bool:
    for negation, key, operator, values in _REQUIREMENT.findall(requirements or ""):
        found = get(labels, (key,))
        if operator:
            listed = [value.strip() for value in values.strip("()").split(",")]
            holds = (str(found) in listed) != (operator in ("!=", "notin"))
        else:
            holds = (found is ABSENT) == bool(negation)
        if not holds:
            return False
    return True
