summary: A webhook or an admission policy matches a resource only under an API that is gone.
link: https://kubernetes.io/docs/reference/access-authn-authz/extensible-admission-controllers/#matching-requests-matchpolicy
explanation: |
  The configuration is accepted, and the check is never run. The rule is not widened for you: a
  webhook that cannot read the new version would refuse every such request, or misread it.
example: |
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata:
    name: hosts
  webhooks:
    - name: hosts.example.com
      admissionReviewVersions: [v1]
      sideEffects: None
      clientConfig:
        url: https://hosts.example.com/validate
      rules:
        - apiGroups: [extensions]
          apiVersions: [v1beta1]
          operations: [CREATE]
          resources: [ingresses]
match:
  admissionregistration.k8s.io/*: "*"
  operators.coreos.com/*: [ClusterServiceVersion]
  policies.kyverno.io/*: "*"
steps:
  - each:
      - webhooks.*.rules
      - spec.webhookdefinitions.*.rules
      - spec.matchConstraints.resourceRules
      - spec.matchResources.resourceRules
    call: report-dead-rules
