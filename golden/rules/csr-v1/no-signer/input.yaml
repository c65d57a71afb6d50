apiVersion: certificates.k8s.io/v1beta1
kind: CertificateSigningRequest
metadata:
  name: unnamed
spec:
  request: ${REQUEST}
  usages: [server auth]
---
apiVersion: certificates.k8s.io/v1beta1
kind: CertificateSigningRequest
metadata:
  name: legacy
spec:
  signerName: kubernetes.io/legacy-unknown
  request: ${REQUEST}
