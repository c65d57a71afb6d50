"""Check how a chart asks about its cluster, and add the `-0` that EKS and GKE need."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from migrate.engine.cluster import TargetCluster
from migrate.engine.findings import Finding
from migrate.sources.helm import checks
from migrate.sources.helm.constraints import admitting_suffixes, allows
from migrate.sources.helm.partial_eval.builtin_objects import API_VERSIONS, KUBE_VERSION, apis_named
from migrate.sources.helm.partial_eval.evaluator import FunctionCall
from migrate.sources.helm.values import ValuesNode
from migrate.template.formulas import all_of, may_be
from migrate.yamltext.splices import FileSplice, Span

_WHOLE_VERSION = {KUBE_VERSION, f"{KUBE_VERSION}.Version", f"{KUBE_VERSION}.GitVersion"}
_COMPARISONS = ("eq", "ne", "lt", "le", "gt", "ge", "semverCompare")
_IN_BRANCH = r'(?:(?!\{\{-?\s*(?:else|end)\b).)*?(?<!Has ")'
_NEXT_KIND = re.compile(r"(?:.*\n){1,8}?kind: *(\w+)")
_CLEANS = re.compile(r"(?:must)?regex|replace|trimSuffix|trimAll|trunc|substr|split|semver$", re.I)


def gate_findings(
    calls: Iterable[FunctionCall], texts: Mapping[str, str], cluster: TargetCluster
) -> Iterator[Finding]:
    for call in calls:
        raw = [one for one in call.arguments if not any(map(_CLEANS.match, one.reads))]
        reads = {read for argument in raw for read in argument.reads}
        if call.function in _COMPARISONS and f"{KUBE_VERSION}.Minor" in reads:
            message = "this compares KubeVersion.Minor, which EKS and GKE give as text like 23+"
            advice = f'Use semverCompare ">=1.NN-0" {KUBE_VERSION}.Version.'
            yield Finding("manual", checks.GATE, message, advice, span=call.place)
        elif call.function == "semverCompare" and reads & _WHOLE_VERSION:
            constraint, origin, _ = call.arguments[0].default
            yield from _suffix(constraint, origin, call.place, texts)


def kube_version_findings(
    place: ValuesNode, texts: Mapping[str, str], cluster: TargetCluster
) -> Iterator[Finding]:
    """`place` is that of `kubeVersion` in Chart.yaml."""
    if not _is_constraint(place.data):
        return
    yield from _suffix(place.data, place.origin, place.span, texts)
    if not any(allows(place.data, f"{cluster.target}.{patch}") for patch in (0, 99)):
        message = f"kubeVersion is {place.data}, so Helm refuses the chart on {cluster.target}"
        advice = "Widen it, once the chart is known to work there."
        yield Finding("manual", checks.KUBE_VERSION, message, advice, span=place.span)


def _suffix(
    constraint: object, origin: Span | None, place: Span, texts: Mapping[str, str]
) -> Iterator[Finding]:
    if not isinstance(constraint, str) or not _is_constraint(constraint):
        return
    if (widened := admitting_suffixes(constraint)) == constraint:
        return
    if origin is None or not _can_replace(texts[origin.file], origin, constraint, widened):
        message = f"{constraint} is false for every version with a suffix, as on EKS and GKE"
        yield Finding("manual", checks.SUFFIX, message, f"Make it {widened}.", span=place)
    else:
        note = "Without -0 it is false for every version with a suffix, as on EKS and GKE."
        finding = Finding("fix", checks.SUFFIX, f"{constraint} -> {widened}", notes=(note,))
        yield replace(finding, span=origin, splice=FileSplice(origin, widened))


def _can_replace(text: str, origin: Span, old: str, new: str) -> bool:
    """Without quotes, YAML would take a leading `>` for the start of a folded string."""
    is_quoted = text[origin.start - 1] in "\"'`"
    return text[origin.start : origin.end] == old and (is_quoted or not new.startswith(">"))


def _is_constraint(text: object) -> bool:
    try:
        allows(str(text), "1")
    except ValueError:
        return False
    return isinstance(text, str)


def old_api_first(
    calls: Iterable[FunctionCall],
    texts: Mapping[str, str],
    made: Sequence[FileSplice],
    cluster: TargetCluster,
) -> Iterator[Finding]:
    """Gates that give a removed API to whoever claims to have it, or did before these splices."""
    for call in calls:
        if call.function != f"{API_VERSIONS}.Has" or not may_be(all_of(call.conditions), {}):
            continue
        (file, _, start), name = call.place, str(call.arguments[0].constant)
        kind = _NEXT_KIND.match(texts[file], start)
        apis = apis_named(name, cluster)
        meant = [api for api in apis if kind and api.kind == kind[1]] or apis
        if not all(map(cluster.is_removed, apis)) or not any(cluster.route(a).hops for a in meant):
            continue
        old = re.compile(_IN_BRANCH + re.escape(apis[0].api_version), re.DOTALL)
        if named := old.match(texts[file], start):
            end = Span(file, named.end(), named.end())
            if any(splice.span.touches(end) for splice in made):
                message = f"this gate still asks for {name}, which its branch no longer renders"
                advice = f"You can drop the gate, and keep what it gives on {cluster.target}."
                yield Finding("hint", checks.GATE, message, advice, span=call.place)
            else:
                message = f"this gate picks {apis[0].api_version} if the cluster claims to have it"
                advice = "Ask for the new API first: `helm template` claims to have removed ones."
                yield Finding("manual", checks.GATE, message, advice, span=call.place)
