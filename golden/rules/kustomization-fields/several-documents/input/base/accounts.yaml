apiVersion: v1
kind: ServiceAccount
metadata: {name: a}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: b}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: c}
