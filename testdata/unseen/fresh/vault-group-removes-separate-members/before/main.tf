resource "vault_identity_group" "operators" {
  name     = "operators"
  type     = "internal"
  policies = ["operate"]
}

resource "vault_identity_group_member_entity_ids" "operators" {
  group_id          = vault_identity_group.operators.id
  member_entity_ids = ["00000000-0000-4000-8000-0000000000f2"]
}
