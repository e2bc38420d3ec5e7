# In place of a cloud's cluster: a real Kubernetes API server on this machine, which runs for as long as its lease file exists.

terraform {
  required_providers {
    local  = { source = "hashicorp/local" }
    random = { source = "hashicorp/random" }
  }
}

variable "generation" {
  type = number
}

locals {
  folder = abspath(".clusters/${var.generation}")
  port   = 20443 + 10 * var.generation
}

resource "random_password" "token" {
  length  = 24
  special = false
}

resource "local_sensitive_file" "lease" {
  filename = "${local.folder}/lease"
  content  = "${random_password.token.result},admin,1,system:masters\n"

  provisioner "local-exec" {
    interpreter = ["bash", "${path.module}/api-server.sh", local.folder]
    command     = local.port
  }

  lifecycle {
    create_before_destroy = false
  }
}

data "local_file" "authority" {
  filename   = "${local.folder}/certs/apiserver.crt"
  depends_on = [local_sensitive_file.lease]
}

output "host" {
  value = "https://127.0.0.1:${local.port}"
}

output "token" {
  value     = random_password.token.result
  sensitive = true
}

output "authority" {
  value = data.local_file.authority.content
}
