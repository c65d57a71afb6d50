resource "kubernetes_manifest" "orders" {
  manifest = yamldecode(file("${path.module}/crd.yaml"))
}

resource "kubectl_manifest" "jobs" {
  for_each  = fileset("${path.module}/jobs", "*.yaml")
  yaml_body = file("${path.module}/jobs/${each.value}")
}

resource "local_file" "sample" {
  content = file("${path.module}/sample.yaml")
}
