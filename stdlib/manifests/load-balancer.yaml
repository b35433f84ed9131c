apiVersion: v1
kind: Service
metadata:
  name: web
spec:
  type: LoadBalancer
  ports:
    - {name: http, port: 80}
    - {name: https, port: 443}
