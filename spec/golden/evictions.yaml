---
name: budget-sync-fails-unready-pod
about: "Under a budget that never computed, an unready pod is refused by default and evicted under AlwaysAllow."
server: v1.34.3
requests:
  - create: Job/job
    spec: {parallelism: 1, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: c, image: x}], restartPolicy: Never}}}
    answer: {code: 201}
  - create: Pod/a
    metadata: {labels: {app: web}, ownerReferences: [{name: job, apiVersion: batch/v1, kind: Job, controller: true}]}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/a
    subresource: status
    status: {conditions: [{type: Ready, status: "False"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: PodDisruptionBudget/web
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - evict: Pod/a
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget web is still being processed by the server."]
  - patch: PodDisruptionBudget/web
    spec: {unhealthyPodEvictionPolicy: AlwaysAllow}
    answer: {code: 200}
  - evict: Pod/a
    answer: {code: 201}
---
name: budget-unready-budget-met-default
about: "With the policy unset, an unready pod may go when the budget is exactly met, and a ready one may not."
server: v1.34.3
requests:
  - create: Pod/a
    metadata: {labels: {app: web}}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/a
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/b
    metadata: {labels: {app: web}}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/b
    subresource: status
    status: {conditions: [{type: Ready, status: "False"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: PodDisruptionBudget/web
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 1, desiredHealthy: 1, disruptionsAllowed: 0, expectedPods: 2}
  - evict: Pod/a
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget web needs 1 healthy pods and has 1 currently"]
  - evict: Pod/b
    answer: {code: 201}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 1, desiredHealthy: 1, disruptionsAllowed: 0, expectedPods: 2}
---
name: budget-unready-budget-short-default
about: "With the policy unset, an unready pod may not go when the budget is short."
server: v1.34.3
requests:
  - create: Pod/a
    metadata: {labels: {app: web}}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/a
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/b
    metadata: {labels: {app: web}}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/b
    subresource: status
    status: {conditions: [{type: Ready, status: "False"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: PodDisruptionBudget/web
    spec: {minAvailable: 2, selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 1, desiredHealthy: 2, disruptionsAllowed: 0, expectedPods: 2}
  - evict: Pod/a
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget web needs 2 healthy pods and has 1 currently"]
  - evict: Pod/b
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget web needs 2 healthy pods and has 1 currently"]
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 1, desiredHealthy: 2, disruptionsAllowed: 0, expectedPods: 2}
---
name: budget-unready-budget-met-if-healthy
about: "With the policy IfHealthyBudget, an unready pod may go when the budget is exactly met, and a ready one may not."
server: v1.34.3
requests:
  - create: Pod/a
    metadata: {labels: {app: web}}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/a
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/b
    metadata: {labels: {app: web}}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/b
    subresource: status
    status: {conditions: [{type: Ready, status: "False"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: PodDisruptionBudget/web
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}, unhealthyPodEvictionPolicy: IfHealthyBudget}
    answer: {code: 201}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 1, desiredHealthy: 1, disruptionsAllowed: 0, expectedPods: 2}
  - evict: Pod/a
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget web needs 1 healthy pods and has 1 currently"]
  - evict: Pod/b
    answer: {code: 201}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 1, desiredHealthy: 1, disruptionsAllowed: 0, expectedPods: 2}
---
name: budget-unready-budget-short-if-healthy
about: "With the policy IfHealthyBudget, an unready pod may not go when the budget is short."
server: v1.34.3
requests:
  - create: Pod/a
    metadata: {labels: {app: web}}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/a
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/b
    metadata: {labels: {app: web}}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/b
    subresource: status
    status: {conditions: [{type: Ready, status: "False"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: PodDisruptionBudget/web
    spec: {minAvailable: 2, selector: {matchLabels: {app: web}}, unhealthyPodEvictionPolicy: IfHealthyBudget}
    answer: {code: 201}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 1, desiredHealthy: 2, disruptionsAllowed: 0, expectedPods: 2}
  - evict: Pod/a
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget web needs 2 healthy pods and has 1 currently"]
  - evict: Pod/b
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget web needs 2 healthy pods and has 1 currently"]
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 1, desiredHealthy: 2, disruptionsAllowed: 0, expectedPods: 2}
---
name: budget-unready-budget-met-always
about: "With the policy AlwaysAllow, an unready pod may go when the budget is exactly met, and a ready one may not."
server: v1.34.3
requests:
  - create: Pod/a
    metadata: {labels: {app: web}}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/a
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/b
    metadata: {labels: {app: web}}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/b
    subresource: status
    status: {conditions: [{type: Ready, status: "False"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: PodDisruptionBudget/web
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}, unhealthyPodEvictionPolicy: AlwaysAllow}
    answer: {code: 201}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 1, desiredHealthy: 1, disruptionsAllowed: 0, expectedPods: 2}
  - evict: Pod/a
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget web needs 1 healthy pods and has 1 currently"]
  - evict: Pod/b
    answer: {code: 201}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 1, desiredHealthy: 1, disruptionsAllowed: 0, expectedPods: 2}
---
name: budget-unready-budget-short-always
about: "With the policy AlwaysAllow, an unready pod may go when the budget is short."
server: v1.34.3
allot: |
  budget web when labels.app == "web" {
    min available 2
    evict unhealthy always
  }
requests:
  - create: Pod/a
    metadata: {labels: {app: web}}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/a
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/b
    metadata: {labels: {app: web}}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/b
    subresource: status
    status: {conditions: [{type: Ready, status: "False"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: PodDisruptionBudget/web
    spec: {minAvailable: 2, selector: {matchLabels: {app: web}}, unhealthyPodEvictionPolicy: AlwaysAllow}
    answer: {code: 201}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 1, desiredHealthy: 2, disruptionsAllowed: 0, expectedPods: 2}
  - evict: Pod/a
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget web needs 2 healthy pods and has 1 currently"]
  - evict: Pod/b
    answer: {code: 201}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 1, desiredHealthy: 2, disruptionsAllowed: 0, expectedPods: 2}
---
name: budget-unready-desired-zero
about: "With desiredHealthy 0 and no ready pod, an unready pod is refused by default."
server: v1.34.3
requests:
  - create: Pod/a
    metadata: {labels: {app: web}}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/a
    subresource: status
    status: {conditions: [{type: Ready, status: "False"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: PodDisruptionBudget/web
    spec: {minAvailable: 0, selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 0, desiredHealthy: 0, disruptionsAllowed: 0, expectedPods: 1}
  - evict: Pod/a
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget web needs 0 healthy pods and has 0 currently"]
---
name: budget-unready-single-replica-max-one
about: "The only replica, when unready, is refused under maxUnavailable 1 although it could go when ready."
server: v1.34.3
requests:
  - create: ReplicaSet/rs
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: c, image: x}]}}
    answer: {code: 201}
  - create: Pod/a
    metadata: {labels: {app: web}, ownerReferences: [{name: rs, apiVersion: apps/v1, kind: ReplicaSet, controller: true}]}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/a
    subresource: status
    status: {conditions: [{type: Ready, status: "False"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: PodDisruptionBudget/web
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 0, desiredHealthy: 0, disruptionsAllowed: 0, expectedPods: 1}
  - evict: Pod/a
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget web needs 0 healthy pods and has 0 currently"]
  - patch: Pod/a
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - evict: Pod/a
    answer: {code: 201}
---
name: budget-unready-desired-zero-with-ready-peer
about: "With desiredHealthy 0, unready pods may go only while a ready pod remains."
server: v1.34.3
requests:
  - create: Pod/a
    metadata: {labels: {app: web}}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/a
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/b
    metadata: {labels: {app: web}}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/b
    subresource: status
    status: {conditions: [{type: Ready, status: "False"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/c
    metadata: {labels: {app: web}}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/c
    subresource: status
    status: {conditions: [{type: Ready, status: "False"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/d
    metadata: {labels: {app: web}}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/d
    subresource: status
    status: {conditions: [{type: Ready, status: "False"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: PodDisruptionBudget/web
    spec: {minAvailable: 0, selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - evict: Pod/b
    answer: {code: 201}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 1, desiredHealthy: 0, disruptionsAllowed: 1, expectedPods: 4}
  - evict: Pod/c
    answer: {code: 201}
  - evict: Pod/a
    answer: {code: 201}
  - evict: Pod/d
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget web needs 0 healthy pods and has 0 currently"]
---
name: budget-unready-desired-zero-always
about: "AlwaysAllow evicts an unready pod when desiredHealthy is 0."
server: v1.34.3
requests:
  - create: Pod/a
    metadata: {labels: {app: web}}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/a
    subresource: status
    status: {conditions: [{type: Ready, status: "False"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: PodDisruptionBudget/web
    spec: {minAvailable: 0, selector: {matchLabels: {app: web}}, unhealthyPodEvictionPolicy: AlwaysAllow}
    answer: {code: 201}
  - evict: Pod/a
    answer: {code: 201}
---
name: budget-unready-does-not-spend
about: "Evicting unready pods leaves the allowance for ready ones untouched."
server: v1.34.3
requests:
  - create: Pod/a
    metadata: {labels: {app: web}}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/a
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/b
    metadata: {labels: {app: web}}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/b
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/c
    metadata: {labels: {app: web}}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/c
    subresource: status
    status: {conditions: [{type: Ready, status: "False"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/d
    metadata: {labels: {app: web}}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/d
    subresource: status
    status: {conditions: [{type: Ready, status: "False"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: PodDisruptionBudget/web
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - evict: Pod/c
    answer: {code: 201}
  - evict: Pod/d
    answer: {code: 201}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 2, desiredHealthy: 1, disruptionsAllowed: 1, expectedPods: 4}
  - evict: Pod/a
    answer: {code: 201}
  - evict: Pod/b
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget web needs 1 healthy pods and has 1 currently"]
---
name: budget-running-without-ready-condition
about: "A Running pod with no Ready condition is unready."
server: v1.34.3
requests:
  - create: Pod/a
    metadata: {labels: {app: web}}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/a
    subresource: status
    status: {phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: PodDisruptionBudget/web
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 0, desiredHealthy: 1, disruptionsAllowed: 0, expectedPods: 1}
  - evict: Pod/a
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget web needs 1 healthy pods and has 0 currently"]
---
name: budget-phase-pending
about: "A Pending pod is evicted whatever the budget says."
server: v1.34.3
requests:
  - create: Pod/a
    metadata: {labels: {app: web}}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/b
    metadata: {labels: {app: web}}
    spec: {containers: [{name: c, image: x}]}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - create: PodDisruptionBudget/web
    spec: {minAvailable: 5, selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 0, desiredHealthy: 5, disruptionsAllowed: 0, expectedPods: 2}
  - evict: Pod/a
    answer: {code: 201}
  - evict: Pod/b
    answer: {code: 201}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 0, desiredHealthy: 5, disruptionsAllowed: 0, expectedPods: 1}
---
name: budget-phase-finished
about: "Succeeded and Failed pods count as expected under an integer minAvailable, and eviction removes them at once."
server: v1.34.3
requests:
  - create: Pod/a
    metadata: {labels: {app: web}}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/a
    subresource: status
    status: {phase: Succeeded}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/b
    metadata: {labels: {app: web}}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/b
    subresource: status
    status: {phase: Failed}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: PodDisruptionBudget/web
    spec: {minAvailable: 5, selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 0, desiredHealthy: 5, disruptionsAllowed: 0, expectedPods: 2}
  - evict: Pod/a
    answer: {code: 201}
  - evict: Pod/b
    answer: {code: 201}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 0, desiredHealthy: 5, disruptionsAllowed: 0, expectedPods: 0}
  - evict: Pod/a
    answer: {code: 404, message: 'pods "a" not found'}
---
name: budget-phase-unknown
about: "A pod in phase Unknown is subject to the budget."
server: v1.34.3
requests:
  - create: Pod/a
    metadata: {labels: {app: web}}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/a
    subresource: status
    status: {phase: Unknown}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: PodDisruptionBudget/web
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 0, desiredHealthy: 1, disruptionsAllowed: 0, expectedPods: 1}
  - evict: Pod/a
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget web needs 1 healthy pods and has 0 currently"]
---
name: budget-ready-condition-ignores-phase
about: "Pending and Succeeded pods with Ready true count as healthy yet bypass the budget."
server: v1.34.3
requests:
  - create: Pod/a
    metadata: {labels: {app: web}}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/a
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Pending}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/b
    metadata: {labels: {app: web}}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/b
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Succeeded}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: PodDisruptionBudget/web
    spec: {minAvailable: 2, selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 2, desiredHealthy: 2, disruptionsAllowed: 0, expectedPods: 2}
  - evict: Pod/a
    answer: {code: 201}
  - evict: Pod/b
    answer: {code: 201}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 0, desiredHealthy: 2, disruptionsAllowed: 0, expectedPods: 1}
---
name: budget-overlap-refuses
about: "A Running pod under two budgets gets a 500 even when both allow the eviction."
server: v1.34.3
requests:
  - create: Pod/a
    metadata: {labels: {app: web}}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/a
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/b
    metadata: {labels: {app: web}}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/b
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: PodDisruptionBudget/web
    spec: {minAvailable: 0, selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - create: PodDisruptionBudget/second
    spec: {minAvailable: 0, selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 2, desiredHealthy: 0, disruptionsAllowed: 2, expectedPods: 2}
  - get: PodDisruptionBudget/second
    answer: {code: 200, currentHealthy: 2, desiredHealthy: 0, disruptionsAllowed: 2, expectedPods: 2}
  - evict: Pod/a
    answer: {code: 500, message: "This pod has more than one PodDisruptionBudget, which the eviction subresource does not support."}
  - delete: PodDisruptionBudget/second
    answer: {code: 200}
  - evict: Pod/a
    answer: {code: 201}
---
name: budget-overlap-unready-always
about: "Two AlwaysAllow budgets still give a 500 for an unready pod."
server: v1.34.3
requests:
  - create: Pod/a
    metadata: {labels: {app: web}}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/a
    subresource: status
    status: {conditions: [{type: Ready, status: "False"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: PodDisruptionBudget/web
    spec: {minAvailable: 0, selector: {matchLabels: {app: web}}, unhealthyPodEvictionPolicy: AlwaysAllow}
    answer: {code: 201}
  - create: PodDisruptionBudget/second
    spec: {minAvailable: 0, selector: {matchLabels: {app: web}}, unhealthyPodEvictionPolicy: AlwaysAllow}
    answer: {code: 201}
  - evict: Pod/a
    answer: {code: 500, message: "This pod has more than one PodDisruptionBudget, which the eviction subresource does not support."}
---
name: budget-overlap-pending-and-finished
about: "Pending and finished pods are evicted despite two budgets."
server: v1.34.3
requests:
  - create: Pod/a
    metadata: {labels: {app: web}}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/b
    metadata: {labels: {app: web}}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/b
    subresource: status
    status: {phase: Failed}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: PodDisruptionBudget/web
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - create: PodDisruptionBudget/second
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - evict: Pod/a
    answer: {code: 201}
  - evict: Pod/b
    answer: {code: 201}
---
name: budget-overlap-empty-selector
about: "An empty selector overlaps every other budget, and only the shared pod gets the 500."
server: v1.34.3
requests:
  - create: Pod/a
    metadata: {labels: {app: web}}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/a
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/b
    metadata: {labels: {app: db}}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/b
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: PodDisruptionBudget/web
    spec: {minAvailable: 0, selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - create: PodDisruptionBudget/all
    spec: {minAvailable: 1, selector: {}}
    answer: {code: 201}
  - get: PodDisruptionBudget/all
    answer: {code: 200, currentHealthy: 2, desiredHealthy: 1, disruptionsAllowed: 1, expectedPods: 2}
  - evict: Pod/a
    answer: {code: 500, message: "This pod has more than one PodDisruptionBudget, which the eviction subresource does not support."}
  - evict: Pod/b
    answer: {code: 201}
  - get: PodDisruptionBudget/all
    answer: {code: 200, currentHealthy: 1, desiredHealthy: 1, disruptionsAllowed: 0, expectedPods: 2}
---
name: budget-overlap-null-selector
about: "A budget with a null selector overlaps nothing."
server: v1.34.3
requests:
  - create: Pod/a
    metadata: {labels: {app: web}}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/a
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: PodDisruptionBudget/web
    spec: {minAvailable: 0, selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - create: PodDisruptionBudget/none
    spec: {minAvailable: 9}
    answer: {code: 201}
  - evict: Pod/a
    answer: {code: 201}
---
name: budget-evict-without-budget
about: "A pod under no budget is evicted, and an unknown pod is not found."
server: v1.34.3
requests:
  - create: Pod/a
    metadata: {labels: {app: web}}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/a
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - evict: Pod/a
    answer: {code: 201}
  - evict: Pod/nobody
    answer: {code: 404, message: 'pods "nobody" not found'}
---
name: budget-evict-bound-terminates
about: "An evicted bound pod stays as terminating, still expected but not healthy, and can be evicted again."
server: v1.34.3
requests:
  - create: Pod/a
    metadata: {labels: {app: web}}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/a
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/b
    metadata: {labels: {app: web}}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/b
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: PodDisruptionBudget/web
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - evict: Pod/a
    answer: {code: 201}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 1, desiredHealthy: 1, disruptionsAllowed: 0, expectedPods: 2}
  - evict: Pod/a
    answer: {code: 201}
  - evict: Pod/b
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget web needs 1 healthy pods and has 1 currently"]
  - delete: Pod/a
    answer: {code: 200}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 1, desiredHealthy: 1, disruptionsAllowed: 0, expectedPods: 1}
---
name: budget-evict-unbound-vanishes
about: "An evicted pod without a node is gone at once."
server: v1.34.3
requests:
  - create: Pod/a
    metadata: {labels: {app: web}}
    spec: {containers: [{name: c, image: x}]}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/a
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/b
    metadata: {labels: {app: web}}
    spec: {containers: [{name: c, image: x}]}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/b
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: PodDisruptionBudget/web
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - evict: Pod/a
    answer: {code: 201}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 1, desiredHealthy: 1, disruptionsAllowed: 0, expectedPods: 1}
  - evict: Pod/a
    answer: {code: 404, message: 'pods "a" not found'}
  - evict: Pod/b
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget web needs 1 healthy pods and has 1 currently"]
---
name: budget-evict-zero-grace-vanishes
about: "An evicted bound pod with a grace period of 0 is gone at once."
server: v1.34.3
requests:
  - create: Pod/a
    metadata: {labels: {app: web}}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 0}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/a
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/b
    metadata: {labels: {app: web}}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 0}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/b
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: PodDisruptionBudget/web
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - evict: Pod/a
    answer: {code: 201}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 1, desiredHealthy: 1, disruptionsAllowed: 0, expectedPods: 1}
  - evict: Pod/a
    answer: {code: 404, message: 'pods "a" not found'}
---
name: budget-evict-finalizer-holds
about: "A finalizer keeps an evicted pod without a node expected but not healthy."
server: v1.34.3
requests:
  - create: Pod/a
    metadata: {finalizers: [example.com/hold], labels: {app: web}}
    spec: {containers: [{name: c, image: x}]}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/a
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/b
    metadata: {labels: {app: web}}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/b
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: PodDisruptionBudget/web
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - evict: Pod/a
    answer: {code: 201}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 1, desiredHealthy: 1, disruptionsAllowed: 0, expectedPods: 2}
  - evict: Pod/a
    answer: {code: 201}
  - patch: Pod/a
    metadata: {finalizers: null}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 1, desiredHealthy: 1, disruptionsAllowed: 0, expectedPods: 1}
---
name: budget-evict-name-still-taken
about: "A terminating pod's name cannot be reused until it is gone."
server: v1.34.3
requests:
  - create: Pod/a
    metadata: {labels: {app: web}}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/a
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - evict: Pod/a
    answer: {code: 201}
  - create: Pod/a
    metadata: {labels: {app: web}}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 409, message: 'object is being deleted: pods "a" already exists'}
  - delete: Pod/a
    answer: {code: 200}
  - create: Pod/a
    metadata: {labels: {app: web}}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
---
name: budget-quota-terminating-still-counts
about: "An evicted pod still holds its quota while it terminates."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {count/pods: "5", pods: "1", requests.cpu: "1"}}
    answer: {code: 201}
requests:
  - create: Pod/a
    metadata: {labels: {app: web}}
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 600m}}}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: 600m}}]}
  - patch: Pod/a
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: Burstable, containers: [{name: c, requests: {cpu: 600m}}]}
  - evict: Pod/a
    answer: {code: 201}
  - get: ResourceQuota/q
    answer: {code: 200, used: {count/pods: "1", pods: "1", requests.cpu: 600m}}
  - create: Pod/b
    metadata: {labels: {app: web}}
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 600m}}}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer:
      code: 403
      message: 'pods "b" is forbidden: exceeded quota: q, requested: pods=1,requests.cpu=600m, used: pods=1,requests.cpu=600m, limited: pods=1,requests.cpu=1'
  - delete: Pod/a
    answer: {code: 200}
  - get: ResourceQuota/q
    answer: {code: 200, used: {count/pods: "0", pods: "0", requests.cpu: "0"}}
  - create: Pod/b
    metadata: {labels: {app: web}}
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 600m}}}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: 600m}}]}
---
name: budget-quota-unbound-freed
about: "An evicted pod without a node frees its quota at once."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {pods: "1", requests.cpu: "1"}}
    answer: {code: 201}
requests:
  - create: Pod/a
    metadata: {labels: {app: web}}
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 600m}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: 600m}}]}
  - patch: Pod/a
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: Burstable, containers: [{name: c, requests: {cpu: 600m}}]}
  - evict: Pod/a
    answer: {code: 201}
  - get: ResourceQuota/q
    answer: {code: 200, used: {pods: "0", requests.cpu: "0"}}
  - create: Pod/b
    metadata: {labels: {app: web}}
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 600m}}}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: 600m}}]}
---
name: budget-quota-terminating-then-finished
about: "A terminating pod frees pods and compute quota once it reaches a final phase, but not count/pods."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {count/pods: "5", pods: "1", requests.cpu: "1"}}
    answer: {code: 201}
requests:
  - create: Pod/a
    metadata: {labels: {app: web}}
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 600m}}}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: 600m}}]}
  - patch: Pod/a
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: Burstable, containers: [{name: c, requests: {cpu: 600m}}]}
  - evict: Pod/a
    answer: {code: 201}
  - patch: Pod/a
    subresource: status
    status: {phase: Failed}
    answer: {code: 200, qosClass: Burstable, containers: [{name: c, requests: {cpu: 600m}}]}
  - get: ResourceQuota/q
    answer: {code: 200, used: {count/pods: "1", pods: "0", requests.cpu: "0"}}
  - create: Pod/b
    metadata: {labels: {app: web}}
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 600m}}}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: 600m}}]}
  - get: ResourceQuota/q
    answer: {code: 200, used: {count/pods: "2", pods: "1", requests.cpu: 600m}}
---
name: budget-quota-counts-budgets
about: "Budgets are limited by count/poddisruptionbudgets.policy."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {count/poddisruptionbudgets.policy: "1"}}
    answer: {code: 201}
  - create: PodDisruptionBudget/web
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - create: PodDisruptionBudget/second
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
    answer:
      code: 403
      message: 'poddisruptionbudgets.policy "second" is forbidden: exceeded quota: q, requested: count/poddisruptionbudgets.policy=1, used: count/poddisruptionbudgets.policy=1, limited: count/poddisruptionbudgets.policy=1'
requests:
  - get: ResourceQuota/q
    answer: {code: 200, used: {count/poddisruptionbudgets.policy: "1"}}
---
name: budget-delete-bypasses
about: "A plain delete ignores the budget and uses up its allowance."
server: v1.34.3
requests:
  - create: ReplicaSet/rs
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: c, image: x}]}}
    answer: {code: 201}
  - create: Pod/a
    metadata: {labels: {app: web}, ownerReferences: [{name: rs, apiVersion: apps/v1, kind: ReplicaSet, controller: true}]}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/a
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/b
    metadata: {labels: {app: web}, ownerReferences: [{name: rs, apiVersion: apps/v1, kind: ReplicaSet, controller: true}]}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/b
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/c
    metadata: {labels: {app: web}, ownerReferences: [{name: rs, apiVersion: apps/v1, kind: ReplicaSet, controller: true}]}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/c
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: PodDisruptionBudget/web
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - delete: Pod/a
    answer: {code: 200}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 2, desiredHealthy: 2, disruptionsAllowed: 0, expectedPods: 3}
  - evict: Pod/b
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget web needs 2 healthy pods and has 2 currently"]
  - delete: Pod/b
    answer: {code: 200}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 1, desiredHealthy: 2, disruptionsAllowed: 0, expectedPods: 3}
---
name: budget-budget-deleted
about: "Deleting the budget frees its pods."
server: v1.34.3
requests:
  - create: Pod/a
    metadata: {labels: {app: web}}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/a
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: PodDisruptionBudget/web
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - evict: Pod/a
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget web needs 1 healthy pods and has 1 currently"]
  - delete: PodDisruptionBudget/web
    answer: {code: 200}
  - evict: Pod/a
    answer: {code: 201}
---
name: budget-overlap-recounted
about: "A pod's event refreshes only one of the budgets that select it; once both are looked at again, both have lost the pod."
server: v1.34.3
recount: true
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x}]}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/a
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: PodDisruptionBudget/first
    spec: {minAvailable: 1, selector: {}}
    answer: {code: 201}
  - create: PodDisruptionBudget/second
    spec: {minAvailable: 1, selector: {}}
    answer: {code: 201}
  - delete: Pod/a
    answer: {code: 200}
  - get: PodDisruptionBudget/first
    answer: {code: 200, currentHealthy: 0, desiredHealthy: 1, disruptionsAllowed: 0, expectedPods: 0}
  - get: PodDisruptionBudget/second
    answer: {code: 200, currentHealthy: 0, desiredHealthy: 1, disruptionsAllowed: 0, expectedPods: 0}
