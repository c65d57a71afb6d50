apiVersion: policy/v1beta1
kind: PodSecurityPolicy
metadata:
  name: apps
spec:
  volumes: [projected]
  runAsUser: {rule: MustRunAs, ranges: [{min: 1000, max: 1999}]}
  seLinux: {rule: RunAsAny}
  fsGroup: {rule: MustRunAs, ranges: [{min: 2000, max: 2000}]}
  supplementalGroups: {rule: RunAsAny}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: use-apps
rules:
  - apiGroups: [extensions]
    resources: [podsecuritypolicies]
    resourceNames: [apps]
    verbs: [use]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: use-apps
  namespace: shop
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: use-apps}
subjects:
  - {kind: Group, name: "system:serviceaccounts:shop"}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: relies, namespace: shop}
spec:
  selector: {matchLabels: {app: relies}}
  template:
    metadata: {labels: {app: relies}}
    spec:
      securityContext: {fsGroup: 2000}
      containers:
        - {name: main, image: example.com/relies}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: states-all, namespace: shop}
spec:
  selector: {matchLabels: {app: states-all}}
  template:
    metadata: {labels: {app: states-all}}
    spec:
      securityContext: {fsGroup: 2000, runAsUser: 1500}
      containers:
        - {name: main, image: example.com/states-all}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: never-admitted, namespace: shop}
spec:
  selector: {matchLabels: {app: never-admitted}}
  template:
    metadata: {labels: {app: never-admitted}}
    spec:
      securityContext: {runAsUser: 0}
      containers:
        - {name: main, image: example.com/never-admitted}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: not-granted, namespace: other}
spec:
  selector: {matchLabels: {app: not-granted}}
  template:
    metadata: {labels: {app: not-granted}}
    spec:
      securityContext: {}
      containers:
        - {name: main, image: example.com/not-granted}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: unknown, namespace: shop}
spec:
  selector: {matchLabels: {app: unknown}}
  template:
    metadata: {labels: {app: unknown}}
    spec:
      securityContext: {runAsUser: "${UID}"}
      containers:
        - {name: main, image: example.com/unknown}
