resource "kubernetes_manifest" "shop" {
  manifest = {
    apiVersion = "networking.k8s.io/v1"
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
                  service = {
                    name = lower(var.name)
                    port = {
                      number = 8080
                    }
                  }
                }
                pathType = "ImplementationSpecific"
              },
              { path = "/api", backend = { service = { name = "api", port = { name = "http" } } }, pathType = "ImplementationSpecific" },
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
