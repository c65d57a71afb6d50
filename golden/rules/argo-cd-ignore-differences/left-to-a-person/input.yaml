apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: billing
spec:
  ignoreDifferences:
    - group: networking.k8s.io
      kind: Ingress
      jqPathExpressions:
        - .spec.rules[].http.paths[] | select(.backend.serviceName == "canary")
    - group: extensions
      kind: "*"
      managedFieldsManagers: [kube-controller-manager]
