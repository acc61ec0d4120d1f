fact "azure-ml-compute-is-fixed" {
  resource = [
    "azurerm_machine_learning_compute_instance",
    "azurerm_machine_learning_inference_cluster",
    "azurerm_machine_learning_synapse_spark",
  ]
  attribute = "identity"
  immutable = true
  why       = "Azure's update of a workspace's compute takes only its scale settings."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/vendor/github.com/hashicorp/go-azure-sdk/resource-manager/machinelearningservices/2025-06-01/machinelearningcomputes/model_clusterupdateproperties.go"]
}

fact "azure-scale-set-password-is-fixed" {
  resource  = "azurerm_*_virtual_machine_scale_set"
  attribute = "**.admin_password"
  immutable = true
  why       = "Azure's update of a scale set has no field for the password."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/vendor/github.com/hashicorp/go-azure-sdk/resource-manager/compute/2025-04-01/virtualmachinescalesets/model_virtualmachinescalesetupdateosprofile.go"]
}
