apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: team
spec:
  background: false
  rules:
    - name: team
      match:
        # Only what the deployer makes.
        resources:
          kinds:
            - Pod
          name: web-* # and its canaries
        subjects:
          - kind: User
            name: deployer
      exclude:
        clusterRoles: [cluster-admin]
      validate:
        message: "{{ request.object.metadata.name }} needs a team label"
        pattern:
          metadata:
            labels:
              team: "?*"
    - name: stored
      match:
        resources: {kinds: [Service]}
      exclude:
        resources: {}
      validate:
        message: "{{ request.object.metadata.name }} needs a team label"
        pattern:
          metadata:
            labels:
              team: "?*"
