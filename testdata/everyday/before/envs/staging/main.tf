provider "aws" {
  region = "us-east-1"

  default_tags {
    tags = {
      Stage = "staging"
    }
  }
}

module "shop" {
  source         = "../../modules/shop"
  env            = "staging"
  database_class = "db.t4g.small"
}
