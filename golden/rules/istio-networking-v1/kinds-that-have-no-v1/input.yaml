apiVersion: networking.istio.io/v1alpha3
kind: EnvoyFilter
metadata:
  name: timeouts
spec:
  configPatches:
    - applyTo: CLUSTER
      patch:
        operation: MERGE
        value: {connect_timeout: 2s}
---
apiVersion: networking.istio.io/v1beta1
kind: ProxyConfig
metadata:
  name: default
spec:
  concurrency: 2
---
apiVersion: extensions.istio.io/v1alpha1
kind: WasmPlugin
metadata:
  name: login
spec:
  url: oci://registry.example.com/login
