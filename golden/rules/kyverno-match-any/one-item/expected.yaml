apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: team
spec:
  background: false
  rules:
    - name: team
      match:
        any:
          - # Only what the deployer makes.
            resources:
              kinds:
                - Pod
              names:
                - web-* # and its canaries
            subjects:
              - kind: User
                name: deployer
      exclude:
        any:
          - clusterRoles: [cluster-admin]
      validate:
        message: "{{ request.object.metadata.name }} needs a team label"
        pattern:
          metadata:
            labels:
              team: "?*"
    - name: stored
      match:
        any:
          - resources: {kinds: [Service]}
      exclude:
        resources: {}
      validate:
        message: "{{ request.object.metadata.name }} needs a team label"
        pattern:
          metadata:
            labels:
              team: "?*"
