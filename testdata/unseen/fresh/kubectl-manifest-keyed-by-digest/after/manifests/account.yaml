apiVersion: v1
kind: ServiceAccount
metadata:
  name: source-controller
  namespace: flux-system
