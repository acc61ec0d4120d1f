resource "vault_auth_backend" "approle" {
  type = "approle"

  tune {
    max_lease_ttl     = "768h"
    default_lease_ttl = "24h"
  }
}
