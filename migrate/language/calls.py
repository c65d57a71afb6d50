"""What a rule may `call`."""

from typing import NamedTuple


class Signature(NamedTuple):
    module: str  # under engine/functions; it has a function of the call's name
    needed: tuple[str, ...] = ()  # what `with` must give
    optional: tuple[str, ...] = ()


FUNCTIONS = {
    "add-to-list": Signature("add_to_list", ("from", "to")),
    "extend-grants": Signature("grants", ("from", "to", "resources"), ("others",)),
    "extend-kinds": Signature("references.kinds", ("keys",), ("reshaped",)),
    "fits-crd": Signature("fits_crd"),
    "follow-customizations": Signature("references.customizations", (), ("pointers", "jq")),
    "follow-kinds": Signature("references.fields", (), ("target", "pointers", "jq", "served")),
    "hand-over": Signature("hand_over", ("from", "to"), ("except",)),
    "inline-item": Signature("inline_item", ("names",)),
    "named-by": Signature("named_by", ("kind", "at")),
    "patch-parents": Signature("patch_parents"),
    "report-component-options": Signature("components", (), ("level", "opened")),
    "report-dead-rules": Signature("admission"),
    "report-loose-address": Signature("addresses"),
    "selector-from-labels": Signature("selector"),
    "structural-schema": Signature("structural.schema", (), ("unknown",)),
    "target-from-selector": Signature("target_ref", ("kinds",)),
    "translate-routes": Signature("traefik.routes"),
}

# Each with its package under engine/converters. A converter is its rule's only step.
CONVERTERS = {
    "ingress-httproute": "httproute",
    "kyverno-validating-policy": "kyverno",
    "psp-admission-policy": "psp",
}
