apiVersion: networking.istio.io/v1alpha3
kind: EnvoyFilter
metadata:
  name: tag
spec:
  workloadSelector:
    labels:
      app: shop
  configPatches:
    - applyTo: CLUSTER
      patch:
        operation: MERGE
        value: {connect_timeout: 2s}
