---
name: random-admission-1-2
about: "Drawn at random, so that rules meet in ways that nobody planned."
server: v1.34.3
policy:
  - create: LimitRange/range-0
    spec: {limits: [{type: Container, min: {cpu: 10m, memory: 64Mi}, default: {memory: 256Mi}, defaultRequest: {cpu: 250m}}]}
    answer:
      code: 201
      limits: [{type: Container, min: {cpu: 10m, memory: 64Mi}, default: {memory: 256Mi}, defaultRequest: {cpu: 250m, memory: 256Mi}}]
requests:
  - create: Service/o0
    spec: {type: NodePort, ports: [{name: p80, port: 80}, {name: p443, port: 443}]}
    answer: {code: 201}
  - create: Pod/p1
    spec:
      initContainers:
        - {name: setup, image: app, resources: {}, restartPolicy: Always}
        - {name: mesh, image: app, resources: {requests: {cpu: 250m, memory: 100Mi}, limits: {example.com/gpu: "1", memory: 100Mi}}}
        - {name: migrate, image: app, resources: {}}
      containers:
        - {name: web, image: app, resources: {requests: {cpu: 250m, memory: 100Mi}, limits: {cpu: 1500m, memory: 100Mi}}}
        - {name: proxy, image: app, resources: {requests: {cpu: "0.5"}, limits: {cpu: "0.5", memory: 600Mi}}}
      activeDeadlineSeconds: 3600
    answer:
      code: 201
      qosClass: Burstable
      initContainers:
        - {name: setup, requests: {cpu: 250m, memory: 256Mi}, limits: {memory: 256Mi}}
        - {name: mesh, requests: {cpu: 250m, example.com/gpu: "1", memory: 100Mi}, limits: {example.com/gpu: "1", memory: 100Mi}}
        - {name: migrate, requests: {cpu: 250m, memory: 256Mi}, limits: {memory: 256Mi}}
      containers:
        - {name: web, requests: {cpu: 250m, memory: 100Mi}, limits: {cpu: 1500m, memory: 100Mi}}
        - {name: proxy, requests: {cpu: 500m, memory: 600Mi}, limits: {cpu: 500m, memory: 600Mi}}
      limitRanger: "LimitRanger plugin set: cpu, memory request for init container setup; memory limit for init container setup; cpu, memory request for init container migrate; memory limit for init container migrate"
  - create: Service/o2
    spec: {type: ClusterIP, ports: [{name: p80, port: 80}]}
    answer: {code: 201}
  - create: Pod/p3
    spec:
      initContainers:
        - name: setup
          image: app
          resources: {requests: {cpu: 10m, memory: 128Mi}, limits: {cpu: 10m, memory: 600Mi}}
          restartPolicy: Always
        - name: mesh
          image: app
          resources: {requests: {memory: 128Mi}, limits: {cpu: "2", example.com/gpu: "1", memory: 256Mi}}
          restartPolicy: Always
        - {name: migrate, image: app, resources: {}}
      containers: [{name: web, image: app, resources: {}}, {name: proxy, image: app, resources: {}}]
    answer:
      code: 201
      qosClass: Burstable
      initContainers:
        - {name: setup, requests: {cpu: 10m, memory: 128Mi}, limits: {cpu: 10m, memory: 600Mi}}
        - {name: mesh, requests: {cpu: "2", example.com/gpu: "1", memory: 128Mi}, limits: {cpu: "2", example.com/gpu: "1", memory: 256Mi}}
        - {name: migrate, requests: {cpu: 250m, memory: 256Mi}, limits: {memory: 256Mi}}
      containers:
        - {name: web, requests: {cpu: 250m, memory: 256Mi}, limits: {memory: 256Mi}}
        - {name: proxy, requests: {cpu: 250m, memory: 256Mi}, limits: {memory: 256Mi}}
      limitRanger: "LimitRanger plugin set: cpu, memory request for container web; memory limit for container web; cpu, memory request for container proxy; memory limit for container proxy; cpu, memory request for init container migrate; memory limit for init container migrate"
  - create: Pod/p4
    spec:
      initContainers: [{name: setup, image: app, resources: {}}, {name: mesh, image: app, resources: {}, restartPolicy: Always}]
      containers:
        - {name: web, image: app, resources: {requests: {cpu: 10m, memory: 100Mi}, limits: {memory: 256Mi}}}
        - name: proxy
          image: app
          resources: {requests: {cpu: "0.5", ephemeral-storage: 2Gi, memory: 600Mi}, limits: {cpu: "0.5", ephemeral-storage: 2Gi}}
      activeDeadlineSeconds: 3600
    answer:
      code: 422
      message: 'Pod "p4" is invalid: spec.containers[1].resources.requests: Invalid value: "600Mi": must be less than or equal to memory limit of 256Mi'
---
name: random-disruption-1-23
about: "Drawn at random, so that rules meet in ways that nobody planned."
server: v1.34.3
requests:
  - create: Pod/web-0
    metadata: {labels: {app: web, team: shop}}
    spec: {containers: [{name: c, image: app}], nodeName: n1}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/web-0
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/web-1
    metadata: {labels: {app: web, team: shop}}
    spec: {containers: [{name: c, image: app}], nodeName: n1}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/web-1
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/web-2
    metadata: {labels: {app: web, team: shop}}
    spec: {containers: [{name: c, image: app}], nodeName: n1}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/web-2
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/web-3
    metadata: {labels: {app: web, team: shop}}
    spec: {containers: [{name: c, image: app}], nodeName: n1}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/web-3
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: PodDisruptionBudget/budget-0
    spec: {minAvailable: "67%", selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - create: PodDisruptionBudget/budget-1
    spec: {maxUnavailable: "25%", selector: {matchLabels: {app: web}}, unhealthyPodEvictionPolicy: AlwaysAllow}
    answer: {code: 201}
  - get: PodDisruptionBudget/budget-0
    answer: {code: 200, currentHealthy: 4, desiredHealthy: 0, disruptionsAllowed: 0, expectedPods: 0}
  - get: PodDisruptionBudget/budget-1
    answer: {code: 200, currentHealthy: 4, desiredHealthy: 0, disruptionsAllowed: 0, expectedPods: 0}
  - evict: Pod/web-1
    answer: {code: 500, message: "This pod has more than one PodDisruptionBudget, which the eviction subresource does not support."}
  - evict: Pod/web-0
    answer: {code: 500, message: "This pod has more than one PodDisruptionBudget, which the eviction subresource does not support."}
  - evict: Pod/web-3
    answer: {code: 500, message: "This pod has more than one PodDisruptionBudget, which the eviction subresource does not support."}
  - evict: Pod/web-2
    answer: {code: 500, message: "This pod has more than one PodDisruptionBudget, which the eviction subresource does not support."}
  - get: PodDisruptionBudget/budget-0
    answer: {code: 200, currentHealthy: 4, desiredHealthy: 0, disruptionsAllowed: 0, expectedPods: 0}
  - get: PodDisruptionBudget/budget-1
    answer: {code: 200, currentHealthy: 4, desiredHealthy: 0, disruptionsAllowed: 0, expectedPods: 0}
---
name: random-admission-1-44
about: "Drawn at random, so that rules meet in ways that nobody planned."
server: v1.34.3
requests:
  - create: Pod/early
    spec:
      containers:
        - {name: web, image: app, resources: {requests: {cpu: 10m, memory: 100M}, limits: {cpu: 700m, memory: 100M}}}
        - {name: proxy, image: app, resources: {requests: {memory: 129M}, limits: {cpu: 100m, example.com/gpu: "1", memory: 129M}}}
    answer:
      code: 201
      qosClass: Burstable
      containers:
        - {name: web, requests: {cpu: 10m, memory: 100M}, limits: {cpu: 700m, memory: 100M}}
        - {name: proxy, requests: {cpu: 100m, example.com/gpu: "1", memory: 129M}, limits: {cpu: 100m, example.com/gpu: "1", memory: 129M}}
  - create: LimitRange/range-0
    spec:
      limits:
        - type: Container
          min: {cpu: 10m}
          max: {cpu: "2", memory: 4G}
          default: {memory: 600M}
          defaultRequest: {cpu: 250m, memory: 600M}
          maxLimitRequestRatio: {memory: "10"}
    answer:
      code: 201
      limits:
        - type: Container
          min: {cpu: 10m}
          max: {cpu: "2", memory: 4G}
          default: {cpu: "2", memory: 600M}
          defaultRequest: {cpu: 250m, memory: 600M}
          maxLimitRequestRatio: {memory: "10"}
  - create: Pod/p0
    spec:
      containers:
        - {name: web, image: app, resources: {requests: {memory: 100M}, limits: {memory: 129M}}}
        - {name: proxy, image: app, resources: {requests: {memory: 250M}, limits: {cpu: "2", example.com/gpu: "1", memory: 250M}}}
    answer:
      code: 201
      qosClass: Burstable
      containers:
        - {name: web, requests: {cpu: 250m, memory: 100M}, limits: {cpu: "2", memory: 129M}}
        - {name: proxy, requests: {cpu: "2", example.com/gpu: "1", memory: 250M}, limits: {cpu: "2", example.com/gpu: "1", memory: 250M}}
      limitRanger: "LimitRanger plugin set: cpu request for container web; cpu limit for container web"
  - create: Pod/p1
    spec:
      initContainers: [{name: setup, image: app, resources: {}}]
      containers: [{name: web, image: app, resources: {requests: {memory: 64M}, limits: {cpu: "0.5", memory: 129M}}}]
    answer:
      code: 201
      qosClass: Burstable
      initContainers: [{name: setup, requests: {cpu: 250m, memory: 600M}, limits: {cpu: "2", memory: 600M}}]
      containers: [{name: web, requests: {cpu: 500m, memory: 64M}, limits: {cpu: 500m, memory: 129M}}]
      limitRanger: "LimitRanger plugin set: cpu, memory request for init container setup; cpu, memory limit for init container setup"
  - create: PersistentVolumeClaim/o2
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 500Mi}}, storageClassName: gold}
    answer: {code: 201}
  - create: Pod/p3
    spec:
      initContainers: [{name: setup, image: app, resources: {requests: {memory: 200000k}, limits: {cpu: 1500m}}}]
      containers: [{name: web, image: app, resources: {requests: {cpu: 50m, memory: 250M}, limits: {cpu: "2", memory: 1G}}}]
    answer:
      code: 201
      qosClass: Burstable
      initContainers: [{name: setup, requests: {cpu: 1500m, memory: 200M}, limits: {cpu: 1500m, memory: 600M}}]
      containers: [{name: web, requests: {cpu: 50m, memory: 250M}, limits: {cpu: "2", memory: 1G}}]
      limitRanger: "LimitRanger plugin set: memory limit for init container setup"
  - create: Pod/p4
    spec:
      initContainers: [{name: setup, image: app, resources: {}}]
      containers:
        - {name: web, image: app, resources: {requests: {cpu: "1"}, limits: {cpu: 1500m, memory: 1G}}}
        - name: proxy
          image: app
          resources: {requests: {cpu: 333m, memory: 64M}, limits: {cpu: 333m, example.com/gpu: "1", memory: 200000k}}
        - {name: logs, image: app, resources: {requests: {memory: 100M}, limits: {memory: 129M}}}
    answer:
      code: 201
      qosClass: Burstable
      initContainers: [{name: setup, requests: {cpu: 250m, memory: 600M}, limits: {cpu: "2", memory: 600M}}]
      containers:
        - {name: web, requests: {cpu: "1", memory: 1G}, limits: {cpu: 1500m, memory: 1G}}
        - {name: proxy, requests: {cpu: 333m, example.com/gpu: "1", memory: 64M}, limits: {cpu: 333m, example.com/gpu: "1", memory: 200M}}
        - {name: logs, requests: {cpu: 250m, memory: 100M}, limits: {cpu: "2", memory: 129M}}
      limitRanger: "LimitRanger plugin set: cpu request for container logs; cpu limit for container logs; cpu, memory request for init container setup; cpu, memory limit for init container setup"
  - create: Pod/p5
    spec:
      initContainers:
        - name: setup
          image: app
          resources: {requests: {cpu: 333m, memory: 64M}, limits: {cpu: 333m, memory: 1500M}}
          restartPolicy: Always
      containers:
        - name: web
          image: app
          resources: {requests: {ephemeral-storage: 100Mi, memory: "0"}, limits: {ephemeral-storage: 100Mi, memory: 129M}}
    answer:
      code: 403
      message: 'pods "p5" is forbidden: [memory max limit to request ratio per Container is 10, but no request is specified or request is 0, memory max limit to request ratio per Container is 10, but provided ratio is 23.437500]'
---
name: random-admission-1-65
about: "Drawn at random, so that rules meet in ways that nobody planned."
server: v1.34.3
allot: |
  quota quota-0 { memory <= 600Mi, persistentvolumeclaims <= 0 }
policy:
  - create: ResourceQuota/quota-0
    spec: {hard: {memory: 600Mi, persistentvolumeclaims: "0"}}
    answer: {code: 201}
requests:
  - create: Pod/p0
    spec: {containers: [{name: web, image: app, resources: {}}]}
    answer: {code: 403, message: 'pods "p0" is forbidden: failed quota: quota-0: must specify memory for: web'}
  - patch: Pod/p0
    subresource: status
    status: {phase: Failed}
    answer: {code: 404, message: 'pods "p0" not found'}
  - create: ConfigMap/o2
    answer: {code: 201}
  - create: Pod/p3
    spec: {containers: [{name: web, image: app, resources: {requests: {cpu: 50m}, limits: {cpu: 50m}}}], activeDeadlineSeconds: 3600}
    answer: {code: 403, message: 'pods "p3" is forbidden: failed quota: quota-0: must specify memory for: web'}
  - create: Pod/p4
    spec:
      initContainers:
        - {name: setup, image: app, resources: {requests: {memory: 100Mi}, limits: {cpu: 1500m}}, restartPolicy: Always}
        - {name: mesh, image: app, resources: {requests: {memory: 204800Ki}, limits: {cpu: 200m, memory: 0.5Gi}}}
        - name: migrate
          image: app
          resources: {requests: {cpu: 250m, ephemeral-storage: 5Gi, memory: 204800Ki}, limits: {cpu: 333m, ephemeral-storage: 5Gi}}
      containers: [{name: web, image: app, resources: {}}]
      activeDeadlineSeconds: 3600
    answer: {code: 403, message: 'pods "p4" is forbidden: failed quota: quota-0: must specify memory for: web'}
  - patch: Pod/p4
    subresource: status
    status: {phase: Failed}
    answer: {code: 404, message: 'pods "p4" not found'}
  - get: ResourceQuota/quota-0
    answer: {code: 200, used: {memory: "0", persistentvolumeclaims: "0"}}
---
name: random-admission-1-86
about: "Drawn at random, so that rules meet in ways that nobody planned."
server: v1.34.3
policy:
  - create: LimitRange/range-0
    spec:
      limits: [{type: Container, min: {cpu: 10m}, max: {cpu: 1500m}, default: {cpu: "1", memory: 600Mi}, defaultRequest: {memory: 100Mi}}]
    answer:
      code: 201
      limits:
        - type: Container
          min: {cpu: 10m}
          max: {cpu: 1500m}
          default: {cpu: "1", memory: 600Mi}
          defaultRequest: {cpu: "1", memory: 100Mi}
  - create: ResourceQuota/quota-0
    spec: {hard: {count/pods: "0", limits.cpu: "3", requests.ephemeral-storage: 50Gi}}
    answer: {code: 201}
requests:
  - create: Pod/p0
    spec:
      initContainers:
        - name: setup
          image: app
          resources:
            requests: {cpu: "0", ephemeral-storage: 5Gi, memory: 0.5Gi}
            limits: {cpu: 250m, ephemeral-storage: 10Gi, memory: 1Gi}
        - name: mesh
          image: app
          resources: {requests: {cpu: 10m, memory: 0.5Gi}, limits: {cpu: "2", memory: 600Mi}}
          restartPolicy: Always
      containers:
        - {name: web, image: app, resources: {}}
        - {name: proxy, image: app, resources: {requests: {memory: 256Mi}, limits: {cpu: "1"}}}
        - name: logs
          image: app
          resources:
            requests: {cpu: "0.5", ephemeral-storage: 100Mi, memory: 16Mi}
            limits: {cpu: "0.5", ephemeral-storage: 500Mi, memory: 16Mi}
    answer:
      code: 403
      message: 'pods "p0" is forbidden: [minimum cpu usage per Container is 10m, but request is 0, maximum cpu usage per Container is 1500m, but limit is 2]'
  - create: PersistentVolumeClaim/o1
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 50Gi}}, storageClassName: gold}
    answer: {code: 201}
  - create: PersistentVolumeClaim/o2
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 10Gi}}, storageClassName: gold}
    answer: {code: 201}
  - create: PersistentVolumeClaim/o3
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 2Gi}}, storageClassName: gold}
    answer: {code: 201}
  - get: ResourceQuota/quota-0
    answer: {code: 200, used: {count/pods: "0", limits.cpu: "0", requests.ephemeral-storage: "0"}}
---
name: random-disruption-1-107
about: "Drawn at random, so that rules meet in ways that nobody planned."
server: v1.34.3
requests:
  - create: ReplicaSet/web
    spec:
      replicas: 1
      selector: {matchLabels: {app: web, team: shop}}
      template: {metadata: {labels: {app: web, team: shop}}, spec: {containers: [{name: c, image: app}]}}
    answer: {code: 201}
  - create: Pod/web-0
    metadata: {labels: {app: web, team: shop}, ownerReferences: [{name: web, apiVersion: apps/v1, kind: ReplicaSet, controller: true}]}
    spec: {containers: [{name: c, image: app}], nodeName: n1}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/web-0
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: PodDisruptionBudget/budget-0
    spec: {minAvailable: "100%", selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - get: PodDisruptionBudget/budget-0
    answer: {code: 200, currentHealthy: 1, desiredHealthy: 1, disruptionsAllowed: 0, expectedPods: 1}
  - evict: Pod/web-0
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget budget-0 needs 1 healthy pods and has 1 currently"]
  - get: PodDisruptionBudget/budget-0
    answer: {code: 200, currentHealthy: 1, desiredHealthy: 1, disruptionsAllowed: 0, expectedPods: 1}
---
name: random-admission-1-128
about: "Drawn at random, so that rules meet in ways that nobody planned."
server: v1.34.3
policy:
  - create: ResourceQuota/quota-0
    spec:
      hard: {count/configmaps: "2", memory: 4G, pods: "3", requests.memory: 600M, services.loadbalancers: "0", services.nodeports: "3"}
    answer: {code: 201}
requests:
  - create: Pod/p0
    spec:
      initContainers:
        - name: setup
          image: app
          resources: {requests: {cpu: 50m, memory: 200000k}, limits: {cpu: 50m, ephemeral-storage: 10Gi, memory: 200000k}}
          restartPolicy: Always
        - {name: mesh, image: app, resources: {}}
        - {name: migrate, image: app, resources: {}}
      containers: [{name: web, image: app, resources: {requests: {cpu: 10m, memory: 100M}, limits: {cpu: 10m, memory: 100M}}}]
      resources: {limits: {cpu: 1500m, memory: 2G}}
    answer:
      code: 201
      qosClass: Burstable
      initContainers:
        - name: setup
          requests: {cpu: 50m, ephemeral-storage: 10Gi, memory: 200M}
          limits: {cpu: 50m, ephemeral-storage: 10Gi, memory: 200M}
        - {name: mesh}
        - {name: migrate}
      containers: [{name: web, requests: {cpu: 10m, memory: 100M}, limits: {cpu: 10m, memory: 100M}}]
      resources: {requests: {cpu: 60m, memory: 300M}, limits: {cpu: 1500m, memory: 2G}}
  - delete: Pod/p0
    answer: {code: 200}
  - create: Pod/p2
    spec:
      containers:
        - {name: web, image: app, resources: {requests: {cpu: 10m}, limits: {cpu: "0.5"}}}
        - name: proxy
          image: app
          resources: {requests: {ephemeral-storage: 500Mi, memory: 250M}, limits: {cpu: 333m, ephemeral-storage: 500Mi}}
    answer: {code: 403, message: 'pods "p2" is forbidden: failed quota: quota-0: must specify memory for: web; requests.memory for: web'}
  - create: Pod/p3
    spec: {containers: [{name: web, image: app, resources: {}}]}
    answer: {code: 403, message: 'pods "p3" is forbidden: failed quota: quota-0: must specify memory for: web; requests.memory for: web'}
  - create: ConfigMap/o4
    answer: {code: 201}
  - create: Pod/p5
    spec:
      initContainers: [{name: setup, image: app, resources: {}, restartPolicy: Always}, {name: mesh, image: app, resources: {}}]
      containers:
        - {name: web, image: app, resources: {requests: {cpu: 700m}, limits: {memory: 1G}}}
        - {name: proxy, image: app, resources: {requests: {cpu: "0.125", memory: 250M}, limits: {cpu: "0.125", memory: 250M}}}
      activeDeadlineSeconds: 3600
    answer:
      code: 403
      message: 'pods "p5" is forbidden: failed quota: quota-0: must specify memory for: mesh,setup; requests.memory for: mesh,setup'
  - get: ResourceQuota/quota-0
    answer:
      code: 200
      used: {count/configmaps: "1", memory: "0", pods: "0", requests.memory: "0", services.loadbalancers: "0", services.nodeports: "0"}
---
name: random-admission-1-149
about: "Drawn at random, so that rules meet in ways that nobody planned."
server: v1.34.3
policy:
  - create: LimitRange/range-0
    spec:
      limits:
        - {type: Container, min: {memory: 100Mi}, max: {memory: 1.5Gi}, default: {cpu: "0.5"}}
        - {type: PersistentVolumeClaim, min: {storage: 1Gi}, max: {storage: 50Gi}}
    answer:
      code: 201
      limits:
        - type: Container
          min: {memory: 100Mi}
          max: {memory: 1536Mi}
          default: {cpu: 500m, memory: 1536Mi}
          defaultRequest: {cpu: 500m, memory: 1536Mi}
        - {type: PersistentVolumeClaim, min: {storage: 1Gi}, max: {storage: 50Gi}}
  - create: LimitRange/range-1
    spec: {limits: [{type: Pod}, {type: PersistentVolumeClaim, min: {storage: 1Gi}, max: {storage: 5Gi}}]}
    answer: {code: 201, limits: [{type: Pod}, {type: PersistentVolumeClaim, min: {storage: 1Gi}, max: {storage: 5Gi}}]}
  - create: ResourceQuota/quota-0
    spec: {hard: {count/pods: "2", services.loadbalancers: "1"}}
    answer: {code: 201}
requests:
  - create: Pod/p0
    spec:
      containers:
        - {name: web, image: app, resources: {requests: {cpu: 50m, memory: 1Gi}, limits: {cpu: 50m, memory: 1.5Gi}}}
        - {name: proxy, image: app, resources: {requests: {memory: 128Mi}, limits: {cpu: 250m, memory: 600Mi}}}
        - {name: logs, image: app, resources: {}}
      affinity:
        podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {}, namespaces: [other], topologyKey: zone}]}
    answer:
      code: 201
      qosClass: Burstable
      containers:
        - {name: web, requests: {cpu: 50m, memory: 1Gi}, limits: {cpu: 50m, memory: 1536Mi}}
        - {name: proxy, requests: {cpu: 250m, memory: 128Mi}, limits: {cpu: 250m, memory: 600Mi}}
        - {name: logs, requests: {cpu: 500m, memory: 1536Mi}, limits: {cpu: 500m, memory: 1536Mi}}
      limitRanger: "LimitRanger plugin set: cpu, memory request for container logs; cpu, memory limit for container logs"
  - create: Pod/p1
    spec:
      containers:
        - {name: web, image: app, resources: {}}
        - {name: proxy, image: app, resources: {requests: {cpu: 333m, memory: 100Mi}, limits: {cpu: "2", memory: 128Mi}}}
      activeDeadlineSeconds: 3600
    answer:
      code: 201
      qosClass: Burstable
      containers:
        - {name: web, requests: {cpu: 500m, memory: 1536Mi}, limits: {cpu: 500m, memory: 1536Mi}}
        - {name: proxy, requests: {cpu: 333m, memory: 100Mi}, limits: {cpu: "2", memory: 128Mi}}
      limitRanger: "LimitRanger plugin set: cpu, memory request for container web; cpu, memory limit for container web"
  - create: PersistentVolumeClaim/o2
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 500Mi}}, storageClassName: bronze}
    answer:
      code: 403
      message: 'persistentvolumeclaims "o2" is forbidden: minimum storage usage per PersistentVolumeClaim is 1Gi, but request is 500Mi'
  - delete: Pod/p1
    answer: {code: 200}
  - delete: Pod/p0
    answer: {code: 200}
  - create: Pod/p5
    spec: {containers: [{name: web, image: app, resources: {requests: {cpu: 10m}, limits: {cpu: 200m}}}]}
    answer:
      code: 201
      qosClass: Burstable
      containers: [{name: web, requests: {cpu: 10m, memory: 1536Mi}, limits: {cpu: 200m, memory: 1536Mi}}]
      limitRanger: "LimitRanger plugin set: memory request for container web; memory limit for container web"
  - get: ResourceQuota/quota-0
    answer: {code: 200, used: {count/pods: "1", services.loadbalancers: "0"}}
---
name: random-admission-1-170
about: "Drawn at random, so that rules meet in ways that nobody planned."
server: v1.34.3
policy:
  - create: LimitRange/range-0
    spec: {limits: [{type: Container, default: {cpu: "0.5"}}]}
    answer: {code: 201, limits: [{type: Container, default: {cpu: 500m}, defaultRequest: {cpu: 500m}}]}
requests:
  - create: Pod/p0
    spec:
      containers:
        - {name: web, image: app, resources: {}}
        - name: proxy
          image: app
          resources: {requests: {ephemeral-storage: 500Mi}, limits: {cpu: "2", ephemeral-storage: 2Gi, example.com/gpu: "1", memory: 100Mi}}
      resources: {limits: {cpu: "3", memory: 2Gi}}
    answer:
      code: 422
      message: 'Pod "p0" is invalid: spec.resources.requests[cpu]: Invalid value: "2": must be greater than or equal to aggregate container requests of 2500m'
  - delete: Pod/p0
    answer: {code: 404, message: 'pods "p0" not found'}
  - create: Pod/p2
    spec:
      initContainers:
        - {name: setup, image: app, resources: {}, restartPolicy: Always}
        - {name: mesh, image: app, resources: {requests: {cpu: 50m}, limits: {cpu: "0.125", ephemeral-storage: 2Gi}}}
      containers: [{name: web, image: app, resources: {}}]
      activeDeadlineSeconds: 3600
    answer:
      code: 201
      qosClass: Burstable
      initContainers:
        - {name: setup, requests: {cpu: 500m}, limits: {cpu: 500m}}
        - {name: mesh, requests: {cpu: 50m, ephemeral-storage: 2Gi}, limits: {cpu: 125m, ephemeral-storage: 2Gi}}
      containers: [{name: web, requests: {cpu: 500m}, limits: {cpu: 500m}}]
      limitRanger: "LimitRanger plugin set: cpu request for container web; cpu limit for container web; cpu request for init container setup; cpu limit for init container setup"
---
name: random-disruption-1-191
about: "Drawn at random, so that rules meet in ways that nobody planned."
server: v1.34.3
requests:
  - create: ReplicaSet/web
    spec:
      replicas: 6
      selector: {matchLabels: {app: web, team: shop}}
      template: {metadata: {labels: {app: web, team: shop}}, spec: {containers: [{name: c, image: app}]}}
    answer: {code: 201}
  - create: Pod/web-0
    metadata: {labels: {app: web, team: shop}, ownerReferences: [{name: web, apiVersion: apps/v1, kind: ReplicaSet, controller: true}]}
    spec: {containers: [{name: c, image: app}], nodeName: n1}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/web-0
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/web-1
    metadata: {labels: {app: web, team: shop}, ownerReferences: [{name: web, apiVersion: apps/v1, kind: ReplicaSet, controller: true}]}
    spec: {containers: [{name: c, image: app}], nodeName: n1}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/web-1
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/web-2
    metadata: {labels: {app: web, team: shop}, ownerReferences: [{name: web, apiVersion: apps/v1, kind: ReplicaSet, controller: true}]}
    spec: {containers: [{name: c, image: app}], nodeName: n1}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/web-2
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/web-3
    metadata: {labels: {app: web, team: shop}, ownerReferences: [{name: web, apiVersion: apps/v1, kind: ReplicaSet, controller: true}]}
    spec: {containers: [{name: c, image: app}], nodeName: n1}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/web-3
    subresource: status
    status: {conditions: [{type: Ready, status: "False"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: PodDisruptionBudget/budget-0
    spec: {minAvailable: 2, selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - get: PodDisruptionBudget/budget-0
    answer: {code: 200, currentHealthy: 3, desiredHealthy: 2, disruptionsAllowed: 1, expectedPods: 4}
  - evict: Pod/web-3
    answer: {code: 201}
  - evict: Pod/web-2
    answer: {code: 201}
  - evict: Pod/web-1
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget budget-0 needs 2 healthy pods and has 2 currently"]
  - evict: Pod/web-0
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget budget-0 needs 2 healthy pods and has 2 currently"]
  - get: PodDisruptionBudget/budget-0
    answer: {code: 200, currentHealthy: 2, desiredHealthy: 2, disruptionsAllowed: 0, expectedPods: 4}
---
name: random-admission-1-212
about: "Drawn at random, so that rules meet in ways that nobody planned."
server: v1.34.3
policy:
  - create: PriorityClass/gen-low
    value: 10
    answer: {code: 201}
  - create: PriorityClass/gen-high
    value: 1000
    answer: {code: 201}
  - create: RuntimeClass/gen-sandbox
    handler: sandbox
    overhead: {podFixed: {cpu: 250m}}
    answer: {code: 201}
  - create: LimitRange/range-0
    spec:
      limits:
        - type: Container
          min: {cpu: 50m}
          max: {cpu: 1500m, memory: 1Gi}
          default: {cpu: "1", memory: 256Mi}
          defaultRequest: {cpu: 333m, memory: 128Mi}
        - {type: Pod, max: {cpu: "1", memory: 1Gi}}
    answer:
      code: 201
      limits:
        - type: Container
          min: {cpu: 50m}
          max: {cpu: 1500m, memory: 1Gi}
          default: {cpu: "1", memory: 256Mi}
          defaultRequest: {cpu: 333m, memory: 128Mi}
        - {type: Pod, max: {cpu: "1", memory: 1Gi}}
  - create: ResourceQuota/quota-0
    spec: {hard: {cpu: "3", requests.cpu: "3", requests.memory: 4Gi}, scopes: [NotBestEffort]}
    answer: {code: 201}
  - create: ResourceQuota/quota-1
    spec:
      hard:
        count/configmaps: "0"
        cpu: 700m
        gold.storageclass.storage.k8s.io/requests.storage: 1Gi
        limits.cpu: "4"
        persistentvolumeclaims: "1"
        requests.cpu: "2"
    answer: {code: 201}
requests:
  - create: Pod/p0
    spec:
      initContainers:
        - {name: setup, image: app, resources: {requests: {memory: 16Mi}, limits: {cpu: "0.125", memory: 600Mi}}, restartPolicy: Always}
        - {name: mesh, image: app, resources: {}, restartPolicy: Always}
      containers: [{name: web, image: app, resources: {requests: {cpu: 700m}, limits: {cpu: 700m}}}]
      affinity:
        podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {}, namespaces: [other], topologyKey: zone}]}
      priorityClassName: gen-high
    answer:
      code: 403
      anyOf:
        - 'pods "p0" is forbidden: [maximum cpu usage per Pod is 1, but limit is 1825m, maximum memory usage per Pod is 1Gi, but limit is 1112Mi]'
  - create: ConfigMap/o1
    answer:
      code: 403
      message: 'configmaps "o1" is forbidden: exceeded quota: quota-1, requested: count/configmaps=1, used: count/configmaps=0, limited: count/configmaps=0'
  - create: Pod/p2
    spec:
      containers:
        - {name: web, image: app, resources: {requests: {cpu: 10m, memory: 16Mi}, limits: {cpu: 50m, memory: 256Mi}}}
        - {name: proxy, image: app, resources: {requests: {cpu: 700m, memory: 100Mi}, limits: {cpu: 1500m}}}
      activeDeadlineSeconds: 3600
      priorityClassName: gen-low
    answer:
      code: 403
      message: 'pods "p2" is forbidden: [minimum cpu usage per Container is 50m, but request is 10m, maximum cpu usage per Pod is 1, but limit is 1550m]'
  - create: ConfigMap/o3
    answer:
      code: 403
      message: 'configmaps "o3" is forbidden: exceeded quota: quota-1, requested: count/configmaps=1, used: count/configmaps=0, limited: count/configmaps=0'
  - get: ResourceQuota/quota-0
    answer: {code: 200, used: {cpu: "0", requests.cpu: "0", requests.memory: "0"}}
  - get: ResourceQuota/quota-1
    answer:
      code: 200
      used:
        count/configmaps: "0"
        cpu: "0"
        gold.storageclass.storage.k8s.io/requests.storage: "0"
        limits.cpu: "0"
        persistentvolumeclaims: "0"
        requests.cpu: "0"
---
name: random-admission-1-233
about: "Drawn at random, so that rules meet in ways that nobody planned."
server: v1.34.3
requests:
  - create: Pod/early
    spec: {containers: [{name: web, image: app, resources: {requests: {cpu: 1500m, memory: 128Mi}, limits: {memory: 1.5Gi}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: web, requests: {cpu: 1500m, memory: 128Mi}, limits: {memory: 1536Mi}}]}
  - create: ResourceQuota/quota-0
    spec:
      hard:
        cpu: 700m
        limits.cpu: "3"
        memory: 4Gi
        requests.ephemeral-storage: 50Gi
        requests.memory: 4Gi
        requests.storage: 50Gi
        services.loadbalancers: "0"
    answer: {code: 201}
  - create: ResourceQuota/quota-1
    spec: {hard: {pods: "2"}, scopes: [BestEffort]}
    answer: {code: 201}
  - create: Pod/p0
    spec:
      initContainers:
        - {name: setup, image: app, resources: {}, restartPolicy: Always}
        - {name: mesh, image: app, resources: {}, restartPolicy: Always}
        - {name: migrate, image: app, resources: {}}
      containers: [{name: web, image: app, resources: {}}]
      activeDeadlineSeconds: 3600
    answer:
      code: 403
      message: 'pods "p0" is forbidden: failed quota: quota-0: must specify cpu for: mesh,migrate,setup,web; limits.cpu for: mesh,migrate,setup,web; memory for: mesh,migrate,setup,web; requests.memory for: mesh,migrate,setup,web'
  - create: PersistentVolumeClaim/o1
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 20Gi}}, storageClassName: bronze}
    answer: {code: 201}
  - create: Pod/p2
    spec:
      containers:
        - {name: web, image: app, resources: {requests: {cpu: 100m, memory: 64Mi}, limits: {cpu: 250m, memory: 600Mi}}}
        - {name: proxy, image: app, resources: {requests: {cpu: 333m, memory: 16Mi}, limits: {cpu: 333m}}}
      activeDeadlineSeconds: 3600
    answer: {code: 403, message: 'pods "p2" is forbidden: exceeded quota: quota-0, requested: cpu=433m, used: cpu=1500m, limited: cpu=700m'}
  - create: Pod/p3
    spec:
      containers: [{name: web, image: app, resources: {requests: {cpu: 100m}, limits: {cpu: 100m, memory: 600Mi}}}]
      affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {}, topologyKey: zone}]}}
    answer: {code: 403, message: 'pods "p3" is forbidden: exceeded quota: quota-0, requested: cpu=100m, used: cpu=1500m, limited: cpu=700m'}
  - create: PersistentVolumeClaim/o4
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 2Gi}}}
    answer: {code: 201}
  - create: Pod/p5
    spec:
      initContainers: [{name: setup, image: app, resources: {requests: {memory: 0.5Gi}, limits: {cpu: 200m, memory: 600Mi}}}]
      containers:
        - {name: web, image: app, resources: {requests: {cpu: 200m}}}
        - {name: proxy, image: app, resources: {requests: {memory: 600Mi}, limits: {cpu: 100m, memory: 1Gi}}}
        - {name: logs, image: app, resources: {}}
      activeDeadlineSeconds: 3600
    answer:
      code: 403
      message: 'pods "p5" is forbidden: failed quota: quota-0: must specify cpu for: logs; limits.cpu for: logs,web; memory for: logs,web; requests.memory for: logs,web'
  - create: Pod/p6
    spec:
      initContainers:
        - {name: setup, image: app, resources: {requests: {cpu: 10m, memory: "0"}, limits: {cpu: 200m, memory: 1Gi}}, restartPolicy: Always}
        - {name: mesh, image: app, resources: {requests: {cpu: 100m}, limits: {memory: 1.5Gi}}, restartPolicy: Always}
        - {name: migrate, image: app, resources: {requests: {cpu: 200m, memory: 256Mi}, limits: {cpu: 333m}}, restartPolicy: Always}
      containers:
        - {name: web, image: app, resources: {requests: {cpu: 100m, memory: 100Mi}, limits: {cpu: 100m, memory: 100Mi}}}
        - {name: proxy, image: app, resources: {requests: {cpu: 100m, memory: 100Mi}, limits: {cpu: 333m, memory: 100Mi}}}
    answer: {code: 403, message: 'pods "p6" is forbidden: failed quota: quota-0: must specify limits.cpu for: mesh'}
  - get: ResourceQuota/quota-0
    answer:
      code: 200
      used:
        cpu: 1500m
        limits.cpu: "0"
        memory: 128Mi
        requests.ephemeral-storage: "0"
        requests.memory: 128Mi
        requests.storage: 22Gi
        services.loadbalancers: "0"
  - get: ResourceQuota/quota-1
    answer: {code: 200, used: {pods: "0"}}
---
name: random-admission-1-254
about: "Drawn at random, so that rules meet in ways that nobody planned."
server: v1.34.3
policy:
  - create: PriorityClass/gen-low
    value: 10
    answer: {code: 201}
  - create: PriorityClass/gen-high
    value: 1000
    answer: {code: 201}
  - create: RuntimeClass/gen-sandbox
    handler: sandbox
    overhead: {podFixed: {cpu: 250m}}
    answer: {code: 201}
  - create: LimitRange/range-0
    spec:
      limits:
        - type: Container
          max: {cpu: "1", ephemeral-storage: 20Gi, memory: 2G}
          default: {cpu: "0.5", memory: 0.5G}
          defaultRequest: {ephemeral-storage: 1Gi}
          maxLimitRequestRatio: {memory: "1"}
    answer:
      code: 201
      limits:
        - type: Container
          max: {cpu: "1", ephemeral-storage: 20Gi, memory: 2G}
          default: {cpu: 500m, ephemeral-storage: 20Gi, memory: 500M}
          defaultRequest: {cpu: 500m, ephemeral-storage: 1Gi, memory: 500M}
          maxLimitRequestRatio: {memory: "1"}
requests:
  - create: Service/o0
    spec: {type: NodePort, ports: [{name: p80, port: 80}]}
    answer: {code: 201}
  - create: Pod/p1
    spec:
      containers: [{name: web, image: app, resources: {requests: {cpu: 250m, memory: 0.5G}, limits: {cpu: 333m, memory: 600M}}}]
      activeDeadlineSeconds: 3600
    answer:
      code: 403
      message: 'pods "p1" is forbidden: memory max limit to request ratio per Container is 1, but provided ratio is 1.200000'
  - create: Pod/p2
    spec:
      containers:
        - {name: web, image: app, resources: {}}
        - {name: proxy, image: app, resources: {requests: {cpu: 700m, memory: 129M}, limits: {memory: 200000k}}}
      affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {}, topologyKey: zone}]}}
      priorityClassName: gen-high
    answer:
      code: 422
      message: 'Pod "p2" is invalid: spec.containers[1].resources.requests: Invalid value: "700m": must be less than or equal to cpu limit of 500m'
  - create: Pod/p3
    spec:
      containers: [{name: web, image: app, resources: {requests: {cpu: 10m, memory: 200000k}, limits: {cpu: "0.5", memory: 200000k}}}]
      activeDeadlineSeconds: 3600
    answer:
      code: 201
      qosClass: Burstable
      containers:
        - name: web
          requests: {cpu: 10m, ephemeral-storage: 1Gi, memory: 200M}
          limits: {cpu: 500m, ephemeral-storage: 20Gi, memory: 200M}
      limitRanger: "LimitRanger plugin set: ephemeral-storage request for container web; ephemeral-storage limit for container web"
  - create: Pod/p4
    spec: {containers: [{name: web, image: app, resources: {}}], activeDeadlineSeconds: 3600}
    answer:
      code: 201
      qosClass: Guaranteed
      containers:
        - name: web
          requests: {cpu: 500m, ephemeral-storage: 1Gi, memory: 500M}
          limits: {cpu: 500m, ephemeral-storage: 20Gi, memory: 500M}
      limitRanger: "LimitRanger plugin set: cpu, ephemeral-storage, memory request for container web; cpu, ephemeral-storage, memory limit for container web"
  - create: Pod/p5
    spec:
      initContainers: [{name: setup, image: app, resources: {}}, {name: mesh, image: app, resources: {}}]
      containers:
        - {name: web, image: app, resources: {requests: {cpu: "0", memory: 20M}, limits: {cpu: 200m, memory: 1G}}}
        - {name: proxy, image: app, resources: {requests: {cpu: "0", memory: 1G}, limits: {cpu: 200m, memory: 1G}}}
    answer:
      code: 403
      message: 'pods "p5" is forbidden: memory max limit to request ratio per Container is 1, but provided ratio is 50.000000'
  - create: Pod/p6
    spec:
      containers:
        - {name: web, image: app, resources: {requests: {cpu: 333m, ephemeral-storage: 100Mi, memory: 129M}, limits: {memory: 0.5G}}}
        - {name: proxy, image: app, resources: {requests: {cpu: 100m, memory: 0.5G}, limits: {cpu: 100m}}}
      priorityClassName: gen-high
    answer:
      code: 403
      message: 'pods "p6" is forbidden: memory max limit to request ratio per Container is 1, but provided ratio is 3.875969'
---
name: random-disruption-1-275
about: "Drawn at random, so that rules meet in ways that nobody planned."
server: v1.34.3
requests:
  - create: StatefulSet/web
    spec:
      replicas: 5
      selector: {matchLabels: {app: web, team: shop}}
      template: {metadata: {labels: {app: web, team: shop}}, spec: {containers: [{name: c, image: app}]}}
    answer: {code: 201}
  - create: Pod/web-0
    metadata: {labels: {app: web, team: shop}, ownerReferences: [{name: web, apiVersion: apps/v1, kind: StatefulSet, controller: true}]}
    spec: {containers: [{name: c, image: app}], nodeName: n1}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/web-0
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/web-1
    metadata: {labels: {app: web, team: shop}, ownerReferences: [{name: web, apiVersion: apps/v1, kind: StatefulSet, controller: true}]}
    spec: {containers: [{name: c, image: app}], nodeName: n1}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/web-1
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/web-2
    metadata: {labels: {app: web, team: shop}, ownerReferences: [{name: web, apiVersion: apps/v1, kind: StatefulSet, controller: true}]}
    spec: {containers: [{name: c, image: app}], nodeName: n1}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/web-2
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/web-3
    metadata: {labels: {app: web, team: shop}, ownerReferences: [{name: web, apiVersion: apps/v1, kind: StatefulSet, controller: true}]}
    spec: {containers: [{name: c, image: app}], nodeName: n1}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/web-3
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/web-4
    metadata: {labels: {app: web, team: shop}, ownerReferences: [{name: web, apiVersion: apps/v1, kind: StatefulSet, controller: true}]}
    spec: {containers: [{name: c, image: app}], nodeName: n1}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/web-4
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: PodDisruptionBudget/budget-0
    spec: {minAvailable: 1, selector: {matchExpressions: [{key: app, operator: NotIn, values: [web]}]}}
    answer: {code: 201}
  - get: PodDisruptionBudget/budget-0
    answer: {code: 200, currentHealthy: 0, desiredHealthy: 1, disruptionsAllowed: 0, expectedPods: 0}
  - evict: Pod/web-2
    answer: {code: 201}
  - evict: Pod/web-0
    answer: {code: 201}
  - evict: Pod/web-4
    answer: {code: 201}
  - evict: Pod/web-1
    answer: {code: 201}
  - get: PodDisruptionBudget/budget-0
    answer: {code: 200, currentHealthy: 0, desiredHealthy: 1, disruptionsAllowed: 0, expectedPods: 0}
---
name: random-admission-1-296
about: "Drawn at random, so that rules meet in ways that nobody planned."
server: v1.34.3
policy:
  - create: LimitRange/range-0
    spec:
      limits:
        - type: Container
          max: {ephemeral-storage: 2Gi}
          default: {memory: 250M}
          defaultRequest: {memory: 200000k}
          maxLimitRequestRatio: {ephemeral-storage: "2"}
    answer:
      code: 201
      limits:
        - type: Container
          max: {ephemeral-storage: 2Gi}
          default: {ephemeral-storage: 2Gi, memory: 250M}
          defaultRequest: {ephemeral-storage: 2Gi, memory: 200M}
          maxLimitRequestRatio: {ephemeral-storage: "2"}
  - create: ResourceQuota/quota-0
    spec: {hard: {persistentvolumeclaims: "0", requests.ephemeral-storage: 20Gi}}
    answer: {code: 201}
  - create: ResourceQuota/quota-1
    spec: {hard: {count/pods: "2", cpu: 1500m, limits.ephemeral-storage: 50Gi, limits.memory: 1500M, memory: 1500M, requests.storage: 20Gi}}
    answer: {code: 201}
requests:
  - create: Pod/p0
    spec:
      initContainers:
        - {name: setup, image: app, resources: {}}
        - {name: mesh, image: app, resources: {requests: {cpu: 250m, memory: 64M}, limits: {memory: 0.5G}}, restartPolicy: Always}
        - {name: migrate, image: app, resources: {requests: {cpu: "0.125"}, limits: {cpu: "0.5"}}, restartPolicy: Always}
      containers: [{name: web, image: app, resources: {}}, {name: proxy, image: app, resources: {}}]
      activeDeadlineSeconds: 3600
    answer: {code: 403, message: 'pods "p0" is forbidden: failed quota: quota-1: must specify cpu for: proxy,setup,web'}
  - create: Pod/p1
    spec: {containers: [{name: web, image: app, resources: {requests: {cpu: 100m}, limits: {cpu: 100m, memory: 1G}}}]}
    answer:
      code: 201
      qosClass: Guaranteed
      containers:
        - {name: web, requests: {cpu: 100m, ephemeral-storage: 2Gi, memory: 1G}, limits: {cpu: 100m, ephemeral-storage: 2Gi, memory: 1G}}
      limitRanger: "LimitRanger plugin set: ephemeral-storage request for container web; ephemeral-storage limit for container web"
  - create: Pod/p2
    spec:
      initContainers:
        - name: setup
          image: app
          resources:
            requests: {cpu: "0.125", memory: 250M}
            limits: {cpu: "0.125", ephemeral-storage: 5Gi, example.com/gpu: "2", memory: 250M}
        - {name: mesh, image: app, resources: {requests: {memory: 64M}, limits: {memory: 100M}}}
        - {name: migrate, image: app, resources: {}, restartPolicy: Always}
      containers: [{name: web, image: app, resources: {requests: {cpu: 50m, memory: 64M}, limits: {memory: 64M}}}]
    answer: {code: 403, message: 'pods "p2" is forbidden: maximum ephemeral-storage usage per Container is 2Gi, but limit is 5Gi'}
  - create: Pod/p3
    spec:
      initContainers:
        - {name: setup, image: app, resources: {}}
        - {name: mesh, image: app, resources: {requests: {cpu: 50m, memory: 600M}, limits: {cpu: 50m, memory: 600M}}}
      containers:
        - {name: web, image: app, resources: {requests: {cpu: 10m, memory: 100M}, limits: {cpu: 200m, memory: 100M}}}
        - {name: proxy, image: app, resources: {}}
    answer: {code: 403, message: 'pods "p3" is forbidden: failed quota: quota-1: must specify cpu for: proxy,setup'}
  - create: Pod/p4
    spec: {containers: [{name: web, image: app, resources: {requests: {cpu: 100m}, limits: {cpu: 100m, memory: 600M}}}]}
    answer:
      code: 403
      message: 'pods "p4" is forbidden: exceeded quota: quota-1, requested: limits.memory=600M,memory=600M, used: limits.memory=1G,memory=1G, limited: limits.memory=1500M,memory=1500M'
  - create: Pod/p5
    spec: {containers: [{name: web, image: app, resources: {requests: {cpu: "0.5"}, limits: {cpu: "0.5"}}}], activeDeadlineSeconds: 3600}
    answer:
      code: 201
      qosClass: Burstable
      containers:
        - name: web
          requests: {cpu: 500m, ephemeral-storage: 2Gi, memory: 200M}
          limits: {cpu: 500m, ephemeral-storage: 2Gi, memory: 250M}
      limitRanger: "LimitRanger plugin set: ephemeral-storage, memory request for container web; ephemeral-storage, memory limit for container web"
  - create: Pod/p6
    spec:
      containers:
        - {name: web, image: app, resources: {requests: {cpu: 100m, memory: 20M}, limits: {memory: 0.5G}}}
        - {name: proxy, image: app, resources: {requests: {cpu: "0.125", memory: 1500M}, limits: {cpu: 200m, memory: 1500M}}}
        - {name: logs, image: app, resources: {requests: {cpu: 100m, memory: 1G}, limits: {memory: 1G}}}
    answer:
      code: 403
      message: 'pods "p6" is forbidden: exceeded quota: quota-1, requested: count/pods=1,limits.memory=3G,memory=2520M, used: count/pods=2,limits.memory=1250M,memory=1200M, limited: count/pods=2,limits.memory=1500M,memory=1500M'
  - get: ResourceQuota/quota-0
    answer: {code: 200, used: {persistentvolumeclaims: "0", requests.ephemeral-storage: 4Gi}}
  - get: ResourceQuota/quota-1
    answer:
      code: 200
      used: {count/pods: "2", cpu: 600m, limits.ephemeral-storage: 4Gi, limits.memory: 1250M, memory: 1200M, requests.storage: "0"}
---
name: random-admission-1-317
about: "Drawn at random, so that rules meet in ways that nobody planned."
server: v1.34.3
policy:
  - create: LimitRange/range-0
    spec:
      limits:
        - {type: Container, min: {cpu: 50m, memory: 100M}, max: {cpu: "1"}, default: {cpu: 333m}, defaultRequest: {memory: 129M}}
        - {type: PersistentVolumeClaim, min: {storage: 500Mi}, max: {storage: 2Gi}}
    answer:
      code: 201
      limits:
        - {type: Container, min: {cpu: 50m, memory: 100M}, max: {cpu: "1"}, default: {cpu: 333m}, defaultRequest: {cpu: 333m, memory: 129M}}
        - {type: PersistentVolumeClaim, min: {storage: 500Mi}, max: {storage: 2Gi}}
  - create: LimitRange/range-1
    spec: {limits: [{type: Pod, max: {memory: 1500M}}, {type: PersistentVolumeClaim, min: {storage: 1Gi}, max: {storage: 2Gi}}]}
    answer:
      code: 201
      limits: [{type: Pod, max: {memory: 1500M}}, {type: PersistentVolumeClaim, min: {storage: 1Gi}, max: {storage: 2Gi}}]
  - create: ResourceQuota/quota-0
    spec: {hard: {pods: "2"}, scopes: [BestEffort]}
    answer: {code: 201}
requests:
  - create: PersistentVolumeClaim/o0
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 100Mi}}}
    answer:
      code: 403
      anyOf:
        - 'persistentvolumeclaims "o0" is forbidden: minimum storage usage per PersistentVolumeClaim is 1Gi, but request is 100Mi'
        - 'persistentvolumeclaims "o0" is forbidden: minimum storage usage per PersistentVolumeClaim is 500Mi, but request is 100Mi'
  - create: Pod/p1
    spec:
      containers: [{name: web, image: app, resources: {requests: {cpu: 200m, memory: 20M}, limits: {cpu: 333m}}}]
      affinity:
        podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {}, namespaces: [other], topologyKey: zone}]}
    answer:
      code: 403
      anyOf:
        - 'pods "p1" is forbidden: maximum memory usage per Pod is 1500M.  No limit is specified'
        - 'pods "p1" is forbidden: minimum memory usage per Container is 100M, but request is 20M'
  - create: Service/o2
    spec: {type: ClusterIP, ports: [{name: p80, port: 80}, {name: p443, port: 443}]}
    answer: {code: 201}
  - create: Service/o3
    spec: {type: ClusterIP, ports: [{name: p80, port: 80}]}
    answer: {code: 201}
  - create: Pod/p4
    spec:
      containers:
        - {name: web, image: app, resources: {requests: {cpu: 50m, memory: 20M}, limits: {example.com/gpu: "2", memory: 20M}}}
        - {name: proxy, image: app, resources: {requests: {memory: 20M}, limits: {memory: 0.5G}}}
      activeDeadlineSeconds: 3600
      resources: {limits: {cpu: "2", memory: 1500M}}
    answer:
      code: 422
      message: 'Pod "p4" is invalid: spec.resources.requests[cpu]: Invalid value: "50m": must be greater than or equal to aggregate container requests of 383m'
  - create: PersistentVolumeClaim/o5
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 100Mi}}, storageClassName: gold}
    answer:
      code: 403
      anyOf:
        - 'persistentvolumeclaims "o5" is forbidden: minimum storage usage per PersistentVolumeClaim is 1Gi, but request is 100Mi'
        - 'persistentvolumeclaims "o5" is forbidden: minimum storage usage per PersistentVolumeClaim is 500Mi, but request is 100Mi'
  - get: ResourceQuota/quota-0
    answer: {code: 200, used: {pods: "0"}}
---
name: random-admission-1-338
about: "Drawn at random, so that rules meet in ways that nobody planned."
server: v1.34.3
policy:
  - create: LimitRange/range-0
    spec: {limits: [{type: Container, min: {cpu: 100m, memory: 16Mi}, max: {cpu: 1500m, memory: 2Gi}, defaultRequest: {memory: 204800Ki}}]}
    answer:
      code: 201
      limits:
        - type: Container
          min: {cpu: 100m, memory: 16Mi}
          max: {cpu: 1500m, memory: 2Gi}
          default: {cpu: 1500m, memory: 2Gi}
          defaultRequest: {cpu: 1500m, memory: 200Mi}
requests:
  - create: Service/o0
    spec: {type: ClusterIP, ports: [{name: p80, port: 80}]}
    answer: {code: 201}
  - create: ConfigMap/o1
    answer: {code: 201}
  - create: ConfigMap/o2
    answer: {code: 201}
---
name: random-disruption-1-359
about: "Drawn at random, so that rules meet in ways that nobody planned."
server: v1.34.3
requests:
  - create: StatefulSet/web
    spec:
      replicas: 5
      selector: {matchLabels: {app: web, team: shop}}
      template: {metadata: {labels: {app: web, team: shop}}, spec: {containers: [{name: c, image: app}]}}
    answer: {code: 201}
  - create: Pod/web-0
    metadata: {labels: {app: web, team: shop}, ownerReferences: [{name: web, apiVersion: apps/v1, kind: StatefulSet, controller: true}]}
    spec: {containers: [{name: c, image: app}], nodeName: n1}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/web-0
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/web-1
    metadata: {labels: {app: web, team: shop}, ownerReferences: [{name: web, apiVersion: apps/v1, kind: StatefulSet, controller: true}]}
    spec: {containers: [{name: c, image: app}], nodeName: n1}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/web-1
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/web-2
    metadata: {labels: {app: web, team: shop}, ownerReferences: [{name: web, apiVersion: apps/v1, kind: StatefulSet, controller: true}]}
    spec: {containers: [{name: c, image: app}], nodeName: n1}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/web-2
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/web-3
    metadata: {labels: {app: web, team: shop}, ownerReferences: [{name: web, apiVersion: apps/v1, kind: StatefulSet, controller: true}]}
    spec: {containers: [{name: c, image: app}], nodeName: n1}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/web-3
    subresource: status
    status: {conditions: [{type: Ready, status: "False"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/web-4
    metadata: {labels: {app: web, team: shop}, ownerReferences: [{name: web, apiVersion: apps/v1, kind: StatefulSet, controller: true}]}
    spec: {containers: [{name: c, image: app}], nodeName: n1}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/web-4
    subresource: status
    status: {conditions: [{type: Ready, status: "False"}], phase: Failed}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: PodDisruptionBudget/budget-0
    spec: {maxUnavailable: 3, selector: {matchExpressions: [{key: app, operator: NotIn, values: [web]}]}}
    answer: {code: 201}
  - get: PodDisruptionBudget/budget-0
    answer: {code: 200, currentHealthy: 0, desiredHealthy: 0, disruptionsAllowed: 0, expectedPods: 0}
  - evict: Pod/web-2
    answer: {code: 201}
  - evict: Pod/web-0
    answer: {code: 201}
  - evict: Pod/web-1
    answer: {code: 201}
  - evict: Pod/web-3
    answer: {code: 201}
  - get: PodDisruptionBudget/budget-0
    answer: {code: 200, currentHealthy: 0, desiredHealthy: 0, disruptionsAllowed: 0, expectedPods: 0}
---
name: random-admission-1-380
about: "Drawn at random, so that rules meet in ways that nobody planned."
server: v1.34.3
policy:
  - create: LimitRange/range-0
    spec:
      limits: [{type: Container, min: {cpu: 50m, memory: 64Mi}, default: {memory: 204800Ki}, defaultRequest: {cpu: 250m, memory: 100Mi}}]
    answer:
      code: 201
      limits: [{type: Container, min: {cpu: 50m, memory: 64Mi}, default: {memory: 200Mi}, defaultRequest: {cpu: 250m, memory: 100Mi}}]
  - create: ResourceQuota/quota-0
    spec: {hard: {count/pods: "3", limits.memory: 4Gi, services: "2"}}
    answer: {code: 201}
  - create: ResourceQuota/quota-1
    spec:
      hard:
        cpu: "3"
        gold.storageclass.storage.k8s.io/requests.storage: 20Gi
        limits.cpu: "4"
        pods: "1"
        requests.cpu: "3"
        requests.memory: 4Gi
        services.nodeports: "1"
    answer: {code: 201}
requests:
  - create: Pod/p0
    spec: {containers: [{name: web, image: app, resources: {}}]}
    answer: {code: 403, message: 'pods "p0" is forbidden: failed quota: quota-1: must specify limits.cpu for: web'}
  - create: Pod/p1
    spec: {initContainers: [{name: setup, image: app, resources: {}}], containers: [{name: web, image: app, resources: {}}]}
    answer: {code: 403, message: 'pods "p1" is forbidden: failed quota: quota-1: must specify limits.cpu for: setup,web'}
  - create: Pod/p2
    spec:
      initContainers:
        - name: setup
          image: app
          resources: {requests: {cpu: 10m, memory: 64Mi}, limits: {cpu: "1", memory: 100Mi}}
          restartPolicy: Always
      containers:
        - {name: web, image: app, resources: {requests: {cpu: 100m, memory: 64Mi}, limits: {cpu: "0.5", memory: 64Mi}}}
        - {name: proxy, image: app, resources: {requests: {cpu: 700m, memory: 1Gi}, limits: {memory: 1.5Gi}}}
      activeDeadlineSeconds: 3600
    answer: {code: 403, message: 'pods "p2" is forbidden: minimum cpu usage per Container is 50m, but request is 10m'}
  - create: Pod/p3
    spec:
      initContainers:
        - name: setup
          image: app
          resources: {requests: {cpu: 10m, memory: 64Mi}, limits: {cpu: "0.125", example.com/gpu: "1", memory: 256Mi}}
          restartPolicy: Always
      containers: [{name: web, image: app, resources: {}}]
    answer: {code: 403, message: 'pods "p3" is forbidden: minimum cpu usage per Container is 50m, but request is 10m'}
  - create: Pod/p4
    spec:
      containers:
        - {name: web, image: app, resources: {requests: {memory: 100Mi}, limits: {cpu: 1500m, memory: 100Mi}}}
        - name: proxy
          image: app
          resources:
            requests: {cpu: 250m, ephemeral-storage: 100Mi, memory: 100Mi}
            limits: {cpu: 1500m, ephemeral-storage: 2Gi, memory: 1Gi}
        - {name: logs, image: app, resources: {requests: {memory: 1.5Gi}, limits: {memory: 1.5Gi}}}
    answer: {code: 403, message: 'pods "p4" is forbidden: failed quota: quota-1: must specify limits.cpu for: logs'}
  - create: Pod/p5
    spec:
      initContainers:
        - {name: setup, image: app, resources: {requests: {cpu: "0.5"}, limits: {cpu: "0.5", memory: 1Gi}}, restartPolicy: Always}
      containers:
        - {name: web, image: app, resources: {}}
        - {name: proxy, image: app, resources: {requests: {cpu: 200m}, limits: {cpu: "0.5", memory: 1.5Gi}}}
    answer: {code: 403, message: 'pods "p5" is forbidden: failed quota: quota-1: must specify limits.cpu for: web'}
  - create: Pod/p6
    spec:
      containers:
        - {name: web, image: app, resources: {requests: {memory: 100Mi}, limits: {cpu: "2", memory: 1Gi}}}
        - {name: proxy, image: app, resources: {requests: {cpu: 100m, memory: 0.5Gi}, limits: {cpu: 333m, memory: 0.5Gi}}}
      activeDeadlineSeconds: 3600
    answer:
      code: 201
      qosClass: Burstable
      containers:
        - {name: web, requests: {cpu: "2", memory: 100Mi}, limits: {cpu: "2", memory: 1Gi}}
        - {name: proxy, requests: {cpu: 100m, memory: 512Mi}, limits: {cpu: 333m, memory: 512Mi}}
  - get: ResourceQuota/quota-0
    answer: {code: 200, used: {count/pods: "1", limits.memory: 1536Mi, services: "0"}}
  - get: ResourceQuota/quota-1
    answer:
      code: 200
      used:
        cpu: 2100m
        gold.storageclass.storage.k8s.io/requests.storage: "0"
        limits.cpu: 2333m
        pods: "1"
        requests.cpu: 2100m
        requests.memory: 612Mi
        services.nodeports: "0"
---
name: random-admission-1-401
about: "Drawn at random, so that rules meet in ways that nobody planned."
server: v1.34.3
policy:
  - create: PriorityClass/gen-low
    value: 10
    answer: {code: 201}
  - create: PriorityClass/gen-high
    value: 1000
    answer: {code: 201}
  - create: RuntimeClass/gen-sandbox
    handler: sandbox
    overhead: {podFixed: {cpu: 250m}}
    answer: {code: 201}
  - create: LimitRange/range-0
    spec:
      limits:
        - type: Container
          min: {memory: 100Mi}
          max: {cpu: "4"}
          default: {cpu: 200m}
          defaultRequest: {cpu: 100m, memory: 204800Ki}
          maxLimitRequestRatio: {memory: "4"}
    answer:
      code: 201
      limits:
        - type: Container
          min: {memory: 100Mi}
          max: {cpu: "4"}
          default: {cpu: 200m}
          defaultRequest: {cpu: 100m, memory: 200Mi}
          maxLimitRequestRatio: {memory: "4"}
  - create: ResourceQuota/quota-0
    spec:
      hard:
        count/configmaps: "2"
        count/pods: "3"
        persistentvolumeclaims: "3"
        requests.storage: 5Gi
        services: "0"
        services.nodeports: "3"
    answer: {code: 201}
requests:
  - create: PersistentVolumeClaim/o0
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 20Gi}}, storageClassName: bronze}
    answer:
      code: 403
      message: 'persistentvolumeclaims "o0" is forbidden: exceeded quota: quota-0, requested: requests.storage=20Gi, used: requests.storage=0, limited: requests.storage=5Gi'
  - create: Pod/p1
    spec:
      containers:
        - {name: web, image: app, resources: {requests: {cpu: 1500m, memory: 204800Ki}, limits: {cpu: "2", memory: 204800Ki}}}
        - {name: proxy, image: app, resources: {}}
      priorityClassName: gen-low
      runtimeClassName: gen-sandbox
    answer:
      code: 403
      message: 'pods "p1" is forbidden: memory max limit to request ratio per Container is 4, but no limit is specified or limit is 0'
  - create: Service/o2
    spec: {type: NodePort, ports: [{name: p80, port: 80}, {name: p443, port: 443}]}
    answer:
      code: 403
      message: 'services "o2" is forbidden: exceeded quota: quota-0, requested: services=1, used: services=0, limited: services=0'
  - create: Pod/p3
    spec:
      initContainers:
        - {name: setup, image: app, resources: {requests: {cpu: "0.125", memory: 16Mi}, limits: {cpu: "0.125"}}, restartPolicy: Always}
        - {name: mesh, image: app, resources: {requests: {cpu: 333m, memory: 100Mi}, limits: {memory: 100Mi}}, restartPolicy: Always}
      containers:
        - name: web
          image: app
          resources:
            requests: {cpu: 10m, ephemeral-storage: 1Gi, memory: 100Mi}
            limits: {cpu: 250m, ephemeral-storage: 1Gi, memory: 1.5Gi}
        - {name: proxy, image: app, resources: {}}
      activeDeadlineSeconds: 3600
      priorityClassName: gen-low
    answer:
      code: 422
      message: 'Pod "p3" is invalid: spec.initContainers[1].resources.requests: Invalid value: "333m": must be less than or equal to cpu limit of 200m'
  - create: PersistentVolumeClaim/o4
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 20Gi}}, storageClassName: bronze}
    answer:
      code: 403
      message: 'persistentvolumeclaims "o4" is forbidden: exceeded quota: quota-0, requested: requests.storage=20Gi, used: requests.storage=0, limited: requests.storage=5Gi'
  - create: Pod/p5
    spec:
      containers: [{name: web, image: app, resources: {requests: {cpu: 10m, memory: 16Mi}, limits: {cpu: 200m, memory: 204800Ki}}}]
      resources: {limits: {cpu: 1500m, memory: 2Gi}}
      runtimeClassName: gen-sandbox
    answer:
      code: 403
      message: 'pods "p5" is forbidden: [minimum memory usage per Container is 100Mi, but request is 16Mi, memory max limit to request ratio per Container is 4, but provided ratio is 12.500000]'
  - get: ResourceQuota/quota-0
    answer:
      code: 200
      used:
        count/configmaps: "0"
        count/pods: "0"
        persistentvolumeclaims: "0"
        requests.storage: "0"
        services: "0"
        services.nodeports: "0"
---
name: random-admission-1-422
about: "Drawn at random, so that rules meet in ways that nobody planned."
server: v1.34.3
policy:
  - create: LimitRange/range-0
    spec: {limits: [{type: Container, max: {memory: 4G}, default: {memory: 129M}, defaultRequest: {memory: 100M}}]}
    answer: {code: 201, limits: [{type: Container, max: {memory: 4G}, default: {memory: 129M}, defaultRequest: {memory: 100M}}]}
  - create: LimitRange/range-1
    spec: {limits: [{type: Pod}, {type: PersistentVolumeClaim, min: {storage: 500Mi}, max: {storage: 20Gi}}]}
    answer: {code: 201, limits: [{type: Pod}, {type: PersistentVolumeClaim, min: {storage: 500Mi}, max: {storage: 20Gi}}]}
  - create: ResourceQuota/quota-0
    spec: {hard: {limits.cpu: 700m, requests.cpu: "3"}}
    answer: {code: 201}
requests:
  - create: Pod/p0
    spec: {containers: [{name: web, image: app, resources: {}}], activeDeadlineSeconds: 3600}
    answer: {code: 403, message: 'pods "p0" is forbidden: failed quota: quota-0: must specify limits.cpu for: web; requests.cpu for: web'}
  - create: Pod/p1
    spec:
      containers:
        - {name: web, image: app, resources: {requests: {cpu: 333m, memory: 20M}, limits: {cpu: "0.5"}}}
        - {name: proxy, image: app, resources: {requests: {cpu: 700m, memory: 64M}, limits: {cpu: 700m, memory: 100M}}}
        - {name: logs, image: app, resources: {requests: {cpu: 10m, memory: 250M}, limits: {cpu: 10m, memory: 1G}}}
      activeDeadlineSeconds: 3600
    answer:
      code: 403
      message: 'pods "p1" is forbidden: exceeded quota: quota-0, requested: limits.cpu=1210m, used: limits.cpu=0, limited: limits.cpu=700m'
  - create: Pod/p2
    spec:
      containers:
        - {name: web, image: app, resources: {requests: {cpu: "1", memory: 64M}, limits: {cpu: "1", memory: 64M}}}
        - name: proxy
          image: app
          resources: {requests: {cpu: 200m, memory: 20M}, limits: {cpu: 700m, ephemeral-storage: 2Gi, memory: 0.5G}}
      activeDeadlineSeconds: 3600
    answer:
      code: 403
      message: 'pods "p2" is forbidden: exceeded quota: quota-0, requested: limits.cpu=1700m, used: limits.cpu=0, limited: limits.cpu=700m'
  - create: Pod/p3
    spec: {containers: [{name: web, image: app, resources: {requests: {memory: 64M}, limits: {cpu: 1500m, memory: 100M}}}]}
    answer:
      code: 403
      message: 'pods "p3" is forbidden: exceeded quota: quota-0, requested: limits.cpu=1500m, used: limits.cpu=0, limited: limits.cpu=700m'
  - create: Pod/p4
    spec:
      initContainers:
        - {name: setup, image: app, resources: {requests: {memory: 20M}, limits: {cpu: "1", memory: 250M}}}
        - {name: mesh, image: app, resources: {requests: {cpu: "0.125"}, limits: {cpu: "0.125", memory: 64M}}}
      containers:
        - {name: web, image: app, resources: {requests: {cpu: 250m}, limits: {cpu: "1", memory: 1500M}}}
        - {name: proxy, image: app, resources: {requests: {memory: 20M}, limits: {cpu: "2", memory: 200000k}}}
        - {name: logs, image: app, resources: {requests: {memory: 64M}, limits: {cpu: "1"}}}
    answer:
      code: 403
      message: 'pods "p4" is forbidden: exceeded quota: quota-0, requested: limits.cpu=4,requests.cpu=3250m, used: limits.cpu=0,requests.cpu=0, limited: limits.cpu=700m,requests.cpu=3'
  - get: ResourceQuota/quota-0
    answer: {code: 200, used: {limits.cpu: "0", requests.cpu: "0"}}
---
name: random-disruption-1-443
about: "Drawn at random, so that rules meet in ways that nobody planned."
server: v1.34.3
requests:
  - create: ReplicationController/web
    spec:
      replicas: 2
      selector: {app: web, team: shop}
      template: {metadata: {labels: {app: web, team: shop}}, spec: {containers: [{name: c, image: app}]}}
    answer: {code: 201}
  - create: Pod/web-0
    metadata:
      labels: {app: web, team: shop}
      ownerReferences: [{name: web, apiVersion: v1, kind: ReplicationController, controller: true}]
    spec: {containers: [{name: c, image: app}], nodeName: n1}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/web-0
    subresource: status
    status: {conditions: [{type: Ready, status: "False"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/web-1
    metadata:
      labels: {app: web, team: shop}
      ownerReferences: [{name: web, apiVersion: v1, kind: ReplicationController, controller: true}]
    spec: {containers: [{name: c, image: app}], nodeName: n1}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/web-1
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/web-2
    metadata:
      labels: {app: web, team: shop}
      ownerReferences: [{name: web, apiVersion: v1, kind: ReplicationController, controller: true}]
    spec: {containers: [{name: c, image: app}], nodeName: n1}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/web-2
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: StatefulSet/db
    spec:
      replicas: 3
      selector: {matchLabels: {app: db, team: shop}}
      template: {metadata: {labels: {app: db, team: shop}}, spec: {containers: [{name: c, image: app}]}}
    answer: {code: 201}
  - create: Pod/db-0
    metadata: {labels: {app: db, team: shop}, ownerReferences: [{name: db, apiVersion: apps/v1, kind: StatefulSet, controller: true}]}
    spec: {containers: [{name: c, image: app}], nodeName: n1}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/db-1
    metadata: {labels: {app: db, team: shop}, ownerReferences: [{name: db, apiVersion: apps/v1, kind: StatefulSet, controller: true}]}
    spec: {containers: [{name: c, image: app}], nodeName: n1}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/db-1
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/db-2
    metadata: {labels: {app: db, team: shop}, ownerReferences: [{name: db, apiVersion: apps/v1, kind: StatefulSet, controller: true}]}
    spec: {containers: [{name: c, image: app}], nodeName: n1}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/db-2
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: PodDisruptionBudget/budget-0
    spec: {minAvailable: "34%", selector: {}, unhealthyPodEvictionPolicy: IfHealthyBudget}
    answer: {code: 201}
  - get: PodDisruptionBudget/budget-0
    answer: {code: 200, currentHealthy: 4, desiredHealthy: 2, disruptionsAllowed: 2, expectedPods: 5}
  - evict: Pod/db-0
    answer: {code: 201}
  - evict: Pod/web-0
    answer: {code: 201}
  - evict: Pod/db-1
    answer: {code: 201}
  - evict: Pod/db-2
    answer: {code: 201}
  - get: PodDisruptionBudget/budget-0
    answer: {code: 200, currentHealthy: 2, desiredHealthy: 2, disruptionsAllowed: 0, expectedPods: 5}
---
name: random-admission-1-464
about: "Drawn at random, so that rules meet in ways that nobody planned."
server: v1.34.3
policy:
  - create: PriorityClass/gen-low
    value: 10
    answer: {code: 201}
  - create: PriorityClass/gen-high
    value: 1000
    answer: {code: 201}
  - create: RuntimeClass/gen-sandbox
    handler: sandbox
    overhead: {podFixed: {cpu: 250m}}
    answer: {code: 201}
  - create: LimitRange/range-0
    spec:
      limits:
        - type: Container
          min: {memory: 100Mi}
          max: {memory: 1.5Gi}
          default: {ephemeral-storage: 2Gi, memory: 256Mi}
          defaultRequest: {ephemeral-storage: 1Gi, memory: 128Mi}
    answer:
      code: 201
      limits:
        - type: Container
          min: {memory: 100Mi}
          max: {memory: 1536Mi}
          default: {ephemeral-storage: 2Gi, memory: 256Mi}
          defaultRequest: {ephemeral-storage: 1Gi, memory: 128Mi}
  - create: ResourceQuota/quota-0
    spec:
      hard: {pods: "1", requests.cpu: "3", requests.memory: 4Gi}
      scopeSelector: {matchExpressions: [{scopeName: PriorityClass, operator: NotIn, values: [gen-high]}]}
    answer: {code: 201}
requests:
  - create: ConfigMap/o0
    answer: {code: 201}
  - create: PersistentVolumeClaim/o1
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 50Gi}}, storageClassName: gold}
    answer: {code: 201}
  - create: Pod/p2
    spec:
      containers:
        - {name: web, image: app, resources: {}}
        - {name: proxy, image: app, resources: {requests: {cpu: 50m, memory: 128Mi}, limits: {cpu: 100m, memory: 1Gi}}}
      priorityClassName: gen-high
    answer:
      code: 201
      qosClass: Burstable
      containers:
        - {name: web, requests: {ephemeral-storage: 1Gi, memory: 128Mi}, limits: {ephemeral-storage: 2Gi, memory: 256Mi}}
        - name: proxy
          requests: {cpu: 50m, ephemeral-storage: 1Gi, memory: 128Mi}
          limits: {cpu: 100m, ephemeral-storage: 2Gi, memory: 1Gi}
      limitRanger: "LimitRanger plugin set: ephemeral-storage, memory request for container web; ephemeral-storage, memory limit for container web; ephemeral-storage request for container proxy; ephemeral-storage limit for container proxy"
  - create: Service/o3
    spec: {type: LoadBalancer, ports: [{name: p80, port: 80}, {name: p443, port: 443}]}
    answer: {code: 201}
  - create: Pod/p4
    spec:
      containers:
        - {name: web, image: app, resources: {}}
        - {name: proxy, image: app, resources: {requests: {cpu: 50m, memory: 128Mi}, limits: {memory: 0.5Gi}}}
      priorityClassName: gen-low
      resources: {limits: {cpu: "4", memory: 4Gi}}
    answer:
      code: 422
      message: 'Pod "p4" is invalid: spec.resources.requests[memory]: Invalid value: "128Mi": must be greater than or equal to aggregate container requests of 256Mi'
  - delete: Pod/p2
    answer: {code: 200}
  - get: ResourceQuota/quota-0
    answer: {code: 200, used: {pods: "0", requests.cpu: "0", requests.memory: "0"}}
---
name: random-admission-1-485
about: "Drawn at random, so that rules meet in ways that nobody planned."
server: v1.34.3
policy:
  - create: LimitRange/range-0
    spec:
      limits:
        - type: Container
          min: {cpu: 100m}
          max: {cpu: "4"}
          default: {memory: 204800Ki}
          defaultRequest: {cpu: 700m, memory: 204800Ki}
          maxLimitRequestRatio: {memory: "1"}
    answer:
      code: 201
      limits:
        - type: Container
          min: {cpu: 100m}
          max: {cpu: "4"}
          default: {cpu: "4", memory: 200Mi}
          defaultRequest: {cpu: 700m, memory: 200Mi}
          maxLimitRequestRatio: {memory: "1"}
requests:
  - create: Pod/p0
    spec:
      containers:
        - {name: web, image: app, resources: {requests: {cpu: 10m, memory: 64Mi}, limits: {cpu: 700m, memory: 256Mi}}}
        - {name: proxy, image: app, resources: {requests: {cpu: 200m}}}
        - {name: logs, image: app, resources: {}}
      activeDeadlineSeconds: 3600
    answer:
      code: 403
      message: 'pods "p0" is forbidden: [minimum cpu usage per Container is 100m, but request is 10m, memory max limit to request ratio per Container is 1, but provided ratio is 4.000000]'
  - create: Pod/p1
    spec:
      containers:
        - {name: web, image: app, resources: {requests: {cpu: 10m, memory: 1Gi}, limits: {memory: 1Gi}}}
        - {name: proxy, image: app, resources: {}}
      activeDeadlineSeconds: 3600
      resources: {limits: {cpu: "3", memory: 1.5Gi}}
    answer:
      code: 422
      anyOf:
        - 'Pod "p1" is invalid: [spec.resources.requests[cpu]: Invalid value: "10m": must be greater than or equal to aggregate container requests of 710m, spec.resources.requests[memory]: Invalid value: "1Gi": must be greater than or equal to aggregate container requests of 1224Mi, spec.resources.containers[0][cpu].limits: Invalid value: "4": must be less than or equal to pod limits of 3, spec.resources.containers[1][cpu].limits: Invalid value: "4": must be less than or equal to pod limits of 3]'
  - create: Pod/p2
    spec:
      initContainers:
        - {name: setup, image: app, resources: {requests: {cpu: "0.125"}, limits: {cpu: 333m}}, restartPolicy: Always}
        - {name: mesh, image: app, resources: {requests: {cpu: 10m, memory: 16Mi}, limits: {cpu: 700m}}, restartPolicy: Always}
      containers:
        - {name: web, image: app, resources: {requests: {cpu: "0.5", ephemeral-storage: 1Gi}, limits: {cpu: "1", memory: 128Mi}}}
        - {name: proxy, image: app, resources: {requests: {cpu: "0.125", memory: 128Mi}, limits: {cpu: "0.125", memory: 1Gi}}}
    answer:
      code: 403
      message: 'pods "p2" is forbidden: [memory max limit to request ratio per Container is 1, but provided ratio is 8.000000, minimum cpu usage per Container is 100m, but request is 10m, memory max limit to request ratio per Container is 1, but provided ratio is 12.500000]'
  - create: ConfigMap/o3
    answer: {code: 201}
