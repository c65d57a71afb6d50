apiVersion: v1
kind: ConfigMap
metadata: {name: a}
data:
  ingress.yaml: >
    apiVersion: extensions/v1beta1

    kind: Ingress

    metadata:
      name: b
    spec:
      backend:
        serviceName: a  # the front end
        servicePort: 80
