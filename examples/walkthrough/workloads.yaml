# Takes 600Mi of the quota's 1Gi.
apiVersion: v1
kind: Pod
metadata:
  name: first
spec:
  containers:
    - name: app
      image: nginx:1.29
      resources:
        requests: { memory: 300Mi }
        limits: { memory: 400Mi }
    - name: cache
      image: redis:8
      resources:
        requests: { memory: 300Mi }
        limits: { memory: 400Mi }
---
# States nothing, and so gets the defaults.
apiVersion: v1
kind: Pod
metadata:
  name: no-resources
spec:
  containers:
    - name: app
      image: nginx:1.29
---
apiVersion: v1
kind: Pod
metadata:
  name: over-max
spec:
  containers:
    - name: app
      image: nginx:1.29
      resources:
        requests: { memory: 128Mi }
        limits: { memory: 600Mi }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  replicas: 3
  selector:
    matchLabels: { app: web }
  template:
    metadata:
      labels: { app: web }
    spec:
      containers:
        - name: web
          image: nginx:1.29
