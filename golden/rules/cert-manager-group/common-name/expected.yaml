apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: not-listed
spec:
  secretName: not-listed
  issuerRef: {name: internal}
  commonName: example.org
  dnsNames:
    - example.org
    - www.example.org
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: no-list
spec:
  secretName: no-list
  issuerRef: {name: internal}
  commonName: "*.example.org"
  dnsNames:
    - "*.example.org"
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: listed
spec:
  secretName: listed
  issuerRef: {name: internal}
  commonName: example.org
  dnsNames: [www.example.org, example.org]
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: authority
spec:
  secretName: authority
  issuerRef: {name: internal}
  commonName: root
  isCA: true
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: filled-in-later
spec:
  secretName: filled-in-later
  issuerRef: {name: internal}
  commonName: ${DOMAIN}
  dnsNames: [www.example.org]
