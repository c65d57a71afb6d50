enable: [kubelet-credential-provider-v1]
