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
        apiVersion: networking.k8s.io/v1beta1
        kind: Ingress
        name: "{{ request.object.metadata.name }}"
        namespace: "{{ request.namespace }}"
        data:
          spec:
            backend:
              serviceName: "{{ request.object.metadata.name }}"
              servicePort: 80  # by convention
