resource "vault_auth_backend" "approle" {
  type = "approle"

  tune {
    max_lease_ttl     = "456h"
    default_lease_ttl = "12h"
  }
}
