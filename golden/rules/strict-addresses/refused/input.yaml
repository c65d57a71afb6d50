apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: office
spec:
  podSelector: {}
  ingress:
    - from:
        - ipBlock: {cidr: 192.0.2.17/24}
        - ipBlock: {cidr: 10.0.0.0/8, except: [10.01.0.0/16]}
        - ipBlock: {cidr: "2001:db8::1/64"}
---
apiVersion: v1
kind: Pod
metadata:
  name: hosts
spec:
  containers:
    - name: app
      image: example.com/app:2
  hostAliases:
    - {ip: 192.000.002.001, hostnames: [gateway]}
