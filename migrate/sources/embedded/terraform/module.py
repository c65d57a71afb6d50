"""Terraform: heredocs that a provider applies are rewritten, and the rest is reported."""

from dataclasses import replace
from functools import partial

from migrate.engine.context import ObjectContext
from migrate.engine.findings import by_hand
from migrate.engine.migrator import Migrator
from migrate.engine.nested import migrate_object
from migrate.engine.outcome import Outcome, Rewritten, changed_fields
from migrate.engine.scan.text import scan_text
from migrate.kube.objects import Object, api_of, name_of
from migrate.sources.embedded.excerpts import (
    Excerpt,
    ExcerptRewriter,
    report_only,
    reported,
    rewrite_excerpts,
)
from migrate.sources.embedded.shapes import reshapes, under_review
from migrate.sources.embedded.snippets import rewrite_snippet
from migrate.sources.embedded.terraform.hcl import HclValue, literal, uncommented, values
from migrate.sources.embedded.terraform.resources import TerraformResource, typed_resources
from migrate.template.syntax.hcl import directives
from migrate.yamltext.edits import get

REPLACE = "terraform-replace"
_CRD = "CustomResourceDefinition"
_MOST_FIELDS = 12
_FIELD_PATHS = (
    "Any path in ignore_fields, sensitive_fields or computed_fields must follow the fields."
)


def rewrite_module(text: str, migrator: Migrator) -> Rewritten:
    excerpts = (Excerpt(v.start, v.end, _rewriter(v), opener=v.opener) for v in values(text))
    return rewrite_excerpts(text, excerpts, migrator, between=_report_blocks)


def rewrite_body(resource: TerraformResource, text: str, migrator: Migrator) -> Rewritten:
    """The YAML that a resource applies."""
    return rewrite_snippet(text, migrator, directives, partial(_replaced, resource, migrator))


def _rewriter(value: HclValue) -> ExcerptRewriter:
    if value.is_map:
        return partial(_report_map, value.resource)
    return partial(rewrite_body, value.resource) if value.is_applied else report_only


def _report_blocks(text: str, migrator: Migrator) -> Rewritten:
    code = uncommented(text)
    return reported(text, [*scan_text(code, migrator), *typed_resources(code, migrator)], migrator)


def _replaced(
    resource: TerraformResource, migrator: Migrator, old: Object, outcome: Outcome
) -> Outcome:
    """The provider cannot update an apiVersion, so what is harmless in a file is not here."""
    moves = [finding for finding in outcome.findings if finding.rewrites and not finding.nested]
    if not moves or not (api := api_of(old)) or api == api_of(outcome.data):
        return outcome
    first, advice = moves[0], _way_round(resource, outcome.data)
    change = f"{api.api_version} -> {outcome.data['apiVersion']}"
    message = f"{change} makes Terraform destroy and recreate it"
    review = replace(first, level="review", rule=REPLACE, message=message, advice=advice)
    if api.kind == _CRD:
        advice = f"{by_hand(first.rule)} {advice}"
        manual = review.as_manual(f"{message}, which deletes all its custom resources", advice)
        return Outcome(old, (), (manual,))
    if migrator.policy.ignores(REPLACE):
        return outcome
    if reshapes(api, migrator):
        review = replace(review, notes=(*review.notes, _FIELD_PATHS))
    others = tuple(r for r in outcome.findings if r is not first or r.level == "review")
    return under_review(review, replace(outcome, findings=others), old, migrator)


def _way_round(resource: TerraformResource, new: Object) -> str:
    namespace = get(new, ("metadata", "namespace"))
    parts = {"apiVersion": new["apiVersion"], "kind": new["kind"], "name": name_of(new) or "NAME"}
    if isinstance(namespace, str):
        parts["namespace"] = namespace
    if resource.type == "kubernetes_manifest":
        order = ("apiVersion", "kind", "namespace", "name")
        identity, other = ",".join(f"{key}={parts[key]}" for key in order if key in parts), ""
    else:
        identity = "//".join(parts.values())
        other = " With the alekc/kubectl provider, set upgrade_api_version = true instead."
    address = resource.address or "ADDRESS"
    return (
        f"To keep the live object, run `terraform state rm {address}`, and import it again with "
        f"the ID {identity} before you apply.{other}"
    )


def _report_map(resource: TerraformResource, text: str, migrator: Migrator) -> Rewritten:
    """A map is not rewritten, but the rules can still say what would change in it."""
    found, data = report_only(text, migrator, "an HCL map is not rewritten"), literal(text)
    if not found.findings or not (api := api_of(data)):
        return found
    findings = []
    for finding in found.findings:
        if finding.api == api and (new := migrator.cluster.successor(api)) != api:
            after = {**data, "apiVersion": new.api_version, "kind": new.kind}
            loss = ", and all its custom resources" if api.kind == _CRD else ""
            advice = (
                f"{_fields_to_change(data, migrator) or finding.advice} "
                f"Terraform then destroys the object{loss}. {_way_round(resource, after)}"
            )
            finding = replace(finding, advice=advice)
        findings.append(replace(finding, kind=api.kind, name=name_of(data)))
    return replace(found, findings=findings)


def _fields_to_change(data: Object, migrator: Migrator) -> str:
    fields = changed_fields(data, migrate_object(data, migrator, ObjectContext()).data)
    return (
        f"Change the map by hand: {'; '.join(fields)}." if 0 < len(fields) <= _MOST_FIELDS else ""
    )
