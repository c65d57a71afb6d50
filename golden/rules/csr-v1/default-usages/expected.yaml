apiVersion: certificates.k8s.io/v1
kind: CertificateSigningRequest
metadata:
  name: jane
spec:
  signerName: example.com/internal-ca
  request: ${REQUEST}
  usages:
  - digital signature
  - key encipherment
