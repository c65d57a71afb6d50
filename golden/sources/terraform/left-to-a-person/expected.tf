resource "kubectl_manifest" "orders" {
  yaml_body = <<YAML
apiVersion: apiextensions.k8s.io/v1beta1
kind: CustomResourceDefinition
metadata: {name: orders.shop.example.com}
spec:
  group: shop.example.com
  version: v1
  names: {kind: Order, plural: orders}
YAML
}

resource "kubernetes_manifest" "web" {
  manifest = {
    "apiVersion" = "networking.k8s.io/v1"
    kind         = "Ingress"
    metadata     = { name = "web", namespace = var.namespace }
    spec         = { "defaultBackend" = { "service" = { "name" = "web", "port" = { "number" = 80 } } } }
  }
}

resource "helm_release" "shop" {
  values = [<<-YAML
    extraDeploy:
      - apiVersion: batch/v1beta1
        kind: CronJob
  YAML
  ]

  set {
    name  = "budget.apiVersion"
    value = "policy/v1beta1"
  }
}

resource "kubernetes_cron_job" "nightly" {}
