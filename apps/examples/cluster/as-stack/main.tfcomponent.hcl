required_providers {
  kubernetes = { source = "hashicorp/kubernetes" }
  helm       = { source = "hashicorp/helm" }
  local      = { source = "hashicorp/local" }
  random     = { source = "hashicorp/random" }
}

variable "generation" {
  type    = number
  default = 1
}

variable "fields" {
  type    = list(string)
  default = ["size"]
}

provider "local" "main" {}

provider "random" "main" {}

component "cluster" {
  source    = "../cluster"
  inputs    = { generation = var.generation }
  providers = { local = provider.local.main, random = provider.random.main }
}

provider "kubernetes" "cluster" {
  config {
    host                   = component.cluster.host
    token                  = component.cluster.token
    cluster_ca_certificate = component.cluster.authority
  }
}

provider "helm" "cluster" {
  config {
    kubernetes = {
      host                   = component.cluster.host
      token                  = component.cluster.token
      cluster_ca_certificate = component.cluster.authority
    }
  }
}

component "contents" {
  source    = "../contents"
  inputs    = { fields = var.fields }
  providers = { kubernetes = provider.kubernetes.cluster, helm = provider.helm.cluster }
}
