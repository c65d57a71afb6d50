apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: house-rules
spec:
  validationFailureAction: enforce # agreed with security
  rules:
    - name: team
      match:
        any:
          - resources:
              kinds: [Pod]
      validate:
        message: "{{ request.object.metadata.name }} needs a team label"
        pattern:
          metadata:
            labels:
              team: "?*"
    - name: trial
      match:
        any:
          - resources:
              kinds: [Pod]
      validate:
        failureAction: Audit
        message: "{{ request.object.metadata.name }} needs a team label"
        pattern:
          metadata:
            labels:
              team: "?*"
    - name: label
      match:
        any:
          - resources:
              kinds: [Pod]
      mutate:
        patchStrategicMerge:
          metadata:
            labels:
              +(team): none
    - name: signed
      match:
        any:
          - resources:
              kinds: [Pod]
      verifyImages:
        - imageReferences: [registry.example.com/*]
          attestors:
            - entries:
                - keys: {publicKeys: "k8s://kyverno/cosign"}
