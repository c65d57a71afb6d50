extraObjects:
  budget:
    apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata:
      name: cart
    spec:
      maxUnavailable: 1
      selector:
        matchLabels:
          app: cart
  ingress: |
    apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: {{ .Release.Name }}
    spec:
      rules:
        - http:
            paths:
              - path: /cart
                pathType: ImplementationSpecific
                backend:
                  service:
                    name: cart
                    port:
                      number: 80
