summary: A ServiceAccount's enforce-mountable-secrets annotation is deprecated.
link: https://kubernetes.io/docs/reference/labels-annotations-taints/#enforce-mountable-secrets
example: |
  apiVersion: v1
  kind: ServiceAccount
  metadata:
    name: builder
    annotations:
      kubernetes.io/enforce-mountable-secrets: "true"
match:
  v1: [ServiceAccount]
since: mountable-secrets-deprecated
steps:
  - when: {metadata.annotations."kubernetes.io/enforce-mountable-secrets": {exists: true}}
    hint: the annotation enforce-mountable-secrets is deprecated
    advice: Keep the Secrets that these pods must not mount in another namespace.
