summary: The scheduler's v1beta2 folds three scoring plugins into NodeResourcesFit, and drops three more.
link: https://kubernetes.io/docs/reference/scheduling/config/#scheduler-configuration-migrations
explanation: |
  NodeResourcesLeastAllocated, NodeResourcesMostAllocated and RequestedToCapacityRatio are now
  strategies of NodeResourcesFit, which has one at a time. The first was on by default, so a profile
  that enables another is rewritten only if it also disables that.
example: |
  apiVersion: kubescheduler.config.k8s.io/v1beta1
  kind: KubeSchedulerConfiguration
  profiles:
    - schedulerName: packer
      plugins:
        score:
          disabled:
            - name: NodeResourcesLeastAllocated
          enabled:
            - name: NodeResourcesMostAllocated
              weight: 5
match:
  kubescheduler.config.k8s.io/v1beta1: [KubeSchedulerConfiguration]
to: kubescheduler.config.k8s.io/v1beta2
steps:
  - when: {profiles.*.plugins.*.enabled.*.name: {in: &gone [NodeLabel, NodePreferAvoidPods, ServiceAffinity]}}
    refuse: this plugin was removed
    advice: >-
      Use node affinity for NodeLabel, inter-pod affinity for ServiceAffinity, and taints for
      NodePreferAvoidPods. Then run kmigrate again.
  - each: [profiles.*.plugins.*.disabled.*, profiles.*.pluginConfig.*]
    when: {name: {in: *gone}}
    remove: .
  - when: {apiVersion: kubescheduler.config.k8s.io/v1beta1}
    unless: {profiles.*.plugins.score.disabled.*.name: "*"}
    hint: the scheduler no longer minds a node's preferAvoidPods annotation, as it did by default
    advice: If any node has it, give that node a PreferNoSchedule taint.
  - each: profiles.*.plugins.*
    when: {enabled: {empty: false}, disabled: {empty: true}}
    hint: enabling a scheduler plugin that is on by default now replaces its default entry
  - each: profiles.*.plugins.score
    when:
      - enabled.*.name: NodeResourcesMostAllocated
      - enabled.*.name: RequestedToCapacityRatio
    steps:
      - unless: {disabled.*.name: {in: ["*", NodeResourcesLeastAllocated]}}
        refuse: NodeResourcesLeastAllocated is on by default here, and only one strategy can now score
        advice: Disable it if it is not meant to count, and run kmigrate again.
  - each: profiles.*
    steps:
      # Arguments for a strategy that does not score had no effect.
      - each: pluginConfig.*
        when:
          - name: NodeResourcesMostAllocated
            ^.^: {not: {where: {plugins.score.enabled.*.name: NodeResourcesMostAllocated}}}
          - name: RequestedToCapacityRatio
            ^.^: {not: {where: {plugins.score.enabled.*.name: RequestedToCapacityRatio}}}
          - name: NodeResourcesLeastAllocated
            ^.^.plugins.score.enabled.*.name: {in: [NodeResourcesMostAllocated, RequestedToCapacityRatio]}
        remove: .
      - when: {plugins.score.enabled.*.name: NodeResourcesMostAllocated}
        unless: {pluginConfig.*.name: NodeResourcesMostAllocated}
        set: {pluginConfig.-: {name: NodeResourcesMostAllocated}}
      - each: pluginConfig.*
        when: {name: {in: [NodeResourcesLeastAllocated, NodeResourcesMostAllocated, RequestedToCapacityRatio]}}
        steps:
          - move:
              args.resources: args.scoringStrategy.resources
              args.shape: args.scoringStrategy.requestedToCapacityRatio.shape
          - when: {name: NodeResourcesLeastAllocated}
            set: {args.scoringStrategy.type: LeastAllocated}
            before: resources
          - when: {name: NodeResourcesMostAllocated}
            set: {args.scoringStrategy.type: MostAllocated}
            before: resources
          - when: {name: RequestedToCapacityRatio}
            set: {args.scoringStrategy.type: RequestedToCapacityRatio}
            before: [resources, requestedToCapacityRatio]
          - {when: {args.kind: {exists: true}}, set: {args.kind: NodeResourcesFitArgs}}
          - set: {name: NodeResourcesFit}
      # These two were off by default, and disabling NodeResourcesFit for them would turn off more.
      - each: plugins.score.disabled.*
        when: {name: {in: [NodeResourcesMostAllocated, RequestedToCapacityRatio]}}
        remove: .
      - map:
          plugins.score.*.*.name:
            NodeResourcesLeastAllocated: NodeResourcesFit
            NodeResourcesMostAllocated: NodeResourcesFit
            RequestedToCapacityRatio: NodeResourcesFit
      - when: [{plugins.score.enabled.*.name: {unique: false}}, {pluginConfig.*.name: {unique: false}}]
        refuse: several entries of this profile would become NodeResourcesFit, which has one strategy
        advice: Merge them by hand, under args.scoringStrategy, and run kmigrate again.
  - when:
      - healthzBindAddress: {matches: ':0*[1-9][0-9]*$'}
      - metricsBindAddress: {matches: ':0*[1-9][0-9]*$'}
    remove: [healthzBindAddress, metricsBindAddress]
    review: the scheduler no longer serves health and metrics over plain HTTP on this port
    advice: Point probes and scrapers at its HTTPS port, 10259 by default.
  - map: {profiles.*.pluginConfig.*.args.apiVersion: {kubescheduler.config.k8s.io/v1beta1: kubescheduler.config.k8s.io/v1beta2}}
