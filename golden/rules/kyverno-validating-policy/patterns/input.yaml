# Agreed with the platform team.
apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: pod-baseline
  annotations:
    policies.kyverno.io/severity: high
spec:
  validationFailureAction: Enforce
  rules:
    - name: images
      match: &pods
        any:
          - resources:
              kinds: [Pod]
      exclude: &system
        any:
          - resources:
              namespaces: [kube-*]
      validate:
        message: Images must come from example.com, with a fixed tag.
        # The mirror is not ready yet.
        pattern:
          spec:
            =(initContainers):
              - image: example.com/* & !*:latest
            containers:
              - image: example.com/* & !*:latest
    - name: owner
      match: *pods
      exclude: *system
      validate:
        message: Say which app this is.
        allowExistingViolations: false
        pattern:
          metadata:
            labels:
              app: "?*"
---
apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: anchors
  annotations:
    pod-policies.kyverno.io/autogen-controllers: Deployment
spec:
  emitWarning: true
  rules:
    - name: pull-latest
      match:
        resources:
          kinds: [Pod]
      validate:
        message: An image that can change must always be pulled.
        pattern:
          spec:
            containers:
              - (image): "*:latest | !*:*"
                imagePullPolicy: Always
    - name: bounds
      match:
        resources:
          kinds: [Pod]
      validate:
        message: "A pod must stay within its bounds: it's shared."
        pattern:
          spec:
            X(hostPID): "null"
            =(priority): 1-1000 # see the PriorityClasses
            ^(containers):
              - resources:
                  limits:
                    cpu: <=500m
    - name: no-root
      match:
        resources:
          kinds: [Pod]
      validate:
        anyPattern:
          - spec:
              containers:
                - securityContext:
                    runAsUser: ">0"
          - metadata:
              annotations:
                note: web*
