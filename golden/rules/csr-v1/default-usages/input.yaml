apiVersion: certificates.k8s.io/v1beta1
kind: CertificateSigningRequest
metadata:
  name: jane
spec:
  signerName: example.com/internal-ca
  request: ${REQUEST}
