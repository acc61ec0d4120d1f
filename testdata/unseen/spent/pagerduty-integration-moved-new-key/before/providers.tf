terraform {
  required_providers {
    pagerduty = {
      source  = "hashicorp/pagerduty"
      version = "1.7.4"
    }
  }
}

provider "pagerduty" {
  token = "example"
}
