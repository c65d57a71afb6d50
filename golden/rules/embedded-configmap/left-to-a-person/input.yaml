apiVersion: v1
kind: ConfigMap
metadata:
  name: jobs
data:
  broken.yaml: |
    apiVersion: batch/v1beta1
    kind: CronJob
    metadata: {name: nightly
  cleanup.sh: |
    curl -X DELETE "$SERVER/apis/extensions/v1beta1/namespaces/shop/ingresses/web"
