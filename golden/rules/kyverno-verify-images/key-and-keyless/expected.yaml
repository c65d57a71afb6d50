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
        - imageReferences:
            - registry.example.com/*
          attestors:
            - entries:
                - keys:
                    # Rotated every year.
                    publicKeys: |-
                      -----BEGIN PUBLIC KEY-----
                      bm90IGEgcmVhbCBrZXk=
                      -----END PUBLIC KEY-----
                  annotations:
                    stage: release
        - imageReferences: [build.example.com/*, ci.example.com/*]
          attestors:
            - entries:
                - keyless:
                    issuer: https://login.example.com
                    subject: "{{ request.namespace }}@example.com"
        - imageReferences: [tools.example.com/*]
          attestations:
            - type: https://slsa.dev/provenance/v0.2
