"""A chart that is right on a cluster, and renders a removed API under plain `helm template`."""

from collections.abc import Iterator, Sequence

from migrate.engine.cluster import TargetCluster
from migrate.engine.findings import Finding
from migrate.kube.objects import api_of
from migrate.sources.helm import checks
from migrate.sources.helm.branches import HEADER, release_tests
from migrate.sources.helm.partial_eval.value import PLAIN, RELEASE
from migrate.template.explore import TemplateVariants


def offline_hints(
    explorations: Sequence[TemplateVariants], cluster: TargetCluster
) -> Iterator[Finding]:
    """One for each such object. With no cluster, Helm claims every group, and knows no kind."""
    for explored in explorations:
        gates = release_tests(explored.ast)
        if all((PLAIN in gate.inside) == (cluster.target in gate.inside) for gate in gates):
            continue
        views = (one.view for one in explored.attempts if RELEASE not in one.view.doc.variant)
        on_cluster = {(view.identity, api_of(view.data)) for view in views}
        settled = {one.view.identity for one in explored.attempts if one.moves or one.is_refused}
        for doc in TemplateVariants(explored.name, explored.ast, {RELEASE: PLAIN}).docs:
            for view in doc.views:
                api = api_of(view.data)
                if view.identity in settled or (view.identity, api) in on_cluster:
                    continue
                if api and cluster.is_removed(api):
                    new = cluster.successor(api)
                    if new == api:
                        advice = f'Make the gate ask for "{api.api_version}/{api.kind}".'
                    else:
                        advice = (
                            f"Where the chart is rendered with no cluster, pass `--api-versions "
                            f"{new.api_version}/{new.kind}` and let the gate ask for that first. "
                            "Or choose by `semverCompare` on .Capabilities.KubeVersion.Version."
                        )
                    message = f"this is right on a cluster, but plain `helm template` renders {api}"
                    yield Finding("hint", checks.GATE, message, advice, span=view.source(HEADER))
