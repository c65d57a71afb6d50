summary: The scheduler's configuration names a lock or a plugin that the target no longer has.
link: https://kubernetes.io/docs/reference/config-api/kube-scheduler-config.v1/
explanation: |
  A scheduler with endpointsleases or configmapsleases holds the lease already, so it can roll over
  to leases. One with endpoints or configmaps does not, and two would lead at once.

  NodeVolumeLimits does the work of the four plugins for cloud volumes, and is on by default.
example: |
  apiVersion: kubescheduler.config.k8s.io/v1
  kind: KubeSchedulerConfiguration
  leaderElection:
    leaderElect: true
    resourceLock: endpointsleases
match:
  kubescheduler.config.k8s.io/*: [KubeSchedulerConfiguration]
steps:
  - each: leaderElection
    steps:
      - since: no-single-locks
        breaks_in: no-single-locks
        when: {resourceLock: {placeholder: false, in: [configmaps, endpoints]}}
        steps:
          - {when: {leaderElect: false}, set: {resourceLock: leases}}
          - unless: {resourceLock: leases}
            breaks_in: no-single-locks
            manual: this lock is gone, and during a rollout old and new replicas would each lead
            advice: Set it to leases, and stop the old replicas before the new ones start.
      - since: no-double-locks
        breaks_in: no-double-locks
        when: {resourceLock: {placeholder: false, in: [configmapsleases, endpointsleases]}}
        set: {resourceLock: leases}
  - since: no-cloud-volume-limits
    breaks_in: no-cloud-volume-limits
    each: [profiles.*.plugins.*.enabled.*, profiles.*.plugins.*.disabled.*]
    when: {name: {placeholder: false, in: [AzureDiskLimits, CinderLimits, EBSLimits, GCEPDLimits]}}
    remove: .
