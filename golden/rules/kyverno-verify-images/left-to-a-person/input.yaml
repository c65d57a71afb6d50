apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: signed
spec:
  rules:
    - name: signed
      match:
        any:
          - resources:
              kinds: [Pod]
      verifyImages:
        - imageReferences: [registry.example.com/*]
          failureAction: Audit
          key: k8s://kyverno/cosign
          additionalExtensions: {githubWorkflowTrigger: push}
          attestations:
            - type: https://slsa.dev/provenance/v0.2
