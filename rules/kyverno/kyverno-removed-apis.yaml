summary: A policy names a Kubernetes API that is removed, and so matches nothing.
link: https://github.com/kyverno/kyverno/blob/v1.19.0/pkg/utils/kube/kind.go
explanation: |
  Kyverno accepts such a policy with a warning, and stops applying it. Where the kind kept its
  fields, the name is brought up to date. Where it did not, as for Ingress, the rule's patterns and
  paths need a person too.

  A rule that denies outright, or that reads the request's API version, may be there to keep the old
  API out. With the new name it would keep out the new one, so it is left to you.
example: |
  apiVersion: kyverno.io/v1
  kind: ClusterPolicy
  metadata:
    name: require-team
  spec:
    rules:
      - name: team-label
        match:
          any:
            - resources:
                kinds: [batch/v1beta1/CronJob]
        validate:
          pattern:
            metadata:
              labels:
                team: "?*"
within: kyverno-rule
steps:
  - unless:
      - validate.deny: {placeholder: false, where: {conditions: {placeholder: false, empty: true}}}
      - "**": {written: '(?i)\{\{.*(apiVersion|kind\.version|resource\.version)'}
    review: this policy named an API that has moved, and now applies to its successor
    advice: Check that it should act on these objects, which it may not have matched for some time.
    steps:
      - each: &kinds
          - match.resources.kinds.*
          - match.any.*.resources.kinds.*
          - match.all.*.resources.kinds.*
          - exclude.resources.kinds.*
          - exclude.any.*.resources.kinds.*
          - exclude.all.*.resources.kinds.*
          - generate.cloneList.kinds.*
          - generate.foreach.*.cloneList.kinds.*
        when:
          .:
            removed: true
            written: &same-fields >-
              (?x) (^|/)
              ( CronJob | DaemonSet | Deployment | ReplicaSet | StatefulSet | ControllerRevision
              | (Cluster)?Role(Binding)? | NetworkPolicy | PodDisruptionBudget | PriorityClass
              | IngressClass | StorageClass | CSI(Driver|Node|StorageCapacity) | VolumeAttachment
              | APIService | Lease | v2beta2/HorizontalPodAutoscaler ) \b
        repoint: .
        dead: &dead this names an API that your cluster has already stopped serving, so it matches nothing
      - each: [mutate.targets.*, generate, generate.foreach.*]
        when: {.: {removed: true}, kind: {written: *same-fields}, data: {exists: false}}
        repoint: .
        dead: *dead
  - each: *kinds
    # Any other kind that stands alone may be a custom resource that shares a removed kind's name.
    when: {.: {removed: true, written: '/[A-Z*]|^PodSecurityPolicy$'}}
    dead: *dead
    manual: this kind is named by a removed API, so the rule no longer matches it
    advice: Name a group and version that are served, and check the rule's patterns and paths against the kind's fields.
  - each:
      - context.*.apiCall.urlPath
      - validate.foreach.*.context.*.apiCall.urlPath
      - mutate.foreach.*.context.*.apiCall.urlPath
      - mutate.targets.*.context.*.apiCall.urlPath
      - generate.foreach.*.context.*.apiCall.urlPath
      - apiCall.urlPath
      - kubernetesResource
    when: {.: {removed: true}}
    manual: this reads from a removed API
    advice: Name a version that is served, and check the paths into the result against its fields.
