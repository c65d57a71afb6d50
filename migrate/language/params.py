"""Check the values of --param against what the rules declare."""

from collections.abc import Collection, Mapping

from migrate.language.catalogue import Catalogue
from migrate.language.loader import ConfigurationError


def check_params(given: Mapping[str, str], enabled: Collection[str], catalogue: Catalogue) -> None:
    if not (given or enabled):
        return
    declared = [(e, *param) for e in catalogue.converting for param in e.rule.params.items()]
    names = sorted({name for _, name, _ in declared})
    if unknown := given.keys() - names:
        known = ", ".join(names) or "none"
        raise ConfigurationError(f"no rule has a parameter {min(unknown)!r}; there are {known}")
    for entry, name, param in declared:
        about = param.description.strip().removesuffix(".")
        if name in given and param.matches and not param.matches.fullmatch(given[name]):
            raise ConfigurationError(f"--param {name}: {given[name]!r} will not do. {about}")
        if entry.id in enabled and param.default is None and not given.get(name):
            raise ConfigurationError(f"{entry.id} needs --param {name}=VALUE. {about}")
