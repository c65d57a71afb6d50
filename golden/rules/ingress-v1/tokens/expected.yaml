apiVersion: networking.k8s.io/v1beta1
kind: Ingress
metadata:
  name: word
spec:
  backend:
    serviceName: shop
    servicePort: HTTP_PORT
---
apiVersion: networking.k8s.io/v1beta1
kind: Ingress
metadata:
  name: angle
spec:
  backend:
    serviceName: shop
    servicePort: <port>
---
apiVersion: networking.k8s.io/v1beta1
kind: Ingress
metadata:
  name: octopus
spec:
  backend:
    serviceName: shop
    servicePort: #{Shop.Port}
---
apiVersion: networking.k8s.io/v1beta1
kind: Ingress
metadata:
  name: azure
spec:
  backend:
    serviceName: shop
    servicePort: #{port}#
---
apiVersion: networking.k8s.io/v1beta1
kind: Ingress
metadata:
  name: sed
spec:
  backend:
    serviceName: shop
    servicePort: __PORT__
---
apiVersion: networking.k8s.io/v1beta1
kind: Ingress
metadata:
  name: maven
spec:
  backend:
    serviceName: shop
    servicePort: "@port@"
---
apiVersion: networking.k8s.io/v1beta1
kind: Ingress
metadata:
  name: erb
spec:
  backend:
    serviceName: shop
    servicePort: <%= @port %>
---
apiVersion: networking.k8s.io/v1beta1
kind: Ingress
metadata:
  name: concourse
spec:
  backend:
    serviceName: shop
    servicePort: ((port))
---
apiVersion: networking.k8s.io/v1beta1
kind: Ingress
metadata:
  name: empty
spec:
  backend:
    serviceName: shop
    servicePort:
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: named
spec:
  defaultBackend:
    service:
      name: shop
      port:
        name: http-alt
