"""A real server accepts what the golden inputs are migrated to."""

import re

import pytest

from migrate.engine.migrator import Migrator
from migrate.engine.settings import Settings
from migrate.kube.objects import api_of
from migrate.kube.releases import parse_release
from migrate.language.catalogue import load_catalogue
from tests.conformance.migrated import migrated_objects

CATALOGUE = load_catalogue()


@pytest.fixture(scope="module")
def owed(server):
    """Whether the server ought to serve an API, so that a misspelt one is not passed over."""
    release = parse_release(server.request("GET", "/version").body["gitVersion"])
    cluster = Migrator(Settings(target=release)).cluster
    groups = {group["name"] for group in server.request("GET", "/apis").body["groups"]}

    def is_owed(api):
        if api not in cluster.catalogue.lifecycles:
            return api.group in groups
        # Alpha and beta versions are off by default.
        return api.group in groups and cluster.is_served(api) and re.fullmatch(r"v\d+", api.version)

    return is_owed


def is_an_addons(migrated):
    """Those are tested with their CRDs, in test_addon_objects."""
    lifecycle = CATALOGUE.lifecycles.get(api_of(migrated.after))
    return lifecycle is not None and CATALOGUE.packs[lifecycle.pack].addon


OBJECTS = [migrated for migrated in migrated_objects() if not is_an_addons(migrated)]


def create_pod(server, metadata):
    spec = {"containers": [{"name": "main", "image": "example.com/main"}]}
    pod = {"apiVersion": "v1", "kind": "Pod", "metadata": metadata, "spec": spec}
    server.request("POST", server.collection(pod), pod)


@pytest.mark.parametrize("migrated", OBJECTS, ids=lambda migrated: migrated.label)
def test_migrated_object_passes_a_strict_dry_run(server, owed, migrated):
    api = api_of(migrated.after)
    if not server.serves(migrated.after) and not owed(api):
        pytest.skip(f"{api} is no API of this server")
    if api.kind == "Eviction":
        create_pod(server, migrated.after["metadata"])
    assert server.refusal(migrated.after, migrated.text) is None
