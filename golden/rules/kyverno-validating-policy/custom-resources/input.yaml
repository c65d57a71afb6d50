apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: octopi.example.com
spec:
  group: example.com
  names: {kind: Octopus, plural: octopi}
  scope: Namespaced
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              properties:
                arms: {type: integer}
---
apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: animals
spec:
  rules:
    - name: with-crd
      match:
        any:
          - resources:
              kinds: [Octopus]
      validate:
        pattern:
          spec:
            arms: <=8
    - name: with-group
      match:
        any:
          - resources:
              kinds: [example.org/v1/Squid]
      validate:
        pattern:
          spec:
            colour: "!red"
