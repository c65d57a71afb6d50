summary: The scheduler's configuration was rebuilt around profiles after its alpha versions.
link: https://kubernetes.io/docs/reference/scheduling/config/#scheduler-configuration-migrations
explanation: |
  A file that only says how to connect and elect a leader moves as it is. One that shapes the
  scheduling is left for a person, since the scheduler refuses to start on any leftover field.
example: |
  apiVersion: kubescheduler.config.k8s.io/v1alpha1
  kind: KubeSchedulerConfiguration
  clientConnection:
    kubeconfig: /etc/kubernetes/scheduler.conf
match:
  kubescheduler.config.k8s.io/v1alpha1: [KubeSchedulerConfiguration]
  kubescheduler.config.k8s.io/v1alpha2: [KubeSchedulerConfiguration]
to: kubescheduler.config.k8s.io/v1beta1
steps:
  - when:
      - schedulerName: {exists: true}
      - plugins: {exists: true}
      - pluginConfig: {exists: true}
    refuse: schedulerName, plugins and pluginConfig now belong to a profile
    advice: Move them to profiles[0], where the old postFilter is preScore, and set the apiVersion.
  - when:
      - algorithmSource: {exists: true}
      - bindTimeoutSeconds: {exists: true}
      - disablePreemption: {exists: true}
      - failureDomains: {exists: true}
      - hardPodAffinitySymmetricWeight: {exists: true}
      - profiles.*.plugins.unreserve: {exists: true}
    refuse: this field is gone, and plugins now decide what it did
    advice: Express it in a profile's plugins and pluginConfig, and run kmigrate again.
  - when:
      - leaderElection.lockObjectName: {exists: true}
      - leaderElection.lockObjectNamespace: {exists: true}
    refuse: lockObjectName and lockObjectNamespace are gone
    advice: Use resourceName and resourceNamespace, and run kmigrate again.
  - when: [{extenders: {empty: false}}, {profiles.*.pluginConfig: {empty: false}}]
    refuse: extenders and plugin arguments are read strictly from v1beta1, and may have changed
    advice: Check each field against the reference, and set the apiVersion by hand.
  # By default v1alpha1 locked an Endpoints object, from 1.17 a Lease too. Now it is the Lease alone.
  - when: {apiVersion: kubescheduler.config.k8s.io/v1alpha1, leaderElection.resourceLock: {exists: false}}
    unless: {leaderElection.leaderElect: {placeholder: false, in: [false]}}
    steps:
      - since: no-single-locks
        breaks_in: no-single-locks
        default: {leaderElection.resourceLock: leases}
        manual: the default lock, endpoints, is gone, and during a rollout old and new replicas would each lead
        advice: Stop the old replicas before the new ones start, which take a lease.
      - default: {leaderElection.resourceLock: endpointsleases}
        pin: behaviour
        note: The default lock is now a lease alone. endpointsleases also holds the one that old replicas take.
