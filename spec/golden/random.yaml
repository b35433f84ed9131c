---
name: random-disruption-1-3
about: "Drawn at random."
server: v1.34.3
requests:
  - create: ReplicationController/web
    spec:
      replicas: 4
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
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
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
  - create: Pod/web-3
    metadata:
      labels: {app: web, team: shop}
      ownerReferences: [{name: web, apiVersion: v1, kind: ReplicationController, controller: true}]
    spec: {containers: [{name: c, image: app}], nodeName: n1}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/web-3
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: PodDisruptionBudget/budget-0
    spec: {minAvailable: 2, selector: {matchLabels: {team: shop}}, unhealthyPodEvictionPolicy: IfHealthyBudget}
    answer: {code: 201}
  - create: PodDisruptionBudget/budget-1
    spec: {minAvailable: 2, selector: {}}
    answer: {code: 201}
  - get: PodDisruptionBudget/budget-0
    answer: {code: 200, currentHealthy: 4, desiredHealthy: 2, disruptionsAllowed: 2, expectedPods: 4}
  - get: PodDisruptionBudget/budget-1
    answer: {code: 200, currentHealthy: 4, desiredHealthy: 2, disruptionsAllowed: 2, expectedPods: 4}
  - evict: Pod/web-1
    answer: {code: 500, message: "This pod has more than one PodDisruptionBudget, which the eviction subresource does not support."}
  - evict: Pod/web-2
    answer: {code: 500, message: "This pod has more than one PodDisruptionBudget, which the eviction subresource does not support."}
  - evict: Pod/web-3
    answer: {code: 500, message: "This pod has more than one PodDisruptionBudget, which the eviction subresource does not support."}
  - evict: Pod/web-0
    answer: {code: 500, message: "This pod has more than one PodDisruptionBudget, which the eviction subresource does not support."}
  - get: PodDisruptionBudget/budget-0
    answer: {code: 200, currentHealthy: 4, desiredHealthy: 2, disruptionsAllowed: 2, expectedPods: 4}
  - get: PodDisruptionBudget/budget-1
    answer: {code: 200, currentHealthy: 4, desiredHealthy: 2, disruptionsAllowed: 2, expectedPods: 4}
---
name: random-disruption-1-23
about: "Drawn at random."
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
name: random-disruption-1-43
about: "Drawn at random."
server: v1.34.3
requests:
  - create: StatefulSet/web
    spec:
      replicas: 4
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
  - create: Pod/web-2
    metadata: {labels: {app: web, team: shop}, ownerReferences: [{name: web, apiVersion: apps/v1, kind: StatefulSet, controller: true}]}
    spec: {containers: [{name: c, image: app}], nodeName: n1}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/web-2
    subresource: status
    status: {conditions: [{type: Ready, status: "False"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: PodDisruptionBudget/budget-0
    spec: {maxUnavailable: 0, selector: {matchLabels: {app: web}}, unhealthyPodEvictionPolicy: IfHealthyBudget}
    answer: {code: 201}
  - get: PodDisruptionBudget/budget-0
    answer: {code: 200, currentHealthy: 1, desiredHealthy: 4, disruptionsAllowed: 0, expectedPods: 4}
  - evict: Pod/web-2
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget budget-0 needs 4 healthy pods and has 1 currently"]
  - evict: Pod/web-0
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget budget-0 needs 4 healthy pods and has 1 currently"]
  - evict: Pod/web-1
    answer: {code: 201}
  - get: PodDisruptionBudget/budget-0
    answer: {code: 200, currentHealthy: 1, desiredHealthy: 4, disruptionsAllowed: 0, expectedPods: 4}
---
name: random-disruption-1-63
about: "Drawn at random."
server: v1.34.3
requests:
  - create: ReplicationController/web
    spec:
      replicas: 5
      selector: {app: web, team: shop}
      template: {metadata: {labels: {app: web, team: shop}}, spec: {containers: [{name: c, image: app}]}}
    answer: {code: 201}
  - create: Pod/web-0
    metadata:
      labels: {app: web, team: shop}
      ownerReferences: [{name: web, apiVersion: v1, kind: ReplicationController, controller: true}]
    spec: {containers: [{name: c, image: app}], nodeName: n1}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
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
  - create: Pod/web-3
    metadata:
      labels: {app: web, team: shop}
      ownerReferences: [{name: web, apiVersion: v1, kind: ReplicationController, controller: true}]
    spec: {containers: [{name: c, image: app}], nodeName: n1}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/web-3
    subresource: status
    status: {conditions: [{type: Ready, status: "False"}], phase: Failed}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/web-4
    metadata:
      labels: {app: web, team: shop}
      ownerReferences: [{name: web, apiVersion: v1, kind: ReplicationController, controller: true}]
    spec: {containers: [{name: c, image: app}], nodeName: n1}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/web-4
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: PodDisruptionBudget/budget-0
    spec: {minAvailable: "50%", selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - get: PodDisruptionBudget/budget-0
    answer: {code: 200, currentHealthy: 3, desiredHealthy: 3, disruptionsAllowed: 0, expectedPods: 5}
  - evict: Pod/web-3
    answer: {code: 201}
  - evict: Pod/web-0
    answer: {code: 201}
  - evict: Pod/web-4
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget budget-0 needs 3 healthy pods and has 3 currently"]
  - evict: Pod/web-2
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget budget-0 needs 3 healthy pods and has 3 currently"]
  - get: PodDisruptionBudget/budget-0
    answer: {code: 200, currentHealthy: 3, desiredHealthy: 3, disruptionsAllowed: 0, expectedPods: 5}
---
name: random-disruption-1-83
about: "Drawn at random."
server: v1.34.3
requests:
  - create: ReplicationController/web
    spec:
      replicas: 1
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
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: PodDisruptionBudget/budget-0
    spec: {maxUnavailable: 0, selector: {}, unhealthyPodEvictionPolicy: IfHealthyBudget}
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
name: random-disruption-1-103
about: "Drawn at random."
server: v1.34.3
requests:
  - create: ReplicationController/web
    spec:
      replicas: 4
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
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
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
  - create: PodDisruptionBudget/budget-0
    spec: {maxUnavailable: "25%", selector: {matchLabels: {app: web}}, unhealthyPodEvictionPolicy: IfHealthyBudget}
    answer: {code: 201}
  - get: PodDisruptionBudget/budget-0
    answer: {code: 200, currentHealthy: 2, desiredHealthy: 3, disruptionsAllowed: 0, expectedPods: 4}
  - evict: Pod/web-2
    answer: {code: 201}
  - evict: Pod/web-0
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget budget-0 needs 3 healthy pods and has 2 currently"]
  - evict: Pod/web-1
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget budget-0 needs 3 healthy pods and has 2 currently"]
  - get: PodDisruptionBudget/budget-0
    answer: {code: 200, currentHealthy: 2, desiredHealthy: 3, disruptionsAllowed: 0, expectedPods: 4}
---
name: random-disruption-1-123
about: "Drawn at random."
server: v1.34.3
requests:
  - create: ReplicationController/web
    spec:
      replicas: 4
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
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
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
  - create: PodDisruptionBudget/budget-0
    spec: {maxUnavailable: "25%", selector: {}}
    answer: {code: 201}
  - get: PodDisruptionBudget/budget-0
    answer: {code: 200, currentHealthy: 2, desiredHealthy: 3, disruptionsAllowed: 0, expectedPods: 4}
  - evict: Pod/web-0
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget budget-0 needs 3 healthy pods and has 2 currently"]
  - evict: Pod/web-1
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget budget-0 needs 3 healthy pods and has 2 currently"]
  - get: PodDisruptionBudget/budget-0
    answer: {code: 200, currentHealthy: 2, desiredHealthy: 3, disruptionsAllowed: 0, expectedPods: 4}
---
name: random-disruption-1-143
about: "Drawn at random."
server: v1.34.3
requests:
  - create: ReplicationController/web
    spec:
      replicas: 3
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
  - create: PodDisruptionBudget/budget-0
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - get: PodDisruptionBudget/budget-0
    answer: {code: 200, currentHealthy: 1, desiredHealthy: 2, disruptionsAllowed: 0, expectedPods: 3}
  - evict: Pod/web-0
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget budget-0 needs 2 healthy pods and has 1 currently"]
  - evict: Pod/web-1
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget budget-0 needs 2 healthy pods and has 1 currently"]
  - get: PodDisruptionBudget/budget-0
    answer: {code: 200, currentHealthy: 1, desiredHealthy: 2, disruptionsAllowed: 0, expectedPods: 3}
---
name: random-disruption-1-163
about: "Drawn at random."
server: v1.34.3
requests:
  - create: Pod/web-0
    metadata: {labels: {app: web, team: shop}}
    spec: {containers: [{name: c, image: app}], nodeName: n1}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/web-0
    subresource: status
    status: {conditions: [{type: Ready, status: "False"}], phase: Running}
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
  - create: Pod/web-3
    metadata: {labels: {app: web, team: shop}}
    spec: {containers: [{name: c, image: app}], nodeName: n1}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/web-3
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/web-4
    metadata: {labels: {app: web, team: shop}}
    spec: {containers: [{name: c, image: app}], nodeName: n1}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/web-4
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: PodDisruptionBudget/budget-0
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - create: PodDisruptionBudget/budget-1
    spec: {maxUnavailable: 3, selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - get: PodDisruptionBudget/budget-0
    answer: {code: 200, currentHealthy: 3, desiredHealthy: 1, disruptionsAllowed: 2, expectedPods: 5}
  - get: PodDisruptionBudget/budget-1
    answer: {code: 200, currentHealthy: 3, desiredHealthy: 0, disruptionsAllowed: 0, expectedPods: 0}
  - evict: Pod/web-1
    answer: {code: 500, message: "This pod has more than one PodDisruptionBudget, which the eviction subresource does not support."}
  - evict: Pod/web-4
    answer: {code: 500, message: "This pod has more than one PodDisruptionBudget, which the eviction subresource does not support."}
  - evict: Pod/web-0
    answer: {code: 500, message: "This pod has more than one PodDisruptionBudget, which the eviction subresource does not support."}
  - evict: Pod/web-2
    answer: {code: 201}
  - get: PodDisruptionBudget/budget-0
    answer: {code: 200, currentHealthy: 3, desiredHealthy: 1, disruptionsAllowed: 2, expectedPods: 5}
  - get: PodDisruptionBudget/budget-1
    answer: {code: 200, currentHealthy: 3, desiredHealthy: 0, disruptionsAllowed: 0, expectedPods: 0}
---
name: random-disruption-1-183
about: "Drawn at random."
server: v1.34.3
requests:
  - create: ReplicaSet/web
    spec:
      replicas: 2
      selector: {matchLabels: {app: web, team: shop}}
      template: {metadata: {labels: {app: web, team: shop}}, spec: {containers: [{name: c, image: app}]}}
    answer: {code: 201}
  - create: Pod/web-0
    metadata: {labels: {app: web, team: shop}, ownerReferences: [{name: web, apiVersion: apps/v1, kind: ReplicaSet, controller: true}]}
    spec: {containers: [{name: c, image: app}], nodeName: n1}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/web-0
    subresource: status
    status: {conditions: [{type: Ready, status: "False"}], phase: Running}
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
  - create: PodDisruptionBudget/budget-0
    spec: {maxUnavailable: "50%", selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - create: PodDisruptionBudget/budget-1
    spec: {minAvailable: 1, selector: {}, unhealthyPodEvictionPolicy: IfHealthyBudget}
    answer: {code: 201}
  - get: PodDisruptionBudget/budget-0
    answer: {code: 200, currentHealthy: 2, desiredHealthy: 1, disruptionsAllowed: 1, expectedPods: 2}
  - get: PodDisruptionBudget/budget-1
    answer: {code: 200, currentHealthy: 2, desiredHealthy: 1, disruptionsAllowed: 1, expectedPods: 3}
  - evict: Pod/web-0
    answer: {code: 500, message: "This pod has more than one PodDisruptionBudget, which the eviction subresource does not support."}
  - evict: Pod/web-1
    answer: {code: 500, message: "This pod has more than one PodDisruptionBudget, which the eviction subresource does not support."}
  - evict: Pod/web-2
    answer: {code: 500, message: "This pod has more than one PodDisruptionBudget, which the eviction subresource does not support."}
  - get: PodDisruptionBudget/budget-0
    answer: {code: 200, currentHealthy: 2, desiredHealthy: 1, disruptionsAllowed: 1, expectedPods: 2}
  - get: PodDisruptionBudget/budget-1
    answer: {code: 200, currentHealthy: 2, desiredHealthy: 1, disruptionsAllowed: 1, expectedPods: 3}
---
name: random-disruption-1-203
about: "Drawn at random."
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
    status: {conditions: [{type: Ready, status: "False"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/web-1
    metadata: {labels: {app: web, team: shop}, ownerReferences: [{name: web, apiVersion: apps/v1, kind: ReplicaSet, controller: true}]}
    spec: {containers: [{name: c, image: app}], nodeName: n1}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - create: PodDisruptionBudget/budget-0
    spec: {minAvailable: 2, selector: {}}
    answer: {code: 201}
  - get: PodDisruptionBudget/budget-0
    answer: {code: 200, currentHealthy: 0, desiredHealthy: 2, disruptionsAllowed: 0, expectedPods: 2}
  - evict: Pod/web-0
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget budget-0 needs 2 healthy pods and has 0 currently"]
  - evict: Pod/web-1
    answer: {code: 201}
  - get: PodDisruptionBudget/budget-0
    answer: {code: 200, currentHealthy: 0, desiredHealthy: 2, disruptionsAllowed: 0, expectedPods: 2}
---
name: random-disruption-1-223
about: "Drawn at random."
server: v1.34.3
requests:
  - create: StatefulSet/web
    spec:
      replicas: 2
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
  - create: PodDisruptionBudget/budget-0
    spec: {maxUnavailable: "100%", selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - get: PodDisruptionBudget/budget-0
    answer: {code: 200, currentHealthy: 2, desiredHealthy: 0, disruptionsAllowed: 2, expectedPods: 2}
  - evict: Pod/web-0
    answer: {code: 201}
  - evict: Pod/web-1
    answer: {code: 201}
  - get: PodDisruptionBudget/budget-0
    answer: {code: 200, currentHealthy: 0, desiredHealthy: 0, disruptionsAllowed: 0, expectedPods: 2}
---
name: random-disruption-1-243
about: "Drawn at random."
server: v1.34.3
requests:
  - create: ReplicationController/web
    spec:
      replicas: 4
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
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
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
  - create: Pod/web-3
    metadata:
      labels: {app: web, team: shop}
      ownerReferences: [{name: web, apiVersion: v1, kind: ReplicationController, controller: true}]
    spec: {containers: [{name: c, image: app}], nodeName: n1}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/web-3
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: ReplicationController/db
    spec:
      replicas: 4
      selector: {app: db, team: shop}
      template: {metadata: {labels: {app: db, team: shop}}, spec: {containers: [{name: c, image: app}]}}
    answer: {code: 201}
  - create: Pod/db-0
    metadata: {labels: {app: db, team: shop}, ownerReferences: [{name: db, apiVersion: v1, kind: ReplicationController, controller: true}]}
    spec: {containers: [{name: c, image: app}], nodeName: n1}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/db-0
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/db-1
    metadata: {labels: {app: db, team: shop}, ownerReferences: [{name: db, apiVersion: v1, kind: ReplicationController, controller: true}]}
    spec: {containers: [{name: c, image: app}], nodeName: n1}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/db-1
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/db-2
    metadata: {labels: {app: db, team: shop}, ownerReferences: [{name: db, apiVersion: v1, kind: ReplicationController, controller: true}]}
    spec: {containers: [{name: c, image: app}], nodeName: n1}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/db-2
    subresource: status
    status: {conditions: [{type: Ready, status: "False"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/db-3
    metadata: {labels: {app: db, team: shop}, ownerReferences: [{name: db, apiVersion: v1, kind: ReplicationController, controller: true}]}
    spec: {containers: [{name: c, image: app}], nodeName: n1}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/db-3
    subresource: status
    status: {conditions: [{type: Ready, status: "False"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: PodDisruptionBudget/budget-0
    spec: {maxUnavailable: "50%", selector: {}}
    answer: {code: 201}
  - get: PodDisruptionBudget/budget-0
    answer: {code: 200, currentHealthy: 6, desiredHealthy: 4, disruptionsAllowed: 2, expectedPods: 8}
  - evict: Pod/web-2
    answer: {code: 201}
  - evict: Pod/web-1
    answer: {code: 201}
  - evict: Pod/web-0
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget budget-0 needs 4 healthy pods and has 4 currently"]
  - evict: Pod/db-0
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget budget-0 needs 4 healthy pods and has 4 currently"]
  - get: PodDisruptionBudget/budget-0
    answer: {code: 200, currentHealthy: 4, desiredHealthy: 4, disruptionsAllowed: 0, expectedPods: 8}
---
name: random-disruption-1-263
about: "Drawn at random."
server: v1.34.3
requests:
  - create: ReplicaSet/web
    spec:
      replicas: 2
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
  - create: ReplicationController/db
    spec:
      replicas: 1
      selector: {app: db, team: shop}
      template: {metadata: {labels: {app: db, team: shop}}, spec: {containers: [{name: c, image: app}]}}
    answer: {code: 201}
  - create: Pod/db-0
    metadata: {labels: {app: db, team: shop}, ownerReferences: [{name: db, apiVersion: v1, kind: ReplicationController, controller: true}]}
    spec: {containers: [{name: c, image: app}], nodeName: n1}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/db-0
    subresource: status
    status: {conditions: [{type: Ready, status: "False"}], phase: Failed}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: PodDisruptionBudget/budget-0
    spec: {maxUnavailable: 1, selector: {matchLabels: {team: shop}}, unhealthyPodEvictionPolicy: AlwaysAllow}
    answer: {code: 201}
  - get: PodDisruptionBudget/budget-0
    answer: {code: 200, currentHealthy: 2, desiredHealthy: 2, disruptionsAllowed: 0, expectedPods: 3}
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
  - evict: Pod/db-0
    answer: {code: 201}
  - get: PodDisruptionBudget/budget-0
    answer: {code: 200, currentHealthy: 2, desiredHealthy: 1, disruptionsAllowed: 1, expectedPods: 2}
---
name: random-disruption-1-283
about: "Drawn at random."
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
    status: {conditions: [{type: Ready, status: "False"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/web-3
    metadata: {labels: {app: web, team: shop}}
    spec: {containers: [{name: c, image: app}], nodeName: n1}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/web-3
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/web-4
    metadata: {labels: {app: web, team: shop}}
    spec: {containers: [{name: c, image: app}], nodeName: n1}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/web-4
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: StatefulSet/db
    spec:
      replicas: 1
      selector: {matchLabels: {app: db, team: shop}}
      template: {metadata: {labels: {app: db, team: shop}}, spec: {containers: [{name: c, image: app}]}}
    answer: {code: 201}
  - create: Pod/db-0
    metadata: {labels: {app: db, team: shop}, ownerReferences: [{name: db, apiVersion: apps/v1, kind: StatefulSet, controller: true}]}
    spec: {containers: [{name: c, image: app}], nodeName: n1}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/db-0
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: PodDisruptionBudget/budget-0
    spec: {minAvailable: 0, selector: {matchLabels: {app: web}}, unhealthyPodEvictionPolicy: IfHealthyBudget}
    answer: {code: 201}
  - get: PodDisruptionBudget/budget-0
    answer: {code: 200, currentHealthy: 4, desiredHealthy: 0, disruptionsAllowed: 4, expectedPods: 5}
  - evict: Pod/web-4
    answer: {code: 201}
  - evict: Pod/web-1
    answer: {code: 201}
  - evict: Pod/web-3
    answer: {code: 201}
  - evict: Pod/db-0
    answer: {code: 201}
  - get: PodDisruptionBudget/budget-0
    answer: {code: 200, currentHealthy: 1, desiredHealthy: 0, disruptionsAllowed: 1, expectedPods: 5}
---
name: random-disruption-1-303
about: "Drawn at random."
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
    status: {conditions: [{type: Ready, status: "False"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: PodDisruptionBudget/budget-0
    spec: {maxUnavailable: 2, selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - get: PodDisruptionBudget/budget-0
    answer: {code: 200, currentHealthy: 0, desiredHealthy: 0, disruptionsAllowed: 0, expectedPods: 1}
  - evict: Pod/web-0
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget budget-0 needs 0 healthy pods and has 0 currently"]
  - get: PodDisruptionBudget/budget-0
    answer: {code: 200, currentHealthy: 0, desiredHealthy: 0, disruptionsAllowed: 0, expectedPods: 1}
---
name: random-disruption-1-323
about: "Drawn at random."
server: v1.34.3
requests:
  - create: StatefulSet/web
    spec:
      replicas: 1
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
  - create: StatefulSet/db
    spec:
      replicas: 4
      selector: {matchLabels: {app: db, team: shop}}
      template: {metadata: {labels: {app: db, team: shop}}, spec: {containers: [{name: c, image: app}]}}
    answer: {code: 201}
  - create: Pod/db-0
    metadata: {labels: {app: db, team: shop}, ownerReferences: [{name: db, apiVersion: apps/v1, kind: StatefulSet, controller: true}]}
    spec: {containers: [{name: c, image: app}], nodeName: n1}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/db-0
    subresource: status
    status: {conditions: [{type: Ready, status: "False"}], phase: Failed}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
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
    status: {conditions: [{type: Ready, status: "False"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/db-3
    metadata: {labels: {app: db, team: shop}, ownerReferences: [{name: db, apiVersion: apps/v1, kind: StatefulSet, controller: true}]}
    spec: {containers: [{name: c, image: app}], nodeName: n1}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/db-3
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: PodDisruptionBudget/budget-0
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - get: PodDisruptionBudget/budget-0
    answer: {code: 200, currentHealthy: 2, desiredHealthy: 0, disruptionsAllowed: 2, expectedPods: 1}
  - evict: Pod/web-1
    answer: {code: 201}
  - evict: Pod/db-2
    answer: {code: 201}
  - evict: Pod/db-0
    answer: {code: 201}
  - evict: Pod/db-1
    answer: {code: 201}
  - get: PodDisruptionBudget/budget-0
    answer: {code: 200, currentHealthy: 1, desiredHealthy: 0, disruptionsAllowed: 1, expectedPods: 1}
---
name: random-disruption-1-343
about: "Drawn at random."
server: v1.34.3
requests:
  - create: ReplicationController/web
    spec:
      replicas: 4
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
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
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
    status: {conditions: [{type: Ready, status: "False"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: StatefulSet/db
    spec:
      replicas: 2
      selector: {matchLabels: {app: db, team: shop}}
      template: {metadata: {labels: {app: db, team: shop}}, spec: {containers: [{name: c, image: app}]}}
    answer: {code: 201}
  - create: Pod/db-0
    metadata: {labels: {app: db, team: shop}, ownerReferences: [{name: db, apiVersion: apps/v1, kind: StatefulSet, controller: true}]}
    spec: {containers: [{name: c, image: app}], nodeName: n1}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/db-0
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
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
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - get: PodDisruptionBudget/budget-0
    answer: {code: 200, currentHealthy: 2, desiredHealthy: 3, disruptionsAllowed: 0, expectedPods: 4}
  - evict: Pod/web-2
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget budget-0 needs 3 healthy pods and has 2 currently"]
  - evict: Pod/db-1
    answer: {code: 201}
  - evict: Pod/web-1
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget budget-0 needs 3 healthy pods and has 2 currently"]
  - evict: Pod/web-0
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget budget-0 needs 3 healthy pods and has 2 currently"]
  - get: PodDisruptionBudget/budget-0
    answer: {code: 200, currentHealthy: 2, desiredHealthy: 3, disruptionsAllowed: 0, expectedPods: 4}
---
name: random-disruption-1-363
about: "Drawn at random."
server: v1.34.3
requests:
  - create: ReplicationController/web
    spec:
      replicas: 3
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
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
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
  - create: PodDisruptionBudget/budget-0
    spec: {maxUnavailable: 1, selector: {}, unhealthyPodEvictionPolicy: IfHealthyBudget}
    answer: {code: 201}
  - get: PodDisruptionBudget/budget-0
    answer: {code: 200, currentHealthy: 3, desiredHealthy: 2, disruptionsAllowed: 1, expectedPods: 3}
  - evict: Pod/web-1
    answer: {code: 201}
  - evict: Pod/web-0
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget budget-0 needs 2 healthy pods and has 2 currently"]
  - evict: Pod/web-2
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget budget-0 needs 2 healthy pods and has 2 currently"]
  - get: PodDisruptionBudget/budget-0
    answer: {code: 200, currentHealthy: 2, desiredHealthy: 2, disruptionsAllowed: 0, expectedPods: 3}
---
name: random-disruption-1-383
about: "Drawn at random."
server: v1.34.3
requests:
  - create: ReplicaSet/web
    spec:
      replicas: 4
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
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: PodDisruptionBudget/budget-0
    spec: {minAvailable: "100%", selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - get: PodDisruptionBudget/budget-0
    answer: {code: 200, currentHealthy: 4, desiredHealthy: 4, disruptionsAllowed: 0, expectedPods: 4}
  - evict: Pod/web-3
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget budget-0 needs 4 healthy pods and has 4 currently"]
  - evict: Pod/web-0
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget budget-0 needs 4 healthy pods and has 4 currently"]
  - evict: Pod/web-2
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget budget-0 needs 4 healthy pods and has 4 currently"]
  - evict: Pod/web-1
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget budget-0 needs 4 healthy pods and has 4 currently"]
  - get: PodDisruptionBudget/budget-0
    answer: {code: 200, currentHealthy: 4, desiredHealthy: 4, disruptionsAllowed: 0, expectedPods: 4}
---
name: random-disruption-1-403
about: "Drawn at random."
server: v1.34.3
requests:
  - create: ReplicationController/web
    spec:
      replicas: 3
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
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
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
  - create: PodDisruptionBudget/budget-0
    spec: {minAvailable: "50%", selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - get: PodDisruptionBudget/budget-0
    answer: {code: 200, currentHealthy: 2, desiredHealthy: 2, disruptionsAllowed: 0, expectedPods: 3}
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
    answer: {code: 200, currentHealthy: 2, desiredHealthy: 2, disruptionsAllowed: 0, expectedPods: 3}
---
name: random-disruption-1-423
about: "Drawn at random."
server: v1.34.3
requests:
  - create: ReplicaSet/web
    spec:
      replicas: 2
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
    status: {conditions: [{type: Ready, status: "False"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: PodDisruptionBudget/budget-0
    spec: {maxUnavailable: "67%", selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - get: PodDisruptionBudget/budget-0
    answer: {code: 200, currentHealthy: 1, desiredHealthy: 0, disruptionsAllowed: 1, expectedPods: 2}
  - evict: Pod/web-0
    answer: {code: 201}
  - evict: Pod/web-1
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget budget-0 needs 0 healthy pods and has 0 currently"]
  - get: PodDisruptionBudget/budget-0
    answer: {code: 200, currentHealthy: 0, desiredHealthy: 0, disruptionsAllowed: 0, expectedPods: 2}
---
name: random-disruption-1-443
about: "Drawn at random."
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
name: random-disruption-1-463
about: "Drawn at random."
server: v1.34.3
requests:
  - create: ReplicaSet/web
    spec:
      replicas: 3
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
  - create: ReplicaSet/db
    spec:
      replicas: 1
      selector: {matchLabels: {app: db, team: shop}}
      template: {metadata: {labels: {app: db, team: shop}}, spec: {containers: [{name: c, image: app}]}}
    answer: {code: 201}
  - create: Pod/db-0
    metadata: {labels: {app: db, team: shop}, ownerReferences: [{name: db, apiVersion: apps/v1, kind: ReplicaSet, controller: true}]}
    spec: {containers: [{name: c, image: app}], nodeName: n1}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/db-0
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: PodDisruptionBudget/budget-0
    spec: {maxUnavailable: "67%", selector: {matchExpressions: [{key: app, operator: NotIn, values: [web]}]}}
    answer: {code: 201}
  - get: PodDisruptionBudget/budget-0
    answer: {code: 200, currentHealthy: 1, desiredHealthy: 0, disruptionsAllowed: 1, expectedPods: 1}
  - evict: Pod/db-0
    answer: {code: 201}
  - evict: Pod/web-0
    answer: {code: 201}
  - get: PodDisruptionBudget/budget-0
    answer: {code: 200, currentHealthy: 0, desiredHealthy: 0, disruptionsAllowed: 0, expectedPods: 1}
---
name: random-disruption-1-483
about: "Drawn at random."
server: v1.34.3
requests:
  - create: StatefulSet/web
    spec:
      replicas: 4
      selector: {matchLabels: {app: web, team: shop}}
      template: {metadata: {labels: {app: web, team: shop}}, spec: {containers: [{name: c, image: app}]}}
    answer: {code: 201}
  - create: Pod/web-0
    metadata: {labels: {app: web, team: shop}, ownerReferences: [{name: web, apiVersion: apps/v1, kind: StatefulSet, controller: true}]}
    spec: {containers: [{name: c, image: app}], nodeName: n1}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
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
    status: {conditions: [{type: Ready, status: "False"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/web-3
    metadata: {labels: {app: web, team: shop}, ownerReferences: [{name: web, apiVersion: apps/v1, kind: StatefulSet, controller: true}]}
    spec: {containers: [{name: c, image: app}], nodeName: n1}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/web-3
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: PodDisruptionBudget/budget-0
    spec: {minAvailable: "67%", selector: {matchLabels: {team: shop}}}
    answer: {code: 201}
  - get: PodDisruptionBudget/budget-0
    answer: {code: 200, currentHealthy: 2, desiredHealthy: 3, disruptionsAllowed: 0, expectedPods: 4}
  - evict: Pod/web-2
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget budget-0 needs 3 healthy pods and has 2 currently"]
  - evict: Pod/web-0
    answer: {code: 201}
  - evict: Pod/web-1
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget budget-0 needs 3 healthy pods and has 2 currently"]
  - evict: Pod/web-3
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget budget-0 needs 3 healthy pods and has 2 currently"]
  - get: PodDisruptionBudget/budget-0
    answer: {code: 200, currentHealthy: 2, desiredHealthy: 3, disruptionsAllowed: 0, expectedPods: 4}
