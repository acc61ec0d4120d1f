resource "aws_eks_node_group" "default" {
  cluster_name    = "main"
  node_group_name = "default"
  node_role_arn   = "arn:aws:iam::123456789012:role/nodes"
  subnet_ids      = ["subnet-0123456789abcdef0"]
  scaling_config {
    min_size     = 2
    desired_size = 6
    max_size     = 10
  }
}

module "velero" {
  source     = "./velero"
  depends_on = [aws_eks_node_group.default]
}
