"""Convert each policy together with the exceptions and tests that name it, or say why not."""

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from migrate.engine.conversion.context import Conversion, ConverterContext, NewObject
from migrate.engine.converters.cel import FALSE, Expr
from migrate.engine.converters.kyverno import cli_tests
from migrate.engine.converters.kyverno.documents import (
    NEW_KINDS,
    NewPolicy,
    group_rules,
    policy_document,
)
from migrate.engine.converters.kyverno.errors import Unconvertible
from migrate.engine.converters.kyverno.exceptions import (
    entries_for,
    exception_documents,
    exemption,
)
from migrate.engine.converters.kyverno.rules import CompiledRule, compile_rule
from migrate.engine.converters.kyverno.supported import supported
from migrate.engine.findings import Finding
from migrate.engine.inventory import Manifest
from migrate.kube.objects import Object, name_of
from migrate.yamltext.edits import Edit, Remove

_BY_HAND = "Rewrite it by hand; docs/kyverno-cel.md says what changes."
_ROLL_OUT = (
    "Try it beside the old policy with validationActions: [Warn]. "
    "Delete the old one from the cluster last."
)


@dataclass
class _Converted:
    manifest: Manifest
    data: Object
    policies: list[NewPolicy]
    # For each exception, when it holds for each new policy.
    exempt: dict[Manifest, list[tuple[Expr, str, str]]] = field(default_factory=dict)
    tests: list[cli_tests.CliTest] = field(default_factory=list)

    @property
    def shared(self) -> set[Manifest]:
        return {*self.exempt, *(test.manifest for test in self.tests if test.manifest)}


def convert(context: ConverterContext) -> Iterator[Conversion]:
    converter, groups = _Converter(context), list[list[_Converted]]()
    for template in context.unparsed:
        if "kyverno.io/" in template.text:
            advice = f"Convert its rendering, with `kmigrate apply - --enable {context.entry.id}`."
            yield Conversion(
                [
                    context.finding(
                        template, "manual", "it is a template, or is not valid YAML", advice
                    )
                ]
            )
    for manifest in context.manifests:
        if context.is_ignored(manifest):
            continue
        try:
            converted = converter.policy(manifest)
        except Unconvertible as error:
            message = f"cannot become a {NEW_KINDS[manifest.api.kind]}: {error.reason}"
            yield Conversion(
                [context.finding(manifest, "manual", message, error.advice or _BY_HAND, error.at)]
            )
            continue
        # Policies that one exception or test names change together with it.
        linked = (
            [group for group in groups if any(one.shared & converted.shared for one in group)]
            if converted.shared
            else []
        )
        groups = [group for group in groups if not any(group is one for one in linked)]
        groups.append([*(one for group in linked for one in group), converted])
    yield from map(converter.conversion, groups)


@dataclass
class _Converter:
    context: ConverterContext

    @cached_property
    def _tests(self) -> dict[str, list[cli_tests.CliTest]]:
        return cli_tests.tests_by_policy_file(self.context.inventory)

    @cached_property
    def _exceptions(self) -> list[Manifest]:
        found = self.context.inventory.find("PolicyException")
        return [one for one in found if one.api.group == "kyverno.io"]

    @cached_property
    def _owners(self) -> dict[tuple[str, str, str], str]:
        """For each name of a new policy that is taken, the legacy policy that has it, or ""."""
        owners = {
            (NEW_KINDS[one.api.kind], one.namespace, one.name): one.name
            for one in self.context.manifests
        }
        existing = (one for kind in NEW_KINDS.values() for one in self.context.inventory.find(kind))
        return owners | {(one.api.kind, one.namespace, one.name): "" for one in existing}

    def policy(self, manifest: Manifest) -> _Converted:
        context = self.context
        if not context.cluster.has_reached("kyverno", "cel-policies"):
            raise Unconvertible(
                "policies.kyverno.io/v1 needs Kyverno 1.17", "Upgrade Kyverno first."
            )
        if blocker := context.blocker(manifest):
            raise Unconvertible(blocker.reason, blocker.advice)
        data = supported(context.current(manifest), "policy")
        count = len(data["spec"]["rules"])
        if data["spec"].get("applyRules") == "One" and count > 1:
            raise Unconvertible(
                "with applyRules: One, a rule depends on those before it", at=("spec", "applyRules")
            )
        rules = [
            one for index in range(count) for one in compile_rule(data, index, context.cluster)
        ]
        exempt = {
            one: self._exemptions(one, manifest, rules) for one in self._exceptions_of(manifest)
        }
        tests = [
            t
            for t in self._tests.get(os.path.normpath(manifest.file.path), [])
            if any(t.results(manifest))
        ]
        for test in tests:
            cli_tests.check_values(test, context.inventory, manifest, rules)

        def mark(rule: CompiledRule) -> object:
            """A new policy has one result, and is exempt as a whole."""
            return rule.name if tests else [conditions[id(rule)] for conditions in exempt.values()]

        converted = _Converted(manifest, data, group_rules(manifest.name, rules, mark), tests=tests)
        self._claim_names(converted)
        for exception, conditions in exempt.items():
            found = (
                (conditions[id(new.rules[0])], NEW_KINDS[data["kind"]], new.name)
                for new in converted.policies
            )
            converted.exempt[exception] = [one for one in found if one[0] != FALSE]
        return converted

    def _claim_names(self, converted: _Converted) -> None:
        manifest = converted.manifest
        for name, count in Counter(new.name for new in converted.policies).items():
            key = (NEW_KINDS[manifest.api.kind], manifest.namespace, name)
            if count > 1 or self._owners.setdefault(key, manifest.name) != manifest.name:
                advice = (
                    "If that replaces this policy, delete this one. Otherwise rename one of them."
                )
                raise Unconvertible(f"the name {name} is taken", advice)

    def _exceptions_of(self, policy: Manifest) -> list[Manifest]:
        for template in self.context.inventory.unparsed("PolicyException"):
            if "policyName" in template.text and policy.name in template.text:
                raise Unconvertible(
                    f"its exception at {template.file.path}:{template.line} is a template"
                )
        found = [one for one in self._exceptions if entries_for(one.data, policy)]
        for name in {name_of(built) for built in policy.overlays.built} - {policy.name}:
            if any(name in one.document.tree.text for one in self._exceptions):
                raise Unconvertible(
                    f"an exception knows it as {name}, the name that an overlay gives it"
                )
        return found

    def _exemptions(
        self, exception: Manifest, policy: Manifest, rules: Sequence[CompiledRule]
    ) -> dict[int, Expr]:
        try:
            if self.context.is_ignored(exception):
                raise Unconvertible("it has an ignore comment")
            if blocker := self.context.blocker(exception):
                raise Unconvertible(blocker.reason, blocker.advice)
            data = supported(self.context.current(exception), "exception")
            return {id(rule): exemption(data, policy, rule) for rule in rules}
        except Unconvertible as error:
            raise Unconvertible(
                f"its exception at {exception.place} cannot follow: {error.reason}", error.advice
            ) from None

    def conversion(self, group: list[_Converted]) -> Conversion:
        findings = [self._finding(one) for one in group]
        created = [
            policy_document(new, one.data, one.manifest) for one in group for new in one.policies
        ]
        deleted, edited = [one.manifest for one in group], dict[Manifest, list[Edit]]()
        for exception in dict.fromkeys(exception for one in group for exception in one.exempt):
            documents, removed = self._exception(exception, group)
            created += documents
            if removed is None:
                deleted.append(exception)
            else:
                edited[exception] = removed
            message = (
                "follows its policy to policies.kyverno.io/v1"
                if documents
                else "is dropped for its policy, none of whose rules it could exempt"
            )
            findings.append(
                self.context.finding(
                    exception, "review", message, "Apply it before the new policy denies anything."
                )
            )
        for one in group:
            for test in one.tests:
                findings += self._follow(test, one, edited)
        return Conversion(findings, created, deleted, edited)

    def _exception(
        self, exception: Manifest, group: list[_Converted]
    ) -> tuple[list[NewObject], list[Edit] | None]:
        """Its successors, and unless nothing is left of it, the removal of their entries."""
        data = supported(self.context.current(exception), "exception")
        done = sorted(
            {index for one in group for index in entries_for(data, one.manifest)}, reverse=True
        )
        # Another cluster's folder may have a policy of the same name that stays.
        stays = [
            one
            for one in self.context.manifests
            if all(one is not other.manifest for other in group)
        ]
        done = [
            index for index in done if not any(index in entries_for(data, one) for one in stays)
        ]
        is_kept = len(done) < len(data["spec"]["exceptions"])
        exempt = [entry for one in group for entry in one.exempt.get(exception, [])]
        documents = exception_documents(exception, data, exempt, is_kept=is_kept)
        return documents, [
            Remove(("spec", "exceptions", index)) for index in done
        ] if is_kept else None

    def _follow(
        self, test: cli_tests.CliTest, one: _Converted, edited: dict[Manifest, list[Edit]]
    ) -> Iterator[Finding]:
        context, name = self.context, one.manifest.name
        if (
            test.manifest is None
            or context.is_ignored(test.manifest)
            or context.blocker(test.manifest)
        ):
            advice = "In each result name the new policy, and drop `rule`, or it always passes."
            yield context.finding(
                one.manifest, "manual", f"its test {test.file.path} cannot be edited", advice
            )
            return
        edits, doubts = cli_tests.follow(
            test, one.manifest, one.policies, has_exceptions=bool(one.exempt)
        )
        if edits:
            edited.setdefault(test.manifest, []).extend(edits)
            yield context.finding(
                test.manifest,
                "review",
                f"its results follow the policy {name}",
                "Run `kyverno test`.",
            )
        for doubt in doubts:
            yield context.finding(
                test.manifest,
                "manual",
                doubt,
                "Run `kyverno test`, and correct those results.",
                ("results",),
            )

    def _finding(self, converted: _Converted) -> Finding:
        manifest, rules = (
            converted.manifest,
            [rule for new in converted.policies for rule in new.rules],
        )
        names = ", ".join(new.name for new in converted.policies)
        notes = [
            f"the rule {name} is checked on DELETE too, as it was before"
            for name in dict.fromkeys(
                rule.name for rule in rules if {"CREATE", "DELETE"} <= set(rule.scope.operations)
            )
        ]
        message = f"becomes {NEW_KINDS[manifest.api.kind]} {names}"
        return self.context.finding(manifest, "review", message, _ROLL_OUT, notes=tuple(notes))
