terraform {
  required_providers {
    kubernetes = { source = "hashicorp/kubernetes" }
    helm       = { source = "hashicorp/helm" }
  }
}

variable "generation" {
  description = "Raise it to replace the cluster."
  type        = number
  default     = 1
}

variable "fields" {
  description = "What a widget has. Both its definition and the widget itself change with this."
  type        = list(string)
  default     = ["size"]
}

module "cluster" {
  source     = "./cluster"
  generation = var.generation
}

provider "kubernetes" {
  host                   = module.cluster.host
  token                  = module.cluster.token
  cluster_ca_certificate = module.cluster.authority
}

provider "helm" {
  kubernetes = {
    host                   = module.cluster.host
    token                  = module.cluster.token
    cluster_ca_certificate = module.cluster.authority
  }
}

module "contents" {
  source = "./contents"
  fields = var.fields
}
