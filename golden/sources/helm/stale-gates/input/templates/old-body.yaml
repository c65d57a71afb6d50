apiVersion: {{ ternary "networking.k8s.io/v1" "extensions/v1beta1" (semverCompare ">=1.19-0" .Capabilities.KubeVersion.Version) }}
kind: Ingress
metadata:
  name: four
spec:
  rules:
    - http:
        paths:
          - path: /
            backend:
              serviceName: web
              servicePort: 80
