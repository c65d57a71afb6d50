apiVersion: v1
kind: ServiceAccount
metadata: {name: a}
$patch: delete
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: b}
$patch: delete
