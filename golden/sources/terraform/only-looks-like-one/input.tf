# apiVersion: batch/v1beta1
/*
resource "kubernetes_ingress" "retired" {}
resource "kubectl_manifest" "retired" {
  yaml_body = <<YAML
apiVersion: batch/v1beta1
kind: CronJob
YAML
}
*/
resource "kubernetes_ingress_v1" "web" {}

resource "kubectl_manifest" "current" {
  yaml_body = <<YAML
apiVersion: batch/v1
kind: CronJob
metadata: {name: nightly}
YAML
}

variable "note" {
  description = "Needs a cluster that has left extensions/v1beta1."
}
