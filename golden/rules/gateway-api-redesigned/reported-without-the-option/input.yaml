apiVersion: networking.x-k8s.io/v1alpha1
kind: GatewayClass
metadata:
  name: public
spec:
  controller: example.com/gateway
---
apiVersion: gateway.networking.k8s.io/v1alpha2
kind: BackendLBPolicy
metadata:
  name: sticky
---
apiVersion: gateway.networking.x-k8s.io/v1alpha1
kind: XListenerSet
metadata:
  name: extra
