summary: Deployment moved to apps/v1, which needs a selector and has other defaults.
link: https://kubernetes.io/docs/reference/using-api/deprecation-guide/#deployment-v116
explanation: |
  The old APIs made a missing selector from all pod labels. A selector cannot be changed, so the
  same one is written out.

  extensions/v1beta1 rolled out with one extra and one missing pod, and apps/v1 with 25% of each.
  The old numbers are written out. With --pin-defaults all, so are the history limit, the progress
  deadline, and the labels that the Deployment took from its pods.
example: |
  apiVersion: extensions/v1beta1
  kind: Deployment
  metadata:
    name: web
  spec:
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
          - name: web
            image: nginx:1.27
match:
  extensions/v1beta1: [Deployment]
  apps/v1beta1: [Deployment]
  apps/v1beta2: [Deployment]
  # These never existed, and come from a careless search and replace.
  extensions/v1: [Deployment]
  extensions/v1beta2: [Deployment]
  networking.k8s.io/v1: [Deployment]
  networking.k8s.io/v1beta1: [Deployment]
to: apps/v1
unfinished:
  - spec.rollbackTo: {exists: true}
  - spec.selector: {exists: false}
    spec.template.metadata.labels: {empty: false}
    spec.template.spec.containers.*.image: {exists: true}
steps:
  - each: spec
    call: selector-from-labels
    note: spec.selector is now required. It repeats the pod labels, as the old API did by default.
  - remove: spec.rollbackTo
    note: spec.rollbackTo is gone. Use `kubectl rollout undo`.
  - when: {apiVersion: extensions/v1beta1}
    steps:
      - when: {spec.strategy.type: {placeholder: false, matches: '^[A-Z_]+$'}}
        pin: behaviour
        refuse: spec.strategy.type is left for something to fill in, and the right change depends on its value
      - default: {spec.strategy.rollingUpdate.maxSurge: 1, spec.strategy.rollingUpdate.maxUnavailable: 1}
        unless: {spec.strategy.type: Recreate}
        before: template
        pin: behaviour
        note: maxSurge and maxUnavailable were 1 by default and are now 25%, so 1 is written out.
      - when: {spec.minReadySeconds: {placeholder: false, at_least: 600}}
        default: {spec.progressDeadlineSeconds: 2147483647}
        before: [selector, template]
        note: The new progress deadline of 600 seconds would not exceed minReadySeconds, so the old one is written out.
      - default: {spec.revisionHistoryLimit: 2147483647, spec.progressDeadlineSeconds: 2147483647}
        before: [selector, template]
        pin: housekeeping
        note: History and progress had no limit, and now default to 10 revisions and 600 seconds.
  - when: {apiVersion: apps/v1beta1}
    default: {spec.revisionHistoryLimit: 2}
    before: [selector, template]
    pin: housekeeping
    note: revisionHistoryLimit was 2 by default and is now 10, so 2 is written out.
  - copy: {spec.template.metadata.labels: metadata.labels}
    when: {apiVersion: {in: [extensions/v1beta1, apps/v1beta1]}}
    pin: housekeeping
    note: The old API gave an object without labels those of its pods.
