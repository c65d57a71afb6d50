enable: [kyverno-validating-policy]
addon: [kyverno=1.16]
