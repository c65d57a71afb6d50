resource "kubernetes_manifest" "shop" {
  manifest = {
    apiVersion = "extensions/v1beta1"
    kind       = "Ingress"
    metadata = {
      name      = var.name # also the Service's
      namespace = "shop"
    }
    spec = {
      rules = [
        {
          host = "${var.name}.example.com"
          http = {
            paths = [
              {
                path = "/"
                backend = {
                  serviceName = lower(var.name)
                  servicePort = 8080
                }
              },
              { path = "/api", backend = { serviceName = "api", servicePort = "http" } },
            ]
          }
        },
      ]
    }
  }
}

resource "kubernetes_manifest" "commented" {
  manifest = {
    "apiVersion" = "extensions/v1beta1"
    "kind"       = "Ingress"
    "metadata"   = { "name" = "commented" }
    "spec" = {
      "backend" = {
        "serviceName" = "shop" # not the canary
        "servicePort" = 80
      }
    }
  }
}

resource "kubernetes_manifest" "merged" {
  manifest = merge({ apiVersion = "extensions/v1beta1", kind = "Deployment" }, local.body)
}

resource "kubernetes_manifest" "volume" {
  manifest = {
    apiVersion = "v1"
    kind       = "PersistentVolume"
    metadata   = { name = "media" }
    spec       = { glusterfs = { endpoints = "gluster", path = "media" } }
  }
}
