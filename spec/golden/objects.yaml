---
name: configmap-count-aliases
about: "Config maps count under both the legacy and the count/ name."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {configmaps: "1", count/configmaps: "1"}}
    answer: {code: 201}
requests:
  - create: ConfigMap/a
    answer: {code: 201}
  - create: ConfigMap/b
    answer:
      code: 403
      message: 'configmaps "b" is forbidden: exceeded quota: q, requested: configmaps=1,count/configmaps=1, used: configmaps=1,count/configmaps=1, limited: configmaps=1,count/configmaps=1'
  - get: ResourceQuota/q
    answer: {code: 200, used: {configmaps: "1", count/configmaps: "1"}}
  - delete: ConfigMap/a
    answer: {code: 200}
  - create: ConfigMap/b
    answer: {code: 201}
---
name: secret-count
about: "Secrets of every type count under both names."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {count/secrets: "2", secrets: "2"}}
    answer: {code: 201}
requests:
  - create: Secret/a
    answer: {code: 201}
  - create: Secret/b
    type: example.com/custom
    answer: {code: 201}
  - create: Secret/c
    answer:
      code: 403
      message: 'secrets "c" is forbidden: exceeded quota: q, requested: count/secrets=1,secrets=1, used: count/secrets=2,secrets=2, limited: count/secrets=2,secrets=2'
  - get: ResourceQuota/q
    answer: {code: 200, used: {count/secrets: "2", secrets: "2"}}
---
name: replication-controller-count
about: "Replication controllers count under both names, whatever their replicas."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {count/replicationcontrollers: "1", replicationcontrollers: "1"}}
    answer: {code: 201}
requests:
  - create: ReplicationController/a
    spec: {replicas: 0, selector: {app: a}, template: {metadata: {labels: {app: a}}, spec: {containers: [{name: c, image: x}]}}}
    answer: {code: 201}
  - create: ReplicationController/b
    spec: {replicas: 0, selector: {app: a}, template: {metadata: {labels: {app: a}}, spec: {containers: [{name: c, image: x}]}}}
    answer:
      code: 403
      message: 'replicationcontrollers "b" is forbidden: exceeded quota: q, requested: count/replicationcontrollers=1,replicationcontrollers=1, used: count/replicationcontrollers=1,replicationcontrollers=1, limited: count/replicationcontrollers=1,replicationcontrollers=1'
  - get: ResourceQuota/q
    answer: {code: 200, used: {count/replicationcontrollers: "1", replicationcontrollers: "1"}}
---
name: quotas-count-themselves
about: "A quota on resourcequotas counts itself."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {resourcequotas: "2"}}
    answer: {code: 201}
requests:
  - get: ResourceQuota/q
    answer: {code: 200, used: {resourcequotas: "1"}}
  - create: ResourceQuota/b
    spec: {hard: {pods: "1"}}
    answer: {code: 201}
  - create: ResourceQuota/c
    spec: {hard: {pods: "1"}}
    answer:
      code: 403
      message: 'resourcequotas "c" is forbidden: exceeded quota: q, requested: resourcequotas=1, used: resourcequotas=2, limited: resourcequotas=2'
  - get: ResourceQuota/q
    answer: {code: 200, used: {resourcequotas: "2"}}
---
name: zero-quota-on-quotas
about: "A quota that allows no quotas is created, overdrawn by itself, and still editable."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {count/resourcequotas: "0"}}
    answer: {code: 201}
requests:
  - get: ResourceQuota/q
    answer: {code: 200, used: {count/resourcequotas: "1"}}
  - create: ResourceQuota/b
    spec: {hard: {pods: "1"}}
    answer:
      code: 403
      message: 'resourcequotas "b" is forbidden: exceeded quota: q, requested: count/resourcequotas=1, used: count/resourcequotas=1, limited: count/resourcequotas=0'
  - patch: ResourceQuota/q
    spec: {hard: {count/resourcequotas: "2"}}
    answer: {code: 200}
  - create: ResourceQuota/b
    spec: {hard: {pods: "1"}}
    answer: {code: 201}
---
name: apps-counts
about: "Workload kinds count under count/<plural>.apps, and the refusal names the group."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {count/daemonsets.apps: "0", count/deployments.apps: "1", count/replicasets.apps: "0", count/statefulsets.apps: "0"}}
    answer: {code: 201}
requests:
  - create: Deployment/a
    spec:
      replicas: 0
      selector: {matchLabels: {app: a}}
      template: {metadata: {labels: {app: a}}, spec: {containers: [{name: c, image: x}]}}
    answer: {code: 201}
  - create: Deployment/b
    spec:
      replicas: 1
      selector: {matchLabels: {app: a}}
      template: {metadata: {labels: {app: a}}, spec: {containers: [{name: c, image: x}]}}
    answer:
      code: 403
      message: 'deployments.apps "b" is forbidden: exceeded quota: q, requested: count/deployments.apps=1, used: count/deployments.apps=1, limited: count/deployments.apps=1'
  - create: ReplicaSet/c
    spec:
      replicas: 1
      selector: {matchLabels: {app: a}}
      template: {metadata: {labels: {app: a}}, spec: {containers: [{name: c, image: x}]}}
    answer:
      code: 403
      message: 'replicasets.apps "c" is forbidden: exceeded quota: q, requested: count/replicasets.apps=1, used: count/replicasets.apps=0, limited: count/replicasets.apps=0'
  - create: StatefulSet/d
    spec:
      replicas: 1
      selector: {matchLabels: {app: a}}
      template: {metadata: {labels: {app: a}}, spec: {containers: [{name: c, image: x}]}}
    answer:
      code: 403
      message: 'statefulsets.apps "d" is forbidden: exceeded quota: q, requested: count/statefulsets.apps=1, used: count/statefulsets.apps=0, limited: count/statefulsets.apps=0'
  - create: DaemonSet/e
    spec: {selector: {matchLabels: {app: a}}, template: {metadata: {labels: {app: a}}, spec: {containers: [{name: c, image: x}]}}}
    answer:
      code: 403
      message: 'daemonsets.apps "e" is forbidden: exceeded quota: q, requested: count/daemonsets.apps=1, used: count/daemonsets.apps=0, limited: count/daemonsets.apps=0'
  - get: ResourceQuota/q
    answer:
      code: 200
      used: {count/daemonsets.apps: "0", count/deployments.apps: "1", count/replicasets.apps: "0", count/statefulsets.apps: "0"}
---
name: batch-counts
about: "Jobs and cron jobs count under count/<plural>.batch."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {count/cronjobs.batch: "1", count/jobs.batch: "0"}}
    answer: {code: 201}
requests:
  - create: Job/a
    spec: {template: {metadata: {labels: {app: a}}, spec: {containers: [{name: c, image: x}], restartPolicy: Never}}}
    answer:
      code: 403
      message: 'jobs.batch "a" is forbidden: exceeded quota: q, requested: count/jobs.batch=1, used: count/jobs.batch=0, limited: count/jobs.batch=0'
  - create: CronJob/b
    spec:
      jobTemplate: {spec: {template: {metadata: {labels: {app: a}}, spec: {containers: [{name: c, image: x}], restartPolicy: Never}}}}
      schedule: "0 0 1 1 *"
    answer: {code: 201}
  - create: CronJob/c
    spec:
      jobTemplate: {spec: {template: {metadata: {labels: {app: a}}, spec: {containers: [{name: c, image: x}], restartPolicy: Never}}}}
      schedule: "0 0 1 1 *"
    answer:
      code: 403
      message: 'cronjobs.batch "c" is forbidden: exceeded quota: q, requested: count/cronjobs.batch=1, used: count/cronjobs.batch=1, limited: count/cronjobs.batch=1'
  - get: ResourceQuota/q
    answer: {code: 200, used: {count/cronjobs.batch: "1", count/jobs.batch: "0"}}
---
name: other-kind-counts
about: "Any namespaced kind can be counted by plural and group."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec:
      hard:
        count/ingresses.networking.k8s.io: "0"
        count/limitranges: "0"
        count/networkpolicies.networking.k8s.io: "0"
        count/poddisruptionbudgets.policy: "0"
        count/serviceaccounts: "0"
    answer: {code: 201}
requests:
  - create: ServiceAccount/a
    answer:
      code: 403
      message: 'serviceaccounts "a" is forbidden: exceeded quota: q, requested: count/serviceaccounts=1, used: count/serviceaccounts=0, limited: count/serviceaccounts=0'
  - create: LimitRange/lr
    spec: {limits: [{type: Container, max: {cpu: "1"}}]}
    answer:
      code: 403
      message: 'limitranges "lr" is forbidden: exceeded quota: q, requested: count/limitranges=1, used: count/limitranges=0, limited: count/limitranges=0'
  - create: PodDisruptionBudget/b
    spec: {minAvailable: 1}
    answer:
      code: 403
      message: 'poddisruptionbudgets.policy "b" is forbidden: exceeded quota: q, requested: count/poddisruptionbudgets.policy=1, used: count/poddisruptionbudgets.policy=0, limited: count/poddisruptionbudgets.policy=0'
  - create: NetworkPolicy/c
    spec: {podSelector: {}}
    answer:
      code: 403
      message: 'networkpolicies.networking.k8s.io "c" is forbidden: exceeded quota: q, requested: count/networkpolicies.networking.k8s.io=1, used: count/networkpolicies.networking.k8s.io=0, limited: count/networkpolicies.networking.k8s.io=0'
  - create: Ingress/d
    spec: {defaultBackend: {service: {name: s, port: {number: 80}}}}
    answer:
      code: 403
      message: 'ingresses.networking.k8s.io "d" is forbidden: exceeded quota: q, requested: count/ingresses.networking.k8s.io=1, used: count/ingresses.networking.k8s.io=0, limited: count/ingresses.networking.k8s.io=0'
  - get: ResourceQuota/q
    answer:
      code: 200
      used:
        count/ingresses.networking.k8s.io: "0"
        count/limitranges: "0"
        count/networkpolicies.networking.k8s.io: "0"
        count/poddisruptionbudgets.policy: "0"
        count/serviceaccounts: "0"
---
name: workloads-not-charged-for-pods
about: "A workload is admitted however far its pods would exceed the quota."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {pods: "0", requests.cpu: "1", requests.storage: 1Gi}}
    answer: {code: 201}
requests:
  - create: Deployment/a
    spec:
      replicas: 5
      selector: {matchLabels: {app: a}}
      template: {metadata: {labels: {app: a}}, spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "9"}}}]}}
    answer: {code: 201}
  - create: Job/b
    spec: {template: {metadata: {labels: {app: a}}, spec: {containers: [{name: c, image: x}], restartPolicy: Never}}}
    answer: {code: 201}
  - create: StatefulSet/c
    spec:
      replicas: 1
      selector: {matchLabels: {app: a}}
      template: {metadata: {labels: {app: a}}, spec: {containers: [{name: c, image: x}]}}
      volumeClaimTemplates: [{metadata: {name: v}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}}}]
    answer: {code: 201}
  - get: ResourceQuota/q
    answer: {code: 200, used: {pods: "0", requests.cpu: "0", requests.storage: "0"}}
---
name: counts-over-existing-objects
about: "A new quota counts objects that already exist."
server: v1.34.3
requests:
  - create: ConfigMap/a
    answer: {code: 201}
  - create: ConfigMap/b
    answer: {code: 201}
  - create: Secret/c
    answer: {code: 201}
  - create: Service/d
    spec: {type: NodePort, ports: [{name: p0, port: 80}, {name: p1, port: 81}]}
    answer: {code: 201}
  - create: ResourceQuota/q
    spec: {hard: {configmaps: "1", secrets: "5", services.nodeports: "1"}}
    answer: {code: 201}
  - get: ResourceQuota/q
    answer: {code: 200, used: {configmaps: "2", secrets: "1", services.nodeports: "2"}}
  - create: ConfigMap/e
    answer:
      code: 403
      message: 'configmaps "e" is forbidden: exceeded quota: q, requested: configmaps=1, used: configmaps=2, limited: configmaps=1'
  - create: Secret/f
    answer: {code: 201}
  - create: Service/g
    spec: {type: ClusterIP, ports: [{name: p0, port: 80}]}
    answer: {code: 201}
---
name: every-service-type-counts
about: "Headless and ExternalName services count as services."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {count/services: "2", services: "2"}}
    answer: {code: 201}
requests:
  - create: Service/a
    spec: {type: ClusterIP, clusterIP: None, ports: [{name: p0, port: 80}]}
    answer: {code: 201}
  - create: Service/b
    spec: {type: ExternalName, externalName: example.com}
    answer: {code: 201}
  - create: Service/c
    spec: {type: ClusterIP, ports: [{name: p0, port: 80}]}
    answer:
      code: 403
      message: 'services "c" is forbidden: exceeded quota: q, requested: count/services=1,services=1, used: count/services=2,services=2, limited: count/services=2,services=2'
  - get: ResourceQuota/q
    answer: {code: 200, used: {count/services: "2", services: "2"}}
---
name: node-ports-count-per-port
about: "A NodePort service is charged one node port for each port."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {services.nodeports: "3"}}
    answer: {code: 201}
requests:
  - create: Service/a
    spec: {type: NodePort, ports: [{name: p0, port: 80}, {name: p1, port: 81}]}
    answer: {code: 201}
  - create: Service/b
    spec: {type: NodePort, ports: [{name: p0, port: 80}, {name: p1, port: 81}]}
    answer:
      code: 403
      message: 'services "b" is forbidden: exceeded quota: q, requested: services.nodeports=2, used: services.nodeports=2, limited: services.nodeports=3'
  - create: Service/c
    spec:
      type: ClusterIP
      ports: [{name: p0, port: 80}, {name: p1, port: 81}, {name: p2, port: 82}, {name: p3, port: 83}, {name: p4, port: 84}]
    answer: {code: 201}
  - create: Service/d
    spec: {type: NodePort, ports: [{name: p0, port: 80}]}
    answer: {code: 201}
  - get: ResourceQuota/q
    answer: {code: 200, used: {services.nodeports: "3"}}
---
name: node-ports-same-port-two-protocols
about: "The same port over TCP and UDP is charged as two node ports."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {services.nodeports: "1"}}
    answer: {code: 201}
requests:
  - create: Service/a
    spec: {type: NodePort, ports: [{name: t, port: 53}, {name: u, port: 53, protocol: UDP}]}
    answer:
      code: 403
      message: 'services "a" is forbidden: exceeded quota: q, requested: services.nodeports=2, used: services.nodeports=0, limited: services.nodeports=1'
---
name: load-balancer-uses-node-ports
about: "A load balancer is charged as a service, a load balancer and a node port for each port."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {services: "5", services.loadbalancers: "1", services.nodeports: "3"}}
    answer: {code: 201}
requests:
  - create: Service/a
    spec: {type: LoadBalancer, ports: [{name: p0, port: 80}, {name: p1, port: 81}]}
    answer: {code: 201}
  - get: ResourceQuota/q
    answer: {code: 200, used: {services: "1", services.loadbalancers: "1", services.nodeports: "2"}}
  - create: Service/b
    spec: {type: LoadBalancer, ports: [{name: p0, port: 80}, {name: p1, port: 81}]}
    answer:
      code: 403
      message: 'services "b" is forbidden: exceeded quota: q, requested: services.loadbalancers=1,services.nodeports=2, used: services.loadbalancers=1,services.nodeports=2, limited: services.loadbalancers=1,services.nodeports=3'
---
name: load-balancer-without-node-ports
about: "A load balancer that turns off node port allocation is charged none."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {services.loadbalancers: "2", services.nodeports: "0"}}
    answer: {code: 201}
requests:
  - create: Service/a
    spec: {type: LoadBalancer, allocateLoadBalancerNodePorts: false, ports: [{name: p0, port: 80}, {name: p1, port: 81}]}
    answer: {code: 201}
  - create: Service/b
    spec: {type: LoadBalancer, allocateLoadBalancerNodePorts: true, ports: [{name: p0, port: 80}, {name: p1, port: 81}]}
    answer:
      code: 403
      message: 'services "b" is forbidden: exceeded quota: q, requested: services.nodeports=2, used: services.nodeports=0, limited: services.nodeports=0'
  - get: ResourceQuota/q
    answer: {code: 200, used: {services.loadbalancers: "1", services.nodeports: "0"}}
---
name: load-balancer-explicit-node-port
about: "With allocation off, only ports that state a node port are charged."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {services.nodeports: "0"}}
    answer: {code: 201}
requests:
  - create: Service/a
    spec: {type: LoadBalancer, allocateLoadBalancerNodePorts: false, ports: [{name: a, nodePort: 30017, port: 80}, {name: b, port: 81}]}
    answer:
      code: 403
      message: 'services "a" is forbidden: exceeded quota: q, requested: services.nodeports=1, used: services.nodeports=0, limited: services.nodeports=0'
---
name: health-check-port-not-charged
about: "The health check node port of a Local load balancer is not charged."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {services.nodeports: "1"}}
    answer: {code: 201}
requests:
  - create: Service/a
    spec: {type: LoadBalancer, externalTrafficPolicy: Local, ports: [{name: p0, port: 80}]}
    answer: {code: 201}
  - get: ResourceQuota/q
    answer: {code: 200, used: {services.nodeports: "1"}}
---
name: claim-count-and-storage
about: "Claims are charged by count under two names and by requested storage, never by limit."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {count/persistentvolumeclaims: "2", persistentvolumeclaims: "2", requests.storage: 10Gi}}
    answer: {code: 201}
requests:
  - create: PersistentVolumeClaim/a
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 6Gi}, limits: {storage: 100Gi}}}
    answer: {code: 201}
  - create: PersistentVolumeClaim/b
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}}
    answer:
      code: 403
      message: 'persistentvolumeclaims "b" is forbidden: exceeded quota: q, requested: requests.storage=5Gi, used: requests.storage=6Gi, limited: requests.storage=10Gi'
  - create: PersistentVolumeClaim/c
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 4Gi}}}
    answer: {code: 201}
  - create: PersistentVolumeClaim/d
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: "1"}}}
    answer:
      code: 403
      message: 'persistentvolumeclaims "d" is forbidden: exceeded quota: q, requested: count/persistentvolumeclaims=1,persistentvolumeclaims=1,requests.storage=1, used: count/persistentvolumeclaims=2,persistentvolumeclaims=2,requests.storage=10Gi, limited: count/persistentvolumeclaims=2,persistentvolumeclaims=2,requests.storage=10Gi'
  - get: ResourceQuota/q
    answer: {code: 200, used: {count/persistentvolumeclaims: "2", persistentvolumeclaims: "2", requests.storage: 10Gi}}
  - delete: PersistentVolumeClaim/a
    answer: {code: 200}
  - get: ResourceQuota/q
    answer: {code: 200, used: {count/persistentvolumeclaims: "1", persistentvolumeclaims: "1", requests.storage: 4Gi}}
---
name: claim-fractional-bytes-round-up
about: "A claim's storage is rounded up to whole bytes when charged."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {requests.storage: "3"}}
    answer: {code: 201}
requests:
  - create: PersistentVolumeClaim/a
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 100m}}}
    answer: {code: 201}
  - create: PersistentVolumeClaim/b
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1100m}}}
    answer: {code: 201}
  - get: ResourceQuota/q
    answer: {code: 200, used: {requests.storage: "3"}}
  - create: PersistentVolumeClaim/c
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 0.1Gi}}}
    answer:
      code: 403
      message: 'persistentvolumeclaims "c" is forbidden: exceeded quota: q, requested: requests.storage=107374183, used: requests.storage=3, limited: requests.storage=3'
  - create: PersistentVolumeClaim/d
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1.1Ki}}}
    answer:
      code: 403
      message: 'persistentvolumeclaims "d" is forbidden: exceeded quota: q, requested: requests.storage=1127, used: requests.storage=3, limited: requests.storage=3'
  - create: PersistentVolumeClaim/e
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1.5Gi}}}
    answer:
      code: 403
      message: 'persistentvolumeclaims "e" is forbidden: exceeded quota: q, requested: requests.storage=1536Mi, used: requests.storage=3, limited: requests.storage=3'
---
name: storage-class-quota
about: "Per-class names charge only claims of that class, which need not exist."
server: v1.34.3
allot: |
  quota q {
    requests.storage <= 20Gi
    gold.storageclass.storage.k8s.io/requests.storage <= 5Gi
    gold.storageclass.storage.k8s.io/persistentvolumeclaims <= 1
  }
policy:
  - create: ResourceQuota/q
    spec:
      hard:
        gold.storageclass.storage.k8s.io/persistentvolumeclaims: "1"
        gold.storageclass.storage.k8s.io/requests.storage: 5Gi
        requests.storage: 20Gi
    answer: {code: 201}
requests:
  - create: PersistentVolumeClaim/a
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 4Gi}}, storageClassName: gold}
    answer: {code: 201}
  - create: PersistentVolumeClaim/b
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 2Gi}}, storageClassName: gold}
    answer:
      code: 403
      message: 'persistentvolumeclaims "b" is forbidden: exceeded quota: q, requested: gold.storageclass.storage.k8s.io/persistentvolumeclaims=1,gold.storageclass.storage.k8s.io/requests.storage=2Gi, used: gold.storageclass.storage.k8s.io/persistentvolumeclaims=1,gold.storageclass.storage.k8s.io/requests.storage=4Gi, limited: gold.storageclass.storage.k8s.io/persistentvolumeclaims=1,gold.storageclass.storage.k8s.io/requests.storage=5Gi'
  - create: PersistentVolumeClaim/c
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 6Gi}}, storageClassName: silver}
    answer: {code: 201}
  - create: PersistentVolumeClaim/d
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 6Gi}}}
    answer: {code: 201}
  - create: PersistentVolumeClaim/e
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: ""}
    answer: {code: 201}
  - create: PersistentVolumeClaim/f
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 4Gi}}, storageClassName: gold}
    answer:
      code: 403
      message: 'persistentvolumeclaims "f" is forbidden: exceeded quota: q, requested: gold.storageclass.storage.k8s.io/persistentvolumeclaims=1,gold.storageclass.storage.k8s.io/requests.storage=4Gi,requests.storage=4Gi, used: gold.storageclass.storage.k8s.io/persistentvolumeclaims=1,gold.storageclass.storage.k8s.io/requests.storage=4Gi,requests.storage=17Gi, limited: gold.storageclass.storage.k8s.io/persistentvolumeclaims=1,gold.storageclass.storage.k8s.io/requests.storage=5Gi,requests.storage=20Gi'
  - get: ResourceQuota/q
    answer:
      code: 200
      used:
        gold.storageclass.storage.k8s.io/persistentvolumeclaims: "1"
        gold.storageclass.storage.k8s.io/requests.storage: 4Gi
        requests.storage: 17Gi
---
name: storage-class-beta-annotation
about: "The beta annotation names the class when the field is absent."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {gold.storageclass.storage.k8s.io/persistentvolumeclaims: "1"}}
    answer: {code: 201}
requests:
  - create: PersistentVolumeClaim/a
    metadata: {annotations: {volume.beta.kubernetes.io/storage-class: gold}}
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
    answer: {code: 201}
  - create: PersistentVolumeClaim/b
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: gold}
    answer:
      code: 403
      message: 'persistentvolumeclaims "b" is forbidden: exceeded quota: q, requested: gold.storageclass.storage.k8s.io/persistentvolumeclaims=1, used: gold.storageclass.storage.k8s.io/persistentvolumeclaims=1, limited: gold.storageclass.storage.k8s.io/persistentvolumeclaims=1'
  - get: ResourceQuota/q
    answer: {code: 200, used: {gold.storageclass.storage.k8s.io/persistentvolumeclaims: "1"}}
---
name: storage-class-annotation-versus-field
about: "The beta annotation wins over the field, even when empty."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {gold.storageclass.storage.k8s.io/persistentvolumeclaims: "0"}}
    answer: {code: 201}
requests:
  - create: PersistentVolumeClaim/a
    metadata: {annotations: {volume.beta.kubernetes.io/storage-class: gold}}
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: silver}
    answer:
      code: 403
      message: 'persistentvolumeclaims "a" is forbidden: exceeded quota: q, requested: gold.storageclass.storage.k8s.io/persistentvolumeclaims=1, used: gold.storageclass.storage.k8s.io/persistentvolumeclaims=0, limited: gold.storageclass.storage.k8s.io/persistentvolumeclaims=0'
  - create: PersistentVolumeClaim/b
    metadata: {annotations: {volume.beta.kubernetes.io/storage-class: silver}}
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: gold}
    answer: {code: 201}
  - create: PersistentVolumeClaim/c
    metadata: {annotations: {volume.beta.kubernetes.io/storage-class: ""}}
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: gold}
    answer: {code: 201}
  - create: PersistentVolumeClaim/d
    metadata: {annotations: {volume.beta.kubernetes.io/storage-class: gold}}
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: gold}
    answer:
      code: 403
      message: 'persistentvolumeclaims "d" is forbidden: exceeded quota: q, requested: gold.storageclass.storage.k8s.io/persistentvolumeclaims=1, used: gold.storageclass.storage.k8s.io/persistentvolumeclaims=0, limited: gold.storageclass.storage.k8s.io/persistentvolumeclaims=0'
  - get: ResourceQuota/q
    answer: {code: 200, used: {gold.storageclass.storage.k8s.io/persistentvolumeclaims: "0"}}
---
name: claim-check-order
about: "A claim meets validation, then the LimitRange, then the quota."
server: v1.34.3
policy:
  - create: LimitRange/lr
    spec: {limits: [{type: PersistentVolumeClaim, min: {storage: 1Gi}}]}
    answer: {code: 201, limits: [{type: PersistentVolumeClaim, min: {storage: 1Gi}}]}
  - create: ResourceQuota/q
    spec: {hard: {persistentvolumeclaims: "0"}}
    answer: {code: 201}
requests:
  - create: PersistentVolumeClaim/a
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: "0"}}}
    answer:
      code: 422
      message: 'PersistentVolumeClaim "a" is invalid: spec.resources[storage]: Invalid value: "0": must be greater than zero'
  - create: PersistentVolumeClaim/b
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Mi}}}
    answer:
      code: 403
      message: 'persistentvolumeclaims "b" is forbidden: minimum storage usage per PersistentVolumeClaim is 1Gi, but request is 1Mi'
  - create: PersistentVolumeClaim/c
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
    answer:
      code: 403
      message: 'persistentvolumeclaims "c" is forbidden: exceeded quota: q, requested: persistentvolumeclaims=1, used: persistentvolumeclaims=0, limited: persistentvolumeclaims=0'
---
name: lost-claim-still-counts
about: "A claim counts whatever its phase or actual capacity."
server: v1.34.3
requests:
  - create: PersistentVolumeClaim/a
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
    answer: {code: 201}
  - patch: PersistentVolumeClaim/a
    subresource: status
    status: {capacity: {storage: 5Gi}, phase: Bound}
    answer: {code: 200}
  - create: PersistentVolumeClaim/b
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 2Gi}}}
    answer: {code: 201}
  - patch: PersistentVolumeClaim/b
    subresource: status
    status: {phase: Lost}
    answer: {code: 200}
  - create: ResourceQuota/q
    spec: {hard: {persistentvolumeclaims: "5", requests.storage: 10Gi}}
    answer: {code: 201}
  - get: ResourceQuota/q
    answer: {code: 200, used: {persistentvolumeclaims: "2", requests.storage: 3Gi}}
---
name: device-class-count
about: "Resource claims are charged their device count for each class, one by default."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {gpu.example.com.deviceclass.resource.k8s.io/devices: "4"}}
    answer: {code: 201}
requests:
  - create: ResourceClaim/a
    spec: {devices: {requests: [{name: r0, exactly: {deviceClassName: gpu.example.com}}]}}
    answer: {code: 201}
  - create: ResourceClaim/b
    spec:
      devices:
        requests:
          - {name: r0, exactly: {count: 2, deviceClassName: gpu.example.com}}
          - {name: r1, exactly: {count: 2, deviceClassName: gpu.example.com}}
    answer:
      code: 403
      message: 'resourceclaims.resource.k8s.io "b" is forbidden: exceeded quota: q, requested: gpu.example.com.deviceclass.resource.k8s.io/devices=4, used: gpu.example.com.deviceclass.resource.k8s.io/devices=1, limited: gpu.example.com.deviceclass.resource.k8s.io/devices=4'
  - create: ResourceClaim/c
    spec:
      devices:
        requests:
          - {name: r0, exactly: {count: 3, deviceClassName: gpu.example.com}}
          - {name: r1, exactly: {count: 9, deviceClassName: nic.example.com}}
    answer: {code: 201}
  - get: ResourceQuota/q
    answer: {code: 200, used: {gpu.example.com.deviceclass.resource.k8s.io/devices: "4"}}
  - delete: ResourceClaim/c
    answer: {code: 200}
  - get: ResourceQuota/q
    answer: {code: 200, used: {gpu.example.com.deviceclass.resource.k8s.io/devices: "1"}}
---
name: device-class-all-mode
about: "A request for all devices is charged 32."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {gpu.example.com.deviceclass.resource.k8s.io/devices: "40"}}
    answer: {code: 201}
requests:
  - create: ResourceClaim/a
    spec: {devices: {requests: [{name: r0, exactly: {allocationMode: All, deviceClassName: gpu.example.com}}]}}
    answer: {code: 201}
  - create: ResourceClaim/b
    spec: {devices: {requests: [{name: r0, exactly: {allocationMode: All, deviceClassName: gpu.example.com}}]}}
    answer:
      code: 403
      message: 'resourceclaims.resource.k8s.io "b" is forbidden: exceeded quota: q, requested: gpu.example.com.deviceclass.resource.k8s.io/devices=32, used: gpu.example.com.deviceclass.resource.k8s.io/devices=32, limited: gpu.example.com.deviceclass.resource.k8s.io/devices=40'
  - get: ResourceQuota/q
    answer: {code: 200, used: {gpu.example.com.deviceclass.resource.k8s.io/devices: "32"}}
---
name: device-class-first-available
about: "Alternatives are charged the largest count for every class they mention."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {gpu.example.com.deviceclass.resource.k8s.io/devices: "5", tpu.example.com.deviceclass.resource.k8s.io/devices: "5"}}
    answer: {code: 201}
requests:
  - create: ResourceClaim/a
    spec:
      devices:
        requests:
          - name: r0
            firstAvailable:
              - {name: s0, count: 1, deviceClassName: gpu.example.com}
              - {name: s1, count: 3, deviceClassName: gpu.example.com}
              - {name: s2, count: 2, deviceClassName: tpu.example.com}
    answer: {code: 201}
  - get: ResourceQuota/q
    answer:
      code: 200
      used: {gpu.example.com.deviceclass.resource.k8s.io/devices: "3", tpu.example.com.deviceclass.resource.k8s.io/devices: "2"}
  - create: ResourceClaim/b
    spec:
      devices:
        requests:
          - name: r0
            firstAvailable: [{name: s0, count: 2, deviceClassName: gpu.example.com}, {name: s1, deviceClassName: tpu.example.com}]
          - {name: r1, exactly: {deviceClassName: gpu.example.com}}
    answer:
      code: 403
      message: 'resourceclaims.resource.k8s.io "b" is forbidden: exceeded quota: q, requested: gpu.example.com.deviceclass.resource.k8s.io/devices=3, used: gpu.example.com.deviceclass.resource.k8s.io/devices=3, limited: gpu.example.com.deviceclass.resource.k8s.io/devices=5'
  - create: ResourceClaim/c
    spec:
      devices:
        requests:
          - name: r0
            firstAvailable:
              - {name: s0, deviceClassName: gpu.example.com}
              - {name: s1, allocationMode: All, deviceClassName: tpu.example.com}
    answer:
      code: 403
      message: 'resourceclaims.resource.k8s.io "c" is forbidden: exceeded quota: q, requested: tpu.example.com.deviceclass.resource.k8s.io/devices=32, used: tpu.example.com.deviceclass.resource.k8s.io/devices=2, limited: tpu.example.com.deviceclass.resource.k8s.io/devices=5'
---
name: resource-claim-count
about: "Resource claims count under count/resourceclaims.resource.k8s.io even with no requests."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {count/resourceclaims.resource.k8s.io: "1"}}
    answer: {code: 201}
requests:
  - create: ResourceClaim/a
    spec: {devices: {requests: []}}
    answer: {code: 201}
  - create: ResourceClaim/b
    spec: {devices: {requests: [{name: r0, exactly: {deviceClassName: gpu.example.com}}]}}
    answer:
      code: 403
      message: 'resourceclaims.resource.k8s.io "b" is forbidden: exceeded quota: q, requested: count/resourceclaims.resource.k8s.io=1, used: count/resourceclaims.resource.k8s.io=1, limited: count/resourceclaims.resource.k8s.io=1'
  - get: ResourceQuota/q
    answer: {code: 200, used: {count/resourceclaims.resource.k8s.io: "1"}}
---
name: missing-objects
about: "Each request about an object that does not exist is a 404 that names its resource and group."
server: v1.34.3
requests:
  - get: ResourceQuota/q
    answer: {code: 404, message: 'resourcequotas "q" not found'}
  - get: PodDisruptionBudget/web
    answer: {code: 404, message: 'poddisruptionbudgets.policy "web" not found'}
  - delete: Deployment/web
    answer: {code: 404, message: 'deployments.apps "web" not found'}
  - delete: Ingress/web
    answer: {code: 404, message: 'ingresses.networking.k8s.io "web" not found'}
  - delete: NetworkPolicy/web
    answer: {code: 404, message: 'networkpolicies.networking.k8s.io "web" not found'}
  - patch: PersistentVolumeClaim/data
    subresource: status
    status: {phase: Bound}
    answer: {code: 404, message: 'persistentvolumeclaims "data" not found'}
  - patch: Pod/a
    subresource: resize
    spec: {containers: [{name: c, image: x}]}
    answer: {code: 404, message: 'pods "a" not found'}
---
name: policy-names-taken
about: "A second policy object of one name is a conflict, and the first stays in force."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {pods: "0"}}
    answer: {code: 201}
  - create: ResourceQuota/q
    spec: {hard: {pods: "5"}}
    answer: {code: 409, message: 'resourcequotas "q" already exists'}
  - create: LimitRange/lr
    spec: {limits: [{type: Container, max: {cpu: "1"}}]}
    answer: {code: 201, limits: [{type: Container, max: {cpu: "1"}, default: {cpu: "1"}, defaultRequest: {cpu: "1"}}]}
  - create: LimitRange/lr
    spec: {limits: [{type: Container, max: {cpu: "2"}}]}
    answer: {code: 409, message: 'limitranges "lr" already exists'}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x, resources: {limits: {cpu: "2"}}}]}
    answer: {code: 403, message: 'pods "a" is forbidden: maximum cpu usage per Container is 1, but limit is 2'}
  - create: Pod/b
    spec: {containers: [{name: c, image: x}]}
    answer: {code: 403, message: 'pods "b" is forbidden: exceeded quota: q, requested: pods=1, used: pods=0, limited: pods=0'}
---
name: allocated-node-ports-stay-charged
about: "A Service that stops allocating node ports is still charged for those it holds, until its ports are replaced."
server: v1.34.3
recount: true
policy:
  - create: ResourceQuota/q
    spec: {hard: {services.nodeports: "2"}}
    answer: {code: 201}
requests:
  - create: Service/a
    spec: {type: NodePort, ports: [{name: a, port: 80}, {name: b, port: 81}]}
    answer: {code: 201}
  - patch: Service/a
    spec: {type: LoadBalancer, allocateLoadBalancerNodePorts: false}
    answer: {code: 200}
  - get: ResourceQuota/q
    answer: {code: 200, used: {services.nodeports: "2"}}
  - patch: Service/a
    spec: {ports: [{name: a, port: 80}, {name: c, port: 82}, {name: d, port: 83}]}
    answer: {code: 200}
  - get: ResourceQuota/q
    answer: {code: 200, used: {services.nodeports: "0"}}
