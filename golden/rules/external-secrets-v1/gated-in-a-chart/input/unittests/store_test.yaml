suite: store
tests:
  - it: has the API
    asserts:
      - equal:
          path: apiVersion
          value: external-secrets.io/v1beta1
