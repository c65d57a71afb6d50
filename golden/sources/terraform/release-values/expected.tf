resource "helm_release" "shop" {
  name       = "shop"
  repository = "https://charts.example.com"
  chart      = "shop"
  values = [
    <<-EOT
      replicas: ${var.replicas}
      extraDeploy:
        - apiVersion: policy/v1
          kind: PodDisruptionBudget
          metadata:
            name: shop
          spec:
            minAvailable: 1
    EOT
    ,
    yamlencode({
      extraObjects = [{
        apiVersion = "autoscaling/v2"
        kind       = "HorizontalPodAutoscaler"
        metadata   = { name = "shop" }
        spec = {
          maxReplicas    = var.most
          scaleTargetRef = { apiVersion = "apps/v1", kind = "Deployment", name = "shop" }
          metrics = [{
            type = "Resource"
            resource = {
              name = "cpu"
              target = {
                averageUtilization = 70
                type               = "Utilization"
              }
            }
          }]
        }
      }]
      ingress = { apiVersion = "extensions/v1beta1" }
    }),
  ]
}
