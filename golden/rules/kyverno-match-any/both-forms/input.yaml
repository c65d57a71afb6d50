apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: team
spec:
  rules:
    - name: mixed
      match:
        resources:
          kinds: [Pod]
        any:
          - resources:
              kinds: [Service]
              name: web
              names: [shop]
      validate:
        message: "{{ request.object.metadata.name }} needs a team label"
        pattern:
          metadata:
            labels:
              team: "?*"
