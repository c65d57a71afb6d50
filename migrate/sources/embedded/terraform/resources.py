"""Terraform's resources, and the types of hashicorp/kubernetes that are tied to a beta API."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from migrate.engine.findings import Finding
from migrate.engine.migrator import Migrator
from migrate.engine.scan.text import removed_api_finding
from migrate.kube.terraform_types import TERRAFORM_TYPES

TYPED_BLOCK = re.compile(
    rf'^[ \t]*(?:resource|data)[ \t]+"?(kubernetes_({"|".join(TERRAFORM_TYPES)}))\b', re.MULTILINE
)


class TerraformResource(NamedTuple):
    """Both are empty in any other block."""

    type: str = ""
    address: str = ""


def typed_resources(text: str, migrator: Migrator) -> Iterator[Finding]:
    """A finding, with its `offset`, for each block of a type whose API is removed."""
    for block in TYPED_BLOCK.finditer(text):
        api = TERRAFORM_TYPES[block[2]]
        if not (finding := removed_api_finding(api, migrator, (), f"{block[1]} uses it")):
            continue
        if (new := migrator.cluster.successor(api)) != api:
            advice = (
                f"Use {block[1].removesuffix(f'_{api.version}')}_{new.version}. To keep a live "
                "object, remove it from the state and import it under the new address."
            )
            finding = replace(finding, advice=advice)
        yield replace(finding, offset=block.start(1))
