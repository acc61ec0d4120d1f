provider "aws" {
  region = "us-east-1"

  default_tags {
    tags = {
      Stage = "prod"
    }
  }
}

module "shop" {
  source         = "../../modules/shop"
  env            = "prod"
  database_class = "db.t4g.large"

  database_public = false
  backup_days     = 14
}
