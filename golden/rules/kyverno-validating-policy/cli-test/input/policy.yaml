apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: services
spec:
  rules:
    - name: app
      match:
        any:
          - resources:
              kinds: [Service]
      validate:
        message: Say which app this is.
        pattern:
          metadata:
            labels:
              app: "?*"
    - name: ports
      match:
        any:
          - resources:
              kinds: [Service]
      validate:
        message: A node port must not be 80.
        pattern:
          spec:
            (type): NodePort
            ports:
              - port: "!80"
