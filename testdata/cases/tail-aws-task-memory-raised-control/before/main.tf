resource "aws_ecs_task_definition" "web" {
  family                = "web"
  memory                = 512
  container_definitions = jsonencode([{ name = "web", image = "example/web:1", essential = true }])
}
