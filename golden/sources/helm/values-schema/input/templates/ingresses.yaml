apiVersion: networking.k8s.io/v1beta1
kind: Ingress
metadata:
  name: closed
spec:
  rules:
    - http:
        paths:
          - path: /cart
            backend:
              {{- toYaml .Values.closed | nindent 14 }}
---
apiVersion: networking.k8s.io/v1beta1
kind: Ingress
metadata:
  name: open
spec:
  rules:
    - http:
        paths:
          - path: /cart
            backend:
              {{- toYaml .Values.open | nindent 14 }}
