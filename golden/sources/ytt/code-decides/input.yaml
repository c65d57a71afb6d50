#@ load("@ytt:data", "data")
#@ load("@ytt:overlay", "overlay")
---
apiVersion: networking.k8s.io/v1beta1
kind: Ingress
metadata:
  name: port-from-values
spec:
  rules:
    - host: #@ data.values.host
      http:
        paths:
          - backend:
              serviceName: shop
              servicePort: #@ data.values.port
---
apiVersion: networking.k8s.io/v1beta1
kind: Ingress
metadata:
  name: two-backends
spec:
  rules:
    - host: #@ data.values.host
      http:
        paths:
          - path: /
            #@ if data.values.blue:
            backend: {serviceName: blue, servicePort: 80}
            #@ else:
            backend: {serviceName: green, servicePort: 80}
            #@ end
---
apiVersion: apps/v1beta2
kind: ReplicaSet
metadata:
  name: label-in-a-branch
spec:
  template:
    metadata:
      labels:
        app: shop
        #@ if/end data.values.edge:
        tier: edge
---
#@ if data.values.old:
apiVersion: batch/v1beta1
#@ else:
apiVersion: batch/v1
#@ end
kind: CronJob
metadata:
  name: version-in-a-branch
#@overlay/match by=overlay.subset({"metadata": {"name": "shop"}})
---
apiVersion: apps/v1beta1
kind: Deployment
metadata:
  name: shop
spec:
  template:
    metadata:
      labels:
        extra: label
