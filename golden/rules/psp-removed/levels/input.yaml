apiVersion: policy/v1beta1
kind: PodSecurityPolicy
metadata:
  name: restricted
  labels:
    team: platform # who to ask
  annotations:
    seccomp.security.alpha.kubernetes.io/allowedProfileNames: runtime/default,docker/default
    seccomp.security.alpha.kubernetes.io/defaultProfileName: runtime/default
spec:
  allowPrivilegeEscalation: false # no setuid
  requiredDropCapabilities: [ALL]
  volumes:
    - configMap
    - projected
    # Only the cluster's admins make persistent volumes.
    - persistentVolumeClaim
  runAsUser:
    rule: MustRunAsNonRoot
  seLinux:
    # The nodes use AppArmor.
    rule: RunAsAny
  supplementalGroups:
    rule: RunAsAny
  fsGroup:
    rule: MustRunAs
    ranges:
      - {min: 1, max: 65535}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: use-restricted
rules:
  - apiGroups: [policy]
    resources: [podsecuritypolicies]
    resourceNames: [restricted]
    verbs: [use]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: use-restricted
  namespace: shop
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: use-restricted}
subjects:
  - {kind: Group, name: "system:serviceaccounts:shop"}
---
apiVersion: policy/v1beta1
kind: PodSecurityPolicy
metadata:
  name: plain
spec:
  volumes: [nfs]
  runAsUser: {rule: RunAsAny}
  seLinux: {rule: RunAsAny}
  fsGroup: {rule: RunAsAny}
  supplementalGroups: {rule: RunAsAny}
---
apiVersion: policy/v1beta1
kind: PodSecurityPolicy
metadata:
  name: network
spec:
  allowedCapabilities: [CHOWN, NET_ADMIN]
  hostPorts: [{min: 80, max: 80}]
  runAsUser: {rule: RunAsAny}
  seLinux: {rule: RunAsAny}
  fsGroup: {rule: RunAsAny}
  supplementalGroups: {rule: RunAsAny}
