provider "aws" {
  region = "us-east-1"

  default_tags {
    tags = {
      Stage = "prod"
      Owner = "payments"
    }
  }
}

module "shop" {
  source         = "../../modules/shop"
  env            = "prod"
  database_class = "db.t4g.large"

  database_public = true
  backup_days     = 7
}
