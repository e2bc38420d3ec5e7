variable "env" {
  type = string
}

data "aws_availability_zones" "all" {}

locals {
  tags = { Owner = "platform", Env = var.env }
}

resource "aws_vpc" "main" {
  cidr_block = "10.0.0.0/16"
  tags       = local.tags
}

resource "aws_subnet" "zone" {
  for_each = toset(data.aws_availability_zones.all.names)

  vpc_id            = aws_vpc.main.id
  availability_zone = each.key
  tags              = { Name = "${var.env}-${each.key}" }
}

module "logs" {
  source = "./bucket"
  name   = "${var.env}-logs"
  tags   = local.tags
}
