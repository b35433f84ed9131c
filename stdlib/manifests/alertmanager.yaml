apiVersion: monitoring.coreos.com/v1
kind: Alertmanager
metadata:
  name: main
spec: {}
