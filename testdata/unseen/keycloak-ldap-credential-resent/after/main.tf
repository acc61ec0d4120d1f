resource "keycloak_ldap_user_federation" "corp" {
  name                    = "corp"
  realm_id                = "shop"
  username_ldap_attribute = "cn"
  rdn_ldap_attribute      = "cn"
  uuid_ldap_attribute     = "entryDN"
  user_object_classes     = ["person"]
  connection_url          = "ldap://ldap.example.com"
  users_dn                = "dc=example,dc=com"
  bind_dn                 = "cn=admin,dc=example,dc=com"
  bind_credential         = "example-only"
  changed_sync_period     = 300
}
