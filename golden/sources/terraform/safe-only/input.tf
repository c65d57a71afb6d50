resource "kubectl_manifest" "nightly" {
  yaml_body = <<YAML
apiVersion: batch/v1beta1
kind: CronJob
metadata: {name: nightly}
YAML
}
