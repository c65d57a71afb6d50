resource "kubectl_manifest" "web" {
  yaml_body = <<-YAML
    apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      namespace: shop
    spec:
      defaultBackend:
        service:
          name: "${var.services["web"]}"
          port:
            number: ${tonumber(var.port)}
  YAML
}

resource "kubectl_manifest" "mirrors" {
  yaml_body = <<YAML
apiVersion: networking.k8s.io/v1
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
              service:
                name: ${var.service}
                port:
                  number: 80
            pathType: ImplementationSpecific
%{ endfor ~}
YAML
}

resource "kubernetes_manifest" "nightly" {
  manifest = yamldecode(<<-EOT
    apiVersion: batch/v1
    kind: CronJob
    metadata: {name: nightly, namespace: shop}
  EOT
  )
}
