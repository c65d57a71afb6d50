apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata:
  name: billing
spec:
  values:
    worker:
      extraDeploy:
        - apiVersion: networking.k8s.io/v1  # for the status page
          kind: Ingress
          metadata:
            name: "{{ .Release.Name }}"
          spec:
            defaultBackend: {service: {name: status, port: {number: 80}}}
        - |
          apiVersion: scheduling.k8s.io/v1
          kind: PriorityClass
          metadata:
            name: billing
          value: 10
---
apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata:
  name: regions
spec:
  template:
    spec:
      sources:
        - helm:
            valuesObject:
              manifests:
                nightly:
                  apiVersion: scheduling.k8s.io/v1
                  kind: PriorityClass
                  metadata: {name: nightly}
                  value: 1
        - helm:
            values: |
              extraObjects:
                # one for each region
                - apiVersion: scheduling.k8s.io/v1
                  kind: PriorityClass
                  metadata: {name: "{{ .region }}"}
                  value: 2
                - |
                  apiVersion: policy/v1beta1
                  kind: PodSecurityPolicy
                  metadata: {name: said-once}
                  spec: {privileged: false}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: for-values-from
data:
  values.yaml: |
    extraObjects:
      - apiVersion: scheduling.k8s.io/v1
        kind: PriorityClass
        metadata: {name: batch}
        value: 3
