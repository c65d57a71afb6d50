apiVersion: kubelet.config.k8s.io/v1beta1
kind: CredentialProviderConfig
providers:
  - name: registry-login
    apiVersion: credentialprovider.kubelet.k8s.io/v1beta1
    matchImages: [registry.example.com]
    defaultCacheDuration: 1h
