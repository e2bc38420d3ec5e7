variable "settings" {
  type = object({ zones = number, tags = optional(map(string), { owner = "platform" }) })
}

resource "terraform_data" "subnet" {
  count = var.settings.zones
  input = merge(var.settings.tags, { name = "zone-${count.index}", cidr = cidrsubnet("10.0.0.0/16", 8, count.index) })
}

output "ids" {
  value = concat(terraform_data.subnet[*].id, [lookup(var.settings.tags, "owner", "")])
}
