locals {
  zones = ["north", "south"]
}

deployment "staging" {
  inputs = { name = "staging", zones = slice(local.zones, 0, 1) }
}

deployment "production" {
  inputs = { name = "production", zones = local.zones }
}
