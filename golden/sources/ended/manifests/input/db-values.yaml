image:
  repository: bitnami/postgresql
  tag: 16.4.0
proxy:
  image: gcr.io/kubebuilder/kube-rbac-proxy:v0.15.0
