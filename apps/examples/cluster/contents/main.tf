terraform {
  required_providers {
    kubernetes = { source = "hashicorp/kubernetes" }
    helm       = { source = "hashicorp/helm" }
  }
}

variable "fields" {
  type = list(string)
}

# The chart defines the kind "Widget".
resource "helm_release" "widgets" {
  name   = "widgets"
  chart  = "${path.module}/chart"
  values = [yamlencode({ fields = var.fields })]
}

resource "kubernetes_manifest" "widget" {
  depends_on = [helm_release.widgets]

  manifest = {
    apiVersion = "example.test/v1"
    kind       = "Widget"
    metadata   = { name = "one", namespace = "default" }
    spec       = { for field in var.fields : field => "set" }
  }
}
