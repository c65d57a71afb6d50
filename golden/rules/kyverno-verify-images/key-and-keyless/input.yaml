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
        - image: registry.example.com/*
          # Rotated every year.
          key: |-
            -----BEGIN PUBLIC KEY-----
            bm90IGEgcmVhbCBrZXk=
            -----END PUBLIC KEY-----
          annotations:
            stage: release
        - image: ci.example.com/*
          imageReferences: [build.example.com/*]
          issuer: https://login.example.com
          subject: "{{ request.namespace }}@example.com"
        - imageReferences: [tools.example.com/*]
          attestations:
            - predicateType: https://slsa.dev/provenance/v0.2
