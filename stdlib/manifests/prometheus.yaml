apiVersion: monitoring.coreos.com/v1
kind: Prometheus
metadata:
  name: main
spec:
  replicas: 2
  shards: 3
  resources:
    requests: {memory: 1Gi}
