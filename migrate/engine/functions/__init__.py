"""The functions that a rule may `call`: for what recurses, or looks across objects."""

from functools import cache
from importlib import import_module

from migrate.engine.verbs import Verb
from migrate.language.calls import FUNCTIONS


@cache
def function(name: str) -> Verb:
    """Most runs call none, so each is imported when it is first called."""
    module = import_module(f"{__name__}.{FUNCTIONS[name].module}")
    found: Verb = getattr(module, name.replace("-", "_"))
    return found
