{% for host in hosts %}
---
apiVersion: networking.k8s.io/v1beta1
kind: Ingress
metadata:
  name: route-{{ loop.index }}
spec:
  rules:
    - host: {{ host }}
      http:
        paths:
          - path: /
            backend:
              serviceName: {{ app }}{% if canary %}-canary{% endif %}

{% if loop.first %}
              servicePort: {{ port | int }}
{% else %}
              servicePort: http
{% endif %}
{% endfor %}
