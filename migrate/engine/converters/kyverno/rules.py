"""Compile one legacy rule: when it applies, and what it checks."""

import re
from dataclasses import dataclass, field, replace

from migrate.engine.cluster import TargetCluster
from migrate.engine.converters import cel
from migrate.engine.converters.cel import FALSE, TRUE, Expr
from migrate.engine.converters.kyverno import settings
from migrate.engine.converters.kyverno.autogen import controllers_of, filters
from migrate.engine.converters.kyverno.conditions.compiler import (
    CompiledCondition,
    all_hold,
    requirements,
)
from migrate.engine.converters.kyverno.errors import Unconvertible, located
from migrate.engine.converters.kyverno.expressions.names import Names
from migrate.engine.converters.kyverno.expressions.wildcards import has_wildcard
from migrate.engine.converters.kyverno.kinds import (
    EPHEMERAL,
    resolve,
    type_of,
)
from migrate.engine.converters.kyverno.matching import MatchCompiler, named_kinds
from migrate.engine.converters.kyverno.scope import RuleScope, given_operation
from migrate.engine.converters.kyverno.tables import table
from migrate.engine.converters.kyverno.validations import Validation, ValidationCompiler
from migrate.engine.converters.kyverno.written_cel import adapted
from migrate.kube.objects import Object
from migrate.yamltext.nodes import Path

_OPERATIONS = ("CREATE", "UPDATE", "DELETE", "CONNECT")
# Kyverno copies match conditions to its webhook, where these are not declared, or not everywhere.
_NOT_IN_WEBHOOK = re.compile(r"\bvariables\.|\bnamespaceObject\b|\.flatten\(")


@dataclass
class CompiledRule:
    name: str
    at: Path
    scope: RuleScope
    denies: bool
    is_override: bool = False  # it stands for the namespaces that have the other action
    namespace_selector: Object | None = None
    match_conditions: dict[str, Expr] = field(default_factory=dict)
    validations: list[Validation] = field(default_factory=list)
    own_variables: list[str] = field(default_factory=list)
    audit_annotations: list[Object] = field(default_factory=list)
    generates: bool = False  # a ValidatingAdmissionPolicy
    passes_for_skip: bool = False  # what Kyverno reported as skipped may now be reported as passed


def compile_rule(policy: Object, index: int, cluster: TargetCluster) -> list[CompiledRule]:
    """Two, where overrides give some namespaces the other action."""
    rule, at = policy["spec"]["rules"][index], ("spec", "rules", index)
    with located(at):
        compiler = _RuleCompiler(policy["spec"], rule, at)
        scope = compiler.scope(controllers_of(rule, policy), cluster)
        default = settings.enforces(policy["spec"], rule["validate"])
        found = (
            compiler.compile(replace(scope, names=Names()), denies=one)
            for one in (default, not default)
        )
        return [one for one in found if one]


@dataclass
class _RuleCompiler:
    spec: Object
    rule: Object
    at: Path

    def scope(self, controllers: list[str], cluster: TargetCluster) -> RuleScope:
        with located((*self.at, "match")):
            descriptions = [one.get("resources", {}) for one in filters(self.rule["match"])]
            named = [kind for one in descriptions for kind in named_kinds(one, controllers)]
            resources = list(dict.fromkeys(one for kind in named for one in resolve(kind, cluster)))
            if not resources:
                raise Unconvertible("a rule matches no kind")
        connects = [one.subresource in (*table("kinds")["connections"], "*") for one in resources]
        possible = [
            one
            for one in _OPERATIONS
            if (one == "CONNECT" and any(connects))
            or (
                one != "CONNECT"
                and not all(one.subresource in table("kinds")["connections"] for one in resources)
            )
        ]
        pods = [one for one in resources if one.kind == "Pod"]
        scope = RuleScope(
            Names(),
            resources,
            possible,
            type_of(resources, cluster),
            controllers,
            type_of(pods, cluster),
        )
        scope = replace(scope, message=self.rule["validate"].get("message", ""))
        wanted = cel.and_(
            *self._selection(scope).values(), *(one.holds for one in self._preconditions(scope))
        )
        operations = [one for one in possible if given_operation(wanted, one) != FALSE]
        if self._passes_over_deletions():
            operations = [one for one in operations if one != "DELETE"]
        if not operations:
            raise Unconvertible("a rule can never apply", "Remove it, and run kmigrate again.")
        if "UPDATE" not in operations:
            resources = [one for one in resources if one.subresource != EPHEMERAL] or resources
        return replace(scope, resources=resources, operations=operations)

    def _passes_over_deletions(self) -> bool:
        """Patterns do, and so does foreach over a list of the object, which a deletion lacks."""
        validate = self.rule["validate"]
        lists = [one["list"].strip() for one in validate.get("foreach", [])]
        is_own = bool(lists) and all(
            re.match(r"request\.object\b", one) and "||" not in one for one in lists
        )
        return is_own or "pattern" in validate or "anyPattern" in validate

    def compile(self, scope: RuleScope, *, denies: bool) -> CompiledRule | None:
        validate = self.rule["validate"]
        written = validate.get("cel", {})
        compiled = CompiledRule(
            self.rule["name"], self.at, scope, denies, generates=written.get("generate", False)
        )
        compiled.is_override = denies != settings.enforces(self.spec, validate)
        has_action = self._is_enforced(scope) if denies else cel.not_(self._is_enforced(scope))
        if has_action == FALSE:
            return None
        with located((*self.at, "validate", "cel")):
            self._declare_written(compiled, written)
        compiled.namespace_selector = self._namespace_selector(scope)
        gates = self._selection(scope, is_selected=compiled.namespace_selector is not None)
        gates["enforced" if denies else "audited"] = has_action
        preconditions = self._preconditions(scope)
        sure = next(
            (n for n, one in enumerate(preconditions) if one.error != FALSE), len(preconditions)
        )
        gates["preconditions"] = all_hold(preconditions[:sure]).holds
        for one in self.spec.get("webhookConfiguration", {}).get("matchConditions", []):
            with located(("spec", "webhookConfiguration")):
                compiled.match_conditions[one["name"]] = cel.source(adapted(one["expression"]))
        inner = self._place(compiled, gates) + self._place_written(compiled)
        errors_block = settings.failure_policy(self.spec) != "Ignore"
        compiler = ValidationCompiler(self.rule, self.at, errors_block)
        late = all_hold(preconditions[sure:])
        compiled.validations = compiler.compile(
            scope, cel.and_(*inner), late, self._old(scope, denies=denies)
        )
        compiled.passes_for_skip = bool(inner) or late.holds != TRUE or compiler.can_skip
        return compiled

    def _declare_written(self, compiled: CompiledRule, written: Object) -> None:
        scope, variables = compiled.scope, written.get("variables", [])
        # The names come first, so that none of ours takes one.
        scope.names.variables.update(
            {one["name"]: cel.source(one["expression"]) for one in variables}
        )
        for one in variables:
            scope.names.variables[one["name"]] = cel.source(adapted(one["expression"], scope))
        compiled.own_variables = [one["name"] for one in variables]
        compiled.audit_annotations = [
            {**one, "valueExpression": adapted(one["valueExpression"], scope)}
            for one in written.get("auditAnnotations", [])
        ]

    def _place(self, compiled: CompiledRule, gates: dict[str, Expr]) -> list[Expr]:
        """Make match conditions of those that can be, and give back the others."""
        inner = []
        for name, gate in gates.items():
            tests = cel.terms(compiled.scope.simplified(gate), "&&")
            inner += [test for test in tests if _NOT_IN_WEBHOOK.search(str(test))]
            if (outer := cel.and_(*(test for test in tests if test not in inner))) != TRUE:
                compiled.match_conditions[_unused(name, compiled)] = outer
        return inner

    def _place_written(self, compiled: CompiledRule) -> list[Expr]:
        """An error in a match condition goes by failurePolicy, whatever the action is."""
        inner = []
        is_alike = compiled.denies == (settings.failure_policy(self.spec) != "Ignore")
        for one in self.rule.get("celPreconditions", []) if "cel" in self.rule["validate"] else []:
            with located((*self.at, "celPreconditions")):
                text = adapted(one["expression"], compiled.scope)
            if is_alike and not _NOT_IN_WEBHOOK.search(text):
                compiled.match_conditions[_unused(one["name"], compiled)] = cel.source(text)
            else:
                inner.append(cel.source(text))
        return inner

    def _selection(self, scope: RuleScope, *, is_selected: bool = False) -> dict[str, Expr]:
        match, compiler = self.rule["match"], MatchCompiler(scope)
        if is_selected:
            [only] = filters(match)
            match = {
                **only,
                "resources": {
                    k: v for k, v in only["resources"].items() if k != "namespaceSelector"
                },
            }
        with located((*self.at, "match")):
            matched = compiler.compile(match)
        with located((*self.at, "exclude")):
            return {
                "match": matched,
                "exclude": cel.not_(compiler.compile(self.rule.get("exclude", {}))),
            }

    def _namespace_selector(self, scope: RuleScope) -> Object | None:
        """That of the rule's only filter, if Kubernetes reads it as Kyverno did."""
        first, *others = filters(self.rule["match"])
        selector: Object | None = first.get("resources", {}).get("namespaceSelector")
        if others or not selector or not all(one.is_namespaced for one in scope.resources):
            return None
        return None if has_wildcard(str(selector.get("matchLabels"))) else selector

    def _preconditions(self, scope: RuleScope) -> list[CompiledCondition]:
        queries = scope.with_context(self.rule.get("context", [])).queries
        return requirements(
            self.rule.get("preconditions", []), queries, (*self.at, "preconditions")
        )

    def _is_enforced(self, scope: RuleScope) -> Expr:
        result = cel.literal(settings.enforces(self.spec, self.rule["validate"]))
        for one in reversed(settings.overrides(self.spec, self.rule["validate"])):
            if one.get("namespaces") or "namespaceSelector" in one:
                action = cel.literal(one["action"].lower() == "enforce")
                result = cel.conditional(MatchCompiler(scope).namespaces(one), action, result)
        return result

    def _old(self, scope: RuleScope, *, denies: bool) -> tuple[RuleScope, Expr] | None:
        """If existing violations are allowed: the old object, and whether the rule applied."""
        validate = self.rule["validate"]
        is_allowed = validate.get("allowExistingViolations", True) and "cel" not in validate
        if not (
            denies
            and is_allowed
            and settings.enforces(self.spec, validate)
            and "UPDATE" in scope.operations
        ):
            return None
        old = replace(scope, is_old=True)
        wanted = all_hold(self._preconditions(old))
        new = {test for gate in self._selection(scope).values() for test in cel.terms(gate, "&&")}
        selected = (
            test for gate in self._selection(old).values() for test in cel.terms(gate, "&&")
        )
        return old, cel.and_(
            *(test for test in selected if test not in new), cel.not_(wanted.error), wanted.holds
        )


def _unused(name: str, compiled: CompiledRule) -> str:
    return name if name not in compiled.match_conditions else _unused(f"{name}-too", compiled)
