module "staging" {
  source = "./cluster"
  name   = "staging"
}

module "production" {
  source = "./cluster"
  name   = "production"
}
