apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  name: router.v2.1.0
spec:
  install:
    strategy: deployment
    spec:
      permissions:
        - serviceAccountName: router
          rules:
            - apiGroups: [traefik.containo.us]
              resources: [ingressroutes]
              verbs: [get, create]
