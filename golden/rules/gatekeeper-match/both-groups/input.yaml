apiVersion: constraints.gatekeeper.sh/v1beta1
kind: HttpsOnly
metadata:
  name: everywhere
spec:
  match:
    kinds:
      - apiGroups: [extensions, networking.k8s.io]
        kinds: [Ingress]
      - apiGroups: ["*"]
        kinds: [Deployment]
      - kinds: [DaemonSet]
      - apiGroups: [""]
        kinds: ["*"]
