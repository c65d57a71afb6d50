summary: External secret stores are gone.
link: https://docs.crossplane.io/latest/guides/upgrade-to-crossplane-v2/
example: |
  apiVersion: secrets.crossplane.io/v1alpha1
  kind: StoreConfig
  metadata:
    name: vault
match:
  secrets.crossplane.io/v1alpha1: [StoreConfig]
manual: Write connection details to Secrets, push those with External Secrets, and delete this.
