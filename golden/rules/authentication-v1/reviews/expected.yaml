apiVersion: authentication.k8s.io/v1
kind: TokenReview
spec:
  token: example
---
apiVersion: authentication.k8s.io/v1
kind: SelfSubjectReview
