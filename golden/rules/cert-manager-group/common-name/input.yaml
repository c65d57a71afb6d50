apiVersion: certmanager.k8s.io/v1alpha1
kind: Certificate
metadata:
  name: not-listed
spec:
  secretName: not-listed
  issuerRef: {name: internal}
  commonName: example.org
  dnsNames:
    - www.example.org
---
apiVersion: certmanager.k8s.io/v1alpha1
kind: Certificate
metadata:
  name: no-list
spec:
  secretName: no-list
  issuerRef: {name: internal}
  commonName: "*.example.org"
---
apiVersion: certmanager.k8s.io/v1alpha1
kind: Certificate
metadata:
  name: listed
spec:
  secretName: listed
  issuerRef: {name: internal}
  commonName: example.org
  dnsNames: [www.example.org, example.org]
---
apiVersion: certmanager.k8s.io/v1alpha1
kind: Certificate
metadata:
  name: authority
spec:
  secretName: authority
  issuerRef: {name: internal}
  commonName: root
  isCA: true
---
apiVersion: certmanager.k8s.io/v1alpha1
kind: Certificate
metadata:
  name: filled-in-later
spec:
  secretName: filled-in-later
  issuerRef: {name: internal}
  commonName: ${DOMAIN}
  dnsNames: [www.example.org]
