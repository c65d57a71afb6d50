apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: default-ingress
spec:
  rules:
    - name: ingress
      match:
        any:
          - resources:
              kinds: [Service]
      generate:
        apiVersion: networking.k8s.io/v1
        kind: Ingress
        name: "{{ request.object.metadata.name }}"
        namespace: "{{ request.namespace }}"
        data:
          spec:
            defaultBackend:
              service:
                name: "{{ request.object.metadata.name }}"
                port:
                  number: 80  # by convention
