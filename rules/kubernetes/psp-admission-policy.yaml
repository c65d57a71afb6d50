summary: Admission policies can check what PodSecurityPolicies did, for the same subjects.
link: https://kubernetes.io/docs/reference/access-authn-authz/validating-admission-policy/
explanation: |
  All the PodSecurityPolicies of the run become one ValidatingAdmissionPolicy, for a target from
  1.30. A pod passes if it fits one whole policy that it may use. The roles that grant `use` stay,
  and still decide. From 1.36 a MutatingAdmissionPolicy fills in the defaults; before that, a pod
  that lacks one does not pass, and the workloads that relied on one are listed.

  This is right only if the cluster enforced its policies, and the run holds all of them. So the
  binding warns and audits until it is told to deny. A chart's policy is left as it is.
example: |
  apiVersion: policy/v1beta1
  kind: PodSecurityPolicy
  metadata:
    name: unprivileged
  spec:
    volumes: [configMap, projected]
    runAsUser: {rule: RunAsAny}
    seLinux: {rule: RunAsAny}
    fsGroup: {rule: RunAsAny}
    supplementalGroups: {rule: RunAsAny}
match:
  extensions/v1beta1: [PodSecurityPolicy]
  policy/v1beta1: [PodSecurityPolicy]
  # These never existed, and come from a careless search and replace.
  apps/v1: [PodSecurityPolicy]
  policy/v1: [PodSecurityPolicy]
optional: true
params:
  psp-action:
    description: What becomes of a pod that does not pass, Warn (with Audit) or Deny.
    default: Warn
    matches: Warn|Deny
steps:
  - call: psp-admission-policy
