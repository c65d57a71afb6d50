{{- if semverCompare ">=1.14-0" .Capabilities.KubeVersion.Version }}
# The new group.
apiVersion: networking.k8s.io/v1
{{- else }}
apiVersion: extensions/v1beta1
{{- end }}
kind: Ingress
metadata:
  name: kept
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
