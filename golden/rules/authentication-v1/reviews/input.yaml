apiVersion: authentication.k8s.io/v1beta1
kind: TokenReview
spec:
  token: example
---
apiVersion: authentication.k8s.io/v1alpha1
kind: SelfSubjectReview
