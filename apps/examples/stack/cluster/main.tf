variable "name" {
  type = string
}

variable "zones" {
  type = set(string)
}

resource "terraform_data" "cluster" {
  input = { name = var.name, zones = var.zones }
}

output "name" {
  value = terraform_data.cluster.output.name
}

output "zones" {
  value = terraform_data.cluster.output.zones
}
