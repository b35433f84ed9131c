apiVersion: v1
kind: LimitRange
metadata:
  name: defaults
  namespace: search
spec:
  limits:
    - type: Container
      defaultRequest:
        cpu: 100m
        memory: 128Mi
      default:
        memory: 256Mi
---
apiVersion: v1
kind: ResourceQuota
metadata:
  name: compute
  namespace: search
spec:
  hard:
    requests.cpu: "4"
    requests.memory: 8Gi
    pods: "50"
