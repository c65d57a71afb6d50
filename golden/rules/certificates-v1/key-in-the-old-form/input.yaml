apiVersion: certificates.k8s.io/v1beta1
kind: PodCertificateRequest
metadata:
  name: web
spec:
  signerName: example.com/pods
  pkixPublicKey: a2V5
  proofOfPossession: cHJvb2Y=
