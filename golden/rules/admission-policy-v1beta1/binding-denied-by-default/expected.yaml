apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: replica-limit
spec:
  policyName: replica-limit
  validationActions:
  - Deny
  paramRef:
    name: limits
    namespace: default
    parameterNotFoundAction: Deny
