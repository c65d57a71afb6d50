apiVersion: secrets.crossplane.io/v1alpha1
kind: StoreConfig
metadata: {name: vault}
