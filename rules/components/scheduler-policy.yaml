summary: The scheduler no longer reads Policy files.
link: https://kubernetes.io/docs/reference/scheduling/policies/
example: |
  apiVersion: v1
  kind: Policy
  predicates:
    - name: PodFitsResources
match:
  v1: [Policy]
  kubescheduler.config.k8s.io/v1: [Policy]
since: no-scheduler-policy
breaks_in: no-scheduler-policy
steps:
  # Other programs have a v1 Policy too.
  - when: [{predicates: {exists: true}}, {priorities: {exists: true}}, {extenders: {exists: true}}]
    manual: the scheduler no longer reads a Policy
    advice: Write a KubeSchedulerConfiguration, with plugins for the predicates and priorities.
