apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  name: agents.v0.9.0
spec:
  install:
    strategy: deployment
    spec:
      clusterPermissions:
        - serviceAccountName: agents
          rules:
            - apiGroups: [extensions, apps]
              resources: [daemonsets]
              verbs: [get, patch]
