apiVersion: cert-manager.io/v1beta1
kind: ClusterIssuer
metadata:
  name: letsencrypt
spec:
  acme:
    server: https://acme.example.com/directory
    privateKeySecretRef:
      name: acme-account
    solvers:
      - dns01:
          clouddns:
            project: shop
      - dns01:
          azuredns: {resourceGroupName: dns, subscriptionID: shop}
      - dns01:
          acmedns:
            host: https://dns.example.com
            accountSecretRef: {name: acme-dns, key: account.json}
      - http01:
          ingress: {class: nginx}
