"""Registries, chart repositories and projects that have ended, whatever the release."""

from typing import NamedTuple

# The optional rule that moves these images. While it is off, the hint here speaks for it.
OLD_REGISTRY = "registry-k8s-io"
IMAGE = "ended-image"
CHART_REPOSITORY = "ended-chart-repository"
INGRESS_NGINX = "ingress-nginx-retired"
INGRESS_OFFER = "ingress-httproute"  # its hint says the same, so a run has one of the two


class Ended(NamedTuple):
    rule: str
    word: str  # a text that has none of it is not searched
    pattern: str  # starts with a literal, so that the search is quick
    message: str
    advice: str
    fails_as: tuple[str, ...] = ()  # the keys of a manifest under which it is sure to fail


ENDED = (
    Ended(
        OLD_REGISTRY,
        "gcr.io",
        # Not as a path in a mirror.
        r"gcr\.io(?<!\w/gcr\.io)(?<!\w/k8s\.gcr\.io)"
        r"(?:(?<=k8s\.gcr\.io)(?![\w.-])|/google[_-]containers\b)",
        "k8s.gcr.io has been frozen since April 2023, and is to be shut down",
        f"Pull from registry.k8s.io; --enable {OLD_REGISTRY} rewrites the pod templates.",
    ),
    Ended(
        IMAGE,
        "gcr.io",
        r"gcr\.io(?<!\w/gcr\.io)/kubebuilder/",
        "the images of gcr.io/kubebuilder were deleted in March 2026",
        "Pull kube-rbac-proxy from quay.io/brancz, or let controller-runtime guard the metrics.",
        ("image",),
    ),
    Ended(
        IMAGE,
        "bitnami/",
        # By tag, or as a repository whose tag stands beside it. `bitnami/redis` may be a chart.
        r"bitnami/(?:(?<![\w/.-]bitnami/)|(?<=docker\.io/bitnami/))"
        r"(?!sealed-secrets|minideb|charts-syncer)[\w.-]+"
        r"(?::(?!latest\b)[\w${]|(?=[\"']?\s+(?:newTag|tag): *(?![\"' ]*latest\b)\S))",
        "Bitnami withdrew the versioned tags of its free images in 2025",
        "Choose another image. The old tags are in docker.io/bitnamilegacy, and get no fixes.",
    ),
    Ended(
        CHART_REPOSITORY,
        "kubernetes-charts",
        r"kubernetes-charts(?:-incubator)?\.storage\.googleapis\.com",
        "the stable and incubator chart repositories left this address in November 2020",
        "Use the chart's maintained successor. The old charts are archived at charts.helm.sh.",
        ("repoURL", "repository", "url"),
    ),
    Ended(
        CHART_REPOSITORY,
        "charts.helm.sh",
        r"charts\.helm\.sh/(?:stable|incubator)\b",
        "the stable and incubator charts have been archived since November 2020",
        "Many of them render removed APIs. Use the chart's maintained successor.",
    ),
    Ended(
        INGRESS_NGINX,
        "ingress-nginx",
        r"ingress-nginx(?:(?<=k8s\.io/ingress-nginx)(?![\w/-])|/controller\b"
        r"|(?<=kubernetes\.github\.io/ingress-nginx)(?=/?(?:[\"'\s]|\Z)))",
        "the ingress-nginx controller was retired in March 2026, and gets no security fixes",
        "Plan a move to another controller, or to the Gateway API.",
    ),
)
