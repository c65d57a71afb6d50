apiVersion: certificates.k8s.io/v1alpha1
kind: ClusterTrustBundle
metadata:
  name: internal-ca
spec:
  trustBundle: ${CA_CERTIFICATE}
