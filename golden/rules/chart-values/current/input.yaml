apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata:
  name: agent
spec:
  values:
    podSecurityPolicy: {enabled: false}
    psp: ${PSP}
    service:
      annotations:
        service.beta.kubernetes.io/aws-load-balancer-type: nlb
    tolerations:
      - key: node-role.kubernetes.io/master
      - key: node-role.kubernetes.io/control-plane
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: agent
spec:
  source:
    helm:
      values: |
        # nodeSelector: {beta.kubernetes.io/os: linux}
        podSecurityPolicy:
          enabled: false
