resource "grafana_contact_point" "tickets" {
  name = "Tickets"

  webhook {
    url = "http://tickets.example.com/api/v1/grafana"
  }
}
