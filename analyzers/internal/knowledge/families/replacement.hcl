fact "made-anew-for-every-edit" {
  resource = [
    "null_resource",
    "terraform_data",
    "archive_*",
    "local_*",
    "random_*",
    "time_*",
    "tls_*",
    "docker_container",
    "docker_image",
    "kubernetes_job*",
    "kubernetes_pod",
    "kubernetes_pod_v1",
    "*_access_key",
    "*_account_key",
    "*_ami*",
    "*_association",
    "*_attachment",
    "*_cert",
    "*_certificate",
    "*_certificate_pack",
    "*_certificate_validation",
    "*_container_group",
    "*_dataflow_*job",
    "*_deployment_script_*",
    "*_gateway_deployment",
    "*_iam_binding",
    "*_iam_member",
    "*_image",
    "*_instance_configuration",
    "*_instance_template",
    "*_invocation",
    "*_job_definition",
    "*_key_pair",
    "*_keypair*",
    "*_lambda_permission",
    "*_launch_configuration",
    "*_packet_capture",
    "*_password",
    "*_revision",
    "*_role_assignment",
    "*_secgroup_rule*",
    "*_security_group_rule",
    "*_snapshot",
    "*_ssh_key",
    "*_task_definition",
    "*_token",
    "*_version",
  ]
  immutable = true
  why       = "An object of this kind is a value, a version, a link or a credential, and a new one is how it is changed."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/issues/23726", "https://github.com/dbt-labs/terraform-provider-dbtcloud/issues/344"]
}

fact "nodes-keep-their-shape" {
  resource  = ["*_node_pool", "*_nodepool", "*_node_group", "*_kubernetes_cluster", "*_container_cluster"]
  except    = ["google_compute_*"]
  attribute = ["**.disk_size", "**.disk_size_gb", "**.os_disk_size_gb", "**.size", "flavor*", "instance_type*", "machine_type", "**.max_run_duration", "node_type", "**.vm_size"]
  immutable = true
  why       = "A pool's nodes are not resized, but exchanged for new ones. A second pool can take the workloads first."
  sources   = ["https://github.com/digitalocean/terraform-provider-digitalocean/issues/610", "https://github.com/ionos-cloud/terraform-provider-ionoscloud/issues/71"]
}
