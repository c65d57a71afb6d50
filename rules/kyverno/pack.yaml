# From the CRDs and the API types in kyverno/kyverno, at each minor release.
title: Kyverno
addon: true
newest: "1.19"
milestones:
  patch-fields: "1.2"
  any-and-all: "1.5"
  set-operators: "1.6"
  no-first-patches: "1.6"
  attestors: "1.7"
  capital-actions: "1.9"
  generate-existing: "1.10"
  attestation-type: "1.11"
  no-schema-validation: "1.12"
  rule-settings: "1.13"
  cel-policies: "1.17"
  no-assert: "1.19"
apis:
  kyverno.io/v1alpha1:
    - {kinds: [ClusterPolicy, Policy], removed: "1.0"}
  kyverno.io/v1:
    - {kinds: [ClusterPolicy, Policy], since: "1.0"}
  kyverno.io/v2alpha1:
    - {kinds: [CleanupPolicy, ClusterCleanupPolicy, PolicyException], since: "1.9", removed: "1.12"}
    - {kinds: [GlobalContextEntry], since: "1.12"}
  kyverno.io/v2beta1:
    - {kinds: [ClusterPolicy, Policy], since: "1.8"}
    - {kinds: [CleanupPolicy, ClusterCleanupPolicy, PolicyException], since: "1.11"}
    - {kinds: [GlobalContextEntry], since: "1.16"}
  kyverno.io/v2:
    - {kinds: [CleanupPolicy, ClusterCleanupPolicy, PolicyException], since: "1.12"}
    - {kinds: [GlobalContextEntry], since: "1.17"}
  policies.kyverno.io/v1alpha1:
    - {kinds: [ImageValidatingPolicy, PolicyException, ValidatingPolicy], since: "1.14"}
    - {kinds: [DeletingPolicy, GeneratingPolicy, MutatingPolicy], since: "1.15"}
  policies.kyverno.io/v1beta1:
    - kinds: &cel-kinds
        - DeletingPolicy
        - GeneratingPolicy
        - ImageValidatingPolicy
        - MutatingPolicy
        - NamespacedDeletingPolicy
        - NamespacedGeneratingPolicy
        - NamespacedImageValidatingPolicy
        - NamespacedMutatingPolicy
        - NamespacedValidatingPolicy
        - PolicyException
        - ValidatingPolicy
      since: "1.16"
  policies.kyverno.io/v1:
    - {kinds: *cel-kinds, since: "1.17"}
places:
  # What selects or reads resources.
  kyverno-rule:
    - match: &policies {kyverno.io/v1: [ClusterPolicy, Policy], kyverno.io/v2beta1: [ClusterPolicy, Policy]}
      at: spec.rules.*
    - match: &others {kyverno.io/v2*: [CleanupPolicy, ClusterCleanupPolicy, GlobalContextEntry, PolicyException]}
      at: spec
  # Spelled out, since `**` would also reach into the patterns and patches of a rule.
  kyverno-conditions:
    - match: *policies
      at:
        - spec.rules.*.preconditions
        - spec.rules.*.validate.deny.conditions
        - spec.rules.*.validate.foreach.*.preconditions
        - spec.rules.*.validate.foreach.*.deny.conditions
        - spec.rules.*.validate.foreach.*.foreach.*.preconditions
        - spec.rules.*.validate.foreach.*.foreach.*.deny.conditions
        - spec.rules.*.validate.foreach.*.foreach.*.foreach.*.preconditions
        - spec.rules.*.validate.foreach.*.foreach.*.foreach.*.deny.conditions
        - spec.rules.*.mutate.foreach.*.preconditions
        - spec.rules.*.mutate.foreach.*.foreach.*.preconditions
        - spec.rules.*.mutate.foreach.*.foreach.*.foreach.*.preconditions
        - spec.rules.*.generate.foreach.*.preconditions
        - spec.rules.*.mutate.targets.*.preconditions
        - spec.rules.*.verifyImages.*.validate.deny.conditions
        - spec.rules.*.verifyImages.*.attestations.*.conditions.*
    - match: *others
      at: spec.conditions
