resource "aws_eks_node_group" "workers" {
  cluster_name    = "shop"
  node_group_name = "workers"
  node_role_arn   = "arn:aws:iam::123456789012:role/workers"
  subnet_ids      = ["subnet-0a1b2c3d4e5f60718"]
  disk_size       = 50

  scaling_config {
    desired_size = 2
    max_size     = 4
    min_size     = 1
  }
}
