---
name: stale-after-resize-down
about: "Shrinking a pod that reports no container status frees nothing until a recount."
server: v1.34.3
differs: "The server's usage lags until its next recount. allot gives the recounted usage at once."
policy:
  - create: ResourceQuota/q
    spec: {hard: {requests.cpu: "1"}}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "1"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: "1"}}]}
  - patch: Pod/a
    subresource: resize
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 200m}}}]}
    answer: {code: 200, qosClass: Burstable, containers: [{name: c, requests: {cpu: 200m}}]}
  - get: ResourceQuota/q
    answer: {code: 200, used: {requests.cpu: "1"}}
  - create: Pod/b
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 800m}}}]}
    answer:
      code: 403
      message: 'pods "b" is forbidden: exceeded quota: q, requested: requests.cpu=800m, used: requests.cpu=1, limited: requests.cpu=1'
  - patch: ResourceQuota/q
    spec: {hard: {pods: "9"}}
    answer: {code: 200}
  - get: ResourceQuota/q
    answer: {code: 200, used: {pods: "1", requests.cpu: 200m}}
  - create: Pod/b
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 800m}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: 800m}}]}
---
name: stale-after-pod-revived
about: "A status update that revives a finished pod is neither checked nor charged until a recount."
server: v1.34.3
differs: "The server's usage lags until its next recount. allot gives the recounted usage at once."
policy:
  - create: ResourceQuota/q
    spec: {hard: {pods: "1"}}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x}]}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/a
    subresource: status
    status: {phase: Failed}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/b
    spec: {containers: [{name: c, image: x}]}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/a
    subresource: status
    status: {phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - get: ResourceQuota/q
    answer: {code: 200, used: {pods: "1"}}
  - patch: ResourceQuota/q
    spec: {hard: {count/pods: "9"}}
    answer: {code: 200}
  - get: ResourceQuota/q
    answer: {code: 200, used: {count/pods: "2", pods: "2"}}
---
name: stale-after-ports-removed
about: "Removing ports from a NodePort service frees nothing until a recount."
server: v1.34.3
differs: "The server's usage lags until its next recount. allot gives the recounted usage at once."
policy:
  - create: ResourceQuota/q
    spec: {hard: {services.nodeports: "3"}}
    answer: {code: 201}
requests:
  - create: Service/a
    spec: {type: NodePort, ports: [{name: p0, port: 80}, {name: p1, port: 81}, {name: p2, port: 82}]}
    answer: {code: 201}
  - patch: Service/a
    spec: {ports: [{name: p0, port: 80}]}
    answer: {code: 200}
  - get: ResourceQuota/q
    answer: {code: 200, used: {services.nodeports: "3"}}
  - create: Service/b
    spec: {type: NodePort, ports: [{name: p0, port: 80}]}
    answer:
      code: 403
      message: 'services "b" is forbidden: exceeded quota: q, requested: services.nodeports=1, used: services.nodeports=3, limited: services.nodeports=3'
  - patch: ResourceQuota/q
    spec: {hard: {services: "9"}}
    answer: {code: 200}
  - get: ResourceQuota/q
    answer: {code: 200, used: {services: "1", services.nodeports: "1"}}
---
name: stale-after-selector-change
about: "Changing only the selector leaves the old usage in force until a recount."
server: v1.34.3
differs: "The server's usage lags until its next recount. allot gives the recounted usage at once."
policy:
  - create: ResourceQuota/q
    spec: {hard: {pods: "1"}, scopeSelector: {matchExpressions: [{scopeName: BestEffort, operator: Exists}]}}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x}]}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: ResourceQuota/q
    spec: {scopeSelector: {matchExpressions: [{scopeName: NotBestEffort, operator: Exists}]}}
    answer: {code: 200}
  - get: ResourceQuota/q
    answer: {code: 200, used: {pods: "1"}}
  - create: Pod/b
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "1"}}}]}
    answer: {code: 403, message: 'pods "b" is forbidden: exceeded quota: q, requested: pods=1, used: pods=1, limited: pods=1'}
  - patch: ResourceQuota/q
    spec: {hard: {count/pods: "9"}}
    answer: {code: 200}
  - get: ResourceQuota/q
    answer: {code: 200, used: {count/pods: "0", pods: "0"}}
---
name: stale-until-tracked-delete
about: "Stale usage survives creates and untracked deletes, and is corrected when a pod is deleted."
server: v1.34.3
differs: "The server's usage lags until its next recount. allot gives the recounted usage at once."
policy:
  - create: ResourceQuota/q
    spec: {hard: {requests.cpu: "1"}}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "1"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: "1"}}]}
  - patch: Pod/a
    subresource: resize
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 200m}}}]}
    answer: {code: 200, qosClass: Burstable, containers: [{name: c, requests: {cpu: 200m}}]}
  - create: ConfigMap/x
    answer: {code: 201}
  - delete: ConfigMap/x
    answer: {code: 200}
  - get: ResourceQuota/q
    answer: {code: 200, used: {requests.cpu: "1"}}
  - create: Pod/b
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "0"}}}]}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c, requests: {cpu: "0"}}]}
  - get: ResourceQuota/q
    answer: {code: 200, used: {requests.cpu: "1"}}
  - delete: Pod/b
    answer: {code: 200}
  - get: ResourceQuota/q
    answer: {code: 200, used: {requests.cpu: 200m}}
---
name: priority-value-not-a-label
about: "A selector value that is not a valid label value is accepted in the quota and then fails pod creation with a 500."
server: v1.34.3
differs: "The server fails with an internal error. allot takes the value to match no class."
policy:
  - create: ResourceQuota/q
    spec: {hard: {pods: "5"}, scopeSelector: {matchExpressions: [{scopeName: PriorityClass, operator: In, values: ["not valid"]}]}}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x}]}
    answer:
      code: 500
      message: 'error matching scopes of quota q, err: error on matching scope {PriorityClass In [not valid]}: failed to parse and convert selector: values[0][PriorityClass]: Invalid value: "not valid": a valid label must be an empty string or consist of alphanumeric characters, ''-'', ''_'' or ''.'', and must start and end with an alphanumeric character (e.g. ''MyValue'',  or ''my_value'',  or ''12345'', regex used for validation is ''(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])?'')'
  - create: ConfigMap/b
    answer: {code: 201}
---
name: huge-decimal-values
about: "Decimal amounts beyond 64 bits are accepted, and those past the exa suffix lose their magnitude when printed."
server: v1.34.3
differs: "The server drops the magnitude when it prints. allot keeps the amount exact."
requests:
  - create: Pod/p0
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: "9223372036854775807"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: "9223372036854775807"}}]}
  - create: Pod/p1
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: "9223372036854775808"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: "9223372036854775808"}}]}
  - create: Pod/p2
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: "10E"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: "10E"}}]}
  - create: Pod/p3
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: "999E"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: "999E"}}]}
  - create: Pod/p4
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: "1000E"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: "1"}}]}
  - create: Pod/p5
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: "1e21"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: "1e21"}}]}
  - create: Pod/p6
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: "1e30"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: "1e30"}}]}
  - create: Pod/p7
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: "123456789012345678901234"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: "123456789012345678901234"}}]}
  - create: Pod/p8
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: "1000000000000000000000"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: "1"}}]}
---
name: limit-range-coarse-above-milli-range
about: "Past about nine peta-units a LimitRange compares whole units rounded up instead of thousandths."
server: v1.34.3
differs: "The server's comparison loses precision. allot compares exactly."
policy:
  - create: LimitRange/lr
    spec: {limits: [{type: Container, min: {memory: 900m}, default: {memory: 1Gi}}]}
    answer: {code: 201, limits: [{type: Container, min: {memory: 900m}, default: {memory: 1Gi}, defaultRequest: {memory: 1Gi}}]}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: 100m}, limits: {memory: 9P}}}]}
    answer: {code: 403, message: 'pods "a" is forbidden: minimum memory usage per Container is 900m, but request is 100m'}
  - create: Pod/b
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: 100m}, limits: {memory: 10P}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: 100m}, limits: {memory: 10P}}]}
---
name: limit-range-overflowing-values
about: "A LimitRange compares through 64-bit integers, so amounts that overflow can slip under a maximum."
server: v1.34.3
differs: "The server's comparison overflows. allot compares exactly."
policy:
  - create: LimitRange/lr
    spec: {limits: [{type: Container, max: {memory: 1Gi}}]}
    answer: {code: 201, limits: [{type: Container, max: {memory: 1Gi}, default: {memory: 1Gi}, defaultRequest: {memory: 1Gi}}]}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: 1Mi}, limits: {memory: "9E"}}}]}
    answer: {code: 403, message: 'pods "a" is forbidden: maximum memory usage per Container is 1Gi, but limit is 9E'}
  - create: Pod/b
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: 1Mi}, limits: {memory: "10E"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: 1Mi}, limits: {memory: "10E"}}]}
  - create: Pod/c
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: 1Mi}, limits: {memory: "8Ei"}}}]}
    answer: {code: 403, message: 'pods "c" is forbidden: maximum memory usage per Container is 1Gi, but limit is 9223372036854775807'}
  - create: Pod/d
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: 1Mi}, limits: {memory: "18446744073709551617"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: 1Mi}, limits: {memory: "18446744073709551617"}}]}
  - create: Pod/e
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: 1Mi}, limits: {memory: "1e30"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: 1Mi}, limits: {memory: "1e30"}}]}
  - create: Pod/f
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: 1Mi}, limits: {memory: "9223372036854775808"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: 1Mi}, limits: {memory: "9223372036854775808"}}]}
---
name: message-precedes-storage
about: "A refusal prints an amount as first parsed, so 1000E is refused yet shown as 1."
server: v1.34.3
differs: "The server drops the magnitude when it prints. allot keeps the amount exact."
policy:
  - create: ResourceQuota/q
    spec: {hard: {requests.memory: "1"}}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: 1.953125Ki}}}]}
    answer:
      code: 403
      message: 'pods "a" is forbidden: exceeded quota: q, requested: requests.memory=2000, used: requests.memory=0, limited: requests.memory=1'
  - create: Pod/b
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: "1000E"}}}]}
    answer:
      code: 403
      message: 'pods "b" is forbidden: exceeded quota: q, requested: requests.memory=1, used: requests.memory=0, limited: requests.memory=1'
  - create: Pod/c
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: "8Ei"}}}]}
    answer:
      code: 403
      message: 'pods "c" is forbidden: exceeded quota: q, requested: requests.memory=9223372036854775807, used: requests.memory=0, limited: requests.memory=1'
  - create: Pod/d
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: "1e2"}}}]}
    answer:
      code: 403
      message: 'pods "d" is forbidden: exceeded quota: q, requested: requests.memory=100, used: requests.memory=0, limited: requests.memory=1'
---
name: equal-hard-keeps-old-spelling
about: "Respelling a hard limit with the same value leaves the old spelling in refusals until some hard value changes."
server: v1.34.3
differs: "The server's spelling lags until a value changes. allot uses the latest."
policy:
  - create: ResourceQuota/q
    spec: {hard: {requests.memory: 1Gi}}
    answer: {code: 201}
requests:
  - patch: ResourceQuota/q
    spec: {hard: {requests.memory: "1073741824"}}
    answer: {code: 200}
  - create: Pod/a
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: 2Gi}}}]}
    answer:
      code: 403
      message: 'pods "a" is forbidden: exceeded quota: q, requested: requests.memory=2Gi, used: requests.memory=0, limited: requests.memory=1Gi'
  - patch: ResourceQuota/q
    spec: {hard: {pods: "5"}}
    answer: {code: 200}
  - create: Pod/b
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: 2Gi}}}]}
    answer:
      code: 403
      message: 'pods "b" is forbidden: exceeded quota: q, requested: requests.memory=2Gi, used: requests.memory=0, limited: requests.memory=1073741824'
---
name: stale-after-name-conflict
about: "A create that fails with a name conflict stays charged until a recount."
server: v1.34.3
differs: "The server's usage lags until its next recount. allot gives the recounted usage at once."
allot: |
  quota q { pods <= 2 }
policy:
  - create: ResourceQuota/q
    spec: {hard: {pods: "2"}}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x}]}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/a
    spec: {containers: [{name: c, image: x}]}
    answer: {code: 409, message: 'pods "a" already exists'}
  - get: ResourceQuota/q
    answer: {code: 200, used: {pods: "2"}}
  - create: Pod/b
    spec: {containers: [{name: c, image: x}]}
    answer: {code: 403, message: 'pods "b" is forbidden: exceeded quota: q, requested: pods=1, used: pods=2, limited: pods=2'}
  - patch: ResourceQuota/q
    spec: {hard: {count/pods: "9"}}
    answer: {code: 200}
  - get: ResourceQuota/q
    answer: {code: 200, used: {count/pods: "1", pods: "1"}}
---
name: budget-sync-fails-after-success
about: "When a working budget starts to fail it keeps its old counts, with disruptionsAllowed 0."
server: v1.34.3
differs: "The server keeps the counts from before the failure. allot keeps no history, and gives those of a budget that never worked."
requests:
  - create: ReplicaSet/rs
    spec:
      replicas: 2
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
  - create: Job/job
    spec: {parallelism: 1, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: c, image: x}], restartPolicy: Never}}}
    answer: {code: 201}
  - create: PodDisruptionBudget/web
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 2, desiredHealthy: 1, disruptionsAllowed: 1, expectedPods: 2}
  - create: Pod/j
    metadata: {labels: {app: web}, ownerReferences: [{name: job, apiVersion: batch/v1, kind: Job, controller: true}]}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 2, desiredHealthy: 1, disruptionsAllowed: 0, expectedPods: 2}
  - evict: Pod/a
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget web needs 1 healthy pods and has 2 currently"]
---
name: budget-sync-fails-stale-counts-admit-unready
about: "A failing budget's old counts still let an unready pod be evicted."
server: v1.34.3
differs: "The server keeps the counts from before the failure. allot keeps no history, and gives those of a budget that never worked."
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
    status: {conditions: [{type: Ready, status: "False"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: Job/job
    spec: {parallelism: 1, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: c, image: x}], restartPolicy: Never}}}
    answer: {code: 201}
  - create: PodDisruptionBudget/web
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - create: Pod/j
    metadata: {labels: {app: web}, ownerReferences: [{name: job, apiVersion: batch/v1, kind: Job, controller: true}]}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 2, desiredHealthy: 2, disruptionsAllowed: 0, expectedPods: 3}
  - evict: Pod/c
    answer: {code: 201}
  - evict: Pod/a
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget web needs 2 healthy pods and has 2 currently"]
---
name: budget-owner-scale-is-stale-until-pod-event
about: "Changing an owner's replicas alone does not refresh the budget; the next pod change does."
server: v1.34.3
differs: "The server's status is stale until a matching pod changes. allot gives the status that it then has."
requests:
  - create: ReplicaSet/rs
    spec:
      replicas: 2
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
  - create: PodDisruptionBudget/web
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - patch: ReplicaSet/rs
    spec: {replicas: 5}
    answer: {code: 200}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 2, desiredHealthy: 1, disruptionsAllowed: 1, expectedPods: 2}
  - patch: Pod/a
    metadata: {annotations: {k: v}}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 2, desiredHealthy: 4, disruptionsAllowed: 0, expectedPods: 5}
  - evict: Pod/a
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget web needs 4 healthy pods and has 2 currently"]
---
name: budget-pod-relabelled-out-stale
about: "Relabelling a pod out of the selector does not refresh the budget, so a stale allowance admits one eviction too many."
server: v1.34.3
differs: "The server's status is stale until a matching pod changes. allot gives the status that it then has."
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
  - patch: Pod/a
    metadata: {labels: {app: other}}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 2, desiredHealthy: 1, disruptionsAllowed: 1, expectedPods: 2}
  - evict: Pod/b
    answer: {code: 201}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 0, desiredHealthy: 1, disruptionsAllowed: 0, expectedPods: 1}
---
name: budget-sync-fails-after-edit
about: "Editing a working budget into one that cannot be computed keeps the old counts and reports it as still being processed."
server: v1.34.3
differs: "The server keeps the counts from before the failure. allot keeps no history, and gives those of a budget that never worked."
requests:
  - create: DaemonSet/ds
    spec: {selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: c, image: x}]}}}
    answer: {code: 201}
  - create: Pod/a
    metadata: {labels: {app: web}, ownerReferences: [{name: ds, apiVersion: apps/v1, kind: DaemonSet, controller: true}]}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/a
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/b
    metadata: {labels: {app: web}, ownerReferences: [{name: ds, apiVersion: apps/v1, kind: DaemonSet, controller: true}]}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/b
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: PodDisruptionBudget/web
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 2, desiredHealthy: 1, disruptionsAllowed: 1, expectedPods: 2}
  - patch: PodDisruptionBudget/web
    spec: {maxUnavailable: 1, minAvailable: null}
    answer: {code: 200}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 2, desiredHealthy: 1, disruptionsAllowed: 0, expectedPods: 2}
  - evict: Pod/a
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget web is still being processed by the server."]
---
name: budget-owner-deleted-stale
about: "Deleting the owner does not refresh the budget, so one eviction passes before it starts to fail."
server: v1.34.3
differs: "The server's status is stale until a matching pod changes. allot gives the status that it then has."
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
    spec: {maxUnavailable: 2, selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - delete: ReplicaSet/rs
    answer: {code: 200}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 3, desiredHealthy: 1, disruptionsAllowed: 2, expectedPods: 3}
  - evict: Pod/a
    answer: {code: 201}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 3, desiredHealthy: 1, disruptionsAllowed: 0, expectedPods: 3}
  - evict: Pod/b
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget web needs 1 healthy pods and has 3 currently"]
---
name: rolling-new-never-ready
about: "New pods that never turn Ready stop at maxSurge plus maxUnavailable."
server: v1.34.3
differs: "The answer depends on pods that never turn Ready, which no manifest shows. allot takes new pods to become Ready."
before:
  - object: Deployment/web
    spec:
      replicas: 4
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]}
objects:
  - object: Deployment/web
    spec:
      replicas: 4
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, example.com/ready: "false"}}
        spec: {containers: [{name: app, image: "example.com/app:2", resources: {requests: {cpu: 100m}}}]}
answer: {Deployment/web: {desired: 4, pods: 5, updated: 2, complete: false}}
---
name: daemonset-old-unready
about: "All unready pods go in the first wave, whatever maxUnavailable says."
server: v1.34.3
differs: "The answer depends on pods that never turn Ready, which no manifest shows. allot takes new pods to become Ready."
before:
  - object: Node/n1
    status: {allocatable: {cpu: "4", memory: 16Gi, pods: "110"}}
  - object: Node/n2
    status: {allocatable: {cpu: "4", memory: 16Gi, pods: "110"}}
  - object: Node/n3
    status: {allocatable: {cpu: "4", memory: 16Gi, pods: "110"}}
  - object: Node/n4
    status: {allocatable: {cpu: "4", memory: 16Gi, pods: "110"}}
  - object: DaemonSet/agent
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent, example.com/ready: "false"}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 300m}}}]}
      updateStrategy: {rollingUpdate: {maxUnavailable: 1}}
  - object: ResourceQuota/team
    spec: {hard: {requests.cpu: 500m}}
objects:
  - object: DaemonSet/agent
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: app, image: "example.com/app:2", resources: {requests: {cpu: 100m}}}]}
      updateStrategy: {rollingUpdate: {maxUnavailable: 1}}
answer: {DaemonSet/agent: {desired: 4, pods: 4, updated: 4, complete: true}}
---
name: statefulset-ordered-unready
about: "An ordered StatefulSet whose first pod never turns Ready creates no more."
server: v1.34.3
differs: "The answer depends on pods that never turn Ready, which no manifest shows. allot takes new pods to become Ready."
objects:
  - object: StatefulSet/db
    spec:
      replicas: 3
      selector: {matchLabels: {app: db}}
      serviceName: db
      template:
        metadata: {labels: {app: db, example.com/ready: "false"}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]}
answer: {StatefulSet/db: {desired: 3, pods: 1, updated: 1, complete: false}}
---
name: scale-during-stuck-rollout
about: "Scaling during a stuck rollout adds pods to both versions."
server: v1.34.3
differs: "The answer depends on pods that never turn Ready, which no manifest shows. allot takes new pods to become Ready."
before:
  - object: Deployment/web
    spec:
      replicas: 4
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]}
  - object: Deployment/web
    spec:
      replicas: 4
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, example.com/ready: "false"}}
        spec: {containers: [{name: app, image: "example.com/app:2", resources: {requests: {cpu: 100m}}}]}
objects:
  - object: Deployment/web
    spec:
      replicas: 8
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, example.com/ready: "false"}}
        spec: {containers: [{name: app, image: "example.com/app:2", resources: {requests: {cpu: 100m}}}]}
answer: {Deployment/web: {desired: 8, pods: 10, updated: 4, complete: false}}
---
name: statefulset-rollback-after-unready
about: "Going back to the old template does not repair an ordered StatefulSet whose new pod never turned Ready."
server: v1.34.3
differs: "The answer depends on pods that never turn Ready, which no manifest shows. allot takes new pods to become Ready."
before:
  - object: StatefulSet/db
    spec:
      replicas: 3
      selector: {matchLabels: {app: db}}
      serviceName: db
      template:
        metadata: {labels: {app: db}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]}
  - object: StatefulSet/db
    spec:
      replicas: 3
      selector: {matchLabels: {app: db}}
      serviceName: db
      template:
        metadata: {labels: {app: db, example.com/ready: "false"}}
        spec: {containers: [{name: app, image: "example.com/app:2", resources: {requests: {cpu: 100m}}}]}
objects:
  - object: StatefulSet/db
    spec:
      replicas: 3
      selector: {matchLabels: {app: db}}
      serviceName: db
      template:
        metadata: {labels: {app: db}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]}
answer: {StatefulSet/db: {desired: 3, pods: 3, updated: 2, complete: false}}
