resource "kubectl_manifest" "web" {
  yaml_body = <<-YAML
    apiVersion: extensions/v1beta1
    kind: Ingress
    metadata:
      name: web
      namespace: shop
    spec:
      backend:
        serviceName: "${var.services["web"]}"
        servicePort: ${tonumber(var.port)}
  YAML
}

resource "kubectl_manifest" "mirrors" {
  yaml_body = <<YAML
apiVersion: extensions/v1beta1
kind: Ingress
metadata:
  name: mirrors
spec:
  rules:
%{ for host in var.hosts ~}
    - host: ${host}
      http:
        paths:
          - backend:
              serviceName: ${var.service}
              servicePort: 80
%{ endfor ~}
YAML
}

resource "kubernetes_manifest" "nightly" {
  manifest = yamldecode(<<-EOT
    apiVersion: batch/v1beta1
    kind: CronJob
    metadata: {name: nightly, namespace: shop}
  EOT
  )
}
