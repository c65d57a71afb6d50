apiVersion: {{ ternary "policy/v1" "policy/v1beta1" (.Capabilities.APIVersions.Has "policy/v1/PodDisruptionBudget") }}
kind: PodDisruptionBudget
metadata:
  name: second
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      app: cart
