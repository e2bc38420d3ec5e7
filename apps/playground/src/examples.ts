import type { Files } from "./messages.ts";

export interface Example {
  readonly name: string;
  readonly files: Files;
  /** An earlier configuration that has been applied already. */
  readonly before?: Files;
}

const DEFERRED = `# The cloud picks a network's zones, so nobody
# knows them until the network exists.
resource "cloud_network" "main" {
  name       = "shop"
  zone_count = 2
}

# These keys are not known yet. Planwalk plans what
# it can, and leaves this block to the next round.
resource "cloud_subnet" "zone" {
  for_each = cloud_network.main.zones
  network  = cloud_network.main.id
  zone     = each.key
}

resource "cloud_bucket" "assets" {
  name = "shop-assets"
}

output "subnets" {
  value = [for s in cloud_subnet.zone : s.id]
}
`;

const CHAIN = `# Each round makes known what the next one needs.
resource "cloud_network" "main" {
  name = "shop"
}

# Round 2: one subnet in each of the network's zones.
resource "cloud_subnet" "zone" {
  for_each = cloud_network.main.zones
  network  = cloud_network.main.id
  zone     = each.key
}

# Round 3: the keys are the subnets' ids.
resource "cloud_server" "web" {
  for_each = toset([for s in cloud_subnet.zone : s.id])
  subnet   = each.key
  image    = "web-1"
}

# Round 4: the keys are the servers' addresses.
resource "cloud_record" "www" {
  for_each = toset([for s in cloud_server.web : s.ip])
  name     = "www.example.com"
  target   = each.key
}
`;

const MODULES_ROOT = `resource "cloud_network" "main" {
  name = "shop"
}

# A module call can be deferred too, with all in it.
module "site" {
  source   = "./site"
  for_each = cloud_network.main.zones

  network = cloud_network.main.id
  zone    = each.key
  servers = 2
}

resource "cloud_record" "www" {
  name   = "www.example.com"
  target = join(",", flatten(values(module.site)[*].ips))
}
`;

const MODULES_SITE = `variable "network" { type = string }
variable "zone" { type = string }
variable "servers" { type = number }

resource "cloud_subnet" "this" {
  network = var.network
  zone    = var.zone
}

resource "cloud_server" "web" {
  count  = var.servers
  subnet = cloud_subnet.this.id
  image  = "web-1"
}

output "ips" {
  value = cloud_server.web[*].ip
}
`;

const replacement = (image: string) => `# This was applied with the image "web-1". An image
# cannot change in place, so the server is replaced.
resource "cloud_server" "web" {
  image = "${image}"
  size  = "small" # this one can change in place

  lifecycle {
    create_before_destroy = true
  }
}

# The record follows the new server's address.
resource "cloud_record" "www" {
  name   = "www.example.com"
  target = cloud_server.web.ip
}

resource "cloud_bucket" "assets" {
  name = "shop-assets"
}
`;

export const EXAMPLES: readonly [Example, ...Example[]] = [
  { name: "A deferred for_each", files: { "main.tf": DEFERRED } },
  { name: "A chain of rounds", files: { "main.tf": CHAIN } },
  { name: "Modules", files: { "main.tf": MODULES_ROOT, "site/main.tf": MODULES_SITE } },
  { name: "A replacement", files: { "main.tf": replacement("web-2") }, before: { "main.tf": replacement("web-1") } },
  { name: "Blank", files: { "main.tf": "# Write your own. The resource types are listed below the editor.\n" } },
];
