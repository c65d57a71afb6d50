- kubernetes.core.k8s:
    definition:
      apiVersion: networking.k8s.io/v1beta1
      kind: Ingress
      metadata: {name: moved}
      spec:
        backend:
          serviceName: !vault |
            $ANSIBLE_VAULT;1.1;AES256
            3132333435
          servicePort: !unsafe http

- kubernetes.core.k8s:
    definition:
      apiVersion: apps/v1beta1
      kind: Deployment
      metadata: {name: copied}
      spec:
        template:
          metadata:
            labels:
              app: !unsafe web
          spec: {containers: [{name: web, image: web}]}

- kubernetes.core.k8s:
    definition:
      apiVersion: apps/v1beta1
      kind: Deployment
      metadata: {name: encrypted-label}
      spec:
        template:
          metadata:
            labels:
              app: !vault |
                $ANSIBLE_VAULT;1.1;AES256
                3132333435
          spec: {containers: [{name: web, image: web}]}
