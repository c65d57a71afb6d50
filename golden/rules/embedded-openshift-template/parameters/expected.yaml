apiVersion: template.openshift.io/v1
kind: Template
metadata:
  name: shop
objects:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: ${NAME}
    spec:
      defaultBackend:
        service:
          name: ${NAME}
          port:
            number: 8080
  # A number or a name: only the caller knows.
  - apiVersion: networking.k8s.io/v1beta1
    kind: Ingress
    metadata:
      name: ${NAME}-admin
    spec:
      backend:
        serviceName: ${NAME}
        servicePort: ${{PORT}}
parameters:
  - name: NAME
  - name: PORT
