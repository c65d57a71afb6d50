apiVersion: cert-manager.io/v1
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
          cloudDNS:
            project: shop
      - dns01:
          azureDNS: {resourceGroupName: dns, subscriptionID: shop}
      - dns01:
          acmeDNS:
            host: https://dns.example.com
            accountSecretRef: {name: acme-dns, key: account.json}
      - http01:
          ingress: {class: nginx}
