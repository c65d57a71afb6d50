apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: inherits
spec:
  validationFailureActionOverrides:
    # until the teams have caught up
    - action: Audit  # by namespace
      namespaces: [lab]
  rules:
    - name: cost-centre
      match: {any: [{resources: {kinds: [Service]}}]}
      validate:
        failureAction: Enforce
        pattern: {metadata: {labels: {cost-centre: "?*"}}}
---
apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: would-start-to-block
spec:
  validationFailureActionOverrides:
    # until the teams have caught up
    - action: Enforce  # by namespace
      namespaces: [lab]
  rules:
    - name: cost-centre
      match: {any: [{resources: {kinds: [Service]}}]}
      validate:
        failureAction: Audit
        pattern: {metadata: {labels: {cost-centre: "?*"}}}
---
apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: hidden-by-own-overrides
spec:
  validationFailureActionOverrides:
    # until the teams have caught up
    - action: Enforce  # by namespace
      namespaces: [lab]
  rules:
    - name: cost-centre
      match: {any: [{resources: {kinds: [Service]}}]}
      validate:
        failureActionOverrides: [{action: Enforce, namespaces: [shop]}]
        pattern: {metadata: {labels: {cost-centre: "?*"}}}
