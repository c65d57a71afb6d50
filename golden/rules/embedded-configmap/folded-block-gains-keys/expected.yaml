apiVersion: v1
kind: ConfigMap
metadata: {name: a}
data:
  ingress.yaml: >
    apiVersion: networking.k8s.io/v1

    kind: Ingress

    metadata:
      name: b
    spec:
      defaultBackend:
        service:
          name: a  # the front end
          port:
            number: 80
