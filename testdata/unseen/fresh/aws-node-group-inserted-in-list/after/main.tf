locals {
  node_groups = [
    { name = "general", instance_type = "m5.2xlarge" },
    { name = "memory", instance_type = "r5.2xlarge" },
    { name = "gpu", instance_type = "g4dn.4xlarge" },
    { name = "worker", instance_type = "m5.xlarge" },
  ]
}

resource "aws_eks_node_group" "main" {
  count           = length(local.node_groups)
  cluster_name    = "shop"
  node_group_name = local.node_groups[count.index].name
  node_role_arn   = "arn:aws:iam::123456789012:role/nodes"
  subnet_ids      = ["subnet-0123456789abcdef0", "subnet-0123456789abcdef1"]
  instance_types  = [local.node_groups[count.index].instance_type]
  disk_size       = 50
  scaling_config {
    min_size     = 0
    desired_size = 1
    max_size     = 5
  }
  tags = {
    "k8s.io/cluster-autoscaler/node-template/label/dedicated" = local.node_groups[count.index].name
  }
}
