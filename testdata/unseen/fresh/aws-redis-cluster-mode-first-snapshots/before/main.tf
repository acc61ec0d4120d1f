resource "aws_elasticache_replication_group" "sessions" {
  replication_group_id          = "sessions"
  replication_group_description = "Sessions"
  node_type                     = "cache.m4.large"
  engine_version                = "4.0.10"
  parameter_group_name          = "default.redis4.0.cluster.on"
  automatic_failover_enabled    = true
  cluster_mode {
    num_node_groups         = 2
    replicas_per_node_group = 1
  }
}
