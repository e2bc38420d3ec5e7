variable "queues" {
  type = set(string)

  validation {
    condition     = length(var.queues) > 0
    error_message = "Name at least one queue."
  }
}

data "aws_caller_identity" "current" {}

module "worker" {
  source   = "./worker"
  for_each = var.queues
  name     = each.key
  account  = data.aws_caller_identity.current.account_id
}

output "urls" {
  value = { for name, worker in module.worker : name => worker.url }
}
