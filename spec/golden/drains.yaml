---
name: drain-no-budget-no-room
about: "Without a budget the drain completes even though the pods have nowhere to go."
server: v1.34.3
setup:
  - object: Node/n1
    metadata: {labels: {kubernetes.io/hostname: n1}}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Deployment/web
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]}
cluster:
  - object: Node/n1
    metadata: {labels: {kubernetes.io/hostname: n1}, uid: "01199db4-dc43-463e-9e48-6a4febb9adf0"}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Pod/web-7757f9db9b-7sr6s
    metadata:
      generation: 1
      labels: {app: web, pod-template-hash: "7757f9db9b"}
      ownerReferences:
        - {name: web-7757f9db9b, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: "2d25e801-26bd-475c-afa9-687ef7b83b16"}
      uid: "46fc848b-a357-4340-a7ce-9ada18ad51d6"
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Pod/web-7757f9db9b-jbdl8
    metadata:
      generation: 1
      labels: {app: web, pod-template-hash: "7757f9db9b"}
      ownerReferences:
        - {name: web-7757f9db9b, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: "2d25e801-26bd-475c-afa9-687ef7b83b16"}
      uid: "380f765e-19e0-4c05-927b-5f67a452ef46"
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Pod/web-7757f9db9b-m6wt6
    metadata:
      generation: 1
      labels: {app: web, pod-template-hash: "7757f9db9b"}
      ownerReferences:
        - {name: web-7757f9db9b, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: "2d25e801-26bd-475c-afa9-687ef7b83b16"}
      uid: f07eeed8-96d0-4dd4-abc6-2803817cc24d
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Deployment/web
    metadata: {annotations: {deployment.kubernetes.io/revision: "1"}, generation: 1, uid: "7d9de4f4-8ea5-40f5-a9aa-623901b8ea04"}
    spec:
      progressDeadlineSeconds: 600
      replicas: 3
      revisionHistoryLimit: 10
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: "25%", maxUnavailable: "25%"}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
    status:
      availableReplicas: 3
      conditions:
        - {type: Available, reason: MinimumReplicasAvailable, status: "True"}
        - {type: Progressing, reason: NewReplicaSetAvailable, status: "True"}
      observedGeneration: 1
      readyReplicas: 3
      replicas: 3
      updatedReplicas: 3
  - object: ReplicaSet/web-7757f9db9b
    metadata:
      annotations:
        deployment.kubernetes.io/desired-replicas: "3"
        deployment.kubernetes.io/max-replicas: "4"
        deployment.kubernetes.io/revision: "1"
      generation: 1
      labels: {app: web, pod-template-hash: "7757f9db9b"}
      ownerReferences: [{name: web, apiVersion: apps/v1, kind: Deployment, controller: true, uid: "7d9de4f4-8ea5-40f5-a9aa-623901b8ea04"}]
      uid: "2d25e801-26bd-475c-afa9-687ef7b83b16"
    spec:
      replicas: 3
      selector: {matchLabels: {app: web, pod-template-hash: "7757f9db9b"}}
      template:
        metadata: {labels: {app: web, pod-template-hash: "7757f9db9b"}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
    status: {availableReplicas: 3, fullyLabeledReplicas: 3, observedGeneration: 1, readyReplicas: 3, replicas: 3}
nodes: [n1]
flags: ["--ignore-daemonsets"]
answer: {outcome: drained, remaining: 0}
---
name: drain-one-by-one
about: "Under maxUnavailable 1, three pods leave one at a time as replacements turn Ready."
server: v1.34.3
setup:
  - object: Node/n1
    metadata: {labels: {kubernetes.io/hostname: n1}}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Deployment/web
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]}
  - object: Node/n2
    metadata: {labels: {kubernetes.io/hostname: n2}}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: PodDisruptionBudget/web
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
cluster:
  - object: Node/n1
    metadata: {labels: {kubernetes.io/hostname: n1}, uid: "1945b3b1-b21a-4496-a409-dc790ec2b0ee"}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Node/n2
    metadata: {labels: {kubernetes.io/hostname: n2}, uid: f267c93e-fdbc-4afc-a24b-253b838bb37e}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Pod/web-7d748d7d77-fqrnl
    metadata:
      generation: 1
      labels: {app: web, pod-template-hash: "7d748d7d77"}
      ownerReferences:
        - {name: web-7d748d7d77, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: a19dcfa7-2fbc-4173-9ca2-ad02a71b0452}
      uid: b6231df0-dda7-4398-bd28-3533c5ad1007
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Pod/web-7d748d7d77-z8786
    metadata:
      generation: 1
      labels: {app: web, pod-template-hash: "7d748d7d77"}
      ownerReferences:
        - {name: web-7d748d7d77, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: a19dcfa7-2fbc-4173-9ca2-ad02a71b0452}
      uid: bd3ac991-c5bc-4159-882c-44e67ce65a9a
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Pod/web-7d748d7d77-zmvr9
    metadata:
      generation: 1
      labels: {app: web, pod-template-hash: "7d748d7d77"}
      ownerReferences:
        - {name: web-7d748d7d77, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: a19dcfa7-2fbc-4173-9ca2-ad02a71b0452}
      uid: "9dda97fa-0ac4-4165-b2df-788f034d9ae7"
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Deployment/web
    metadata: {annotations: {deployment.kubernetes.io/revision: "1"}, generation: 1, uid: "87cb0435-fa1b-4dd4-bce7-bba2076fd478"}
    spec:
      progressDeadlineSeconds: 600
      replicas: 3
      revisionHistoryLimit: 10
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: "25%", maxUnavailable: "25%"}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
    status:
      availableReplicas: 3
      conditions:
        - {type: Available, reason: MinimumReplicasAvailable, status: "True"}
        - {type: Progressing, reason: NewReplicaSetAvailable, status: "True"}
      observedGeneration: 1
      readyReplicas: 3
      replicas: 3
      updatedReplicas: 3
  - object: ReplicaSet/web-7d748d7d77
    metadata:
      annotations:
        deployment.kubernetes.io/desired-replicas: "3"
        deployment.kubernetes.io/max-replicas: "4"
        deployment.kubernetes.io/revision: "1"
      generation: 1
      labels: {app: web, pod-template-hash: "7d748d7d77"}
      ownerReferences: [{name: web, apiVersion: apps/v1, kind: Deployment, controller: true, uid: "87cb0435-fa1b-4dd4-bce7-bba2076fd478"}]
      uid: a19dcfa7-2fbc-4173-9ca2-ad02a71b0452
    spec:
      replicas: 3
      selector: {matchLabels: {app: web, pod-template-hash: "7d748d7d77"}}
      template:
        metadata: {labels: {app: web, pod-template-hash: "7d748d7d77"}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
    status: {availableReplicas: 3, fullyLabeledReplicas: 3, observedGeneration: 1, readyReplicas: 3, replicas: 3}
  - object: PodDisruptionBudget/web
    metadata: {generation: 1, uid: b7848f10-fd86-48ee-a57e-17dac903751c}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
    status:
      conditions: [{type: DisruptionAllowed, observedGeneration: 1, reason: SufficientPods, status: "True"}]
      currentHealthy: 3
      desiredHealthy: 2
      disruptionsAllowed: 1
      expectedPods: 3
      observedGeneration: 1
nodes: [n1]
flags: ["--ignore-daemonsets"]
answer: {outcome: drained, remaining: 0}
---
name: drain-zero-budget
about: "maxUnavailable 0 blocks its pods while other pods leave."
server: v1.34.3
setup:
  - object: Node/n1
    metadata: {labels: {kubernetes.io/hostname: n1}}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Deployment/web
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]}
  - object: Deployment/api
    spec:
      replicas: 1
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]}
  - object: Node/n2
    metadata: {labels: {kubernetes.io/hostname: n2}}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: PodDisruptionBudget/web
    spec: {maxUnavailable: 0, selector: {matchLabels: {app: web}}}
cluster:
  - object: Node/n1
    metadata: {labels: {kubernetes.io/hostname: n1}, uid: "8e437958-e493-4a1a-96ef-c421bf2cca60"}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Node/n2
    metadata: {labels: {kubernetes.io/hostname: n2}, uid: "34ae98a5-7b35-4763-94f4-5cf33d1e4775"}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Pod/api-bbbd4fc9b-fntd9
    metadata:
      generation: 1
      labels: {app: api, pod-template-hash: bbbd4fc9b}
      ownerReferences:
        - {name: api-bbbd4fc9b, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: f77432ae-069c-4a73-a903-2efaf5bc4d83}
      uid: "1c386ae5-6329-4bb1-b025-147954379de0"
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Pod/web-5f9cc7686c-sl7b8
    metadata:
      generation: 1
      labels: {app: web, pod-template-hash: "5f9cc7686c"}
      ownerReferences:
        - {name: web-5f9cc7686c, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: "4635a9d2-8bda-4739-96a2-aed1ce759061"}
      uid: "1ffb6c44-e0d0-48db-bfd7-d31ec9aca915"
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Pod/web-5f9cc7686c-w9zv8
    metadata:
      generation: 1
      labels: {app: web, pod-template-hash: "5f9cc7686c"}
      ownerReferences:
        - {name: web-5f9cc7686c, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: "4635a9d2-8bda-4739-96a2-aed1ce759061"}
      uid: "65129b54-3fe9-40ec-bace-3b484f1edb17"
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Deployment/api
    metadata: {annotations: {deployment.kubernetes.io/revision: "1"}, generation: 1, uid: "1f1d3bc2-3648-4a7c-907f-97559b1c0573"}
    spec:
      progressDeadlineSeconds: 600
      replicas: 1
      revisionHistoryLimit: 10
      selector: {matchLabels: {app: api}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: "25%", maxUnavailable: "25%"}}
      template:
        metadata: {labels: {app: api}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
    status:
      availableReplicas: 1
      conditions:
        - {type: Available, reason: MinimumReplicasAvailable, status: "True"}
        - {type: Progressing, reason: NewReplicaSetAvailable, status: "True"}
      observedGeneration: 1
      readyReplicas: 1
      replicas: 1
      updatedReplicas: 1
  - object: Deployment/web
    metadata: {annotations: {deployment.kubernetes.io/revision: "1"}, generation: 1, uid: "5d926195-2763-48eb-9a9b-d6271b4cc6b7"}
    spec:
      progressDeadlineSeconds: 600
      replicas: 2
      revisionHistoryLimit: 10
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: "25%", maxUnavailable: "25%"}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
    status:
      availableReplicas: 2
      conditions:
        - {type: Available, reason: MinimumReplicasAvailable, status: "True"}
        - {type: Progressing, reason: NewReplicaSetAvailable, status: "True"}
      observedGeneration: 1
      readyReplicas: 2
      replicas: 2
      updatedReplicas: 2
  - object: ReplicaSet/api-bbbd4fc9b
    metadata:
      annotations:
        deployment.kubernetes.io/desired-replicas: "1"
        deployment.kubernetes.io/max-replicas: "2"
        deployment.kubernetes.io/revision: "1"
      generation: 1
      labels: {app: api, pod-template-hash: bbbd4fc9b}
      ownerReferences: [{name: api, apiVersion: apps/v1, kind: Deployment, controller: true, uid: "1f1d3bc2-3648-4a7c-907f-97559b1c0573"}]
      uid: f77432ae-069c-4a73-a903-2efaf5bc4d83
    spec:
      replicas: 1
      selector: {matchLabels: {app: api, pod-template-hash: bbbd4fc9b}}
      template:
        metadata: {labels: {app: api, pod-template-hash: bbbd4fc9b}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
    status: {availableReplicas: 1, fullyLabeledReplicas: 1, observedGeneration: 1, readyReplicas: 1, replicas: 1}
  - object: ReplicaSet/web-5f9cc7686c
    metadata:
      annotations:
        deployment.kubernetes.io/desired-replicas: "2"
        deployment.kubernetes.io/max-replicas: "3"
        deployment.kubernetes.io/revision: "1"
      generation: 1
      labels: {app: web, pod-template-hash: "5f9cc7686c"}
      ownerReferences: [{name: web, apiVersion: apps/v1, kind: Deployment, controller: true, uid: "5d926195-2763-48eb-9a9b-d6271b4cc6b7"}]
      uid: "4635a9d2-8bda-4739-96a2-aed1ce759061"
    spec:
      replicas: 2
      selector: {matchLabels: {app: web, pod-template-hash: "5f9cc7686c"}}
      template:
        metadata: {labels: {app: web, pod-template-hash: "5f9cc7686c"}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
    status: {availableReplicas: 2, fullyLabeledReplicas: 2, observedGeneration: 1, readyReplicas: 2, replicas: 2}
  - object: PodDisruptionBudget/web
    metadata: {generation: 1, uid: ed0da62a-0064-464e-b9de-f7d271f81f02}
    spec: {maxUnavailable: 0, selector: {matchLabels: {app: web}}}
    status:
      conditions: [{type: DisruptionAllowed, observedGeneration: 1, reason: InsufficientPods, status: "False"}]
      currentHealthy: 2
      desiredHealthy: 2
      disruptionsAllowed: 0
      expectedPods: 2
      observedGeneration: 1
nodes: [n1]
flags: ["--ignore-daemonsets"]
answer: {outcome: blocked, remaining: 2}
---
name: drain-single-replica-max-one
about: "A single replica under maxUnavailable 1 drains with no other node."
server: v1.34.3
setup:
  - object: Node/n1
    metadata: {labels: {kubernetes.io/hostname: n1}}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Deployment/web
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]}
  - object: PodDisruptionBudget/web
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
cluster:
  - object: Node/n1
    metadata: {labels: {kubernetes.io/hostname: n1}, uid: "5ad67284-efaa-4c7b-9158-c6b9a6c680f6"}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Pod/web-bcfcdc4d9-ltnnw
    metadata:
      generation: 1
      labels: {app: web, pod-template-hash: bcfcdc4d9}
      ownerReferences:
        - {name: web-bcfcdc4d9, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: b4de3dff-851c-4212-8318-3c04dd534d69}
      uid: "3ccbe5e4-dea9-4017-8abf-7be17e58bf85"
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Deployment/web
    metadata: {annotations: {deployment.kubernetes.io/revision: "1"}, generation: 1, uid: f5443095-374b-4ae0-b83a-f58fc38f683d}
    spec:
      progressDeadlineSeconds: 600
      replicas: 1
      revisionHistoryLimit: 10
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: "25%", maxUnavailable: "25%"}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
    status:
      availableReplicas: 1
      conditions:
        - {type: Available, reason: MinimumReplicasAvailable, status: "True"}
        - {type: Progressing, reason: NewReplicaSetAvailable, status: "True"}
      observedGeneration: 1
      readyReplicas: 1
      replicas: 1
      updatedReplicas: 1
  - object: ReplicaSet/web-bcfcdc4d9
    metadata:
      annotations:
        deployment.kubernetes.io/desired-replicas: "1"
        deployment.kubernetes.io/max-replicas: "2"
        deployment.kubernetes.io/revision: "1"
      generation: 1
      labels: {app: web, pod-template-hash: bcfcdc4d9}
      ownerReferences: [{name: web, apiVersion: apps/v1, kind: Deployment, controller: true, uid: f5443095-374b-4ae0-b83a-f58fc38f683d}]
      uid: b4de3dff-851c-4212-8318-3c04dd534d69
    spec:
      replicas: 1
      selector: {matchLabels: {app: web, pod-template-hash: bcfcdc4d9}}
      template:
        metadata: {labels: {app: web, pod-template-hash: bcfcdc4d9}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
    status: {availableReplicas: 1, fullyLabeledReplicas: 1, observedGeneration: 1, readyReplicas: 1, replicas: 1}
  - object: PodDisruptionBudget/web
    metadata: {generation: 1, uid: "3b79d5c5-ea07-4dcc-8f6a-04190815ec0f"}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
    status:
      conditions: [{type: DisruptionAllowed, observedGeneration: 1, reason: SufficientPods, status: "True"}]
      currentHealthy: 1
      desiredHealthy: 0
      disruptionsAllowed: 1
      expectedPods: 1
      observedGeneration: 1
nodes: [n1]
flags: ["--ignore-daemonsets"]
answer: {outcome: drained, remaining: 0}
---
name: drain-no-other-node
about: "With no other node, only the budget's allowance leaves."
server: v1.34.3
setup:
  - object: Node/n1
    metadata: {labels: {kubernetes.io/hostname: n1}}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Deployment/web
    spec:
      replicas: 4
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]}
  - object: PodDisruptionBudget/web
    spec: {maxUnavailable: 2, selector: {matchLabels: {app: web}}}
cluster:
  - object: Node/n1
    metadata: {labels: {kubernetes.io/hostname: n1}, uid: "871d3290-6089-4834-8bc4-d775941c95a5"}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Pod/web-686d6c4665-4blfj
    metadata:
      generation: 1
      labels: {app: web, pod-template-hash: "686d6c4665"}
      ownerReferences:
        - {name: web-686d6c4665, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: d022a115-58db-47ff-be3a-076494a69788}
      uid: "2327cd46-4957-4b59-9192-db050af0ae12"
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Pod/web-686d6c4665-4c7s2
    metadata:
      generation: 1
      labels: {app: web, pod-template-hash: "686d6c4665"}
      ownerReferences:
        - {name: web-686d6c4665, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: d022a115-58db-47ff-be3a-076494a69788}
      uid: "3b6eea2b-1b5f-48c4-ab2a-e86581368e5f"
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Pod/web-686d6c4665-kc4t7
    metadata:
      generation: 1
      labels: {app: web, pod-template-hash: "686d6c4665"}
      ownerReferences:
        - {name: web-686d6c4665, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: d022a115-58db-47ff-be3a-076494a69788}
      uid: b7d7f5c0-ecc7-4274-a002-7552328270c5
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Pod/web-686d6c4665-km48c
    metadata:
      generation: 1
      labels: {app: web, pod-template-hash: "686d6c4665"}
      ownerReferences:
        - {name: web-686d6c4665, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: d022a115-58db-47ff-be3a-076494a69788}
      uid: "2bdbfac7-1c74-41bf-8d15-f3b0655cd2e0"
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Deployment/web
    metadata: {annotations: {deployment.kubernetes.io/revision: "1"}, generation: 1, uid: c1f6a0b4-81d1-4106-be76-b9e781510332}
    spec:
      progressDeadlineSeconds: 600
      replicas: 4
      revisionHistoryLimit: 10
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: "25%", maxUnavailable: "25%"}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
    status:
      availableReplicas: 4
      conditions:
        - {type: Available, reason: MinimumReplicasAvailable, status: "True"}
        - {type: Progressing, reason: NewReplicaSetAvailable, status: "True"}
      observedGeneration: 1
      readyReplicas: 4
      replicas: 4
      updatedReplicas: 4
  - object: ReplicaSet/web-686d6c4665
    metadata:
      annotations:
        deployment.kubernetes.io/desired-replicas: "4"
        deployment.kubernetes.io/max-replicas: "5"
        deployment.kubernetes.io/revision: "1"
      generation: 1
      labels: {app: web, pod-template-hash: "686d6c4665"}
      ownerReferences: [{name: web, apiVersion: apps/v1, kind: Deployment, controller: true, uid: c1f6a0b4-81d1-4106-be76-b9e781510332}]
      uid: d022a115-58db-47ff-be3a-076494a69788
    spec:
      replicas: 4
      selector: {matchLabels: {app: web, pod-template-hash: "686d6c4665"}}
      template:
        metadata: {labels: {app: web, pod-template-hash: "686d6c4665"}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
    status: {availableReplicas: 4, fullyLabeledReplicas: 4, observedGeneration: 1, readyReplicas: 4, replicas: 4}
  - object: PodDisruptionBudget/web
    metadata: {generation: 1, uid: "4a173d93-54fe-4d0c-be62-3098bed569c3"}
    spec: {maxUnavailable: 2, selector: {matchLabels: {app: web}}}
    status:
      conditions: [{type: DisruptionAllowed, observedGeneration: 1, reason: SufficientPods, status: "True"}]
      currentHealthy: 4
      desiredHealthy: 2
      disruptionsAllowed: 2
      expectedPods: 4
      observedGeneration: 1
nodes: [n1]
flags: ["--ignore-daemonsets"]
answer: {outcome: blocked, remaining: 2}
---
name: drain-room-runs-out
about: "The other node fits one replacement, so two of four pods leave."
server: v1.34.3
setup:
  - object: Node/n1
    metadata: {labels: {kubernetes.io/hostname: n1}}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Deployment/web
    spec:
      replicas: 4
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 600m}}}]}
  - object: Node/n2
    metadata: {labels: {kubernetes.io/hostname: n2}}
    status:
      allocatable: {cpu: "1", memory: 16Gi, pods: "110"}
      capacity: {cpu: "1", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: PodDisruptionBudget/web
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
cluster:
  - object: Node/n1
    metadata: {labels: {kubernetes.io/hostname: n1}, uid: "0470d039-09d9-410d-9b4b-d9c4059d0c02"}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Node/n2
    metadata: {labels: {kubernetes.io/hostname: n2}, uid: "2da08f08-2781-4a27-848a-6dd07cdb39d2"}
    status:
      allocatable: {cpu: "1", memory: 16Gi, pods: "110"}
      capacity: {cpu: "1", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Pod/web-5bf6747d86-7zshq
    metadata:
      generation: 1
      labels: {app: web, pod-template-hash: "5bf6747d86"}
      ownerReferences:
        - {name: web-5bf6747d86, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: ccd62174-37c9-4ba5-a59c-0bc297f8cd60}
      uid: "500d139b-e552-4b0a-901b-bf6850762976"
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 600m}}}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Pod/web-5bf6747d86-kgw7c
    metadata:
      generation: 1
      labels: {app: web, pod-template-hash: "5bf6747d86"}
      ownerReferences:
        - {name: web-5bf6747d86, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: ccd62174-37c9-4ba5-a59c-0bc297f8cd60}
      uid: e381d60b-98db-41d2-a8c7-6184259c612f
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 600m}}}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Pod/web-5bf6747d86-qj5zg
    metadata:
      generation: 1
      labels: {app: web, pod-template-hash: "5bf6747d86"}
      ownerReferences:
        - {name: web-5bf6747d86, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: ccd62174-37c9-4ba5-a59c-0bc297f8cd60}
      uid: "47659775-55b8-4c56-be49-a0bcce7505fb"
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 600m}}}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Pod/web-5bf6747d86-vkghk
    metadata:
      generation: 1
      labels: {app: web, pod-template-hash: "5bf6747d86"}
      ownerReferences:
        - {name: web-5bf6747d86, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: ccd62174-37c9-4ba5-a59c-0bc297f8cd60}
      uid: "166f5e1a-aba3-4524-bd51-b378ca51151d"
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 600m}}}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Deployment/web
    metadata: {annotations: {deployment.kubernetes.io/revision: "1"}, generation: 1, uid: da94c625-9281-4013-9570-d36dede20288}
    spec:
      progressDeadlineSeconds: 600
      replicas: 4
      revisionHistoryLimit: 10
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: "25%", maxUnavailable: "25%"}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 600m}}}]
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
    status:
      availableReplicas: 4
      conditions:
        - {type: Available, reason: MinimumReplicasAvailable, status: "True"}
        - {type: Progressing, reason: NewReplicaSetAvailable, status: "True"}
      observedGeneration: 1
      readyReplicas: 4
      replicas: 4
      updatedReplicas: 4
  - object: ReplicaSet/web-5bf6747d86
    metadata:
      annotations:
        deployment.kubernetes.io/desired-replicas: "4"
        deployment.kubernetes.io/max-replicas: "5"
        deployment.kubernetes.io/revision: "1"
      generation: 1
      labels: {app: web, pod-template-hash: "5bf6747d86"}
      ownerReferences: [{name: web, apiVersion: apps/v1, kind: Deployment, controller: true, uid: da94c625-9281-4013-9570-d36dede20288}]
      uid: ccd62174-37c9-4ba5-a59c-0bc297f8cd60
    spec:
      replicas: 4
      selector: {matchLabels: {app: web, pod-template-hash: "5bf6747d86"}}
      template:
        metadata: {labels: {app: web, pod-template-hash: "5bf6747d86"}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 600m}}}]
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
    status: {availableReplicas: 4, fullyLabeledReplicas: 4, observedGeneration: 1, readyReplicas: 4, replicas: 4}
  - object: PodDisruptionBudget/web
    metadata: {generation: 1, uid: "535430ad-fce7-4ea5-9793-01b865cc252e"}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
    status:
      conditions: [{type: DisruptionAllowed, observedGeneration: 1, reason: SufficientPods, status: "True"}]
      currentHealthy: 4
      desiredHealthy: 3
      disruptionsAllowed: 1
      expectedPods: 4
      observedGeneration: 1
nodes: [n1]
flags: ["--ignore-daemonsets"]
answer: {outcome: blocked, remaining: 2}
---
name: drain-last-replacement-pending
about: "The drain completes although the last replacement has no room."
server: v1.34.3
setup:
  - object: Node/n1
    metadata: {labels: {kubernetes.io/hostname: n1}}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Deployment/web
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 500m}}}]}
  - object: Node/n2
    metadata: {labels: {kubernetes.io/hostname: n2}}
    status:
      allocatable: {cpu: "1", memory: 16Gi, pods: "110"}
      capacity: {cpu: "1", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: PodDisruptionBudget/web
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
cluster:
  - object: Node/n1
    metadata: {labels: {kubernetes.io/hostname: n1}, uid: b50f672e-f5f9-4b29-a093-e29e903035e0}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Node/n2
    metadata: {labels: {kubernetes.io/hostname: n2}, uid: e2ac4562-6987-4e0a-841c-e87e01d101e3}
    status:
      allocatable: {cpu: "1", memory: 16Gi, pods: "110"}
      capacity: {cpu: "1", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Pod/web-5f674f68f6-6vbvw
    metadata:
      generation: 1
      labels: {app: web, pod-template-hash: "5f674f68f6"}
      ownerReferences:
        - {name: web-5f674f68f6, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: "1ddd6e12-995c-427d-ac5d-f1160a6b1e3c"}
      uid: b09e9ae1-83cf-4a58-9518-cb5e8db5e03f
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 500m}}}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Pod/web-5f674f68f6-dktzp
    metadata:
      generation: 1
      labels: {app: web, pod-template-hash: "5f674f68f6"}
      ownerReferences:
        - {name: web-5f674f68f6, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: "1ddd6e12-995c-427d-ac5d-f1160a6b1e3c"}
      uid: d529f9bc-8d2a-495e-9b0d-95c380893119
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 500m}}}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Pod/web-5f674f68f6-qgmj8
    metadata:
      generation: 1
      labels: {app: web, pod-template-hash: "5f674f68f6"}
      ownerReferences:
        - {name: web-5f674f68f6, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: "1ddd6e12-995c-427d-ac5d-f1160a6b1e3c"}
      uid: "659a2c81-b38a-44a1-8cc6-6bf1cdd5e1a1"
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 500m}}}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Deployment/web
    metadata: {annotations: {deployment.kubernetes.io/revision: "1"}, generation: 1, uid: "9b424ee3-d8af-4ca2-9d25-ea7af4577797"}
    spec:
      progressDeadlineSeconds: 600
      replicas: 3
      revisionHistoryLimit: 10
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: "25%", maxUnavailable: "25%"}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 500m}}}]
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
    status:
      availableReplicas: 3
      conditions:
        - {type: Available, reason: MinimumReplicasAvailable, status: "True"}
        - {type: Progressing, reason: NewReplicaSetAvailable, status: "True"}
      observedGeneration: 1
      readyReplicas: 3
      replicas: 3
      updatedReplicas: 3
  - object: ReplicaSet/web-5f674f68f6
    metadata:
      annotations:
        deployment.kubernetes.io/desired-replicas: "3"
        deployment.kubernetes.io/max-replicas: "4"
        deployment.kubernetes.io/revision: "1"
      generation: 1
      labels: {app: web, pod-template-hash: "5f674f68f6"}
      ownerReferences: [{name: web, apiVersion: apps/v1, kind: Deployment, controller: true, uid: "9b424ee3-d8af-4ca2-9d25-ea7af4577797"}]
      uid: "1ddd6e12-995c-427d-ac5d-f1160a6b1e3c"
    spec:
      replicas: 3
      selector: {matchLabels: {app: web, pod-template-hash: "5f674f68f6"}}
      template:
        metadata: {labels: {app: web, pod-template-hash: "5f674f68f6"}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 500m}}}]
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
    status: {availableReplicas: 3, fullyLabeledReplicas: 3, observedGeneration: 1, readyReplicas: 3, replicas: 3}
  - object: PodDisruptionBudget/web
    metadata: {generation: 1, uid: b5a50336-75a8-43fa-85b4-d1b84680b3eb}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
    status:
      conditions: [{type: DisruptionAllowed, observedGeneration: 1, reason: SufficientPods, status: "True"}]
      currentHealthy: 3
      desiredHealthy: 2
      disruptionsAllowed: 1
      expectedPods: 3
      observedGeneration: 1
nodes: [n1]
flags: ["--ignore-daemonsets"]
answer: {outcome: drained, remaining: 0}
---
name: drain-finished-pod-takes-no-room
about: "A finished pod on the other node does not use its room."
server: v1.34.3
setup:
  - object: Node/n1
    metadata: {labels: {kubernetes.io/hostname: n1}}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Deployment/web
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 500m}}}]}
  - object: Node/n2
    metadata: {labels: {kubernetes.io/hostname: n2}}
    status:
      allocatable: {cpu: "1", memory: 16Gi, pods: "110"}
      capacity: {cpu: "1", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Pod/done
    metadata: {labels: {app: solo, example.com/phase: Succeeded}}
    spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 600m}}}], nodeName: n2}
  - object: PodDisruptionBudget/web
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
cluster:
  - object: Node/n1
    metadata: {labels: {kubernetes.io/hostname: n1}, uid: "517c6368-3caf-4601-a988-23c9419d40de"}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Node/n2
    metadata: {labels: {kubernetes.io/hostname: n2}, uid: "79c86d74-e4c5-4da8-88f4-ee620925ca42"}
    status:
      allocatable: {cpu: "1", memory: 16Gi, pods: "110"}
      capacity: {cpu: "1", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Pod/done
    metadata: {generation: 1, labels: {app: solo, example.com/phase: Succeeded}, uid: "376d38e3-0cd2-4c56-9ec4-6a97b19d512a"}
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 600m}}}]
      nodeName: n2
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "False"}], phase: Succeeded}
  - object: Pod/web-758555964f-7dw9t
    metadata:
      generation: 1
      labels: {app: web, pod-template-hash: "758555964f"}
      ownerReferences:
        - {name: web-758555964f, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: "6da6fb7a-7852-4b11-a51a-eb5083a48838"}
      uid: e4d0682e-f258-43e5-9d41-64ead010016f
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 500m}}}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Pod/web-758555964f-bs98f
    metadata:
      generation: 1
      labels: {app: web, pod-template-hash: "758555964f"}
      ownerReferences:
        - {name: web-758555964f, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: "6da6fb7a-7852-4b11-a51a-eb5083a48838"}
      uid: "88359d5c-81df-4f0d-99b7-e9193b2baf8c"
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 500m}}}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Deployment/web
    metadata: {annotations: {deployment.kubernetes.io/revision: "1"}, generation: 1, uid: "602fc389-e92e-4a88-bf8d-9ce4b642c85a"}
    spec:
      progressDeadlineSeconds: 600
      replicas: 2
      revisionHistoryLimit: 10
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: "25%", maxUnavailable: "25%"}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 500m}}}]
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
    status:
      availableReplicas: 2
      conditions:
        - {type: Available, reason: MinimumReplicasAvailable, status: "True"}
        - {type: Progressing, reason: NewReplicaSetAvailable, status: "True"}
      observedGeneration: 1
      readyReplicas: 2
      replicas: 2
      updatedReplicas: 2
  - object: ReplicaSet/web-758555964f
    metadata:
      annotations:
        deployment.kubernetes.io/desired-replicas: "2"
        deployment.kubernetes.io/max-replicas: "3"
        deployment.kubernetes.io/revision: "1"
      generation: 1
      labels: {app: web, pod-template-hash: "758555964f"}
      ownerReferences: [{name: web, apiVersion: apps/v1, kind: Deployment, controller: true, uid: "602fc389-e92e-4a88-bf8d-9ce4b642c85a"}]
      uid: "6da6fb7a-7852-4b11-a51a-eb5083a48838"
    spec:
      replicas: 2
      selector: {matchLabels: {app: web, pod-template-hash: "758555964f"}}
      template:
        metadata: {labels: {app: web, pod-template-hash: "758555964f"}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 500m}}}]
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
    status: {availableReplicas: 2, fullyLabeledReplicas: 2, observedGeneration: 1, readyReplicas: 2, replicas: 2}
  - object: PodDisruptionBudget/web
    metadata: {generation: 1, uid: "299911b6-a548-4bdc-b8a9-75f918dc20ed"}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
    status:
      conditions: [{type: DisruptionAllowed, observedGeneration: 1, reason: SufficientPods, status: "True"}]
      currentHealthy: 2
      desiredHealthy: 1
      disruptionsAllowed: 1
      expectedPods: 2
      observedGeneration: 1
nodes: [n1]
flags: ["--ignore-daemonsets"]
answer: {outcome: drained, remaining: 0}
---
name: drain-pod-slots-run-out
about: "The other node's allocatable pod count limits replacements."
server: v1.34.3
setup:
  - object: Node/n1
    metadata: {labels: {kubernetes.io/hostname: n1}}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Deployment/web
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]}
  - object: Node/n2
    metadata: {labels: {kubernetes.io/hostname: n2}}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "1"}
      capacity: {cpu: "4", memory: 16Gi, pods: "1"}
      conditions: [{type: Ready, status: "True"}]
  - object: PodDisruptionBudget/web
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
cluster:
  - object: Node/n1
    metadata: {labels: {kubernetes.io/hostname: n1}, uid: "66d66aac-ee65-4809-bb95-1320835b75ef"}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Node/n2
    metadata: {labels: {kubernetes.io/hostname: n2}, uid: fe654460-24b7-4987-8756-edd65573285b}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "1"}
      capacity: {cpu: "4", memory: 16Gi, pods: "1"}
      conditions: [{type: Ready, status: "True"}]
  - object: Pod/web-67d885db8-f47cr
    metadata:
      generation: 1
      labels: {app: web, pod-template-hash: "67d885db8"}
      ownerReferences:
        - {name: web-67d885db8, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: "09d4f6df-0b3e-4f4d-b2a6-86493c71ccee"}
      uid: "8bf3f154-e537-4729-bfbb-0cc5c8af0d52"
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Pod/web-67d885db8-ls862
    metadata:
      generation: 1
      labels: {app: web, pod-template-hash: "67d885db8"}
      ownerReferences:
        - {name: web-67d885db8, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: "09d4f6df-0b3e-4f4d-b2a6-86493c71ccee"}
      uid: "9e75dc5b-dd4e-4cc0-8780-0193498be71c"
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Pod/web-67d885db8-xp6pt
    metadata:
      generation: 1
      labels: {app: web, pod-template-hash: "67d885db8"}
      ownerReferences:
        - {name: web-67d885db8, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: "09d4f6df-0b3e-4f4d-b2a6-86493c71ccee"}
      uid: "33137dc2-2f71-439f-ab98-cbcc862c4117"
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Deployment/web
    metadata: {annotations: {deployment.kubernetes.io/revision: "1"}, generation: 1, uid: "8e67f316-778f-4b76-9ddc-b2a480147238"}
    spec:
      progressDeadlineSeconds: 600
      replicas: 3
      revisionHistoryLimit: 10
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: "25%", maxUnavailable: "25%"}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
    status:
      availableReplicas: 3
      conditions:
        - {type: Available, reason: MinimumReplicasAvailable, status: "True"}
        - {type: Progressing, reason: NewReplicaSetAvailable, status: "True"}
      observedGeneration: 1
      readyReplicas: 3
      replicas: 3
      updatedReplicas: 3
  - object: ReplicaSet/web-67d885db8
    metadata:
      annotations:
        deployment.kubernetes.io/desired-replicas: "3"
        deployment.kubernetes.io/max-replicas: "4"
        deployment.kubernetes.io/revision: "1"
      generation: 1
      labels: {app: web, pod-template-hash: "67d885db8"}
      ownerReferences: [{name: web, apiVersion: apps/v1, kind: Deployment, controller: true, uid: "8e67f316-778f-4b76-9ddc-b2a480147238"}]
      uid: "09d4f6df-0b3e-4f4d-b2a6-86493c71ccee"
    spec:
      replicas: 3
      selector: {matchLabels: {app: web, pod-template-hash: "67d885db8"}}
      template:
        metadata: {labels: {app: web, pod-template-hash: "67d885db8"}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
    status: {availableReplicas: 3, fullyLabeledReplicas: 3, observedGeneration: 1, readyReplicas: 3, replicas: 3}
  - object: PodDisruptionBudget/web
    metadata: {generation: 1, uid: d028a6e3-b0a1-4896-8d06-ce9d5ed66423}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
    status:
      conditions: [{type: DisruptionAllowed, observedGeneration: 1, reason: SufficientPods, status: "True"}]
      currentHealthy: 3
      desiredHealthy: 2
      disruptionsAllowed: 1
      expectedPods: 3
      observedGeneration: 1
nodes: [n1]
flags: ["--ignore-daemonsets"]
answer: {outcome: blocked, remaining: 1}
---
name: drain-other-node-tainted
about: "A node with an untolerated NoSchedule taint takes no replacement."
server: v1.34.3
setup:
  - object: Node/n1
    metadata: {labels: {kubernetes.io/hostname: n1}}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Deployment/web
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]}
  - object: Node/n2
    metadata: {labels: {kubernetes.io/hostname: n2}}
    spec: {taints: [{key: example.com/dedicated, effect: NoSchedule, value: db}]}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: PodDisruptionBudget/web
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
cluster:
  - object: Node/n1
    metadata: {labels: {kubernetes.io/hostname: n1}, uid: "853771d5-97da-4d05-aca1-6999f1662680"}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Node/n2
    metadata: {labels: {kubernetes.io/hostname: n2}, uid: c6d90307-b742-4458-a842-7d157812f7b2}
    spec: {taints: [{key: example.com/dedicated, effect: NoSchedule, value: db}]}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Pod/web-7db4b9994f-2zmhd
    metadata:
      generation: 1
      labels: {app: web, pod-template-hash: "7db4b9994f"}
      ownerReferences:
        - {name: web-7db4b9994f, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: "8f046c72-5964-43cf-a676-2b33a7869f3e"}
      uid: fae42470-5501-401b-9090-c2bd230ad7df
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Pod/web-7db4b9994f-zghtd
    metadata:
      generation: 1
      labels: {app: web, pod-template-hash: "7db4b9994f"}
      ownerReferences:
        - {name: web-7db4b9994f, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: "8f046c72-5964-43cf-a676-2b33a7869f3e"}
      uid: "9d55c5f1-2673-4171-87c1-aaba7818598f"
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Deployment/web
    metadata: {annotations: {deployment.kubernetes.io/revision: "1"}, generation: 1, uid: d80d08d5-3d8d-422a-8d86-07931ef98a7b}
    spec:
      progressDeadlineSeconds: 600
      replicas: 2
      revisionHistoryLimit: 10
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: "25%", maxUnavailable: "25%"}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
    status:
      availableReplicas: 2
      conditions:
        - {type: Available, reason: MinimumReplicasAvailable, status: "True"}
        - {type: Progressing, reason: NewReplicaSetAvailable, status: "True"}
      observedGeneration: 1
      readyReplicas: 2
      replicas: 2
      updatedReplicas: 2
  - object: ReplicaSet/web-7db4b9994f
    metadata:
      annotations:
        deployment.kubernetes.io/desired-replicas: "2"
        deployment.kubernetes.io/max-replicas: "3"
        deployment.kubernetes.io/revision: "1"
      generation: 1
      labels: {app: web, pod-template-hash: "7db4b9994f"}
      ownerReferences: [{name: web, apiVersion: apps/v1, kind: Deployment, controller: true, uid: d80d08d5-3d8d-422a-8d86-07931ef98a7b}]
      uid: "8f046c72-5964-43cf-a676-2b33a7869f3e"
    spec:
      replicas: 2
      selector: {matchLabels: {app: web, pod-template-hash: "7db4b9994f"}}
      template:
        metadata: {labels: {app: web, pod-template-hash: "7db4b9994f"}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
    status: {availableReplicas: 2, fullyLabeledReplicas: 2, observedGeneration: 1, readyReplicas: 2, replicas: 2}
  - object: PodDisruptionBudget/web
    metadata: {generation: 1, uid: "34b5b6c9-354c-4b93-80b6-cb767817a206"}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
    status:
      conditions: [{type: DisruptionAllowed, observedGeneration: 1, reason: SufficientPods, status: "True"}]
      currentHealthy: 2
      desiredHealthy: 1
      disruptionsAllowed: 1
      expectedPods: 2
      observedGeneration: 1
nodes: [n1]
flags: ["--ignore-daemonsets"]
answer: {outcome: blocked, remaining: 1}
---
name: drain-taint-tolerated
about: "A toleration lets replacements onto the tainted node."
server: v1.34.3
setup:
  - object: Node/n1
    metadata: {labels: {kubernetes.io/hostname: n1}}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Deployment/web
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          tolerations: [{key: example.com/dedicated, operator: Exists}]
  - object: Node/n2
    metadata: {labels: {kubernetes.io/hostname: n2}}
    spec: {taints: [{key: example.com/dedicated, effect: NoSchedule, value: db}]}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: PodDisruptionBudget/web
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
cluster:
  - object: Node/n1
    metadata: {labels: {kubernetes.io/hostname: n1}, uid: "6d881acd-d6c5-40f7-8e50-e043c0529c8c"}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Node/n2
    metadata: {labels: {kubernetes.io/hostname: n2}, uid: "83ee748c-998e-4359-98ef-bb7850d1e92f"}
    spec: {taints: [{key: example.com/dedicated, effect: NoSchedule, value: db}]}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Pod/web-c5565684c-d7w9t
    metadata:
      generation: 1
      labels: {app: web, pod-template-hash: c5565684c}
      ownerReferences:
        - {name: web-c5565684c, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: "162df5e4-c243-4ada-8193-03f7dc444797"}
      uid: "2e865d8e-4e70-4089-87f4-d03d630d8d99"
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: example.com/dedicated, operator: Exists}
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Pod/web-c5565684c-ndttz
    metadata:
      generation: 1
      labels: {app: web, pod-template-hash: c5565684c}
      ownerReferences:
        - {name: web-c5565684c, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: "162df5e4-c243-4ada-8193-03f7dc444797"}
      uid: cb3b99ad-8a15-44ce-995a-f65746de01cd
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: example.com/dedicated, operator: Exists}
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Deployment/web
    metadata: {annotations: {deployment.kubernetes.io/revision: "1"}, generation: 1, uid: "35b9e1e0-b33e-499b-a928-7223b291c5ce"}
    spec:
      progressDeadlineSeconds: 600
      replicas: 2
      revisionHistoryLimit: 10
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: "25%", maxUnavailable: "25%"}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
          tolerations: [{key: example.com/dedicated, operator: Exists}]
    status:
      availableReplicas: 2
      conditions:
        - {type: Available, reason: MinimumReplicasAvailable, status: "True"}
        - {type: Progressing, reason: NewReplicaSetAvailable, status: "True"}
      observedGeneration: 1
      readyReplicas: 2
      replicas: 2
      updatedReplicas: 2
  - object: ReplicaSet/web-c5565684c
    metadata:
      annotations:
        deployment.kubernetes.io/desired-replicas: "2"
        deployment.kubernetes.io/max-replicas: "3"
        deployment.kubernetes.io/revision: "1"
      generation: 1
      labels: {app: web, pod-template-hash: c5565684c}
      ownerReferences: [{name: web, apiVersion: apps/v1, kind: Deployment, controller: true, uid: "35b9e1e0-b33e-499b-a928-7223b291c5ce"}]
      uid: "162df5e4-c243-4ada-8193-03f7dc444797"
    spec:
      replicas: 2
      selector: {matchLabels: {app: web, pod-template-hash: c5565684c}}
      template:
        metadata: {labels: {app: web, pod-template-hash: c5565684c}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
          tolerations: [{key: example.com/dedicated, operator: Exists}]
    status: {availableReplicas: 2, fullyLabeledReplicas: 2, observedGeneration: 1, readyReplicas: 2, replicas: 2}
  - object: PodDisruptionBudget/web
    metadata: {generation: 1, uid: "6f6a785c-add1-4be7-a336-014dbb16ba7c"}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
    status:
      conditions: [{type: DisruptionAllowed, observedGeneration: 1, reason: SufficientPods, status: "True"}]
      currentHealthy: 2
      desiredHealthy: 1
      disruptionsAllowed: 1
      expectedPods: 2
      observedGeneration: 1
nodes: [n1]
flags: ["--ignore-daemonsets"]
answer: {outcome: drained, remaining: 0}
---
name: drain-tolerates-cordon
about: "Pods that tolerate everything are replaced on the drained node itself, and the drain reports success."
server: v1.34.3
setup:
  - object: Node/n1
    metadata: {labels: {kubernetes.io/hostname: n1}}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Deployment/web
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}], tolerations: [{operator: Exists}]}
  - object: PodDisruptionBudget/web
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
cluster:
  - object: Node/n1
    metadata: {labels: {kubernetes.io/hostname: n1}, uid: "9a57e399-1bee-4eae-ab41-183129d906d6"}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Pod/web-564c6748c9-gw8xw
    metadata:
      generation: 1
      labels: {app: web, pod-template-hash: "564c6748c9"}
      ownerReferences:
        - {name: web-564c6748c9, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: "9b6134ba-8f39-45b7-9087-ee9d13d6d700"}
      uid: fcb741ae-8710-439c-ac7a-78456afb7101
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations: [{operator: Exists}]
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Pod/web-564c6748c9-m6msh
    metadata:
      generation: 1
      labels: {app: web, pod-template-hash: "564c6748c9"}
      ownerReferences:
        - {name: web-564c6748c9, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: "9b6134ba-8f39-45b7-9087-ee9d13d6d700"}
      uid: f681bcfb-c04e-463a-bd73-50ec25d55f50
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations: [{operator: Exists}]
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Deployment/web
    metadata: {annotations: {deployment.kubernetes.io/revision: "1"}, generation: 1, uid: "984478f5-ee4e-4a6f-890a-e0104c4d2d9f"}
    spec:
      progressDeadlineSeconds: 600
      replicas: 2
      revisionHistoryLimit: 10
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: "25%", maxUnavailable: "25%"}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
          tolerations: [{operator: Exists}]
    status:
      availableReplicas: 2
      conditions:
        - {type: Available, reason: MinimumReplicasAvailable, status: "True"}
        - {type: Progressing, reason: NewReplicaSetAvailable, status: "True"}
      observedGeneration: 1
      readyReplicas: 2
      replicas: 2
      updatedReplicas: 2
  - object: ReplicaSet/web-564c6748c9
    metadata:
      annotations:
        deployment.kubernetes.io/desired-replicas: "2"
        deployment.kubernetes.io/max-replicas: "3"
        deployment.kubernetes.io/revision: "1"
      generation: 1
      labels: {app: web, pod-template-hash: "564c6748c9"}
      ownerReferences: [{name: web, apiVersion: apps/v1, kind: Deployment, controller: true, uid: "984478f5-ee4e-4a6f-890a-e0104c4d2d9f"}]
      uid: "9b6134ba-8f39-45b7-9087-ee9d13d6d700"
    spec:
      replicas: 2
      selector: {matchLabels: {app: web, pod-template-hash: "564c6748c9"}}
      template:
        metadata: {labels: {app: web, pod-template-hash: "564c6748c9"}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
          tolerations: [{operator: Exists}]
    status: {availableReplicas: 2, fullyLabeledReplicas: 2, observedGeneration: 1, readyReplicas: 2, replicas: 2}
  - object: PodDisruptionBudget/web
    metadata: {generation: 1, uid: "9c49cd58-89b4-4423-a952-95344a26fe89"}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
    status:
      conditions: [{type: DisruptionAllowed, observedGeneration: 1, reason: SufficientPods, status: "True"}]
      currentHealthy: 2
      desiredHealthy: 1
      disruptionsAllowed: 1
      expectedPods: 2
      observedGeneration: 1
nodes: [n1]
flags: ["--ignore-daemonsets"]
answer: {outcome: drained, remaining: 0}
---
name: drain-node-selector
about: "A nodeSelector that only the drained node meets blocks after the first eviction."
server: v1.34.3
setup:
  - object: Node/n1
    metadata: {labels: {disk: ssd, kubernetes.io/hostname: n1}}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Node/n2
    metadata: {labels: {kubernetes.io/hostname: n2}}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Deployment/web
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}], nodeSelector: {disk: ssd}}
  - object: PodDisruptionBudget/web
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
cluster:
  - object: Node/n1
    metadata: {labels: {disk: ssd, kubernetes.io/hostname: n1}, uid: c399db49-270c-4f7b-8cde-4dcf8283030e}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Node/n2
    metadata: {labels: {kubernetes.io/hostname: n2}, uid: "87e6f20a-272c-4d85-b95c-d1b5af137d85"}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Pod/web-6b5c77f9fc-fvt4h
    metadata:
      generation: 1
      labels: {app: web, pod-template-hash: "6b5c77f9fc"}
      ownerReferences:
        - {name: web-6b5c77f9fc, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: "34cf48e7-1e04-4bef-8801-3dd14606d689"}
      uid: "16123d51-c179-4f08-9cf9-160285f970d8"
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      nodeName: n1
      nodeSelector: {disk: ssd}
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Pod/web-6b5c77f9fc-njnnb
    metadata:
      generation: 1
      labels: {app: web, pod-template-hash: "6b5c77f9fc"}
      ownerReferences:
        - {name: web-6b5c77f9fc, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: "34cf48e7-1e04-4bef-8801-3dd14606d689"}
      uid: "66657275-629e-46ff-bc58-afd058541c10"
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      nodeName: n1
      nodeSelector: {disk: ssd}
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Deployment/web
    metadata: {annotations: {deployment.kubernetes.io/revision: "1"}, generation: 1, uid: "87ebcba7-73c3-4700-9f56-494efc61b804"}
    spec:
      progressDeadlineSeconds: 600
      replicas: 2
      revisionHistoryLimit: 10
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: "25%", maxUnavailable: "25%"}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          nodeSelector: {disk: ssd}
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
    status:
      availableReplicas: 2
      conditions:
        - {type: Available, reason: MinimumReplicasAvailable, status: "True"}
        - {type: Progressing, reason: NewReplicaSetAvailable, status: "True"}
      observedGeneration: 1
      readyReplicas: 2
      replicas: 2
      updatedReplicas: 2
  - object: ReplicaSet/web-6b5c77f9fc
    metadata:
      annotations:
        deployment.kubernetes.io/desired-replicas: "2"
        deployment.kubernetes.io/max-replicas: "3"
        deployment.kubernetes.io/revision: "1"
      generation: 1
      labels: {app: web, pod-template-hash: "6b5c77f9fc"}
      ownerReferences: [{name: web, apiVersion: apps/v1, kind: Deployment, controller: true, uid: "87ebcba7-73c3-4700-9f56-494efc61b804"}]
      uid: "34cf48e7-1e04-4bef-8801-3dd14606d689"
    spec:
      replicas: 2
      selector: {matchLabels: {app: web, pod-template-hash: "6b5c77f9fc"}}
      template:
        metadata: {labels: {app: web, pod-template-hash: "6b5c77f9fc"}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          nodeSelector: {disk: ssd}
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
    status: {availableReplicas: 2, fullyLabeledReplicas: 2, observedGeneration: 1, readyReplicas: 2, replicas: 2}
  - object: PodDisruptionBudget/web
    metadata: {generation: 1, uid: "15d8ffad-f514-404b-88ea-61e751834461"}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
    status:
      conditions: [{type: DisruptionAllowed, observedGeneration: 1, reason: SufficientPods, status: "True"}]
      currentHealthy: 2
      desiredHealthy: 1
      disruptionsAllowed: 1
      expectedPods: 2
      observedGeneration: 1
nodes: [n1]
flags: ["--ignore-daemonsets"]
answer: {outcome: blocked, remaining: 1}
---
name: drain-anti-affinity-two-nodes
about: "With one pod per node and no spare node, the second node blocks."
server: v1.34.3
setup:
  - object: Node/n1
    metadata: {labels: {kubernetes.io/hostname: n1}}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Node/n2
    metadata: {labels: {kubernetes.io/hostname: n2}}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Node/n3
    metadata: {labels: {kubernetes.io/hostname: n3}}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Deployment/web
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
                - {labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}
  - object: PodDisruptionBudget/web
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
cluster:
  - object: Node/n1
    metadata: {labels: {kubernetes.io/hostname: n1}, uid: a5c2fbeb-f9f3-4c46-a267-d0fe1b063b2d}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Node/n2
    metadata: {labels: {kubernetes.io/hostname: n2}, uid: f0ba858c-6478-45d0-9bb0-52f5a73f59f8}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Node/n3
    metadata: {labels: {kubernetes.io/hostname: n3}, uid: "10b6c727-8a2b-47e4-9087-571e32162e86"}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Pod/web-7ff48cd49c-jvqlg
    metadata:
      generation: 1
      labels: {app: web, pod-template-hash: "7ff48cd49c"}
      ownerReferences:
        - {name: web-7ff48cd49c, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: "25615010-ccb1-4bcf-9100-1095037b9a98"}
      uid: "39c710f6-44d4-40b9-b79e-ecb2d71a2162"
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
      nodeName: n2
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Pod/web-7ff48cd49c-lqmpn
    metadata:
      generation: 1
      labels: {app: web, pod-template-hash: "7ff48cd49c"}
      ownerReferences:
        - {name: web-7ff48cd49c, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: "25615010-ccb1-4bcf-9100-1095037b9a98"}
      uid: "28e05ca0-b80d-4407-80df-debe46120336"
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Pod/web-7ff48cd49c-s4n5h
    metadata:
      generation: 1
      labels: {app: web, pod-template-hash: "7ff48cd49c"}
      ownerReferences:
        - {name: web-7ff48cd49c, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: "25615010-ccb1-4bcf-9100-1095037b9a98"}
      uid: "3430d5ce-6d19-4c56-b446-12965d083902"
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
      nodeName: n3
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Deployment/web
    metadata: {annotations: {deployment.kubernetes.io/revision: "1"}, generation: 1, uid: "3a0fcc64-19e7-4555-8fdd-b898d76dc29a"}
    spec:
      progressDeadlineSeconds: 600
      replicas: 3
      revisionHistoryLimit: 10
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: "25%", maxUnavailable: "25%"}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
                - {labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
    status:
      availableReplicas: 3
      conditions:
        - {type: Available, reason: MinimumReplicasAvailable, status: "True"}
        - {type: Progressing, reason: NewReplicaSetAvailable, status: "True"}
      observedGeneration: 1
      readyReplicas: 3
      replicas: 3
      updatedReplicas: 3
  - object: ReplicaSet/web-7ff48cd49c
    metadata:
      annotations:
        deployment.kubernetes.io/desired-replicas: "3"
        deployment.kubernetes.io/max-replicas: "4"
        deployment.kubernetes.io/revision: "1"
      generation: 1
      labels: {app: web, pod-template-hash: "7ff48cd49c"}
      ownerReferences: [{name: web, apiVersion: apps/v1, kind: Deployment, controller: true, uid: "3a0fcc64-19e7-4555-8fdd-b898d76dc29a"}]
      uid: "25615010-ccb1-4bcf-9100-1095037b9a98"
    spec:
      replicas: 3
      selector: {matchLabels: {app: web, pod-template-hash: "7ff48cd49c"}}
      template:
        metadata: {labels: {app: web, pod-template-hash: "7ff48cd49c"}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
                - {labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
    status: {availableReplicas: 3, fullyLabeledReplicas: 3, observedGeneration: 1, readyReplicas: 3, replicas: 3}
  - object: PodDisruptionBudget/web
    metadata: {generation: 1, uid: "00f2d61b-6180-4117-bc31-081e22794777"}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
    status:
      conditions: [{type: DisruptionAllowed, observedGeneration: 1, reason: SufficientPods, status: "True"}]
      currentHealthy: 3
      desiredHealthy: 2
      disruptionsAllowed: 1
      expectedPods: 3
      observedGeneration: 1
nodes: [n1, n2]
flags: ["--ignore-daemonsets"]
answer: {outcome: blocked, remaining: 1}
---
name: drain-anti-affinity-spare-node
about: "A spare node lets two nodes drain under one-pod-per-node."
server: v1.34.3
setup:
  - object: Node/n1
    metadata: {labels: {kubernetes.io/hostname: n1}}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Node/n2
    metadata: {labels: {kubernetes.io/hostname: n2}}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Node/n3
    metadata: {labels: {kubernetes.io/hostname: n3}}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Deployment/web
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
                - {labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}
  - object: Node/n4
    metadata: {labels: {kubernetes.io/hostname: n4}}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: PodDisruptionBudget/web
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
cluster:
  - object: Node/n1
    metadata: {labels: {kubernetes.io/hostname: n1}, uid: fa9dbf85-afe0-438b-b565-2120a3200861}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Node/n2
    metadata: {labels: {kubernetes.io/hostname: n2}, uid: e8d69ba7-8d95-47ee-b694-c3b886ded540}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Node/n3
    metadata: {labels: {kubernetes.io/hostname: n3}, uid: d6201fd9-4cc9-4fdb-8c4e-3e58dbd9682a}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Node/n4
    metadata: {labels: {kubernetes.io/hostname: n4}, uid: "36573215-4e11-44bc-a2ae-df9c2b61b937"}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Pod/web-5f785588b6-2575x
    metadata:
      generation: 1
      labels: {app: web, pod-template-hash: "5f785588b6"}
      ownerReferences:
        - {name: web-5f785588b6, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: d60b15d7-7763-4b5d-8de8-c1be7291d54f}
      uid: db3daf06-375c-4e08-a873-6db97d684bf9
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Pod/web-5f785588b6-7xh2z
    metadata:
      generation: 1
      labels: {app: web, pod-template-hash: "5f785588b6"}
      ownerReferences:
        - {name: web-5f785588b6, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: d60b15d7-7763-4b5d-8de8-c1be7291d54f}
      uid: fdbf373b-cce1-4d4b-ac91-0f076178a360
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
      nodeName: n2
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Pod/web-5f785588b6-p2pk9
    metadata:
      generation: 1
      labels: {app: web, pod-template-hash: "5f785588b6"}
      ownerReferences:
        - {name: web-5f785588b6, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: d60b15d7-7763-4b5d-8de8-c1be7291d54f}
      uid: bb36de63-9a59-4079-b9bb-51b722482165
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]
      nodeName: n3
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Deployment/web
    metadata: {annotations: {deployment.kubernetes.io/revision: "1"}, generation: 1, uid: c6531b6a-a696-4772-bcd0-e94730947cda}
    spec:
      progressDeadlineSeconds: 600
      replicas: 3
      revisionHistoryLimit: 10
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: "25%", maxUnavailable: "25%"}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
                - {labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
    status:
      availableReplicas: 3
      conditions:
        - {type: Available, reason: MinimumReplicasAvailable, status: "True"}
        - {type: Progressing, reason: NewReplicaSetAvailable, status: "True"}
      observedGeneration: 1
      readyReplicas: 3
      replicas: 3
      updatedReplicas: 3
  - object: ReplicaSet/web-5f785588b6
    metadata:
      annotations:
        deployment.kubernetes.io/desired-replicas: "3"
        deployment.kubernetes.io/max-replicas: "4"
        deployment.kubernetes.io/revision: "1"
      generation: 1
      labels: {app: web, pod-template-hash: "5f785588b6"}
      ownerReferences: [{name: web, apiVersion: apps/v1, kind: Deployment, controller: true, uid: c6531b6a-a696-4772-bcd0-e94730947cda}]
      uid: d60b15d7-7763-4b5d-8de8-c1be7291d54f
    spec:
      replicas: 3
      selector: {matchLabels: {app: web, pod-template-hash: "5f785588b6"}}
      template:
        metadata: {labels: {app: web, pod-template-hash: "5f785588b6"}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
                - {labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
    status: {availableReplicas: 3, fullyLabeledReplicas: 3, observedGeneration: 1, readyReplicas: 3, replicas: 3}
  - object: PodDisruptionBudget/web
    metadata: {generation: 1, uid: abdb72cd-ce9b-4804-9225-edd057b1d5d4}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
    status:
      conditions: [{type: DisruptionAllowed, observedGeneration: 1, reason: SufficientPods, status: "True"}]
      currentHealthy: 3
      desiredHealthy: 2
      disruptionsAllowed: 1
      expectedPods: 3
      observedGeneration: 1
nodes: [n1, n2]
flags: ["--ignore-daemonsets"]
answer: {outcome: drained, remaining: 0}
---
name: drain-all-named-nodes-cordoned-first
about: "Every named node is cordoned before any eviction, so an empty second node takes no replacement."
server: v1.34.3
setup:
  - object: Node/n1
    metadata: {labels: {kubernetes.io/hostname: n1}}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Deployment/web
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]}
  - object: Node/n2
    metadata: {labels: {kubernetes.io/hostname: n2}}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: PodDisruptionBudget/web
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
cluster:
  - object: Node/n1
    metadata: {labels: {kubernetes.io/hostname: n1}, uid: cbd7ef46-181f-4df4-a4c4-15853982c8c4}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Node/n2
    metadata: {labels: {kubernetes.io/hostname: n2}, uid: fb2a25da-0104-4087-8cb0-7e9f26e14b15}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Pod/web-84ddfd7c96-bj4lw
    metadata:
      generation: 1
      labels: {app: web, pod-template-hash: "84ddfd7c96"}
      ownerReferences:
        - {name: web-84ddfd7c96, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: c8ee154f-541c-4420-8fad-d07bb73eefe8}
      uid: "36311870-8128-4a13-abf4-f7fe4b569ef6"
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Pod/web-84ddfd7c96-bzpgs
    metadata:
      generation: 1
      labels: {app: web, pod-template-hash: "84ddfd7c96"}
      ownerReferences:
        - {name: web-84ddfd7c96, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: c8ee154f-541c-4420-8fad-d07bb73eefe8}
      uid: cd7bcdff-fc98-4342-adb6-74dda26c1f3d
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Deployment/web
    metadata: {annotations: {deployment.kubernetes.io/revision: "1"}, generation: 1, uid: "20213e72-9725-47ed-b816-a207f64947bb"}
    spec:
      progressDeadlineSeconds: 600
      replicas: 2
      revisionHistoryLimit: 10
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: "25%", maxUnavailable: "25%"}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
    status:
      availableReplicas: 2
      conditions:
        - {type: Available, reason: MinimumReplicasAvailable, status: "True"}
        - {type: Progressing, reason: NewReplicaSetAvailable, status: "True"}
      observedGeneration: 1
      readyReplicas: 2
      replicas: 2
      updatedReplicas: 2
  - object: ReplicaSet/web-84ddfd7c96
    metadata:
      annotations:
        deployment.kubernetes.io/desired-replicas: "2"
        deployment.kubernetes.io/max-replicas: "3"
        deployment.kubernetes.io/revision: "1"
      generation: 1
      labels: {app: web, pod-template-hash: "84ddfd7c96"}
      ownerReferences: [{name: web, apiVersion: apps/v1, kind: Deployment, controller: true, uid: "20213e72-9725-47ed-b816-a207f64947bb"}]
      uid: c8ee154f-541c-4420-8fad-d07bb73eefe8
    spec:
      replicas: 2
      selector: {matchLabels: {app: web, pod-template-hash: "84ddfd7c96"}}
      template:
        metadata: {labels: {app: web, pod-template-hash: "84ddfd7c96"}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
    status: {availableReplicas: 2, fullyLabeledReplicas: 2, observedGeneration: 1, readyReplicas: 2, replicas: 2}
  - object: PodDisruptionBudget/web
    metadata: {generation: 1, uid: "6fd45a3a-c597-4f6c-b907-37b1a9f9b3d1"}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
    status:
      conditions: [{type: DisruptionAllowed, observedGeneration: 1, reason: SufficientPods, status: "True"}]
      currentHealthy: 2
      desiredHealthy: 1
      disruptionsAllowed: 1
      expectedPods: 2
      observedGeneration: 1
nodes: [n1, n2]
flags: ["--ignore-daemonsets"]
answer: {outcome: blocked, remaining: 1}
---
name: drain-quota-exactly-full
about: "An exactly full quota does not block, since each evicted pod frees its own share."
server: v1.34.3
setup:
  - object: Node/n1
    metadata: {labels: {kubernetes.io/hostname: n1}}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: ResourceQuota/team
    spec: {hard: {pods: "3"}}
  - object: Deployment/web
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]}
  - object: Node/n2
    metadata: {labels: {kubernetes.io/hostname: n2}}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: PodDisruptionBudget/web
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
cluster:
  - object: Node/n1
    metadata: {labels: {kubernetes.io/hostname: n1}, uid: b93c3c56-a9b5-453d-b68d-700c936321ef}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Node/n2
    metadata: {labels: {kubernetes.io/hostname: n2}, uid: "0d6ed17c-a61b-420c-ad3d-ddae4d015964"}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Pod/web-569d6c7775-8z7w7
    metadata:
      generation: 1
      labels: {app: web, pod-template-hash: "569d6c7775"}
      ownerReferences:
        - {name: web-569d6c7775, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: "690da1ea-66f0-4b47-a93d-71823ee8d79e"}
      uid: "31321c5f-c3b7-4ac2-8725-1cf045fa392d"
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Pod/web-569d6c7775-f2c7w
    metadata:
      generation: 1
      labels: {app: web, pod-template-hash: "569d6c7775"}
      ownerReferences:
        - {name: web-569d6c7775, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: "690da1ea-66f0-4b47-a93d-71823ee8d79e"}
      uid: "6da09b63-d723-463f-9e30-858be42fca4c"
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Pod/web-569d6c7775-q2h58
    metadata:
      generation: 1
      labels: {app: web, pod-template-hash: "569d6c7775"}
      ownerReferences:
        - {name: web-569d6c7775, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: "690da1ea-66f0-4b47-a93d-71823ee8d79e"}
      uid: "11b4613b-4f62-433d-963e-75d4c6948d5f"
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Deployment/web
    metadata: {annotations: {deployment.kubernetes.io/revision: "1"}, generation: 1, uid: "26a98b43-ba32-412a-a74e-4ef5f5b9a024"}
    spec:
      progressDeadlineSeconds: 600
      replicas: 3
      revisionHistoryLimit: 10
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: "25%", maxUnavailable: "25%"}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
    status:
      availableReplicas: 3
      conditions:
        - {type: Available, reason: MinimumReplicasAvailable, status: "True"}
        - {type: Progressing, reason: NewReplicaSetAvailable, status: "True"}
      observedGeneration: 1
      readyReplicas: 3
      replicas: 3
      updatedReplicas: 3
  - object: ReplicaSet/web-569d6c7775
    metadata:
      annotations:
        deployment.kubernetes.io/desired-replicas: "3"
        deployment.kubernetes.io/max-replicas: "4"
        deployment.kubernetes.io/revision: "1"
      generation: 1
      labels: {app: web, pod-template-hash: "569d6c7775"}
      ownerReferences: [{name: web, apiVersion: apps/v1, kind: Deployment, controller: true, uid: "26a98b43-ba32-412a-a74e-4ef5f5b9a024"}]
      uid: "690da1ea-66f0-4b47-a93d-71823ee8d79e"
    spec:
      replicas: 3
      selector: {matchLabels: {app: web, pod-template-hash: "569d6c7775"}}
      template:
        metadata: {labels: {app: web, pod-template-hash: "569d6c7775"}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
    status: {availableReplicas: 3, fullyLabeledReplicas: 3, observedGeneration: 1, readyReplicas: 3, replicas: 3}
  - object: PodDisruptionBudget/web
    metadata: {generation: 1, uid: "584390c4-6503-4405-89c2-dc995d981f51"}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
    status:
      conditions: [{type: DisruptionAllowed, observedGeneration: 1, reason: SufficientPods, status: "True"}]
      currentHealthy: 3
      desiredHealthy: 2
      disruptionsAllowed: 1
      expectedPods: 3
      observedGeneration: 1
  - object: ResourceQuota/team
    metadata: {uid: b2c96134-dff2-4a10-8011-f43d210d7b8d}
    spec: {hard: {pods: "3"}}
    status: {hard: {pods: "3"}, used: {pods: "3"}}
nodes: [n1]
flags: ["--ignore-daemonsets"]
answer: {outcome: drained, remaining: 0}
---
name: drain-quota-lowered
about: "A quota lowered below usage denies the replacement, which blocks the rest."
server: v1.34.3
setup:
  - object: Node/n1
    metadata: {labels: {kubernetes.io/hostname: n1}}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Deployment/web
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]}
  - object: Node/n2
    metadata: {labels: {kubernetes.io/hostname: n2}}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: ResourceQuota/team
    spec: {hard: {pods: "2"}}
  - object: PodDisruptionBudget/web
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
cluster:
  - object: Node/n1
    metadata: {labels: {kubernetes.io/hostname: n1}, uid: d5443a80-bbef-4da7-8788-973095b776c3}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Node/n2
    metadata: {labels: {kubernetes.io/hostname: n2}, uid: e2e50c0f-168d-40a1-ae81-5933b061f9d9}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Pod/web-5cd4bb8888-5c2lt
    metadata:
      generation: 1
      labels: {app: web, pod-template-hash: "5cd4bb8888"}
      ownerReferences:
        - {name: web-5cd4bb8888, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: b807d924-b393-4144-bafb-5c69b38bd256}
      uid: f7c08fb3-e878-4d2a-b742-6ef9c5bce377
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Pod/web-5cd4bb8888-kj54v
    metadata:
      generation: 1
      labels: {app: web, pod-template-hash: "5cd4bb8888"}
      ownerReferences:
        - {name: web-5cd4bb8888, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: b807d924-b393-4144-bafb-5c69b38bd256}
      uid: a4acf7ae-06ae-4bb3-b243-6b2677c3f3c3
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Pod/web-5cd4bb8888-x4f4k
    metadata:
      generation: 1
      labels: {app: web, pod-template-hash: "5cd4bb8888"}
      ownerReferences:
        - {name: web-5cd4bb8888, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: b807d924-b393-4144-bafb-5c69b38bd256}
      uid: "9d89eda8-4973-4b33-a1a7-17047db9323e"
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Deployment/web
    metadata: {annotations: {deployment.kubernetes.io/revision: "1"}, generation: 1, uid: "79c9fd84-5eee-4347-8ada-41e776980dd6"}
    spec:
      progressDeadlineSeconds: 600
      replicas: 3
      revisionHistoryLimit: 10
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: "25%", maxUnavailable: "25%"}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
    status:
      availableReplicas: 3
      conditions:
        - {type: Available, reason: MinimumReplicasAvailable, status: "True"}
        - {type: Progressing, reason: NewReplicaSetAvailable, status: "True"}
      observedGeneration: 1
      readyReplicas: 3
      replicas: 3
      updatedReplicas: 3
  - object: ReplicaSet/web-5cd4bb8888
    metadata:
      annotations:
        deployment.kubernetes.io/desired-replicas: "3"
        deployment.kubernetes.io/max-replicas: "4"
        deployment.kubernetes.io/revision: "1"
      generation: 1
      labels: {app: web, pod-template-hash: "5cd4bb8888"}
      ownerReferences: [{name: web, apiVersion: apps/v1, kind: Deployment, controller: true, uid: "79c9fd84-5eee-4347-8ada-41e776980dd6"}]
      uid: b807d924-b393-4144-bafb-5c69b38bd256
    spec:
      replicas: 3
      selector: {matchLabels: {app: web, pod-template-hash: "5cd4bb8888"}}
      template:
        metadata: {labels: {app: web, pod-template-hash: "5cd4bb8888"}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
    status: {availableReplicas: 3, fullyLabeledReplicas: 3, observedGeneration: 1, readyReplicas: 3, replicas: 3}
  - object: PodDisruptionBudget/web
    metadata: {generation: 1, uid: "55f7d9c8-7bd8-4546-9b05-703c48513dca"}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
    status:
      conditions: [{type: DisruptionAllowed, observedGeneration: 1, reason: SufficientPods, status: "True"}]
      currentHealthy: 3
      desiredHealthy: 2
      disruptionsAllowed: 1
      expectedPods: 3
      observedGeneration: 1
  - object: ResourceQuota/team
    metadata: {uid: b814097b-3fa1-4b6d-ba24-7ec309f0c0e0}
    spec: {hard: {pods: "2"}}
    status: {hard: {pods: "2"}, used: {pods: "3"}}
nodes: [n1]
flags: ["--ignore-daemonsets"]
answer: {outcome: blocked, remaining: 2}
---
name: drain-quota-needs-missing-limit
about: "A quota added later on a limit the pods do not state denies the replacement."
server: v1.34.3
setup:
  - object: Node/n1
    metadata: {labels: {kubernetes.io/hostname: n1}}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Deployment/web
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]}
  - object: Node/n2
    metadata: {labels: {kubernetes.io/hostname: n2}}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: ResourceQuota/team
    spec: {hard: {limits.memory: 10Gi}}
  - object: PodDisruptionBudget/web
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
cluster:
  - object: Node/n1
    metadata: {labels: {kubernetes.io/hostname: n1}, uid: e70af4f8-f35e-4784-b219-006cd8eec0f2}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Node/n2
    metadata: {labels: {kubernetes.io/hostname: n2}, uid: "639050ec-34e3-4ba6-aa42-9022dff394c1"}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Pod/web-89b74cf9b-xsxfs
    metadata:
      generation: 1
      labels: {app: web, pod-template-hash: "89b74cf9b"}
      ownerReferences:
        - {name: web-89b74cf9b, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: "2b3a4556-6ff0-4735-b67a-4cc8aef9ed95"}
      uid: "4af9fb72-ce7a-4a13-bf2b-f0115457fc64"
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Pod/web-89b74cf9b-z5w76
    metadata:
      generation: 1
      labels: {app: web, pod-template-hash: "89b74cf9b"}
      ownerReferences:
        - {name: web-89b74cf9b, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: "2b3a4556-6ff0-4735-b67a-4cc8aef9ed95"}
      uid: fa0b3a0d-1fe6-4f8b-823e-89498a361749
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Deployment/web
    metadata: {annotations: {deployment.kubernetes.io/revision: "1"}, generation: 1, uid: "70d9e6de-1789-42a4-a620-d22bec952614"}
    spec:
      progressDeadlineSeconds: 600
      replicas: 2
      revisionHistoryLimit: 10
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: "25%", maxUnavailable: "25%"}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
    status:
      availableReplicas: 2
      conditions:
        - {type: Available, reason: MinimumReplicasAvailable, status: "True"}
        - {type: Progressing, reason: NewReplicaSetAvailable, status: "True"}
      observedGeneration: 1
      readyReplicas: 2
      replicas: 2
      updatedReplicas: 2
  - object: ReplicaSet/web-89b74cf9b
    metadata:
      annotations:
        deployment.kubernetes.io/desired-replicas: "2"
        deployment.kubernetes.io/max-replicas: "3"
        deployment.kubernetes.io/revision: "1"
      generation: 1
      labels: {app: web, pod-template-hash: "89b74cf9b"}
      ownerReferences: [{name: web, apiVersion: apps/v1, kind: Deployment, controller: true, uid: "70d9e6de-1789-42a4-a620-d22bec952614"}]
      uid: "2b3a4556-6ff0-4735-b67a-4cc8aef9ed95"
    spec:
      replicas: 2
      selector: {matchLabels: {app: web, pod-template-hash: "89b74cf9b"}}
      template:
        metadata: {labels: {app: web, pod-template-hash: "89b74cf9b"}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
    status: {availableReplicas: 2, fullyLabeledReplicas: 2, observedGeneration: 1, readyReplicas: 2, replicas: 2}
  - object: PodDisruptionBudget/web
    metadata: {generation: 1, uid: "2537b93d-0ede-4354-ae85-2d92b803e0b4"}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
    status:
      conditions: [{type: DisruptionAllowed, observedGeneration: 1, reason: SufficientPods, status: "True"}]
      currentHealthy: 2
      desiredHealthy: 1
      disruptionsAllowed: 1
      expectedPods: 2
      observedGeneration: 1
  - object: ResourceQuota/team
    metadata: {uid: "0be8fb45-6af0-4322-a099-8a90278f3794"}
    spec: {hard: {limits.memory: 10Gi}}
    status: {hard: {limits.memory: 10Gi}, used: {limits.memory: "0"}}
nodes: [n1]
flags: ["--ignore-daemonsets"]
answer: {outcome: blocked, remaining: 1}
---
name: drain-limitrange-tightened
about: "A LimitRange tightened after the pods started denies the replacement."
server: v1.34.3
setup:
  - object: Node/n1
    metadata: {labels: {kubernetes.io/hostname: n1}}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Deployment/web
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 500m}}}]}
  - object: Node/n2
    metadata: {labels: {kubernetes.io/hostname: n2}}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: LimitRange/limits
    spec: {limits: [{type: Container, max: {cpu: 300m}}]}
  - object: PodDisruptionBudget/web
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
cluster:
  - object: Node/n1
    metadata: {labels: {kubernetes.io/hostname: n1}, uid: eb1f9a9f-b9f3-45e6-b9a0-b203074e0aec}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Node/n2
    metadata: {labels: {kubernetes.io/hostname: n2}, uid: "91be0f61-fe3e-4427-824f-00f380083df9"}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Pod/web-66557fdb4-65w6b
    metadata:
      generation: 1
      labels: {app: web, pod-template-hash: "66557fdb4"}
      ownerReferences:
        - {name: web-66557fdb4, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: "2e57a2a2-4f55-4977-af88-34e78acef8ee"}
      uid: "3db4902e-4960-47de-8b89-057de43f4f1b"
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 500m}}}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Pod/web-66557fdb4-pv5lx
    metadata:
      generation: 1
      labels: {app: web, pod-template-hash: "66557fdb4"}
      ownerReferences:
        - {name: web-66557fdb4, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: "2e57a2a2-4f55-4977-af88-34e78acef8ee"}
      uid: "6f1ccd89-9461-4ac8-93e6-c0e80867b46b"
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 500m}}}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Pod/web-66557fdb4-w2ggc
    metadata:
      generation: 1
      labels: {app: web, pod-template-hash: "66557fdb4"}
      ownerReferences:
        - {name: web-66557fdb4, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: "2e57a2a2-4f55-4977-af88-34e78acef8ee"}
      uid: "9080237f-9fc1-4a8e-9ea2-a34b8b40a57d"
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 500m}}}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Deployment/web
    metadata: {annotations: {deployment.kubernetes.io/revision: "1"}, generation: 1, uid: f05b9f90-90c6-463b-95f2-216b87951097}
    spec:
      progressDeadlineSeconds: 600
      replicas: 3
      revisionHistoryLimit: 10
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: "25%", maxUnavailable: "25%"}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 500m}}}]
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
    status:
      availableReplicas: 3
      conditions:
        - {type: Available, reason: MinimumReplicasAvailable, status: "True"}
        - {type: Progressing, reason: NewReplicaSetAvailable, status: "True"}
      observedGeneration: 1
      readyReplicas: 3
      replicas: 3
      updatedReplicas: 3
  - object: ReplicaSet/web-66557fdb4
    metadata:
      annotations:
        deployment.kubernetes.io/desired-replicas: "3"
        deployment.kubernetes.io/max-replicas: "4"
        deployment.kubernetes.io/revision: "1"
      generation: 1
      labels: {app: web, pod-template-hash: "66557fdb4"}
      ownerReferences: [{name: web, apiVersion: apps/v1, kind: Deployment, controller: true, uid: f05b9f90-90c6-463b-95f2-216b87951097}]
      uid: "2e57a2a2-4f55-4977-af88-34e78acef8ee"
    spec:
      replicas: 3
      selector: {matchLabels: {app: web, pod-template-hash: "66557fdb4"}}
      template:
        metadata: {labels: {app: web, pod-template-hash: "66557fdb4"}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 500m}}}]
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
    status: {availableReplicas: 3, fullyLabeledReplicas: 3, observedGeneration: 1, readyReplicas: 3, replicas: 3}
  - object: PodDisruptionBudget/web
    metadata: {generation: 1, uid: "7978f12b-2134-45bb-a9d2-63353e584b10"}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
    status:
      conditions: [{type: DisruptionAllowed, observedGeneration: 1, reason: SufficientPods, status: "True"}]
      currentHealthy: 3
      desiredHealthy: 2
      disruptionsAllowed: 1
      expectedPods: 3
      observedGeneration: 1
  - object: LimitRange/limits
    metadata: {uid: "962902b0-4fcf-4a54-ba48-650869f9a449"}
    spec: {limits: [{type: Container, max: {cpu: 300m}, default: {cpu: 300m}, defaultRequest: {cpu: 300m}}]}
nodes: [n1]
flags: ["--ignore-daemonsets"]
answer: {outcome: blocked, remaining: 2}
---
name: drain-limitrange-default-outgrows-node
about: "A new default request makes the replacement too large for the other node."
server: v1.34.3
setup:
  - object: Node/n1
    metadata: {labels: {kubernetes.io/hostname: n1}}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Deployment/web
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: "example.com/app:1"}]}}
  - object: Node/n2
    metadata: {labels: {kubernetes.io/hostname: n2}}
    status:
      allocatable: {cpu: "1", memory: 16Gi, pods: "110"}
      capacity: {cpu: "1", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: LimitRange/limits
    spec: {limits: [{type: Container, defaultRequest: {cpu: "2"}}]}
  - object: PodDisruptionBudget/web
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
cluster:
  - object: Node/n1
    metadata: {labels: {kubernetes.io/hostname: n1}, uid: "23323365-b9aa-4b95-a927-dc10281cd9cc"}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Node/n2
    metadata: {labels: {kubernetes.io/hostname: n2}, uid: e81d75bb-48fc-4cac-807b-28f8d4e264cd}
    status:
      allocatable: {cpu: "1", memory: 16Gi, pods: "110"}
      capacity: {cpu: "1", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Pod/web-c9b9fb7c8-2bf95
    metadata:
      generation: 1
      labels: {app: web, pod-template-hash: c9b9fb7c8}
      ownerReferences:
        - {name: web-c9b9fb7c8, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: "0ddf5eb5-0bf1-4c7f-91e9-0cfbb24f071d"}
      uid: "79616e96-2b81-43b1-a060-d02c5228123d"
    spec:
      containers: [{name: app, image: "example.com/app:1"}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: BestEffort, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Pod/web-c9b9fb7c8-f99jd
    metadata:
      generation: 1
      labels: {app: web, pod-template-hash: c9b9fb7c8}
      ownerReferences:
        - {name: web-c9b9fb7c8, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: "0ddf5eb5-0bf1-4c7f-91e9-0cfbb24f071d"}
      uid: "2e22efd4-668c-4b4a-af13-5bdc05b1ad7d"
    spec:
      containers: [{name: app, image: "example.com/app:1"}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: BestEffort, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Deployment/web
    metadata: {annotations: {deployment.kubernetes.io/revision: "1"}, generation: 1, uid: c8ffa7a7-2f90-431e-92c6-dddcb69eba91}
    spec:
      progressDeadlineSeconds: 600
      replicas: 2
      revisionHistoryLimit: 10
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: "25%", maxUnavailable: "25%"}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: app, image: "example.com/app:1"}], restartPolicy: Always, terminationGracePeriodSeconds: 30}
    status:
      availableReplicas: 2
      conditions:
        - {type: Available, reason: MinimumReplicasAvailable, status: "True"}
        - {type: Progressing, reason: NewReplicaSetAvailable, status: "True"}
      observedGeneration: 1
      readyReplicas: 2
      replicas: 2
      updatedReplicas: 2
  - object: ReplicaSet/web-c9b9fb7c8
    metadata:
      annotations:
        deployment.kubernetes.io/desired-replicas: "2"
        deployment.kubernetes.io/max-replicas: "3"
        deployment.kubernetes.io/revision: "1"
      generation: 1
      labels: {app: web, pod-template-hash: c9b9fb7c8}
      ownerReferences: [{name: web, apiVersion: apps/v1, kind: Deployment, controller: true, uid: c8ffa7a7-2f90-431e-92c6-dddcb69eba91}]
      uid: "0ddf5eb5-0bf1-4c7f-91e9-0cfbb24f071d"
    spec:
      replicas: 2
      selector: {matchLabels: {app: web, pod-template-hash: c9b9fb7c8}}
      template:
        metadata: {labels: {app: web, pod-template-hash: c9b9fb7c8}}
        spec: {containers: [{name: app, image: "example.com/app:1"}], restartPolicy: Always, terminationGracePeriodSeconds: 30}
    status: {availableReplicas: 2, fullyLabeledReplicas: 2, observedGeneration: 1, readyReplicas: 2, replicas: 2}
  - object: PodDisruptionBudget/web
    metadata: {generation: 1, uid: b811509a-92d5-4c28-a126-48cf82c52f10}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
    status:
      conditions: [{type: DisruptionAllowed, observedGeneration: 1, reason: SufficientPods, status: "True"}]
      currentHealthy: 2
      desiredHealthy: 1
      disruptionsAllowed: 1
      expectedPods: 2
      observedGeneration: 1
  - object: LimitRange/limits
    metadata: {uid: ee2da09d-1c1d-4ac2-9aa6-8566b2688024}
    spec: {limits: [{type: Container, defaultRequest: {cpu: "2"}}]}
nodes: [n1]
flags: ["--ignore-daemonsets"]
answer: {outcome: blocked, remaining: 1}
---
name: drain-unready-default
about: "Unready pods block under the default policy when the budget is short."
server: v1.34.3
setup:
  - object: Node/n1
    metadata: {labels: {kubernetes.io/hostname: n1}}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Deployment/web
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, example.com/ready: "false"}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]}
  - object: Node/n2
    metadata: {labels: {kubernetes.io/hostname: n2}}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: PodDisruptionBudget/web
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
cluster:
  - object: Node/n1
    metadata: {labels: {kubernetes.io/hostname: n1}, uid: db78d3d9-7029-4b04-b6f7-7c2cd052f30a}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Node/n2
    metadata: {labels: {kubernetes.io/hostname: n2}, uid: ae0d3b72-9111-460d-bfcf-161c62777991}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Pod/web-5795769f4b-h6z96
    metadata:
      generation: 1
      labels: {app: web, example.com/ready: "false", pod-template-hash: "5795769f4b"}
      ownerReferences:
        - {name: web-5795769f4b, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: "6979e31e-a8c2-475f-b9cc-659cfa0b9f2d"}
      uid: "9846007b-944b-4534-abe5-5f89ec46a02f"
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "False"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Pod/web-5795769f4b-ll6d8
    metadata:
      generation: 1
      labels: {app: web, example.com/ready: "false", pod-template-hash: "5795769f4b"}
      ownerReferences:
        - {name: web-5795769f4b, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: "6979e31e-a8c2-475f-b9cc-659cfa0b9f2d"}
      uid: "724667e2-faf1-4d95-9397-e83054063abe"
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "False"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Deployment/web
    metadata: {annotations: {deployment.kubernetes.io/revision: "1"}, generation: 1, uid: f0c3c5bc-74c3-49a5-8b24-2943ea29bff2}
    spec:
      progressDeadlineSeconds: 600
      replicas: 2
      revisionHistoryLimit: 10
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: "25%", maxUnavailable: "25%"}}
      template:
        metadata: {labels: {app: web, example.com/ready: "false"}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
    status:
      conditions:
        - {type: Available, reason: MinimumReplicasUnavailable, status: "False"}
        - {type: Progressing, reason: ReplicaSetUpdated, status: "True"}
      observedGeneration: 1
      replicas: 2
      unavailableReplicas: 2
      updatedReplicas: 2
  - object: ReplicaSet/web-5795769f4b
    metadata:
      annotations:
        deployment.kubernetes.io/desired-replicas: "2"
        deployment.kubernetes.io/max-replicas: "3"
        deployment.kubernetes.io/revision: "1"
      generation: 1
      labels: {app: web, example.com/ready: "false", pod-template-hash: "5795769f4b"}
      ownerReferences: [{name: web, apiVersion: apps/v1, kind: Deployment, controller: true, uid: f0c3c5bc-74c3-49a5-8b24-2943ea29bff2}]
      uid: "6979e31e-a8c2-475f-b9cc-659cfa0b9f2d"
    spec:
      replicas: 2
      selector: {matchLabels: {app: web, pod-template-hash: "5795769f4b"}}
      template:
        metadata: {labels: {app: web, example.com/ready: "false", pod-template-hash: "5795769f4b"}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
    status: {fullyLabeledReplicas: 2, observedGeneration: 1, replicas: 2}
  - object: PodDisruptionBudget/web
    metadata: {generation: 1, uid: "9daefeab-d681-41bb-840f-0e2cdd98f9b1"}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
    status:
      conditions: [{type: DisruptionAllowed, observedGeneration: 1, reason: InsufficientPods, status: "False"}]
      currentHealthy: 0
      desiredHealthy: 1
      disruptionsAllowed: 0
      expectedPods: 2
      observedGeneration: 1
nodes: [n1]
flags: ["--ignore-daemonsets"]
answer: {outcome: blocked, remaining: 2}
---
name: drain-unready-single-max-one
about: "A lone unready replica blocks under maxUnavailable 1."
server: v1.34.3
setup:
  - object: Node/n1
    metadata: {labels: {kubernetes.io/hostname: n1}}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Deployment/web
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, example.com/ready: "false"}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]}
  - object: Node/n2
    metadata: {labels: {kubernetes.io/hostname: n2}}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: PodDisruptionBudget/web
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
cluster:
  - object: Node/n1
    metadata: {labels: {kubernetes.io/hostname: n1}, uid: "4244da26-5f25-44d4-9866-f570a185fc58"}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Node/n2
    metadata: {labels: {kubernetes.io/hostname: n2}, uid: "0485441c-ed67-4d23-84e5-bd3752a5dada"}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Pod/web-6cb4f745b7-wxfl5
    metadata:
      generation: 1
      labels: {app: web, example.com/ready: "false", pod-template-hash: "6cb4f745b7"}
      ownerReferences:
        - {name: web-6cb4f745b7, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: "9b89d309-c131-44e1-970e-d60d916dcb33"}
      uid: "413fc266-f0d4-4e58-88fb-4fd3efb282a2"
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "False"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Deployment/web
    metadata: {annotations: {deployment.kubernetes.io/revision: "1"}, generation: 1, uid: e0b09b3d-a773-4532-9329-0970c1dd7015}
    spec:
      progressDeadlineSeconds: 600
      replicas: 1
      revisionHistoryLimit: 10
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: "25%", maxUnavailable: "25%"}}
      template:
        metadata: {labels: {app: web, example.com/ready: "false"}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
    status:
      conditions:
        - {type: Available, reason: MinimumReplicasUnavailable, status: "False"}
        - {type: Progressing, reason: ReplicaSetUpdated, status: "True"}
      observedGeneration: 1
      replicas: 1
      unavailableReplicas: 1
      updatedReplicas: 1
  - object: ReplicaSet/web-6cb4f745b7
    metadata:
      annotations:
        deployment.kubernetes.io/desired-replicas: "1"
        deployment.kubernetes.io/max-replicas: "2"
        deployment.kubernetes.io/revision: "1"
      generation: 1
      labels: {app: web, example.com/ready: "false", pod-template-hash: "6cb4f745b7"}
      ownerReferences: [{name: web, apiVersion: apps/v1, kind: Deployment, controller: true, uid: e0b09b3d-a773-4532-9329-0970c1dd7015}]
      uid: "9b89d309-c131-44e1-970e-d60d916dcb33"
    spec:
      replicas: 1
      selector: {matchLabels: {app: web, pod-template-hash: "6cb4f745b7"}}
      template:
        metadata: {labels: {app: web, example.com/ready: "false", pod-template-hash: "6cb4f745b7"}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
    status: {fullyLabeledReplicas: 1, observedGeneration: 1, replicas: 1}
  - object: PodDisruptionBudget/web
    metadata: {generation: 1, uid: "3a2d807a-ab3a-4045-8ecf-d90d6ca8f232"}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
    status:
      conditions: [{type: DisruptionAllowed, observedGeneration: 1, reason: InsufficientPods, status: "False"}]
      currentHealthy: 0
      desiredHealthy: 0
      disruptionsAllowed: 0
      expectedPods: 1
      observedGeneration: 1
nodes: [n1]
flags: ["--ignore-daemonsets"]
answer: {outcome: blocked, remaining: 1}
---
name: drain-overlapping-budgets
about: "Pods under two budgets cannot be evicted although both would allow it."
server: v1.34.3
setup:
  - object: Node/n1
    metadata: {labels: {kubernetes.io/hostname: n1}}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Deployment/web
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]}
  - object: Deployment/api
    spec:
      replicas: 1
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]}
  - object: Node/n2
    metadata: {labels: {kubernetes.io/hostname: n2}}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: PodDisruptionBudget/web
    spec: {maxUnavailable: 2, selector: {matchLabels: {app: web}}}
  - object: PodDisruptionBudget/second
    spec: {minAvailable: 0, selector: {matchLabels: {app: web}}}
cluster:
  - object: Node/n1
    metadata: {labels: {kubernetes.io/hostname: n1}, uid: "3be9e551-9065-43d2-aa1d-f00f33cfc568"}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Node/n2
    metadata: {labels: {kubernetes.io/hostname: n2}, uid: "7a8fe82f-0675-4c5d-9b20-fad045b165d5"}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Pod/api-664bcdb4f-nn9rz
    metadata:
      generation: 1
      labels: {app: api, pod-template-hash: "664bcdb4f"}
      ownerReferences:
        - {name: api-664bcdb4f, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: "04c3a4e5-4fdb-49c2-8ce4-6b24ec78942a"}
      uid: "07b5e934-ed65-4c48-ba8e-e7c5663d7c1b"
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Pod/web-5f48d7fbf4-czsnv
    metadata:
      generation: 1
      labels: {app: web, pod-template-hash: "5f48d7fbf4"}
      ownerReferences:
        - {name: web-5f48d7fbf4, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: "81d0c200-44a8-4339-91a0-ec131e8199dc"}
      uid: "1707b198-d3c6-480a-ac02-b39833740154"
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Pod/web-5f48d7fbf4-zkwcd
    metadata:
      generation: 1
      labels: {app: web, pod-template-hash: "5f48d7fbf4"}
      ownerReferences:
        - {name: web-5f48d7fbf4, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: "81d0c200-44a8-4339-91a0-ec131e8199dc"}
      uid: a3314074-216a-4820-88f0-adffdf2fcd18
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Deployment/api
    metadata: {annotations: {deployment.kubernetes.io/revision: "1"}, generation: 1, uid: cde68c84-d575-4b7e-adb4-1f410817db85}
    spec:
      progressDeadlineSeconds: 600
      replicas: 1
      revisionHistoryLimit: 10
      selector: {matchLabels: {app: api}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: "25%", maxUnavailable: "25%"}}
      template:
        metadata: {labels: {app: api}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
    status:
      availableReplicas: 1
      conditions:
        - {type: Available, reason: MinimumReplicasAvailable, status: "True"}
        - {type: Progressing, reason: NewReplicaSetAvailable, status: "True"}
      observedGeneration: 1
      readyReplicas: 1
      replicas: 1
      updatedReplicas: 1
  - object: Deployment/web
    metadata: {annotations: {deployment.kubernetes.io/revision: "1"}, generation: 1, uid: b542b1f7-c545-4627-b530-7dc619cd305c}
    spec:
      progressDeadlineSeconds: 600
      replicas: 2
      revisionHistoryLimit: 10
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: "25%", maxUnavailable: "25%"}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
    status:
      availableReplicas: 2
      conditions:
        - {type: Available, reason: MinimumReplicasAvailable, status: "True"}
        - {type: Progressing, reason: NewReplicaSetAvailable, status: "True"}
      observedGeneration: 1
      readyReplicas: 2
      replicas: 2
      updatedReplicas: 2
  - object: ReplicaSet/api-664bcdb4f
    metadata:
      annotations:
        deployment.kubernetes.io/desired-replicas: "1"
        deployment.kubernetes.io/max-replicas: "2"
        deployment.kubernetes.io/revision: "1"
      generation: 1
      labels: {app: api, pod-template-hash: "664bcdb4f"}
      ownerReferences: [{name: api, apiVersion: apps/v1, kind: Deployment, controller: true, uid: cde68c84-d575-4b7e-adb4-1f410817db85}]
      uid: "04c3a4e5-4fdb-49c2-8ce4-6b24ec78942a"
    spec:
      replicas: 1
      selector: {matchLabels: {app: api, pod-template-hash: "664bcdb4f"}}
      template:
        metadata: {labels: {app: api, pod-template-hash: "664bcdb4f"}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
    status: {availableReplicas: 1, fullyLabeledReplicas: 1, observedGeneration: 1, readyReplicas: 1, replicas: 1}
  - object: ReplicaSet/web-5f48d7fbf4
    metadata:
      annotations:
        deployment.kubernetes.io/desired-replicas: "2"
        deployment.kubernetes.io/max-replicas: "3"
        deployment.kubernetes.io/revision: "1"
      generation: 1
      labels: {app: web, pod-template-hash: "5f48d7fbf4"}
      ownerReferences: [{name: web, apiVersion: apps/v1, kind: Deployment, controller: true, uid: b542b1f7-c545-4627-b530-7dc619cd305c}]
      uid: "81d0c200-44a8-4339-91a0-ec131e8199dc"
    spec:
      replicas: 2
      selector: {matchLabels: {app: web, pod-template-hash: "5f48d7fbf4"}}
      template:
        metadata: {labels: {app: web, pod-template-hash: "5f48d7fbf4"}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
    status: {availableReplicas: 2, fullyLabeledReplicas: 2, observedGeneration: 1, readyReplicas: 2, replicas: 2}
  - object: PodDisruptionBudget/second
    metadata: {generation: 1, uid: "1c6fb6dc-81df-4359-8cc7-178a8dbae9d5"}
    spec: {minAvailable: 0, selector: {matchLabels: {app: web}}}
    status:
      conditions: [{type: DisruptionAllowed, observedGeneration: 1, reason: SufficientPods, status: "True"}]
      currentHealthy: 2
      desiredHealthy: 0
      disruptionsAllowed: 2
      expectedPods: 2
      observedGeneration: 1
  - object: PodDisruptionBudget/web
    metadata: {generation: 1, uid: ab2a0cc6-0da6-418a-8083-bb2933f15c10}
    spec: {maxUnavailable: 2, selector: {matchLabels: {app: web}}}
    status:
      conditions: [{type: DisruptionAllowed, observedGeneration: 1, reason: SufficientPods, status: "True"}]
      currentHealthy: 2
      desiredHealthy: 0
      disruptionsAllowed: 2
      expectedPods: 2
      observedGeneration: 1
nodes: [n1]
flags: ["--ignore-daemonsets"]
answer: {outcome: blocked, remaining: 2}
---
name: drain-disable-eviction
about: "--disable-eviction deletes pods past a zero budget."
server: v1.34.3
setup:
  - object: Node/n1
    metadata: {labels: {kubernetes.io/hostname: n1}}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Deployment/web
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]}
  - object: PodDisruptionBudget/web
    spec: {maxUnavailable: 0, selector: {matchLabels: {app: web}}}
cluster:
  - object: Node/n1
    metadata: {labels: {kubernetes.io/hostname: n1}, uid: bc40b1fa-5cb8-4bb5-b02d-380d1efe5c80}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Pod/web-6756667b7d-68ltv
    metadata:
      generation: 1
      labels: {app: web, pod-template-hash: "6756667b7d"}
      ownerReferences:
        - {name: web-6756667b7d, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: "31015f0e-b0d7-4080-acbb-8043b3c13a15"}
      uid: "6ae45e08-5259-4520-b281-b44f01f50ae2"
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Pod/web-6756667b7d-pwbvc
    metadata:
      generation: 1
      labels: {app: web, pod-template-hash: "6756667b7d"}
      ownerReferences:
        - {name: web-6756667b7d, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: "31015f0e-b0d7-4080-acbb-8043b3c13a15"}
      uid: "79d7dcc1-2717-49f8-b73b-dd9f38e5a884"
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Deployment/web
    metadata: {annotations: {deployment.kubernetes.io/revision: "1"}, generation: 1, uid: fc9e3a5b-e534-47bd-b43f-e667321b9a75}
    spec:
      progressDeadlineSeconds: 600
      replicas: 2
      revisionHistoryLimit: 10
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: "25%", maxUnavailable: "25%"}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
    status:
      availableReplicas: 2
      conditions:
        - {type: Available, reason: MinimumReplicasAvailable, status: "True"}
        - {type: Progressing, reason: NewReplicaSetAvailable, status: "True"}
      observedGeneration: 1
      readyReplicas: 2
      replicas: 2
      updatedReplicas: 2
  - object: ReplicaSet/web-6756667b7d
    metadata:
      annotations:
        deployment.kubernetes.io/desired-replicas: "2"
        deployment.kubernetes.io/max-replicas: "3"
        deployment.kubernetes.io/revision: "1"
      generation: 1
      labels: {app: web, pod-template-hash: "6756667b7d"}
      ownerReferences: [{name: web, apiVersion: apps/v1, kind: Deployment, controller: true, uid: fc9e3a5b-e534-47bd-b43f-e667321b9a75}]
      uid: "31015f0e-b0d7-4080-acbb-8043b3c13a15"
    spec:
      replicas: 2
      selector: {matchLabels: {app: web, pod-template-hash: "6756667b7d"}}
      template:
        metadata: {labels: {app: web, pod-template-hash: "6756667b7d"}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
    status: {availableReplicas: 2, fullyLabeledReplicas: 2, observedGeneration: 1, readyReplicas: 2, replicas: 2}
  - object: PodDisruptionBudget/web
    metadata: {generation: 1, uid: "02a6e165-0435-416e-8e74-a443dc2b99b9"}
    spec: {maxUnavailable: 0, selector: {matchLabels: {app: web}}}
    status:
      conditions: [{type: DisruptionAllowed, observedGeneration: 1, reason: InsufficientPods, status: "False"}]
      currentHealthy: 2
      desiredHealthy: 2
      disruptionsAllowed: 0
      expectedPods: 2
      observedGeneration: 1
nodes: [n1]
flags: ["--ignore-daemonsets", "--disable-eviction"]
answer: {outcome: drained, remaining: 0}
---
name: drain-bare-refused
about: "One bare pod makes the drain refuse before evicting anything."
server: v1.34.3
setup:
  - object: Node/n1
    metadata: {labels: {kubernetes.io/hostname: n1}}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Deployment/web
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]}
  - object: Node/n2
    metadata: {labels: {kubernetes.io/hostname: n2}}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Pod/solo
    metadata: {labels: {app: solo}}
    spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}], nodeName: n1}
cluster:
  - object: Node/n1
    metadata: {labels: {kubernetes.io/hostname: n1}, uid: "19f4f56e-a28d-4245-9755-30b2908b9f5c"}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Node/n2
    metadata: {labels: {kubernetes.io/hostname: n2}, uid: b102f48f-7e23-4adc-a8db-507c67e1564f}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Pod/solo
    metadata: {generation: 1, labels: {app: solo}, uid: "12cb18a2-4904-4db5-9ea7-655c8b624501"}
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}], phase: Running}
  - object: Pod/web-6898cd6ffd-tbjzs
    metadata:
      generation: 1
      labels: {app: web, pod-template-hash: "6898cd6ffd"}
      ownerReferences:
        - {name: web-6898cd6ffd, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: "9151e0d7-f5dd-4a7f-bc95-5a02b341cb2d"}
      uid: "0d7f2721-3bb8-46b6-abea-985fbb428f29"
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Pod/web-6898cd6ffd-zvstg
    metadata:
      generation: 1
      labels: {app: web, pod-template-hash: "6898cd6ffd"}
      ownerReferences:
        - {name: web-6898cd6ffd, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: "9151e0d7-f5dd-4a7f-bc95-5a02b341cb2d"}
      uid: e1018e69-8fd2-48f7-95b6-c8e59cf2a3cd
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Deployment/web
    metadata: {annotations: {deployment.kubernetes.io/revision: "1"}, generation: 1, uid: b5331d4a-6ac5-45ac-8f1d-3365be3185ee}
    spec:
      progressDeadlineSeconds: 600
      replicas: 2
      revisionHistoryLimit: 10
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: "25%", maxUnavailable: "25%"}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
    status:
      availableReplicas: 2
      conditions:
        - {type: Available, reason: MinimumReplicasAvailable, status: "True"}
        - {type: Progressing, reason: NewReplicaSetAvailable, status: "True"}
      observedGeneration: 1
      readyReplicas: 2
      replicas: 2
      updatedReplicas: 2
  - object: ReplicaSet/web-6898cd6ffd
    metadata:
      annotations:
        deployment.kubernetes.io/desired-replicas: "2"
        deployment.kubernetes.io/max-replicas: "3"
        deployment.kubernetes.io/revision: "1"
      generation: 1
      labels: {app: web, pod-template-hash: "6898cd6ffd"}
      ownerReferences: [{name: web, apiVersion: apps/v1, kind: Deployment, controller: true, uid: b5331d4a-6ac5-45ac-8f1d-3365be3185ee}]
      uid: "9151e0d7-f5dd-4a7f-bc95-5a02b341cb2d"
    spec:
      replicas: 2
      selector: {matchLabels: {app: web, pod-template-hash: "6898cd6ffd"}}
      template:
        metadata: {labels: {app: web, pod-template-hash: "6898cd6ffd"}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
    status: {availableReplicas: 2, fullyLabeledReplicas: 2, observedGeneration: 1, readyReplicas: 2, replicas: 2}
nodes: [n1]
flags: ["--ignore-daemonsets"]
answer: {outcome: refused, remaining: 3}
---
name: drain-bare-forced
about: "--force evicts a bare pod."
server: v1.34.3
setup:
  - object: Node/n1
    metadata: {labels: {kubernetes.io/hostname: n1}}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Deployment/web
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]}
  - object: Node/n2
    metadata: {labels: {kubernetes.io/hostname: n2}}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Pod/solo
    metadata: {labels: {app: solo}}
    spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}], nodeName: n1}
cluster:
  - object: Node/n1
    metadata: {labels: {kubernetes.io/hostname: n1}, uid: "52b10687-cad2-4efe-b2b2-a7d401c81936"}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Node/n2
    metadata: {labels: {kubernetes.io/hostname: n2}, uid: "1f78f773-c9b8-46f7-aa57-1bee0ebaadf7"}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Pod/solo
    metadata: {generation: 1, labels: {app: solo}, uid: df172c16-93e2-4b1b-9b47-64dea6ef7aa9}
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}], phase: Running}
  - object: Pod/web-5c74664b68-5x5x5
    metadata:
      generation: 1
      labels: {app: web, pod-template-hash: "5c74664b68"}
      ownerReferences:
        - {name: web-5c74664b68, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: "2e9c64ad-56d1-423d-bad8-f0772d0aee4a"}
      uid: "03932902-59f5-4c15-8294-bdd0ccb3cabf"
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Pod/web-5c74664b68-s8b5x
    metadata:
      generation: 1
      labels: {app: web, pod-template-hash: "5c74664b68"}
      ownerReferences:
        - {name: web-5c74664b68, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: "2e9c64ad-56d1-423d-bad8-f0772d0aee4a"}
      uid: c58a4ab9-b191-437b-96e1-b426415a3c9f
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Deployment/web
    metadata: {annotations: {deployment.kubernetes.io/revision: "1"}, generation: 1, uid: "1d0dab1d-d424-4248-a320-af64505e76f7"}
    spec:
      progressDeadlineSeconds: 600
      replicas: 2
      revisionHistoryLimit: 10
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: "25%", maxUnavailable: "25%"}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
    status:
      availableReplicas: 2
      conditions:
        - {type: Available, reason: MinimumReplicasAvailable, status: "True"}
        - {type: Progressing, reason: NewReplicaSetAvailable, status: "True"}
      observedGeneration: 1
      readyReplicas: 2
      replicas: 2
      updatedReplicas: 2
  - object: ReplicaSet/web-5c74664b68
    metadata:
      annotations:
        deployment.kubernetes.io/desired-replicas: "2"
        deployment.kubernetes.io/max-replicas: "3"
        deployment.kubernetes.io/revision: "1"
      generation: 1
      labels: {app: web, pod-template-hash: "5c74664b68"}
      ownerReferences: [{name: web, apiVersion: apps/v1, kind: Deployment, controller: true, uid: "1d0dab1d-d424-4248-a320-af64505e76f7"}]
      uid: "2e9c64ad-56d1-423d-bad8-f0772d0aee4a"
    spec:
      replicas: 2
      selector: {matchLabels: {app: web, pod-template-hash: "5c74664b68"}}
      template:
        metadata: {labels: {app: web, pod-template-hash: "5c74664b68"}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
    status: {availableReplicas: 2, fullyLabeledReplicas: 2, observedGeneration: 1, readyReplicas: 2, replicas: 2}
nodes: [n1]
flags: ["--ignore-daemonsets", "--force"]
answer: {outcome: drained, remaining: 0}
---
name: drain-bare-forced-budget
about: "--force does not override a budget, and bare pods are not replaced."
server: v1.34.3
setup:
  - object: Node/n1
    metadata: {labels: {kubernetes.io/hostname: n1}}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Node/n2
    metadata: {labels: {kubernetes.io/hostname: n2}}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Pod/a
    metadata: {labels: {app: solo}}
    spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}], nodeName: n1}
  - object: Pod/b
    metadata: {labels: {app: solo}}
    spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}], nodeName: n1}
  - object: Pod/c
    metadata: {labels: {app: solo}}
    spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}], nodeName: n1}
  - object: PodDisruptionBudget/solo
    spec: {minAvailable: 2, selector: {matchLabels: {app: solo}}}
cluster:
  - object: Node/n1
    metadata: {labels: {kubernetes.io/hostname: n1}, uid: d9714f83-f4af-4d85-8cb7-e5bad756a4e6}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Node/n2
    metadata: {labels: {kubernetes.io/hostname: n2}, uid: "5a05d9e5-63fd-499d-a546-7e5c03cc5636"}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Pod/a
    metadata: {generation: 1, labels: {app: solo}, uid: f6b3485c-a749-4d9c-a668-013470950ff5}
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}], phase: Running}
  - object: Pod/b
    metadata: {generation: 1, labels: {app: solo}, uid: "000a7f5e-87b3-4321-a7dd-9909d48b0ebf"}
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}], phase: Running}
  - object: Pod/c
    metadata: {generation: 1, labels: {app: solo}, uid: "043d41e8-f7f0-4096-89b9-76fd616fbbf0"}
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}], phase: Running}
  - object: PodDisruptionBudget/solo
    metadata: {generation: 1, uid: "4c0053a6-c92d-433f-a43e-e464cd755dd9"}
    spec: {minAvailable: 2, selector: {matchLabels: {app: solo}}}
    status:
      conditions: [{type: DisruptionAllowed, observedGeneration: 1, reason: SufficientPods, status: "True"}]
      currentHealthy: 3
      desiredHealthy: 2
      disruptionsAllowed: 1
      expectedPods: 3
      observedGeneration: 1
nodes: [n1]
flags: ["--ignore-daemonsets", "--force"]
answer: {outcome: blocked, remaining: 2}
---
name: drain-finished-bare-emptydir
about: "A finished bare pod with an emptyDir needs no flag and ignores its budget."
server: v1.34.3
setup:
  - object: Node/n1
    metadata: {labels: {kubernetes.io/hostname: n1}}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Pod/done
    metadata: {labels: {app: solo, example.com/phase: Succeeded}}
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      nodeName: n1
      volumes: [{name: scratch, emptyDir: {}}]
  - object: PodDisruptionBudget/solo
    spec: {minAvailable: 1, selector: {matchLabels: {app: solo}}}
cluster:
  - object: Node/n1
    metadata: {labels: {kubernetes.io/hostname: n1}, uid: d101e55e-c451-4c08-b834-6bdfe794b146}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Pod/done
    metadata: {generation: 1, labels: {app: solo, example.com/phase: Succeeded}, uid: "83d97808-9bc2-4919-ac7e-70d15e4b254c"}
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
      volumes: [{name: scratch, emptyDir: {}}]
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "False"}], phase: Succeeded}
  - object: PodDisruptionBudget/solo
    metadata: {generation: 1, uid: bdb72280-3c93-46c0-adb3-d1a73c8d890c}
    spec: {minAvailable: 1, selector: {matchLabels: {app: solo}}}
    status:
      conditions: [{type: DisruptionAllowed, observedGeneration: 1, reason: InsufficientPods, status: "False"}]
      currentHealthy: 0
      desiredHealthy: 1
      disruptionsAllowed: 0
      expectedPods: 1
      observedGeneration: 1
nodes: [n1]
answer: {outcome: drained, remaining: 0}
---
name: drain-emptydir-refused
about: "An emptyDir volume makes the drain refuse, even with --force."
server: v1.34.3
setup:
  - object: Node/n1
    metadata: {labels: {kubernetes.io/hostname: n1}}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Deployment/web
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          volumes: [{name: scratch, emptyDir: {}}]
  - object: Node/n2
    metadata: {labels: {kubernetes.io/hostname: n2}}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
cluster:
  - object: Node/n1
    metadata: {labels: {kubernetes.io/hostname: n1}, uid: eb2dd0b8-f3f1-4f7d-8c35-781a83331e53}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Node/n2
    metadata: {labels: {kubernetes.io/hostname: n2}, uid: "27f662f3-c2cd-4afc-aa06-b552ced7e821"}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Pod/web-7d9968d4ff-hnknh
    metadata:
      generation: 1
      labels: {app: web, pod-template-hash: "7d9968d4ff"}
      ownerReferences:
        - {name: web-7d9968d4ff, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: "6a96cd4c-39de-43d4-ab6d-941c178b77b0"}
      uid: "6df8a0d1-c134-41f2-b211-e9cf5b8f5ab7"
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
      volumes: [{name: scratch, emptyDir: {}}]
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Pod/web-7d9968d4ff-th5kz
    metadata:
      generation: 1
      labels: {app: web, pod-template-hash: "7d9968d4ff"}
      ownerReferences:
        - {name: web-7d9968d4ff, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: "6a96cd4c-39de-43d4-ab6d-941c178b77b0"}
      uid: "7474a986-bbb0-4db0-bcfb-5a7b9d801a01"
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
      volumes: [{name: scratch, emptyDir: {}}]
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Deployment/web
    metadata: {annotations: {deployment.kubernetes.io/revision: "1"}, generation: 1, uid: d4725ef8-ecf5-4e3b-b46a-cd8027fc2258}
    spec:
      progressDeadlineSeconds: 600
      replicas: 2
      revisionHistoryLimit: 10
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: "25%", maxUnavailable: "25%"}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
          volumes: [{name: scratch, emptyDir: {}}]
    status:
      availableReplicas: 2
      conditions:
        - {type: Available, reason: MinimumReplicasAvailable, status: "True"}
        - {type: Progressing, reason: NewReplicaSetAvailable, status: "True"}
      observedGeneration: 1
      readyReplicas: 2
      replicas: 2
      updatedReplicas: 2
  - object: ReplicaSet/web-7d9968d4ff
    metadata:
      annotations:
        deployment.kubernetes.io/desired-replicas: "2"
        deployment.kubernetes.io/max-replicas: "3"
        deployment.kubernetes.io/revision: "1"
      generation: 1
      labels: {app: web, pod-template-hash: "7d9968d4ff"}
      ownerReferences: [{name: web, apiVersion: apps/v1, kind: Deployment, controller: true, uid: d4725ef8-ecf5-4e3b-b46a-cd8027fc2258}]
      uid: "6a96cd4c-39de-43d4-ab6d-941c178b77b0"
    spec:
      replicas: 2
      selector: {matchLabels: {app: web, pod-template-hash: "7d9968d4ff"}}
      template:
        metadata: {labels: {app: web, pod-template-hash: "7d9968d4ff"}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
          volumes: [{name: scratch, emptyDir: {}}]
    status: {availableReplicas: 2, fullyLabeledReplicas: 2, observedGeneration: 1, readyReplicas: 2, replicas: 2}
nodes: [n1]
flags: ["--ignore-daemonsets", "--force"]
answer: {outcome: refused, remaining: 2}
---
name: drain-emptydir-allowed
about: "--delete-emptydir-data lets pods with an emptyDir go."
server: v1.34.3
setup:
  - object: Node/n1
    metadata: {labels: {kubernetes.io/hostname: n1}}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Deployment/web
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          volumes: [{name: scratch, emptyDir: {}}]
  - object: Node/n2
    metadata: {labels: {kubernetes.io/hostname: n2}}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
cluster:
  - object: Node/n1
    metadata: {labels: {kubernetes.io/hostname: n1}, uid: "616d60f4-cb74-4daf-840c-d458a128cbe6"}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Node/n2
    metadata: {labels: {kubernetes.io/hostname: n2}, uid: c2b349a5-3925-45cd-a570-435dc7eea36b}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Pod/web-6fd44f9bf7-rrnlt
    metadata:
      generation: 1
      labels: {app: web, pod-template-hash: "6fd44f9bf7"}
      ownerReferences:
        - {name: web-6fd44f9bf7, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: badedc32-5efa-446b-b190-11ced75f2eba}
      uid: "5a1d84ea-21ed-42d0-88c6-c2afc85d6102"
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
      volumes: [{name: scratch, emptyDir: {}}]
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Pod/web-6fd44f9bf7-vl9mw
    metadata:
      generation: 1
      labels: {app: web, pod-template-hash: "6fd44f9bf7"}
      ownerReferences:
        - {name: web-6fd44f9bf7, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: badedc32-5efa-446b-b190-11ced75f2eba}
      uid: fd077928-7435-4c70-b3bb-5fb23a38ad70
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
      volumes: [{name: scratch, emptyDir: {}}]
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Deployment/web
    metadata: {annotations: {deployment.kubernetes.io/revision: "1"}, generation: 1, uid: "1925a327-ec96-48dd-bee3-132fe9e11197"}
    spec:
      progressDeadlineSeconds: 600
      replicas: 2
      revisionHistoryLimit: 10
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: "25%", maxUnavailable: "25%"}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
          volumes: [{name: scratch, emptyDir: {}}]
    status:
      availableReplicas: 2
      conditions:
        - {type: Available, reason: MinimumReplicasAvailable, status: "True"}
        - {type: Progressing, reason: NewReplicaSetAvailable, status: "True"}
      observedGeneration: 1
      readyReplicas: 2
      replicas: 2
      updatedReplicas: 2
  - object: ReplicaSet/web-6fd44f9bf7
    metadata:
      annotations:
        deployment.kubernetes.io/desired-replicas: "2"
        deployment.kubernetes.io/max-replicas: "3"
        deployment.kubernetes.io/revision: "1"
      generation: 1
      labels: {app: web, pod-template-hash: "6fd44f9bf7"}
      ownerReferences: [{name: web, apiVersion: apps/v1, kind: Deployment, controller: true, uid: "1925a327-ec96-48dd-bee3-132fe9e11197"}]
      uid: badedc32-5efa-446b-b190-11ced75f2eba
    spec:
      replicas: 2
      selector: {matchLabels: {app: web, pod-template-hash: "6fd44f9bf7"}}
      template:
        metadata: {labels: {app: web, pod-template-hash: "6fd44f9bf7"}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
          volumes: [{name: scratch, emptyDir: {}}]
    status: {availableReplicas: 2, fullyLabeledReplicas: 2, observedGeneration: 1, readyReplicas: 2, replicas: 2}
nodes: [n1]
flags: ["--ignore-daemonsets", "--delete-emptydir-data"]
answer: {outcome: drained, remaining: 0}
---
name: drain-daemonset-refused
about: "A DaemonSet pod makes the drain refuse without --ignore-daemonsets, even with --force."
server: v1.34.3
setup:
  - object: Node/n1
    metadata: {labels: {kubernetes.io/hostname: n1}}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Deployment/web
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]}
  - object: Node/n2
    metadata: {labels: {kubernetes.io/hostname: n2}}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: DaemonSet/agent
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]}
cluster:
  - object: Node/n1
    metadata: {labels: {kubernetes.io/hostname: n1}, uid: eeabc33c-064e-42d0-ac0b-fefc34851e4b}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Node/n2
    metadata: {labels: {kubernetes.io/hostname: n2}, uid: e85b76dc-7a5e-4e85-bf7b-c4d48177d457}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Pod/agent-5ss7v
    metadata:
      generation: 1
      labels: {app: agent, controller-revision-hash: "75d968f4", pod-template-generation: "1"}
      ownerReferences: [{name: agent, apiVersion: apps/v1, kind: DaemonSet, controller: true, uid: "174b094d-11a7-4bb9-9e89-733cf53bf1e1"}]
      uid: e900da93-15c3-42f1-aaff-af664307aff4
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [n1]}]}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists}
        - {key: node.kubernetes.io/disk-pressure, effect: NoSchedule, operator: Exists}
        - {key: node.kubernetes.io/memory-pressure, effect: NoSchedule, operator: Exists}
        - {key: node.kubernetes.io/pid-pressure, effect: NoSchedule, operator: Exists}
        - {key: node.kubernetes.io/unschedulable, effect: NoSchedule, operator: Exists}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Pod/agent-vx4rk
    metadata:
      generation: 1
      labels: {app: agent, controller-revision-hash: "75d968f4", pod-template-generation: "1"}
      ownerReferences: [{name: agent, apiVersion: apps/v1, kind: DaemonSet, controller: true, uid: "174b094d-11a7-4bb9-9e89-733cf53bf1e1"}]
      uid: f5939d28-0342-4db4-b142-061d7b052f62
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [n2]}]}]
      nodeName: n2
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists}
        - {key: node.kubernetes.io/disk-pressure, effect: NoSchedule, operator: Exists}
        - {key: node.kubernetes.io/memory-pressure, effect: NoSchedule, operator: Exists}
        - {key: node.kubernetes.io/pid-pressure, effect: NoSchedule, operator: Exists}
        - {key: node.kubernetes.io/unschedulable, effect: NoSchedule, operator: Exists}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Pod/web-7f7f5cd49f-xbmh2
    metadata:
      generation: 1
      labels: {app: web, pod-template-hash: "7f7f5cd49f"}
      ownerReferences:
        - {name: web-7f7f5cd49f, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: bb94daa9-1bcb-484f-a096-3de3e31d5d55}
      uid: "0ec5093e-5cd1-48a7-92ff-1561a7aedcb9"
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Deployment/web
    metadata: {annotations: {deployment.kubernetes.io/revision: "1"}, generation: 1, uid: d38d4f3d-f3d2-4d45-aa82-c938f3bb3b23}
    spec:
      progressDeadlineSeconds: 600
      replicas: 1
      revisionHistoryLimit: 10
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: "25%", maxUnavailable: "25%"}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
    status:
      availableReplicas: 1
      conditions:
        - {type: Available, reason: MinimumReplicasAvailable, status: "True"}
        - {type: Progressing, reason: NewReplicaSetAvailable, status: "True"}
      observedGeneration: 1
      readyReplicas: 1
      replicas: 1
      updatedReplicas: 1
  - object: ReplicaSet/web-7f7f5cd49f
    metadata:
      annotations:
        deployment.kubernetes.io/desired-replicas: "1"
        deployment.kubernetes.io/max-replicas: "2"
        deployment.kubernetes.io/revision: "1"
      generation: 1
      labels: {app: web, pod-template-hash: "7f7f5cd49f"}
      ownerReferences: [{name: web, apiVersion: apps/v1, kind: Deployment, controller: true, uid: d38d4f3d-f3d2-4d45-aa82-c938f3bb3b23}]
      uid: bb94daa9-1bcb-484f-a096-3de3e31d5d55
    spec:
      replicas: 1
      selector: {matchLabels: {app: web, pod-template-hash: "7f7f5cd49f"}}
      template:
        metadata: {labels: {app: web, pod-template-hash: "7f7f5cd49f"}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
    status: {availableReplicas: 1, fullyLabeledReplicas: 1, observedGeneration: 1, readyReplicas: 1, replicas: 1}
  - object: DaemonSet/agent
    metadata: {annotations: {deprecated.daemonset.template.generation: "1"}, generation: 1, uid: "174b094d-11a7-4bb9-9e89-733cf53bf1e1"}
    spec:
      revisionHistoryLimit: 10
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
      updateStrategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
    status:
      currentNumberScheduled: 2
      desiredNumberScheduled: 2
      numberAvailable: 2
      numberMisscheduled: 0
      numberReady: 2
      observedGeneration: 1
      updatedNumberScheduled: 2
nodes: [n1]
flags: ["--force"]
answer: {outcome: refused, remaining: 1}
---
name: drain-daemonset-ignored
about: "An ignored DaemonSet pod stays, and neither its emptyDir nor its budget matters."
server: v1.34.3
setup:
  - object: Node/n1
    metadata: {labels: {kubernetes.io/hostname: n1}}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Deployment/web
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]}
  - object: Node/n2
    metadata: {labels: {kubernetes.io/hostname: n2}}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: DaemonSet/agent
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          volumes: [{name: scratch, emptyDir: {}}]
  - object: PodDisruptionBudget/agent
    spec: {minAvailable: 2, selector: {matchLabels: {app: agent}}}
cluster:
  - object: Node/n1
    metadata: {labels: {kubernetes.io/hostname: n1}, uid: "0d484895-586f-43d6-90a7-8b932ea00dc3"}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Node/n2
    metadata: {labels: {kubernetes.io/hostname: n2}, uid: "6cb8fac9-09cc-4956-b311-f90d4e2b7323"}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Pod/agent-lrpkc
    metadata:
      generation: 1
      labels: {app: agent, controller-revision-hash: "5cf56d77b", pod-template-generation: "1"}
      ownerReferences: [{name: agent, apiVersion: apps/v1, kind: DaemonSet, controller: true, uid: "503acea4-e7b3-48ff-96c7-ad1308c6f40c"}]
      uid: e9f99a14-9847-48d7-ae94-011d70fafd5a
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [n2]}]}]
      nodeName: n2
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists}
        - {key: node.kubernetes.io/disk-pressure, effect: NoSchedule, operator: Exists}
        - {key: node.kubernetes.io/memory-pressure, effect: NoSchedule, operator: Exists}
        - {key: node.kubernetes.io/pid-pressure, effect: NoSchedule, operator: Exists}
        - {key: node.kubernetes.io/unschedulable, effect: NoSchedule, operator: Exists}
      volumes: [{name: scratch, emptyDir: {}}]
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Pod/agent-nc2k8
    metadata:
      generation: 1
      labels: {app: agent, controller-revision-hash: "5cf56d77b", pod-template-generation: "1"}
      ownerReferences: [{name: agent, apiVersion: apps/v1, kind: DaemonSet, controller: true, uid: "503acea4-e7b3-48ff-96c7-ad1308c6f40c"}]
      uid: "3e62ec30-0192-49dd-bc99-4563eae59e3e"
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [n1]}]}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists}
        - {key: node.kubernetes.io/disk-pressure, effect: NoSchedule, operator: Exists}
        - {key: node.kubernetes.io/memory-pressure, effect: NoSchedule, operator: Exists}
        - {key: node.kubernetes.io/pid-pressure, effect: NoSchedule, operator: Exists}
        - {key: node.kubernetes.io/unschedulable, effect: NoSchedule, operator: Exists}
      volumes: [{name: scratch, emptyDir: {}}]
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Pod/web-565c47cdfb-dhb99
    metadata:
      generation: 1
      labels: {app: web, pod-template-hash: "565c47cdfb"}
      ownerReferences:
        - {name: web-565c47cdfb, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: "94ff33ac-b4ac-4177-a045-b1591e7bae20"}
      uid: "282e7e06-afdc-4800-aeb3-c3a59cb76a55"
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Deployment/web
    metadata: {annotations: {deployment.kubernetes.io/revision: "1"}, generation: 1, uid: "9b535740-9667-4f0d-b422-2a57c0fcdff4"}
    spec:
      progressDeadlineSeconds: 600
      replicas: 1
      revisionHistoryLimit: 10
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: "25%", maxUnavailable: "25%"}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
    status:
      availableReplicas: 1
      conditions:
        - {type: Available, reason: MinimumReplicasAvailable, status: "True"}
        - {type: Progressing, reason: NewReplicaSetAvailable, status: "True"}
      observedGeneration: 1
      readyReplicas: 1
      replicas: 1
      updatedReplicas: 1
  - object: ReplicaSet/web-565c47cdfb
    metadata:
      annotations:
        deployment.kubernetes.io/desired-replicas: "1"
        deployment.kubernetes.io/max-replicas: "2"
        deployment.kubernetes.io/revision: "1"
      generation: 1
      labels: {app: web, pod-template-hash: "565c47cdfb"}
      ownerReferences: [{name: web, apiVersion: apps/v1, kind: Deployment, controller: true, uid: "9b535740-9667-4f0d-b422-2a57c0fcdff4"}]
      uid: "94ff33ac-b4ac-4177-a045-b1591e7bae20"
    spec:
      replicas: 1
      selector: {matchLabels: {app: web, pod-template-hash: "565c47cdfb"}}
      template:
        metadata: {labels: {app: web, pod-template-hash: "565c47cdfb"}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
    status: {availableReplicas: 1, fullyLabeledReplicas: 1, observedGeneration: 1, readyReplicas: 1, replicas: 1}
  - object: DaemonSet/agent
    metadata: {annotations: {deprecated.daemonset.template.generation: "1"}, generation: 1, uid: "503acea4-e7b3-48ff-96c7-ad1308c6f40c"}
    spec:
      revisionHistoryLimit: 10
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
          volumes: [{name: scratch, emptyDir: {}}]
      updateStrategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
    status:
      currentNumberScheduled: 2
      desiredNumberScheduled: 2
      numberAvailable: 2
      numberMisscheduled: 0
      numberReady: 2
      observedGeneration: 1
      updatedNumberScheduled: 2
  - object: PodDisruptionBudget/agent
    metadata: {generation: 1, uid: "60faf749-630b-4d56-8788-120797b43556"}
    spec: {minAvailable: 2, selector: {matchLabels: {app: agent}}}
    status:
      conditions: [{type: DisruptionAllowed, observedGeneration: 1, reason: InsufficientPods, status: "False"}]
      currentHealthy: 2
      desiredHealthy: 2
      disruptionsAllowed: 0
      expectedPods: 2
      observedGeneration: 1
nodes: [n1]
flags: ["--ignore-daemonsets"]
answer: {outcome: drained, remaining: 0}
---
name: drain-mirror-skipped
about: "A mirror pod stays and needs no flag, even with an emptyDir."
server: v1.34.3
setup:
  - object: Node/n1
    metadata: {labels: {kubernetes.io/hostname: n1}}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Deployment/web
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]}
  - object: Node/n2
    metadata: {labels: {kubernetes.io/hostname: n2}}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Pod/static
    metadata: {annotations: {kubernetes.io/config.mirror: abc}, labels: {app: solo}}
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      nodeName: n1
      volumes: [{name: scratch, emptyDir: {}}]
cluster:
  - object: Node/n1
    metadata: {labels: {kubernetes.io/hostname: n1}, uid: "1dcad0fa-3474-4f54-8ac6-28ebb254f9f1"}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Node/n2
    metadata: {labels: {kubernetes.io/hostname: n2}, uid: "9e842ccb-7eff-4dd6-bbbc-7d1b38ed3b49"}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Pod/static
    metadata:
      annotations: {kubernetes.io/config.mirror: abc}
      generation: 1
      labels: {app: solo}
      uid: "72fe936f-38c2-48d0-b5a7-f6c7e179b988"
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
      volumes: [{name: scratch, emptyDir: {}}]
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}], phase: Running}
  - object: Pod/web-5668fb8679-rb9ln
    metadata:
      generation: 1
      labels: {app: web, pod-template-hash: "5668fb8679"}
      ownerReferences:
        - {name: web-5668fb8679, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: "1401745a-5c70-4c6d-bdb3-d9697e450970"}
      uid: "3f18ebb7-8059-4750-8da2-2ceb80c4ddc7"
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Deployment/web
    metadata: {annotations: {deployment.kubernetes.io/revision: "1"}, generation: 1, uid: e906f566-5e26-4458-927c-180378f0b509}
    spec:
      progressDeadlineSeconds: 600
      replicas: 1
      revisionHistoryLimit: 10
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: "25%", maxUnavailable: "25%"}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
    status:
      availableReplicas: 1
      conditions:
        - {type: Available, reason: MinimumReplicasAvailable, status: "True"}
        - {type: Progressing, reason: NewReplicaSetAvailable, status: "True"}
      observedGeneration: 1
      readyReplicas: 1
      replicas: 1
      updatedReplicas: 1
  - object: ReplicaSet/web-5668fb8679
    metadata:
      annotations:
        deployment.kubernetes.io/desired-replicas: "1"
        deployment.kubernetes.io/max-replicas: "2"
        deployment.kubernetes.io/revision: "1"
      generation: 1
      labels: {app: web, pod-template-hash: "5668fb8679"}
      ownerReferences: [{name: web, apiVersion: apps/v1, kind: Deployment, controller: true, uid: e906f566-5e26-4458-927c-180378f0b509}]
      uid: "1401745a-5c70-4c6d-bdb3-d9697e450970"
    spec:
      replicas: 1
      selector: {matchLabels: {app: web, pod-template-hash: "5668fb8679"}}
      template:
        metadata: {labels: {app: web, pod-template-hash: "5668fb8679"}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
    status: {availableReplicas: 1, fullyLabeledReplicas: 1, observedGeneration: 1, readyReplicas: 1, replicas: 1}
nodes: [n1]
answer: {outcome: drained, remaining: 0}
---
name: drain-spread-counts-cordoned-node
about: "The cordoned node still counts as a spread domain, so the replacement stays Pending despite free room."
server: v1.34.3
setup:
  - object: Node/n1
    metadata: {labels: {kubernetes.io/hostname: n1}}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Node/n2
    metadata: {labels: {kubernetes.io/hostname: n2}}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Deployment/web
    spec:
      replicas: 4
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          topologySpreadConstraints:
            - {labelSelector: {matchLabels: {app: web}}, maxSkew: 1, topologyKey: kubernetes.io/hostname, whenUnsatisfiable: DoNotSchedule}
  - object: PodDisruptionBudget/web
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
cluster:
  - object: Node/n1
    metadata: {labels: {kubernetes.io/hostname: n1}, uid: dcd17f31-7e77-4a0e-bb28-86c7585a1379}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Node/n2
    metadata: {labels: {kubernetes.io/hostname: n2}, uid: "9ebdc1c7-3c72-41f3-9bb0-ae34d3a79a8f"}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Pod/web-6fd744bf8f-8hkjg
    metadata:
      generation: 1
      labels: {app: web, pod-template-hash: "6fd744bf8f"}
      ownerReferences:
        - {name: web-6fd744bf8f, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: "042e4646-600b-4562-85d4-a7e871566975"}
      uid: "40aeaa08-5792-413f-b343-e39909f6882c"
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
      topologySpreadConstraints:
        - {labelSelector: {matchLabels: {app: web}}, maxSkew: 1, topologyKey: kubernetes.io/hostname, whenUnsatisfiable: DoNotSchedule}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Pod/web-6fd744bf8f-pw6f8
    metadata:
      generation: 1
      labels: {app: web, pod-template-hash: "6fd744bf8f"}
      ownerReferences:
        - {name: web-6fd744bf8f, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: "042e4646-600b-4562-85d4-a7e871566975"}
      uid: "3b8e8c95-c71c-4395-96dd-71a6e0ac70ec"
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      nodeName: n2
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
      topologySpreadConstraints:
        - {labelSelector: {matchLabels: {app: web}}, maxSkew: 1, topologyKey: kubernetes.io/hostname, whenUnsatisfiable: DoNotSchedule}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Pod/web-6fd744bf8f-q2wz7
    metadata:
      generation: 1
      labels: {app: web, pod-template-hash: "6fd744bf8f"}
      ownerReferences:
        - {name: web-6fd744bf8f, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: "042e4646-600b-4562-85d4-a7e871566975"}
      uid: "7c2d8b5a-61e9-492b-845b-11c793a50e4c"
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
      topologySpreadConstraints:
        - {labelSelector: {matchLabels: {app: web}}, maxSkew: 1, topologyKey: kubernetes.io/hostname, whenUnsatisfiable: DoNotSchedule}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Pod/web-6fd744bf8f-zbj6d
    metadata:
      generation: 1
      labels: {app: web, pod-template-hash: "6fd744bf8f"}
      ownerReferences:
        - {name: web-6fd744bf8f, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: "042e4646-600b-4562-85d4-a7e871566975"}
      uid: "51879ecd-db27-4b8f-a8cd-51d1533e2bee"
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      nodeName: n2
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
      topologySpreadConstraints:
        - {labelSelector: {matchLabels: {app: web}}, maxSkew: 1, topologyKey: kubernetes.io/hostname, whenUnsatisfiable: DoNotSchedule}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Deployment/web
    metadata: {annotations: {deployment.kubernetes.io/revision: "1"}, generation: 1, uid: "0c0426d7-63a5-4dd1-9a7b-b3604617c7af"}
    spec:
      progressDeadlineSeconds: 600
      replicas: 4
      revisionHistoryLimit: 10
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: "25%", maxUnavailable: "25%"}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
          topologySpreadConstraints:
            - {labelSelector: {matchLabels: {app: web}}, maxSkew: 1, topologyKey: kubernetes.io/hostname, whenUnsatisfiable: DoNotSchedule}
    status:
      availableReplicas: 4
      conditions:
        - {type: Available, reason: MinimumReplicasAvailable, status: "True"}
        - {type: Progressing, reason: NewReplicaSetAvailable, status: "True"}
      observedGeneration: 1
      readyReplicas: 4
      replicas: 4
      updatedReplicas: 4
  - object: ReplicaSet/web-6fd744bf8f
    metadata:
      annotations:
        deployment.kubernetes.io/desired-replicas: "4"
        deployment.kubernetes.io/max-replicas: "5"
        deployment.kubernetes.io/revision: "1"
      generation: 1
      labels: {app: web, pod-template-hash: "6fd744bf8f"}
      ownerReferences: [{name: web, apiVersion: apps/v1, kind: Deployment, controller: true, uid: "0c0426d7-63a5-4dd1-9a7b-b3604617c7af"}]
      uid: "042e4646-600b-4562-85d4-a7e871566975"
    spec:
      replicas: 4
      selector: {matchLabels: {app: web, pod-template-hash: "6fd744bf8f"}}
      template:
        metadata: {labels: {app: web, pod-template-hash: "6fd744bf8f"}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
          topologySpreadConstraints:
            - {labelSelector: {matchLabels: {app: web}}, maxSkew: 1, topologyKey: kubernetes.io/hostname, whenUnsatisfiable: DoNotSchedule}
    status: {availableReplicas: 4, fullyLabeledReplicas: 4, observedGeneration: 1, readyReplicas: 4, replicas: 4}
  - object: PodDisruptionBudget/web
    metadata: {generation: 1, uid: a5ff853d-3231-47ec-9bcc-0d6c551b8f1e}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
    status:
      conditions: [{type: DisruptionAllowed, observedGeneration: 1, reason: SufficientPods, status: "True"}]
      currentHealthy: 4
      desiredHealthy: 3
      disruptionsAllowed: 1
      expectedPods: 4
      observedGeneration: 1
nodes: [n1]
flags: ["--ignore-daemonsets"]
answer: {outcome: blocked, remaining: 1}
---
name: drain-prefer-no-schedule
about: "A PreferNoSchedule taint does not keep replacements away."
server: v1.34.3
setup:
  - object: Node/n1
    metadata: {labels: {kubernetes.io/hostname: n1}}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Deployment/web
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]}
  - object: Node/n2
    metadata: {labels: {kubernetes.io/hostname: n2}}
    spec: {taints: [{key: example.com/dedicated, effect: PreferNoSchedule, value: db}]}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: PodDisruptionBudget/web
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
cluster:
  - object: Node/n1
    metadata: {labels: {kubernetes.io/hostname: n1}, uid: d17bf6f8-0033-4d34-a1f1-45fc29551dfb}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Node/n2
    metadata: {labels: {kubernetes.io/hostname: n2}, uid: "0581d0c2-3947-407a-b5f3-098525068877"}
    spec: {taints: [{key: example.com/dedicated, effect: PreferNoSchedule, value: db}]}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Pod/web-6b5964ccd5-bpbv7
    metadata:
      generation: 1
      labels: {app: web, pod-template-hash: "6b5964ccd5"}
      ownerReferences:
        - {name: web-6b5964ccd5, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: e808fbf4-a3a8-4639-9b56-44f070810d53}
      uid: "06c5a14a-ccb6-4f93-8f57-b63412605402"
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Pod/web-6b5964ccd5-wmmdl
    metadata:
      generation: 1
      labels: {app: web, pod-template-hash: "6b5964ccd5"}
      ownerReferences:
        - {name: web-6b5964ccd5, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: e808fbf4-a3a8-4639-9b56-44f070810d53}
      uid: "1276c8e5-87c8-4e9e-b9f5-e264caaafb24"
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Deployment/web
    metadata: {annotations: {deployment.kubernetes.io/revision: "1"}, generation: 1, uid: "0b63e5af-58c2-40be-8f25-642de1ab8edf"}
    spec:
      progressDeadlineSeconds: 600
      replicas: 2
      revisionHistoryLimit: 10
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: "25%", maxUnavailable: "25%"}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
    status:
      availableReplicas: 2
      conditions:
        - {type: Available, reason: MinimumReplicasAvailable, status: "True"}
        - {type: Progressing, reason: NewReplicaSetAvailable, status: "True"}
      observedGeneration: 1
      readyReplicas: 2
      replicas: 2
      updatedReplicas: 2
  - object: ReplicaSet/web-6b5964ccd5
    metadata:
      annotations:
        deployment.kubernetes.io/desired-replicas: "2"
        deployment.kubernetes.io/max-replicas: "3"
        deployment.kubernetes.io/revision: "1"
      generation: 1
      labels: {app: web, pod-template-hash: "6b5964ccd5"}
      ownerReferences: [{name: web, apiVersion: apps/v1, kind: Deployment, controller: true, uid: "0b63e5af-58c2-40be-8f25-642de1ab8edf"}]
      uid: e808fbf4-a3a8-4639-9b56-44f070810d53
    spec:
      replicas: 2
      selector: {matchLabels: {app: web, pod-template-hash: "6b5964ccd5"}}
      template:
        metadata: {labels: {app: web, pod-template-hash: "6b5964ccd5"}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
    status: {availableReplicas: 2, fullyLabeledReplicas: 2, observedGeneration: 1, readyReplicas: 2, replicas: 2}
  - object: PodDisruptionBudget/web
    metadata: {generation: 1, uid: "04357021-3312-4fba-8fcd-8e2a024b556c"}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
    status:
      conditions: [{type: DisruptionAllowed, observedGeneration: 1, reason: SufficientPods, status: "True"}]
      currentHealthy: 2
      desiredHealthy: 1
      disruptionsAllowed: 1
      expectedPods: 2
      observedGeneration: 1
nodes: [n1]
flags: ["--ignore-daemonsets"]
answer: {outcome: drained, remaining: 0}
---
name: drain-init-container-too-large
about: "An init container's request decides that the replacement does not fit."
server: v1.34.3
setup:
  - object: Node/n1
    metadata: {labels: {kubernetes.io/hostname: n1}}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Deployment/web
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          initContainers: [{name: init, image: "example.com/init:1", resources: {requests: {cpu: "2"}}}]
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
  - object: Node/n2
    metadata: {labels: {kubernetes.io/hostname: n2}}
    status:
      allocatable: {cpu: "1", memory: 16Gi, pods: "110"}
      capacity: {cpu: "1", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: PodDisruptionBudget/web
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
cluster:
  - object: Node/n1
    metadata: {labels: {kubernetes.io/hostname: n1}, uid: "3b77af7a-c1ac-4112-b2ef-687bd098668e"}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Node/n2
    metadata: {labels: {kubernetes.io/hostname: n2}, uid: "2292b10d-c5f7-416a-b8f6-edeb4766deab"}
    status:
      allocatable: {cpu: "1", memory: 16Gi, pods: "110"}
      capacity: {cpu: "1", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Pod/web-7fc5d6b8d4-ggrft
    metadata:
      generation: 1
      labels: {app: web, pod-template-hash: "7fc5d6b8d4"}
      ownerReferences:
        - {name: web-7fc5d6b8d4, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: "4dcb2e76-fffa-42b8-aca8-0795c82a3f10"}
      uid: b142582e-9998-46ad-b7ce-d7c883d14223
    spec:
      initContainers: [{name: init, image: "example.com/init:1", resources: {requests: {cpu: "2"}}}]
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Pod/web-7fc5d6b8d4-l44q5
    metadata:
      generation: 1
      labels: {app: web, pod-template-hash: "7fc5d6b8d4"}
      ownerReferences:
        - {name: web-7fc5d6b8d4, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: "4dcb2e76-fffa-42b8-aca8-0795c82a3f10"}
      uid: "747405cc-b15e-473f-839b-18862f94a1b3"
    spec:
      initContainers: [{name: init, image: "example.com/init:1", resources: {requests: {cpu: "2"}}}]
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Deployment/web
    metadata: {annotations: {deployment.kubernetes.io/revision: "1"}, generation: 1, uid: "56655650-e250-45d0-8feb-6f3e28785870"}
    spec:
      progressDeadlineSeconds: 600
      replicas: 2
      revisionHistoryLimit: 10
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: "25%", maxUnavailable: "25%"}}
      template:
        metadata: {labels: {app: web}}
        spec:
          initContainers: [{name: init, image: "example.com/init:1", resources: {requests: {cpu: "2"}}}]
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
    status:
      availableReplicas: 2
      conditions:
        - {type: Available, reason: MinimumReplicasAvailable, status: "True"}
        - {type: Progressing, reason: NewReplicaSetAvailable, status: "True"}
      observedGeneration: 1
      readyReplicas: 2
      replicas: 2
      updatedReplicas: 2
  - object: ReplicaSet/web-7fc5d6b8d4
    metadata:
      annotations:
        deployment.kubernetes.io/desired-replicas: "2"
        deployment.kubernetes.io/max-replicas: "3"
        deployment.kubernetes.io/revision: "1"
      generation: 1
      labels: {app: web, pod-template-hash: "7fc5d6b8d4"}
      ownerReferences: [{name: web, apiVersion: apps/v1, kind: Deployment, controller: true, uid: "56655650-e250-45d0-8feb-6f3e28785870"}]
      uid: "4dcb2e76-fffa-42b8-aca8-0795c82a3f10"
    spec:
      replicas: 2
      selector: {matchLabels: {app: web, pod-template-hash: "7fc5d6b8d4"}}
      template:
        metadata: {labels: {app: web, pod-template-hash: "7fc5d6b8d4"}}
        spec:
          initContainers: [{name: init, image: "example.com/init:1", resources: {requests: {cpu: "2"}}}]
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
    status: {availableReplicas: 2, fullyLabeledReplicas: 2, observedGeneration: 1, readyReplicas: 2, replicas: 2}
  - object: PodDisruptionBudget/web
    metadata: {generation: 1, uid: b928fca0-4f2c-4daf-b3db-f6d1fc5c019f}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
    status:
      conditions: [{type: DisruptionAllowed, observedGeneration: 1, reason: SufficientPods, status: "True"}]
      currentHealthy: 2
      desiredHealthy: 1
      disruptionsAllowed: 1
      expectedPods: 2
      observedGeneration: 1
nodes: [n1]
flags: ["--ignore-daemonsets"]
answer: {outcome: blocked, remaining: 1}
---
name: drain-replacement-from-replicaset
about: "Replacements come from the ReplicaSet's template, not from a paused Deployment's larger one."
server: v1.34.3
setup:
  - object: Node/n1
    metadata: {labels: {kubernetes.io/hostname: n1}}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Deployment/web
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]}
  - object: Deployment/web
    spec:
      paused: true
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: app, image: "example.com/app:2", resources: {requests: {cpu: "8"}}}]}
  - object: Node/n2
    metadata: {labels: {kubernetes.io/hostname: n2}}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: PodDisruptionBudget/web
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
cluster:
  - object: Node/n1
    metadata: {labels: {kubernetes.io/hostname: n1}, uid: d2de3fc8-2f11-456c-acb5-4d2a6aa54e71}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Node/n2
    metadata: {labels: {kubernetes.io/hostname: n2}, uid: "2a11f871-0e5d-4112-ad92-3d2269d1b33e"}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Pod/web-fbd48f4b8-69jqq
    metadata:
      generation: 1
      labels: {app: web, pod-template-hash: fbd48f4b8}
      ownerReferences:
        - {name: web-fbd48f4b8, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: "1aa13c80-5025-4236-baa6-ff494ce95558"}
      uid: "8d52b188-fdee-41fb-9d1b-faf769dd68d3"
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Pod/web-fbd48f4b8-pnmdc
    metadata:
      generation: 1
      labels: {app: web, pod-template-hash: fbd48f4b8}
      ownerReferences:
        - {name: web-fbd48f4b8, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: "1aa13c80-5025-4236-baa6-ff494ce95558"}
      uid: "00135e06-102c-41ca-8ed8-b15742bd18a1"
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Deployment/web
    metadata: {annotations: {deployment.kubernetes.io/revision: "1"}, generation: 2, uid: e49e4948-b0b4-412d-b450-f874cd00e649}
    spec:
      paused: true
      progressDeadlineSeconds: 600
      replicas: 2
      revisionHistoryLimit: 10
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: "25%", maxUnavailable: "25%"}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: app, image: "example.com/app:2", resources: {requests: {cpu: "8"}}}]
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
    status:
      availableReplicas: 2
      conditions:
        - {type: Available, reason: MinimumReplicasAvailable, status: "True"}
        - {type: Progressing, reason: DeploymentPaused, status: Unknown}
      observedGeneration: 2
      readyReplicas: 2
      replicas: 2
  - object: ReplicaSet/web-fbd48f4b8
    metadata:
      annotations:
        deployment.kubernetes.io/desired-replicas: "2"
        deployment.kubernetes.io/max-replicas: "3"
        deployment.kubernetes.io/revision: "1"
      generation: 1
      labels: {app: web, pod-template-hash: fbd48f4b8}
      ownerReferences: [{name: web, apiVersion: apps/v1, kind: Deployment, controller: true, uid: e49e4948-b0b4-412d-b450-f874cd00e649}]
      uid: "1aa13c80-5025-4236-baa6-ff494ce95558"
    spec:
      replicas: 2
      selector: {matchLabels: {app: web, pod-template-hash: fbd48f4b8}}
      template:
        metadata: {labels: {app: web, pod-template-hash: fbd48f4b8}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
    status: {availableReplicas: 2, fullyLabeledReplicas: 2, observedGeneration: 1, readyReplicas: 2, replicas: 2}
  - object: PodDisruptionBudget/web
    metadata: {generation: 1, uid: "67678639-e8b0-475e-aa27-bd68ae4ea695"}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
    status:
      conditions: [{type: DisruptionAllowed, observedGeneration: 1, reason: SufficientPods, status: "True"}]
      currentHealthy: 2
      desiredHealthy: 1
      disruptionsAllowed: 1
      expectedPods: 2
      observedGeneration: 1
nodes: [n1]
flags: ["--ignore-daemonsets"]
answer: {outcome: drained, remaining: 0}
---
name: drain-bare-forced-max-unavailable
about: "Ready bare pods under maxUnavailable never leave."
server: v1.34.3
setup:
  - object: Node/n1
    metadata: {labels: {kubernetes.io/hostname: n1}}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Node/n2
    metadata: {labels: {kubernetes.io/hostname: n2}}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Pod/a
    metadata: {labels: {app: solo}}
    spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}], nodeName: n1}
  - object: Pod/b
    metadata: {labels: {app: solo}}
    spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}], nodeName: n1}
  - object: PodDisruptionBudget/solo
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: solo}}}
cluster:
  - object: Node/n1
    metadata: {labels: {kubernetes.io/hostname: n1}, uid: "1307c54a-5e09-4eef-b343-40d900f260e7"}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Node/n2
    metadata: {labels: {kubernetes.io/hostname: n2}, uid: "9fe4da81-6aa5-4d8e-8a4b-477852faf416"}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Pod/a
    metadata: {generation: 1, labels: {app: solo}, uid: cef6523c-92e5-4210-9e33-a92348549986}
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}], phase: Running}
  - object: Pod/b
    metadata: {generation: 1, labels: {app: solo}, uid: c1c3fdb7-34d2-4c7f-829d-2596fcbe813f}
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}], phase: Running}
  - object: PodDisruptionBudget/solo
    metadata: {generation: 1, uid: "6248c56c-710e-4ace-9856-00b27d1d4860"}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: solo}}}
    status:
      conditions: [{type: DisruptionAllowed, observedGeneration: 1, reason: InsufficientPods, status: "False"}]
      currentHealthy: 2
      desiredHealthy: 0
      disruptionsAllowed: 0
      expectedPods: 0
      observedGeneration: 1
nodes: [n1]
flags: ["--ignore-daemonsets", "--force"]
answer: {outcome: blocked, remaining: 2}
---
name: drain-refused-node-then-next
about: "A refusal on the first node does not stop the second node from being drained."
server: v1.34.3
setup:
  - object: Node/n1
    metadata: {labels: {kubernetes.io/hostname: n1}}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Node/n2
    metadata: {labels: {kubernetes.io/hostname: n2}}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Pod/solo
    metadata: {labels: {app: solo}}
    spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}], nodeName: n1}
  - object: Deployment/web
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          nodeSelector: {kubernetes.io/hostname: n2}
cluster:
  - object: Node/n1
    metadata: {labels: {kubernetes.io/hostname: n1}, uid: "74d4ee3a-1a04-40da-87e5-b041ef54ac23"}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Node/n2
    metadata: {labels: {kubernetes.io/hostname: n2}, uid: "5fdef573-c5c7-4688-b512-2576b0c16a50"}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Pod/solo
    metadata: {generation: 1, labels: {app: solo}, uid: "19632081-4588-4d0f-9481-2784d10702a9"}
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}], phase: Running}
  - object: Pod/web-68bf776484-6h8z9
    metadata:
      generation: 1
      labels: {app: web, pod-template-hash: "68bf776484"}
      ownerReferences:
        - {name: web-68bf776484, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: "85ed93dd-9caa-4def-ac9f-6fedfaac1a00"}
      uid: fb990185-9a8e-4626-bc7f-1527487850ca
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      nodeName: n2
      nodeSelector: {kubernetes.io/hostname: n2}
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Pod/web-68bf776484-zk4lg
    metadata:
      generation: 1
      labels: {app: web, pod-template-hash: "68bf776484"}
      ownerReferences:
        - {name: web-68bf776484, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: "85ed93dd-9caa-4def-ac9f-6fedfaac1a00"}
      uid: "4a60a09b-b4ea-4bc4-aefd-f6a1b74bda09"
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      nodeName: n2
      nodeSelector: {kubernetes.io/hostname: n2}
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Deployment/web
    metadata: {annotations: {deployment.kubernetes.io/revision: "1"}, generation: 1, uid: "8c334847-81e0-4c44-aea3-e853f2404363"}
    spec:
      progressDeadlineSeconds: 600
      replicas: 2
      revisionHistoryLimit: 10
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: "25%", maxUnavailable: "25%"}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          nodeSelector: {kubernetes.io/hostname: n2}
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
    status:
      availableReplicas: 2
      conditions:
        - {type: Available, reason: MinimumReplicasAvailable, status: "True"}
        - {type: Progressing, reason: NewReplicaSetAvailable, status: "True"}
      observedGeneration: 1
      readyReplicas: 2
      replicas: 2
      updatedReplicas: 2
  - object: ReplicaSet/web-68bf776484
    metadata:
      annotations:
        deployment.kubernetes.io/desired-replicas: "2"
        deployment.kubernetes.io/max-replicas: "3"
        deployment.kubernetes.io/revision: "1"
      generation: 1
      labels: {app: web, pod-template-hash: "68bf776484"}
      ownerReferences: [{name: web, apiVersion: apps/v1, kind: Deployment, controller: true, uid: "8c334847-81e0-4c44-aea3-e853f2404363"}]
      uid: "85ed93dd-9caa-4def-ac9f-6fedfaac1a00"
    spec:
      replicas: 2
      selector: {matchLabels: {app: web, pod-template-hash: "68bf776484"}}
      template:
        metadata: {labels: {app: web, pod-template-hash: "68bf776484"}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          nodeSelector: {kubernetes.io/hostname: n2}
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
    status: {availableReplicas: 2, fullyLabeledReplicas: 2, observedGeneration: 1, readyReplicas: 2, replicas: 2}
nodes: [n1, n2]
flags: ["--ignore-daemonsets"]
answer: {outcome: refused, remaining: 1}
---
name: drain-blocked-node-then-next
about: "After the first node times out, the second is still drained."
server: v1.34.3
setup:
  - object: Node/n1
    metadata: {labels: {kubernetes.io/hostname: n1}}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Deployment/web
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]}
  - object: Node/n2
    metadata: {labels: {kubernetes.io/hostname: n2}}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Deployment/api
    spec:
      replicas: 2
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          nodeSelector: {kubernetes.io/hostname: n2}
  - object: PodDisruptionBudget/web
    spec: {maxUnavailable: 0, selector: {matchLabels: {app: web}}}
cluster:
  - object: Node/n1
    metadata: {labels: {kubernetes.io/hostname: n1}, uid: "16c51678-8ae2-4231-9024-e77e0ce3598a"}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Node/n2
    metadata: {labels: {kubernetes.io/hostname: n2}, uid: ec778209-abe2-422a-a586-b61541438c9a}
    status:
      allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
      capacity: {cpu: "4", memory: 16Gi, pods: "110"}
      conditions: [{type: Ready, status: "True"}]
  - object: Pod/api-5fd489dfc9-k8f4m
    metadata:
      generation: 1
      labels: {app: api, pod-template-hash: "5fd489dfc9"}
      ownerReferences:
        - {name: api-5fd489dfc9, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: cabf1f7f-731f-4cdc-a76a-4b5fcc174a0d}
      uid: "050c40ae-229b-4158-8b48-7ebc14985097"
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      nodeName: n2
      nodeSelector: {kubernetes.io/hostname: n2}
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Pod/api-5fd489dfc9-m2czx
    metadata:
      generation: 1
      labels: {app: api, pod-template-hash: "5fd489dfc9"}
      ownerReferences:
        - {name: api-5fd489dfc9, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: cabf1f7f-731f-4cdc-a76a-4b5fcc174a0d}
      uid: c23fcee4-fa3a-48a1-a55b-4f6e5d1913e0
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      nodeName: n2
      nodeSelector: {kubernetes.io/hostname: n2}
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Pod/web-546568b9b9-b7m7p
    metadata:
      generation: 1
      labels: {app: web, pod-template-hash: "546568b9b9"}
      ownerReferences:
        - {name: web-546568b9b9, apiVersion: apps/v1, kind: ReplicaSet, controller: true, uid: "5cf56c71-9053-48d5-9d8f-e762dbfecb15"}
      uid: "1c1f28e9-782c-4457-a6ac-ed9f02ac7037"
    spec:
      containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
      nodeName: n1
      priority: 0
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      tolerations:
        - {key: node.kubernetes.io/not-ready, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, operator: Exists, tolerationSeconds: 300}
    status: {qosClass: Burstable, conditions: [{type: Ready, status: "True"}, {type: PodScheduled, status: "True"}], phase: Running}
  - object: Deployment/api
    metadata: {annotations: {deployment.kubernetes.io/revision: "1"}, generation: 1, uid: "1aadeaba-6f35-412e-8ecf-b3fdaba261f7"}
    spec:
      progressDeadlineSeconds: 600
      replicas: 2
      revisionHistoryLimit: 10
      selector: {matchLabels: {app: api}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: "25%", maxUnavailable: "25%"}}
      template:
        metadata: {labels: {app: api}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          nodeSelector: {kubernetes.io/hostname: n2}
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
    status:
      availableReplicas: 2
      conditions:
        - {type: Available, reason: MinimumReplicasAvailable, status: "True"}
        - {type: Progressing, reason: NewReplicaSetAvailable, status: "True"}
      observedGeneration: 1
      readyReplicas: 2
      replicas: 2
      updatedReplicas: 2
  - object: Deployment/web
    metadata: {annotations: {deployment.kubernetes.io/revision: "1"}, generation: 1, uid: c4585626-b9a0-4f26-b19c-8a097d4b413f}
    spec:
      progressDeadlineSeconds: 600
      replicas: 1
      revisionHistoryLimit: 10
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: "25%", maxUnavailable: "25%"}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
    status:
      availableReplicas: 1
      conditions:
        - {type: Available, reason: MinimumReplicasAvailable, status: "True"}
        - {type: Progressing, reason: NewReplicaSetAvailable, status: "True"}
      observedGeneration: 1
      readyReplicas: 1
      replicas: 1
      updatedReplicas: 1
  - object: ReplicaSet/api-5fd489dfc9
    metadata:
      annotations:
        deployment.kubernetes.io/desired-replicas: "2"
        deployment.kubernetes.io/max-replicas: "3"
        deployment.kubernetes.io/revision: "1"
      generation: 1
      labels: {app: api, pod-template-hash: "5fd489dfc9"}
      ownerReferences: [{name: api, apiVersion: apps/v1, kind: Deployment, controller: true, uid: "1aadeaba-6f35-412e-8ecf-b3fdaba261f7"}]
      uid: cabf1f7f-731f-4cdc-a76a-4b5fcc174a0d
    spec:
      replicas: 2
      selector: {matchLabels: {app: api, pod-template-hash: "5fd489dfc9"}}
      template:
        metadata: {labels: {app: api, pod-template-hash: "5fd489dfc9"}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          nodeSelector: {kubernetes.io/hostname: n2}
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
    status: {availableReplicas: 2, fullyLabeledReplicas: 2, observedGeneration: 1, readyReplicas: 2, replicas: 2}
  - object: ReplicaSet/web-546568b9b9
    metadata:
      annotations:
        deployment.kubernetes.io/desired-replicas: "1"
        deployment.kubernetes.io/max-replicas: "2"
        deployment.kubernetes.io/revision: "1"
      generation: 1
      labels: {app: web, pod-template-hash: "546568b9b9"}
      ownerReferences: [{name: web, apiVersion: apps/v1, kind: Deployment, controller: true, uid: c4585626-b9a0-4f26-b19c-8a097d4b413f}]
      uid: "5cf56c71-9053-48d5-9d8f-e762dbfecb15"
    spec:
      replicas: 1
      selector: {matchLabels: {app: web, pod-template-hash: "546568b9b9"}}
      template:
        metadata: {labels: {app: web, pod-template-hash: "546568b9b9"}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
    status: {availableReplicas: 1, fullyLabeledReplicas: 1, observedGeneration: 1, readyReplicas: 1, replicas: 1}
  - object: PodDisruptionBudget/web
    metadata: {generation: 1, uid: c970718a-de6f-41c8-b3b9-a2aca5fe2b1e}
    spec: {maxUnavailable: 0, selector: {matchLabels: {app: web}}}
    status:
      conditions: [{type: DisruptionAllowed, observedGeneration: 1, reason: InsufficientPods, status: "False"}]
      currentHealthy: 1
      desiredHealthy: 1
      disruptionsAllowed: 0
      expectedPods: 1
      observedGeneration: 1
nodes: [n1, n2]
flags: ["--ignore-daemonsets"]
answer: {outcome: blocked, remaining: 1}
