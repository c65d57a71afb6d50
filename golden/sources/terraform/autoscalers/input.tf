resource "kubernetes_horizontal_pod_autoscaler" "cpu" {
  spec {
    max_replicas                      = 4
    target_cpu_utilization_percentage = 60
  }
}

resource "kubernetes_horizontal_pod_autoscaler" "queue" {
  spec {
    max_replicas = 9
    dynamic "metric" {
      for_each = var.metrics
      content {}
    }
  }
}
