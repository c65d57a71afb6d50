apiVersion: v1
kind: ConfigMap
metadata:
  name: addons
data:
  two.yaml: |+
    apiVersion: batch/v1beta1
    kind: CronJob
    metadata: {name: nightly}
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: inner}
    data:
      role.yaml: |
        apiVersion: rbac.authorization.k8s.io/v1beta1
        kind: Role
        metadata: {name: deepest}

  ingress.json: |
    {
      "apiVersion": "extensions/v1beta1",
      "kind": "Ingress",
      "metadata": {"name": "web"},
      "spec": {
        "backend": {
          "serviceName": "web",
          "servicePort": 80
        }
      }
    }
  one-line.json: '{"apiVersion": "batch/v1beta1", "kind": "CronJob", "metadata": {"name": "a"}}'
  escaped.yaml: "apiVersion: batch/v1beta1\nkind: CronJob\nmetadata:\n  name: b\n"
  folded.json: >-
    {"apiVersion": "batch/v1beta1",
    "kind": "CronJob", "metadata": {"name": "c"}}
