{% for host in hosts %}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: route-{{ loop.index }}
spec:
  rules:
    - host: {{ host }}
      http:
        paths:
          - path: /
            pathType: ImplementationSpecific
            backend:
              service:
                name: {{ app }}{% if canary %}-canary{% endif %}

{% if loop.first %}
                port:
                  number: {{ port | int }}
{% else %}
                port:
                  name: http
{% endif %}
{% endfor %}
