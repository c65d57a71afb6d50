enable: [registry-k8s-io]
