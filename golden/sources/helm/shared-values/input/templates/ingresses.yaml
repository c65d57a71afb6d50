apiVersion: networking.k8s.io/v1beta1
kind: Ingress
metadata:
  name: echoed
spec:
  rules:
    - http:
        paths:
          - path: /cart
            backend:
              {{- toYaml .Values.echoed | nindent 14 }}
---
apiVersion: networking.k8s.io/v1beta1
kind: Ingress
metadata:
  name: tested
spec:
  rules:
    - http:
        paths:
          - path: /cart
            backend:
              {{- toYaml .Values.tested | nindent 14 }}
---
apiVersion: networking.k8s.io/v1beta1
kind: Ingress
metadata:
  name: templated
spec:
  rules:
    - http:
        paths:
          - path: /cart
            backend:
              {{- toYaml .Values.templated | nindent 14 }}
---
apiVersion: networking.k8s.io/v1beta1
kind: Ingress
metadata:
  name: alone
spec:
  rules:
    - http:
        paths:
          - path: /cart
            backend:
              {{- toYaml .Values.alone | nindent 14 }}
---
apiVersion: networking.k8s.io/v1beta1
kind: Ingress
metadata:
  name: helper
spec:
  rules:
    - http:
        paths:
          - path: /cart
            backend:
              {{- include "shop.backend" . | nindent 14 }}
