variable "cluster" {
  type = string
}

variable "zone" {
  type = string
}

resource "terraform_data" "service" {
  input = "${var.zone}.${var.cluster}.example"
}

output "host" {
  value = terraform_data.service.output
}
