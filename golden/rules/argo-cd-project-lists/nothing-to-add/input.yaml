apiVersion: argoproj.io/v1alpha1
kind: AppProject
metadata:
  name: billing
spec:
  clusterResourceWhitelist:
    - {group: "*", kind: "*"}
  clusterResourceBlacklist:
    - {group: policy, kind: PodSecurityPolicy}
  namespaceResourceWhitelist:
    - {group: extensions, kind: Ingress}
    - {group: networking.k8s.io, kind: "*"}
    - {group: "", kind: Service}
    - {group: traefik.containo.us, kind: Middleware}  # its pack is off
  namespaceResourceBlacklist: [null, text, {group: 1, kind: []}, {group: "${GROUP}", kind: Ingress}]
