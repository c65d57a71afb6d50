server:
  extraManifests:
    - |
      apiVersion: networking.k8s.io/v1
      kind: Ingress
      metadata:
        name: wiki
      spec:
        defaultBackend:
          service:
            name: wiki
            port:
              number: 80
