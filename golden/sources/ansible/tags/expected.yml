- kubernetes.core.k8s:
    definition:
      apiVersion: networking.k8s.io/v1
      kind: Ingress
      metadata: {name: moved}
      spec:
        defaultBackend:
          service:
            name: !vault |
              $ANSIBLE_VAULT;1.1;AES256
              3132333435
            port:
              name: !unsafe http

- kubernetes.core.k8s:
    definition:
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: copied}
      spec:
        selector:
          matchLabels:
            app: !unsafe web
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
