variable "name" {}
variable "account" {}

resource "aws_sqs_queue" "failed" {
  name = "${var.name}-failed"
}

resource "aws_sqs_queue" "q" {
  name           = var.name
  redrive_policy = jsonencode({ deadLetterTargetArn = aws_sqs_queue.failed.arn, maxReceiveCount = 3 })
  tags           = { Account = var.account }
}

output "url" {
  value = aws_sqs_queue.q.url
}
