# What most configurations use, so that the code behind it is in the cache.
variable "zones" {
  type    = number
  default = 2
}

locals {
  names = toset([for name in ["a", "b"] : lower(name) if name != ""])
  pairs = flatten([for name in sort(tolist(local.names)) : [format("%s-%02d", name, 1)]])
}

module "site" {
  source   = "./site"
  for_each = local.names
  settings = { zones = var.zones > 0 ? var.zones : null }
}

resource "terraform_data" "index" {
  for_each = module.site
  input    = { site = each.value.ids[0], text = replace(jsonencode(local.pairs), "/-(\\d+)/", "_$1") }
}

output "ids" {
  value = { for name in keys(module.site) : name => try(length(module.site[name].ids), 0) + 1 }
}
