# Only the built-in provider is used, so this runs with no account and no download.
provider "terraform" "main" {}

variable "name" {
  type = string
}

variable "zones" {
  type = list(string)
}

component "cluster" {
  source    = "./cluster"
  inputs    = { name = var.name, zones = var.zones }
  providers = { terraform = provider.terraform.main }
}

# The cluster's zones are known only once it exists, so a first apply takes two rounds.
component "service" {
  for_each  = component.cluster.zones
  source    = "./service"
  inputs    = { cluster = component.cluster.name, zone = each.key }
  providers = { terraform = provider.terraform.main }
}

output "hosts" {
  type  = list(string)
  value = [for service in component.service : service.host]
}
