# Generated from the source of goauthentik/terraform-provider-authentik 0.0.2 to 2026.5.0. Do not edit: see ../generate/README.md.

rule "authentik-rbac-permission-role-replaced-later" {
  kind      = "hidden-impact"
  resource  = ["authentik_rbac_permission_role", "authentik_rbac_permission_user"]
  attribute = "object_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2025.12.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 2025.12.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/goauthentik/terraform-provider-authentik/tree/v2025.12.0"]

  examples    = [{ before = { object_id = 1 }, after = { object_id = 2 } }]
  look_alikes = [{ before = { object_id = 1 } }]
}
