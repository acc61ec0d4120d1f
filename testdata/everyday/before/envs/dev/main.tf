provider "aws" {
  region = "us-east-1"

  default_tags {
    tags = {
      Stage = "dev"
    }
  }
}

module "shop" {
  source         = "../../modules/shop"
  env            = "dev"
  database_class = "db.t4g.small"
}
