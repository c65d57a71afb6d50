kubeVersion: ""
