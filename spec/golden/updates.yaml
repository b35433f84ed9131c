---
name: resize-charged-the-increase
about: "A resize is charged, and refused, by its increase only."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {requests.cpu: "1"}}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 400m}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: 400m}}]}
  - patch: Pod/a
    subresource: resize
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 1100m}}}]}
    answer:
      code: 403
      message: 'pods "a" is forbidden: exceeded quota: q, requested: requests.cpu=700m, used: requests.cpu=400m, limited: requests.cpu=1'
  - patch: Pod/a
    subresource: resize
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "1"}}}]}
    answer: {code: 200, qosClass: Burstable, containers: [{name: c, requests: {cpu: "1"}}]}
  - get: ResourceQuota/q
    answer: {code: 200, used: {requests.cpu: "1"}}
---
name: resize-while-overdrawn
about: "An overdrawn quota lets a pod shrink or grow elsewhere but not grow in the overdrawn name."
server: v1.34.3
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "2", memory: 1Mi}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: "2", memory: 1Mi}}]}
  - create: ResourceQuota/q
    spec: {hard: {requests.cpu: "1", requests.memory: 1Gi}}
    answer: {code: 201}
  - patch: Pod/a
    subresource: resize
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "2", memory: 2Mi}}}]}
    answer: {code: 200, qosClass: Burstable, containers: [{name: c, requests: {cpu: "2", memory: 2Mi}}]}
  - patch: Pod/a
    subresource: resize
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 2001m, memory: 2Mi}}}]}
    answer:
      code: 403
      message: 'pods "a" is forbidden: exceeded quota: q, requested: requests.cpu=1m, used: requests.cpu=2, limited: requests.cpu=1'
  - patch: Pod/a
    subresource: resize
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 1500m, memory: 2Mi}}}]}
    answer: {code: 200, qosClass: Burstable, containers: [{name: c, requests: {cpu: 1500m, memory: 2Mi}}]}
---
name: resize-increase-format
about: "The increase is printed in the format of the new amount."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {requests.memory: 1Gi}}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: 1Gi}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: 1Gi}}]}
  - patch: Pod/a
    subresource: resize
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: 2G}}}]}
    answer:
      code: 403
      message: 'pods "a" is forbidden: exceeded quota: q, requested: requests.memory=926258176, used: requests.memory=1Gi, limited: requests.memory=1Gi'
  - patch: Pod/a
    subresource: resize
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: 1536Mi}}}]}
    answer:
      code: 403
      message: 'pods "a" is forbidden: exceeded quota: q, requested: requests.memory=512Mi, used: requests.memory=1Gi, limited: requests.memory=1Gi'
  - patch: Pod/a
    subresource: resize
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: "2147483648"}}}]}
    answer:
      code: 403
      message: 'pods "a" is forbidden: exceeded quota: q, requested: requests.memory=1073741824, used: requests.memory=1Gi, limited: requests.memory=1Gi'
---
name: resize-hidden-by-init
about: "Growth below the init container's request costs nothing."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {requests.cpu: "1"}}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec:
      initContainers: [{name: i, image: x, resources: {requests: {cpu: "1"}}}]
      containers: [{name: c, image: x, resources: {requests: {cpu: 100m}}}]
    answer:
      code: 201
      qosClass: Burstable
      initContainers: [{name: i, requests: {cpu: "1"}}]
      containers: [{name: c, requests: {cpu: 100m}}]
  - patch: Pod/a
    subresource: resize
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "1"}}}]}
    answer:
      code: 200
      qosClass: Burstable
      initContainers: [{name: i, requests: {cpu: "1"}}]
      containers: [{name: c, requests: {cpu: "1"}}]
  - patch: Pod/a
    subresource: resize
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 1200m}}}]}
    answer:
      code: 403
      message: 'pods "a" is forbidden: exceeded quota: q, requested: requests.cpu=200m, used: requests.cpu=1, limited: requests.cpu=1'
  - get: ResourceQuota/q
    answer: {code: 200, used: {requests.cpu: "1"}}
---
name: resize-must-specify
about: "A resize must meet the must-specify check of a quota created after the pod."
server: v1.34.3
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "1"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: "1"}}]}
  - create: ResourceQuota/q
    spec: {hard: {limits.cpu: "4"}}
    answer: {code: 201}
  - patch: Pod/a
    subresource: resize
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 500m}}}]}
    answer: {code: 403, message: 'pods "a" is forbidden: failed quota: q: must specify limits.cpu for: c'}
  - patch: Pod/a
    metadata: {labels: {k: v}}
    answer: {code: 200, qosClass: Burstable, containers: [{name: c, requests: {cpu: "1"}}]}
  - patch: Pod/a
    subresource: resize
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 500m}, limits: {cpu: "2"}}}]}
    answer: {code: 200, qosClass: Burstable, containers: [{name: c, requests: {cpu: 500m}, limits: {cpu: "2"}}]}
  - get: ResourceQuota/q
    answer: {code: 200, used: {limits.cpu: "2"}}
---
name: resize-bounded-by-limit-range
about: "A resize is checked against Container and Pod bounds before quota."
server: v1.34.3
allot: |
  limits lr {
    container { cpu { min 100m, max 1 } }
    pod { cpu { max 1500m } }
  }
  quota q { limits.cpu <= 1 }
policy:
  - create: LimitRange/lr
    spec: {limits: [{type: Container, min: {cpu: 100m}, max: {cpu: "1"}}, {type: Pod, max: {cpu: 1500m}}]}
    answer:
      code: 201
      limits:
        - {type: Container, min: {cpu: 100m}, max: {cpu: "1"}, default: {cpu: "1"}, defaultRequest: {cpu: "1"}}
        - {type: Pod, max: {cpu: 1500m}}
  - create: ResourceQuota/q
    spec: {hard: {limits.cpu: "1"}}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec:
      containers:
        - {name: c1, image: x, resources: {requests: {cpu: 200m}, limits: {cpu: 500m}}}
        - {name: c2, image: x, resources: {requests: {cpu: 200m}, limits: {cpu: 500m}}}
    answer:
      code: 201
      qosClass: Burstable
      containers: [{name: c1, requests: {cpu: 200m}, limits: {cpu: 500m}}, {name: c2, requests: {cpu: 200m}, limits: {cpu: 500m}}]
  - patch: Pod/a
    subresource: resize
    spec:
      containers:
        - {name: c1, image: x, resources: {requests: {cpu: 200m}, limits: {cpu: "2"}}}
        - {name: c2, image: x, resources: {requests: {cpu: 200m}, limits: {cpu: 500m}}}
    answer:
      code: 403
      message: 'pods "a" is forbidden: [maximum cpu usage per Container is 1, but limit is 2, maximum cpu usage per Pod is 1500m, but limit is 2500m]'
  - patch: Pod/a
    subresource: resize
    spec:
      containers:
        - {name: c1, image: x, resources: {requests: {cpu: 50m}, limits: {cpu: 500m}}}
        - {name: c2, image: x, resources: {requests: {cpu: 200m}, limits: {cpu: 500m}}}
    answer: {code: 403, message: 'pods "a" is forbidden: minimum cpu usage per Container is 100m, but request is 50m'}
  - patch: Pod/a
    subresource: resize
    spec:
      containers:
        - {name: c1, image: x, resources: {requests: {cpu: 200m}, limits: {cpu: "1"}}}
        - {name: c2, image: x, resources: {requests: {cpu: 200m}, limits: {cpu: 500m}}}
    answer:
      code: 403
      message: 'pods "a" is forbidden: exceeded quota: q, requested: limits.cpu=500m, used: limits.cpu=1, limited: limits.cpu=1'
---
name: resize-gets-defaults
about: "A resize picks up defaults from a LimitRange created after the pod, without gaining the annotation."
server: v1.34.3
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 100m}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: 100m}}]}
  - create: LimitRange/lr
    spec: {limits: [{type: Container, default: {memory: 1Gi}, defaultRequest: {memory: 1Mi}}]}
    answer: {code: 201, limits: [{type: Container, default: {memory: 1Gi}, defaultRequest: {memory: 1Mi}}]}
  - patch: Pod/a
    subresource: resize
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 200m}}}]}
    answer: {code: 200, qosClass: Burstable, containers: [{name: c, requests: {cpu: 200m, memory: 1Mi}, limits: {memory: 1Gi}}]}
---
name: resize-refills-omitted-amounts
about: "Amounts left out of a resize are refilled from LimitRange defaults while the old annotation stays."
server: v1.34.3
policy:
  - create: LimitRange/lr
    spec: {limits: [{type: Container, default: {cpu: "1", memory: 1Gi}, defaultRequest: {cpu: 100m, memory: 1Mi}}]}
    answer: {code: 201, limits: [{type: Container, default: {cpu: "1", memory: 1Gi}, defaultRequest: {cpu: 100m, memory: 1Mi}}]}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 200m}, limits: {cpu: "2"}}}]}
    answer:
      code: 201
      qosClass: Burstable
      containers: [{name: c, requests: {cpu: 200m, memory: 1Mi}, limits: {cpu: "2", memory: 1Gi}}]
      limitRanger: "LimitRanger plugin set: memory request for container c; memory limit for container c"
  - patch: Pod/a
    subresource: resize
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 300m}}}]}
    answer:
      code: 200
      qosClass: Burstable
      containers: [{name: c, requests: {cpu: 300m, memory: 1Mi}, limits: {cpu: "1", memory: 1Gi}}]
      limitRanger: "LimitRanger plugin set: memory request for container c; memory limit for container c"
---
name: resize-defaults-can-block
about: "A later default for a resource that cannot be resized blocks every resize."
server: v1.34.3
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 100m}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: 100m}}]}
  - create: LimitRange/lr
    spec: {limits: [{type: Container, default: {ephemeral-storage: 1Gi}}]}
    answer: {code: 201, limits: [{type: Container, default: {ephemeral-storage: 1Gi}, defaultRequest: {ephemeral-storage: 1Gi}}]}
  - patch: Pod/a
    subresource: resize
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 200m}}}]}
    answer: {code: 422, message: 'Pod "a" is invalid: spec: Forbidden: only cpu and memory resources are mutable'}
---
name: resize-cannot-change-class
about: "A resize may not change the QoS class."
server: v1.34.3
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x, resources: {limits: {cpu: "1", memory: 1Gi}}}]}
    answer: {code: 201, qosClass: Guaranteed, containers: [{name: c, requests: {cpu: "1", memory: 1Gi}, limits: {cpu: "1", memory: 1Gi}}]}
  - patch: Pod/a
    subresource: resize
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 500m}, limits: {cpu: "1", memory: 1Gi}}}]}
    answer:
      code: 422
      message: 'Pod "a" is invalid: spec: Invalid value: "Guaranteed": Pod QOS Class may not change as a result of resizing'
  - patch: Pod/a
    subresource: resize
    spec: {containers: [{name: c, image: x, resources: {limits: {cpu: "2", memory: 1Gi}}}]}
    answer: {code: 200, qosClass: Guaranteed, containers: [{name: c, requests: {cpu: "2", memory: 1Gi}, limits: {cpu: "2", memory: 1Gi}}]}
  - create: Pod/b
    spec: {containers: [{name: c, image: x}]}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/b
    subresource: resize
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "1"}}}]}
    answer:
      code: 422
      message: 'Pod "b" is invalid: spec: Invalid value: "BestEffort": Pod QOS Class may not change as a result of resizing'
  - create: Pod/c
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "1"}, limits: {cpu: "2", memory: 1Gi}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: "1", memory: 1Gi}, limits: {cpu: "2", memory: 1Gi}}]}
  - patch: Pod/c
    subresource: resize
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "2"}, limits: {cpu: "2", memory: 1Gi}}}]}
    answer:
      code: 422
      message: 'Pod "c" is invalid: spec: Invalid value: "Burstable": Pod QOS Class may not change as a result of resizing'
---
name: resize-cannot-remove-amounts
about: "A resize may add but not remove requests and limits."
server: v1.34.3
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "1", memory: 1Mi}, limits: {cpu: "2"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: "1", memory: 1Mi}, limits: {cpu: "2"}}]}
  - patch: Pod/a
    subresource: resize
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "1"}, limits: {cpu: "2"}}}]}
    answer:
      code: 422
      message: 'Pod "a" is invalid: spec.containers[0].resources.requests: Forbidden: resource requests cannot be removed'
  - patch: Pod/a
    subresource: resize
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "1", memory: 1Mi}}}]}
    answer: {code: 422, message: 'Pod "a" is invalid: spec.containers[0].resources.limits: Forbidden: resource limits cannot be removed'}
  - patch: Pod/a
    subresource: resize
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "1", memory: 1Mi}, limits: {cpu: "2", memory: 1Gi}}}]}
    answer: {code: 200, qosClass: Burstable, containers: [{name: c, requests: {cpu: "1", memory: 1Mi}, limits: {cpu: "2", memory: 1Gi}}]}
  - patch: Pod/a
    subresource: resize
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "3", memory: 1Mi}, limits: {cpu: "2", memory: 1Gi}}}]}
    answer:
      code: 422
      message: 'Pod "a" is invalid: spec.containers[0].resources.requests: Invalid value: "3": must be less than or equal to cpu limit of 2'
  - patch: Pod/a
    subresource: resize
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "1", memory: 1Mi}, limits: {cpu: "2", memory: 2Mi}}}]}
    answer: {code: 200, qosClass: Burstable, containers: [{name: c, requests: {cpu: "1", memory: 1Mi}, limits: {cpu: "2", memory: 2Mi}}]}
---
name: resize-only-cpu-and-memory
about: "Only CPU and memory can be resized."
server: v1.34.3
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "1", ephemeral-storage: 1Gi}, limits: {example.com/dongle: "1"}}}]}
    answer:
      code: 201
      qosClass: Burstable
      containers: [{name: c, requests: {cpu: "1", ephemeral-storage: 1Gi, example.com/dongle: "1"}, limits: {example.com/dongle: "1"}}]
  - patch: Pod/a
    subresource: resize
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "1", ephemeral-storage: 2Gi}, limits: {example.com/dongle: "1"}}}]}
    answer: {code: 422, message: 'Pod "a" is invalid: spec: Forbidden: only cpu and memory resources are mutable'}
  - patch: Pod/a
    subresource: resize
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "1", ephemeral-storage: 1Gi}, limits: {example.com/dongle: "2"}}}]}
    answer: {code: 422, message: 'Pod "a" is invalid: spec: Forbidden: only cpu and memory resources are mutable'}
  - patch: Pod/a
    subresource: resize
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "2", ephemeral-storage: 1Gi}, limits: {example.com/dongle: "1"}}}]}
    answer:
      code: 200
      qosClass: Burstable
      containers: [{name: c, requests: {cpu: "2", ephemeral-storage: 1Gi, example.com/dongle: "1"}, limits: {example.com/dongle: "1"}}]
---
name: resize-sidecar-not-init
about: "A sidecar can be resized and charged but an ordinary init container cannot."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {requests.cpu: "1"}}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec:
      initContainers:
        - {name: i1, image: x, resources: {requests: {cpu: 100m}}}
        - {name: i2, image: x, resources: {requests: {cpu: 100m}}, restartPolicy: Always}
      containers: [{name: c, image: x, resources: {requests: {cpu: 100m}}}]
    answer:
      code: 201
      qosClass: Burstable
      initContainers: [{name: i1, requests: {cpu: 100m}}, {name: i2, requests: {cpu: 100m}}]
      containers: [{name: c, requests: {cpu: 100m}}]
  - patch: Pod/a
    subresource: resize
    spec:
      initContainers:
        - {name: i1, image: x, resources: {requests: {cpu: 200m}}}
        - {name: i2, image: x, resources: {requests: {cpu: 100m}}, restartPolicy: Always}
    answer: {code: 422, message: 'Pod "a" is invalid: spec: Forbidden: resources for non-sidecar init containers are immutable'}
  - patch: Pod/a
    subresource: resize
    spec:
      initContainers:
        - {name: i1, image: x, resources: {requests: {cpu: 100m}}}
        - {name: i2, image: x, resources: {requests: {cpu: "1"}}, restartPolicy: Always}
    answer:
      code: 403
      message: 'pods "a" is forbidden: exceeded quota: q, requested: requests.cpu=900m, used: requests.cpu=200m, limited: requests.cpu=1'
  - patch: Pod/a
    subresource: resize
    spec:
      initContainers:
        - {name: i1, image: x, resources: {requests: {cpu: 100m}}}
        - {name: i2, image: x, resources: {requests: {cpu: 900m}}, restartPolicy: Always}
    answer:
      code: 200
      qosClass: Burstable
      initContainers: [{name: i1, requests: {cpu: 100m}}, {name: i2, requests: {cpu: 900m}}]
      containers: [{name: c, requests: {cpu: 100m}}]
  - get: ResourceQuota/q
    answer: {code: 200, used: {requests.cpu: "1"}}
---
name: resize-with-pod-level
about: "A pod with pod-level resources cannot be resized."
server: v1.34.3
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 100m}}}], resources: {requests: {cpu: "1"}}}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: 100m}}], resources: {requests: {cpu: "1"}}}
  - patch: Pod/a
    subresource: resize
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 200m}}}]}
    answer: {code: 422, message: 'Pod "a" is invalid: []: Forbidden: pods with pod-level resources cannot be resized'}
  - patch: Pod/a
    subresource: resize
    spec: {resources: {requests: {cpu: "2"}}}
    answer: {code: 422, message: 'Pod "a" is invalid: []: Forbidden: pods with pod-level resources cannot be resized'}
---
name: resize-down-held-by-status
about: "A shrunk pod is charged its reported amount until its status catches up."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {requests.cpu: "1"}}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "1"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: "1"}}]}
  - patch: Pod/a
    subresource: status
    status:
      containerStatuses:
        - {name: c, image: x, imageID: x, ready: true, resources: {requests: {cpu: "1"}}, restartCount: 0, state: {running: {}}}
      phase: Running
    answer: {code: 200, qosClass: Burstable, containers: [{name: c, requests: {cpu: "1"}}]}
  - patch: Pod/a
    subresource: resize
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 200m}}}]}
    answer: {code: 200, qosClass: Burstable, containers: [{name: c, requests: {cpu: 200m}}]}
  - get: ResourceQuota/q
    answer: {code: 200, used: {requests.cpu: "1"}}
  - create: Pod/b
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 500m}}}]}
    answer:
      code: 403
      message: 'pods "b" is forbidden: exceeded quota: q, requested: requests.cpu=500m, used: requests.cpu=1, limited: requests.cpu=1'
  - patch: Pod/a
    subresource: status
    status:
      containerStatuses:
        - {name: c, image: x, imageID: x, ready: true, resources: {requests: {cpu: 200m}}, restartCount: 0, state: {running: {}}}
      phase: Running
    answer: {code: 200, qosClass: Burstable, containers: [{name: c, requests: {cpu: 200m}}]}
  - get: ResourceQuota/q
    answer: {code: 200, used: {requests.cpu: 200m}}
  - create: Pod/c
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 500m}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: 500m}}]}
---
name: status-amounts-counted
about: "Usage takes the largest of the spec, reported and allocated requests."
server: v1.34.3
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "1", memory: 1Mi}, limits: {cpu: "2"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: "1", memory: 1Mi}, limits: {cpu: "2"}}]}
  - patch: Pod/a
    subresource: status
    status:
      containerStatuses:
        - name: c
          image: x
          allocatedResources: {cpu: "1", memory: 5Mi}
          imageID: x
          ready: true
          resources: {requests: {cpu: 1500m, memory: 1Mi}, limits: {cpu: "3"}}
          restartCount: 0
          state: {running: {}}
      phase: Running
    answer: {code: 200, qosClass: Burstable, containers: [{name: c, requests: {cpu: "1", memory: 1Mi}, limits: {cpu: "2"}}]}
  - create: ResourceQuota/q
    spec: {hard: {limits.cpu: "9", requests.cpu: "9", requests.memory: 1Gi}}
    answer: {code: 201}
  - get: ResourceQuota/q
    answer: {code: 200, used: {limits.cpu: "3", requests.cpu: 1500m, requests.memory: 5Mi}}
---
name: infeasible-resize-counts-status
about: "A pod whose resize is infeasible is charged its reported amounts, not its spec."
server: v1.34.3
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "4"}, limits: {cpu: "8"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: "4"}, limits: {cpu: "8"}}]}
  - patch: Pod/a
    subresource: status
    status:
      conditions: [{type: PodResizePending, reason: Infeasible, status: "True"}]
      containerStatuses:
        - name: c
          image: x
          imageID: x
          ready: true
          resources: {requests: {cpu: "1"}, limits: {cpu: "2"}}
          restartCount: 0
          state: {running: {}}
      phase: Running
    answer: {code: 200, qosClass: Burstable, containers: [{name: c, requests: {cpu: "4"}, limits: {cpu: "8"}}]}
  - create: ResourceQuota/q
    spec: {hard: {limits.cpu: "4", requests.cpu: "2"}}
    answer: {code: 201}
  - get: ResourceQuota/q
    answer: {code: 200, used: {limits.cpu: "2", requests.cpu: "1"}}
  - patch: Pod/a
    subresource: resize
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "6"}, limits: {cpu: "8"}}}]}
    answer: {code: 200, qosClass: Burstable, containers: [{name: c, requests: {cpu: "6"}, limits: {cpu: "8"}}]}
---
name: resize-terminal-pod
about: "A finished pod can be resized past the quota because it is charged nothing."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {requests.cpu: "1"}}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "1"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: "1"}}]}
  - patch: Pod/a
    subresource: status
    status: {phase: Succeeded}
    answer: {code: 200, qosClass: Burstable, containers: [{name: c, requests: {cpu: "1"}}]}
  - patch: Pod/a
    subresource: resize
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "5"}}}]}
    answer: {code: 200, qosClass: Burstable, containers: [{name: c, requests: {cpu: "5"}}]}
  - get: ResourceQuota/q
    answer: {code: 200, used: {requests.cpu: "0"}}
---
name: deadline-moves-pod-into-scope
about: "Setting a deadline charges the whole pod to a Terminating quota."
server: v1.34.3
allot: |
  quota q when terminating {
    pods <= 1
    requests.cpu <= 1
  }
policy:
  - create: ResourceQuota/q
    spec: {hard: {pods: "1", requests.cpu: "1"}, scopes: [Terminating]}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 600m}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: 600m}}]}
  - create: Pod/b
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 600m}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: 600m}}]}
  - patch: Pod/a
    spec: {activeDeadlineSeconds: 60}
    answer: {code: 200, qosClass: Burstable, containers: [{name: c, requests: {cpu: 600m}}]}
  - get: ResourceQuota/q
    answer: {code: 200, used: {pods: "1", requests.cpu: 600m}}
  - patch: Pod/b
    spec: {activeDeadlineSeconds: 60}
    answer:
      code: 403
      message: 'pods "b" is forbidden: exceeded quota: q, requested: pods=1,requests.cpu=600m, used: pods=1,requests.cpu=600m, limited: pods=1,requests.cpu=1'
---
name: deadline-moves-pod-out-of-scope
about: "Setting a deadline releases the pod from a NotTerminating quota."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {pods: "1"}, scopes: [NotTerminating]}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x}]}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/b
    spec: {containers: [{name: c, image: x}]}
    answer: {code: 403, message: 'pods "b" is forbidden: exceeded quota: q, requested: pods=1, used: pods=1, limited: pods=1'}
  - patch: Pod/a
    spec: {activeDeadlineSeconds: 60}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - get: ResourceQuota/q
    answer: {code: 200, used: {pods: "0"}}
  - create: Pod/b
    spec: {containers: [{name: c, image: x}]}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
---
name: deadline-triggers-must-specify
about: "Setting a deadline runs the must-specify check, even for an unscoped quota."
server: v1.34.3
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x}]}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - create: ResourceQuota/q
    spec: {hard: {requests.cpu: "1"}}
    answer: {code: 201}
  - patch: Pod/a
    metadata: {labels: {k: v}}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/a
    spec: {activeDeadlineSeconds: 60}
    answer: {code: 403, message: 'pods "a" is forbidden: failed quota: q: must specify requests.cpu for: c'}
---
name: deadline-free-in-unscoped-quota
about: "Setting a deadline costs nothing in an overdrawn quota the pod already matched."
server: v1.34.3
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "2"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: "2"}}]}
  - create: ResourceQuota/q
    spec: {hard: {pods: "0", requests.cpu: "1"}}
    answer: {code: 201}
  - patch: Pod/a
    spec: {activeDeadlineSeconds: 60}
    answer: {code: 200, qosClass: Burstable, containers: [{name: c, requests: {cpu: "2"}}]}
  - get: ResourceQuota/q
    answer: {code: 200, used: {pods: "1", requests.cpu: "2"}}
---
name: deadline-lowered-unchecked
about: "Lowering an existing deadline is not checked against quota."
server: v1.34.3
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x}], activeDeadlineSeconds: 60}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - create: ResourceQuota/q
    spec: {hard: {pods: "0", requests.cpu: "1"}, scopes: [Terminating]}
    answer: {code: 201}
  - patch: Pod/a
    spec: {activeDeadlineSeconds: 30}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
---
name: object-update-while-overdrawn
about: "Updating counted objects is free even when their quota is overdrawn."
server: v1.34.3
requests:
  - create: ConfigMap/a
    answer: {code: 201}
  - create: Deployment/b
    spec:
      replicas: 1
      selector: {matchLabels: {app: a}}
      template: {metadata: {labels: {app: a}}, spec: {containers: [{name: c, image: x}]}}
    answer: {code: 201}
  - create: Service/c
    spec: {type: NodePort, ports: [{name: p0, port: 80}]}
    answer: {code: 201}
  - create: ResourceQuota/q
    spec: {hard: {configmaps: "0", count/deployments.apps: "0", services: "0", services.nodeports: "0"}}
    answer: {code: 201}
  - patch: ConfigMap/a
    metadata: {labels: {k: v}}
    answer: {code: 200}
  - patch: Deployment/b
    spec: {replicas: 5}
    answer: {code: 200}
  - patch: Service/c
    metadata: {labels: {k: v}}
    answer: {code: 200}
---
name: service-becomes-node-port
about: "Changing a service to NodePort is charged its ports but not another service."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {services: "1", services.nodeports: "1"}}
    answer: {code: 201}
requests:
  - create: Service/a
    spec: {type: ClusterIP, ports: [{name: p0, port: 80}, {name: p1, port: 81}]}
    answer: {code: 201}
  - patch: Service/a
    spec: {type: NodePort}
    answer:
      code: 403
      message: 'services "a" is forbidden: exceeded quota: q, requested: services.nodeports=2, used: services.nodeports=0, limited: services.nodeports=1'
  - patch: Service/a
    spec: {type: NodePort, ports: [{name: p0, port: 80}]}
    answer: {code: 200}
  - get: ResourceQuota/q
    answer: {code: 200, used: {services: "1", services.nodeports: "1"}}
---
name: service-becomes-load-balancer
about: "Changing NodePort to LoadBalancer is charged only the load balancer."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {services.loadbalancers: "0", services.nodeports: "2"}}
    answer: {code: 201}
requests:
  - create: Service/a
    spec: {type: NodePort, ports: [{name: p0, port: 80}, {name: p1, port: 81}]}
    answer: {code: 201}
  - patch: Service/a
    spec: {type: LoadBalancer}
    answer:
      code: 403
      message: 'services "a" is forbidden: exceeded quota: q, requested: services.loadbalancers=1, used: services.loadbalancers=0, limited: services.loadbalancers=0'
  - patch: ResourceQuota/q
    spec: {hard: {services.loadbalancers: "1"}}
    answer: {code: 200}
  - patch: Service/a
    spec: {type: LoadBalancer}
    answer: {code: 200}
  - get: ResourceQuota/q
    answer: {code: 200, used: {services.loadbalancers: "1", services.nodeports: "2"}}
---
name: service-back-to-cluster-ip
about: "Changing a load balancer to ClusterIP frees its load balancer and node ports at once."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {services.loadbalancers: "1", services.nodeports: "2"}}
    answer: {code: 201}
requests:
  - create: Service/a
    spec: {type: LoadBalancer, ports: [{name: p0, port: 80}, {name: p1, port: 81}]}
    answer: {code: 201}
  - patch: Service/a
    spec: {type: ClusterIP}
    answer: {code: 200}
  - get: ResourceQuota/q
    answer: {code: 200, used: {services.loadbalancers: "0", services.nodeports: "0"}}
  - create: Service/b
    spec: {type: LoadBalancer, ports: [{name: p0, port: 80}, {name: p1, port: 81}]}
    answer: {code: 201}
---
name: service-gains-ports
about: "Adding ports to a NodePort service is charged the extra ports."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {services.nodeports: "2"}}
    answer: {code: 201}
requests:
  - create: Service/a
    spec: {type: NodePort, ports: [{name: p0, port: 80}]}
    answer: {code: 201}
  - patch: Service/a
    spec: {ports: [{name: p0, port: 80}, {name: p1, port: 81}, {name: p2, port: 82}]}
    answer:
      code: 403
      message: 'services "a" is forbidden: exceeded quota: q, requested: services.nodeports=2, used: services.nodeports=1, limited: services.nodeports=2'
  - patch: Service/a
    spec: {ports: [{name: p0, port: 80}, {name: p1, port: 81}]}
    answer: {code: 200}
  - get: ResourceQuota/q
    answer: {code: 200, used: {services.nodeports: "2"}}
---
name: load-balancer-allocation-turned-on
about: "Turning node port allocation on is charged every port."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {services.nodeports: "1"}}
    answer: {code: 201}
requests:
  - create: Service/a
    spec: {type: LoadBalancer, allocateLoadBalancerNodePorts: false, ports: [{name: p0, port: 80}, {name: p1, port: 81}]}
    answer: {code: 201}
  - patch: Service/a
    spec: {allocateLoadBalancerNodePorts: true}
    answer:
      code: 403
      message: 'services "a" is forbidden: exceeded quota: q, requested: services.nodeports=2, used: services.nodeports=0, limited: services.nodeports=1'
  - patch: Service/a
    spec: {type: NodePort}
    answer:
      code: 403
      message: 'services "a" is forbidden: exceeded quota: q, requested: services.nodeports=2, used: services.nodeports=0, limited: services.nodeports=1'
---
name: load-balancer-allocation-turned-off
about: "Turning allocation off leaves the node ports already allocated on the bill."
server: v1.34.3
requests:
  - create: Service/a
    spec: {type: LoadBalancer, ports: [{name: p0, port: 80}, {name: p1, port: 81}]}
    answer: {code: 201}
  - patch: Service/a
    spec: {allocateLoadBalancerNodePorts: false}
    answer: {code: 200}
  - create: ResourceQuota/q
    spec: {hard: {services.nodeports: "5"}}
    answer: {code: 201}
  - get: ResourceQuota/q
    answer: {code: 200, used: {services.nodeports: "2"}}
---
name: claim-expansion-charged-the-increase
about: "Expanding a bound claim is charged the increase, overall and for its class."
server: v1.34.3
policy:
  - create: StorageClass/adm-grow
    allowVolumeExpansion: true
    provisioner: example.com/disk
    answer: {code: 201}
  - create: ResourceQuota/q
    spec: {hard: {adm-grow.storageclass.storage.k8s.io/requests.storage: 8Gi, persistentvolumeclaims: "1", requests.storage: 10Gi}}
    answer: {code: 201}
requests:
  - create: PersistentVolumeClaim/a
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}, storageClassName: adm-grow}
    answer: {code: 201}
  - patch: PersistentVolumeClaim/a
    subresource: status
    status: {capacity: {storage: 5Gi}, phase: Bound}
    answer: {code: 200}
  - patch: PersistentVolumeClaim/a
    spec: {resources: {requests: {storage: 9Gi}}}
    answer:
      code: 403
      message: 'persistentvolumeclaims "a" is forbidden: exceeded quota: q, requested: adm-grow.storageclass.storage.k8s.io/requests.storage=4Gi, used: adm-grow.storageclass.storage.k8s.io/requests.storage=5Gi, limited: adm-grow.storageclass.storage.k8s.io/requests.storage=8Gi'
  - patch: PersistentVolumeClaim/a
    spec: {resources: {requests: {storage: 11Gi}}}
    answer:
      code: 403
      message: 'persistentvolumeclaims "a" is forbidden: exceeded quota: q, requested: adm-grow.storageclass.storage.k8s.io/requests.storage=6Gi,requests.storage=6Gi, used: adm-grow.storageclass.storage.k8s.io/requests.storage=5Gi,requests.storage=5Gi, limited: adm-grow.storageclass.storage.k8s.io/requests.storage=8Gi,requests.storage=10Gi'
  - patch: PersistentVolumeClaim/a
    spec: {resources: {requests: {storage: 8Gi}}}
    answer: {code: 200}
  - get: ResourceQuota/q
    answer:
      code: 200
      used: {adm-grow.storageclass.storage.k8s.io/requests.storage: 8Gi, persistentvolumeclaims: "1", requests.storage: 8Gi}
---
name: claim-expansion-needs-class
about: "Expansion is refused before quota unless the claim's class allows it."
server: v1.34.3
policy:
  - create: StorageClass/adm-fixed
    allowVolumeExpansion: false
    provisioner: example.com/disk
    answer: {code: 201}
  - create: ResourceQuota/q
    spec: {hard: {requests.storage: 2Gi}}
    answer: {code: 201}
requests:
  - create: PersistentVolumeClaim/a
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: adm-fixed}
    answer: {code: 201}
  - patch: PersistentVolumeClaim/a
    subresource: status
    status: {capacity: {storage: 1Gi}, phase: Bound}
    answer: {code: 200}
  - patch: PersistentVolumeClaim/a
    spec: {resources: {requests: {storage: 5Gi}}}
    answer:
      code: 403
      message: 'persistentvolumeclaims "a" is forbidden: only dynamically provisioned pvc can be resized and the storageclass that provisions the pvc must support resize'
  - create: PersistentVolumeClaim/b
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
    answer: {code: 201}
  - patch: PersistentVolumeClaim/b
    subresource: status
    status: {capacity: {storage: 1Gi}, phase: Bound}
    answer: {code: 200}
  - patch: PersistentVolumeClaim/b
    spec: {resources: {requests: {storage: 5Gi}}}
    answer:
      code: 403
      message: 'persistentvolumeclaims "b" is forbidden: only dynamically provisioned pvc can be resized and the storageclass that provisions the pvc must support resize'
---
name: claim-update-rechecks-limit-range
about: "Any update of a claim, but not of its status, is checked against a LimitRange created later."
server: v1.34.3
requests:
  - create: PersistentVolumeClaim/a
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 10Gi}}}
    answer: {code: 201}
  - create: LimitRange/lr
    spec: {limits: [{type: PersistentVolumeClaim, max: {storage: 5Gi}}]}
    answer: {code: 201, limits: [{type: PersistentVolumeClaim, max: {storage: 5Gi}}]}
  - patch: PersistentVolumeClaim/a
    metadata: {labels: {k: v}}
    answer:
      code: 403
      message: 'persistentvolumeclaims "a" is forbidden: maximum storage usage per PersistentVolumeClaim is 5Gi, but request is 10Gi'
  - patch: PersistentVolumeClaim/a
    subresource: status
    status: {capacity: {storage: 10Gi}, phase: Bound}
    answer: {code: 200}
  - delete: PersistentVolumeClaim/a
    answer: {code: 200}
---
name: claim-shrink
about: "A claim's request may be lowered, freeing quota at once, only while it stays above its capacity."
server: v1.34.3
policy:
  - create: StorageClass/adm-grow
    allowVolumeExpansion: true
    provisioner: example.com/disk
    answer: {code: 201}
  - create: ResourceQuota/q
    spec: {hard: {requests.storage: 10Gi}}
    answer: {code: 201}
requests:
  - create: PersistentVolumeClaim/a
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 2Gi}}, storageClassName: adm-grow}
    answer: {code: 201}
  - patch: PersistentVolumeClaim/a
    subresource: status
    status: {capacity: {storage: 2Gi}, phase: Bound}
    answer: {code: 200}
  - patch: PersistentVolumeClaim/a
    spec: {resources: {requests: {storage: 1Gi}}}
    answer:
      code: 422
      message: 'PersistentVolumeClaim "a" is invalid: spec.resources.requests.storage: Forbidden: field can not be less than status.capacity'
  - patch: PersistentVolumeClaim/a
    spec: {resources: {requests: {storage: 8Gi}}}
    answer: {code: 200}
  - patch: PersistentVolumeClaim/a
    spec: {resources: {requests: {storage: 2Gi}}}
    answer:
      code: 422
      message: 'PersistentVolumeClaim "a" is invalid: spec.resources.requests.storage: Forbidden: field can not be less than status.capacity'
  - patch: PersistentVolumeClaim/a
    spec: {resources: {requests: {storage: 4Gi}}}
    answer: {code: 200}
  - get: ResourceQuota/q
    answer: {code: 200, used: {requests.storage: 4Gi}}
---
name: claim-allocated-storage-counts
about: "A claim is charged its allocated storage when that is larger, and the status update is never refused."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {requests.storage: 5Gi}}
    answer: {code: 201}
requests:
  - create: PersistentVolumeClaim/a
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 2Gi}}}
    answer: {code: 201}
  - patch: PersistentVolumeClaim/a
    subresource: status
    status: {allocatedResources: {storage: 8Gi}, capacity: {storage: 2Gi}, phase: Bound}
    answer: {code: 200}
  - get: ResourceQuota/q
    answer: {code: 200, used: {requests.storage: 8Gi}}
  - create: PersistentVolumeClaim/b
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
    answer:
      code: 403
      message: 'persistentvolumeclaims "b" is forbidden: exceeded quota: q, requested: requests.storage=1Gi, used: requests.storage=8Gi, limited: requests.storage=5Gi'
---
name: claim-class-set-later
about: "Giving a classless claim a class charges it in full to that class."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec:
      hard:
        gold.storageclass.storage.k8s.io/persistentvolumeclaims: "1"
        gold.storageclass.storage.k8s.io/requests.storage: 1Gi
        requests.storage: 3Gi
    answer: {code: 201}
requests:
  - create: PersistentVolumeClaim/a
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 2Gi}}}
    answer: {code: 201}
  - create: PersistentVolumeClaim/b
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
    answer: {code: 201}
  - patch: PersistentVolumeClaim/a
    spec: {storageClassName: gold}
    answer:
      code: 403
      message: 'persistentvolumeclaims "a" is forbidden: exceeded quota: q, requested: gold.storageclass.storage.k8s.io/requests.storage=2Gi, used: gold.storageclass.storage.k8s.io/requests.storage=0, limited: gold.storageclass.storage.k8s.io/requests.storage=1Gi'
  - patch: PersistentVolumeClaim/b
    spec: {storageClassName: gold}
    answer: {code: 200}
  - get: ResourceQuota/q
    answer:
      code: 200
      used:
        gold.storageclass.storage.k8s.io/persistentvolumeclaims: "1"
        gold.storageclass.storage.k8s.io/requests.storage: 1Gi
        requests.storage: 3Gi
---
name: claim-attributes-class-changed
about: "Changing a bound claim's attributes class charges it in full to the quota it enters."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec:
      hard: {requests.storage: 1Gi}
      scopeSelector: {matchExpressions: [{scopeName: VolumeAttributesClass, operator: In, values: [fast]}]}
    answer: {code: 201}
requests:
  - create: PersistentVolumeClaim/a
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 2Gi}}, volumeAttributesClassName: slow}
    answer: {code: 201}
  - patch: PersistentVolumeClaim/a
    subresource: status
    status: {capacity: {storage: 2Gi}, phase: Bound}
    answer: {code: 200}
  - patch: PersistentVolumeClaim/a
    spec: {volumeAttributesClassName: fast}
    answer:
      code: 403
      message: 'persistentvolumeclaims "a" is forbidden: exceeded quota: q, requested: requests.storage=2Gi, used: requests.storage=0, limited: requests.storage=1Gi'
  - patch: ResourceQuota/q
    spec: {hard: {requests.storage: 2Gi}}
    answer: {code: 200}
  - patch: PersistentVolumeClaim/a
    spec: {volumeAttributesClassName: fast}
    answer: {code: 200}
  - get: ResourceQuota/q
    answer: {code: 200, used: {requests.storage: 2Gi}}
---
name: finalizer-holds-usage
about: "A deleted object held by a finalizer counts until the finalizer is removed."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {configmaps: "1", count/pods: "5", pods: "1"}}
    answer: {code: 201}
requests:
  - create: ConfigMap/a
    metadata: {finalizers: [example.com/hold]}
    answer: {code: 201}
  - delete: ConfigMap/a
    answer: {code: 200}
  - create: ConfigMap/b
    answer:
      code: 403
      message: 'configmaps "b" is forbidden: exceeded quota: q, requested: configmaps=1, used: configmaps=1, limited: configmaps=1'
  - patch: ConfigMap/a
    metadata: {finalizers: null}
    answer: {code: 200}
  - create: ConfigMap/b
    answer: {code: 201}
---
name: deleted-pod-held-by-finalizer
about: "A pod deleted without grace but held by a finalizer counts only for count/pods."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {count/pods: "5", pods: "1"}}
    answer: {code: 201}
requests:
  - create: Pod/a
    metadata: {finalizers: [example.com/hold]}
    spec: {containers: [{name: c, image: x}]}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - delete: Pod/a
    answer: {code: 200}
  - get: ResourceQuota/q
    answer: {code: 200, used: {count/pods: "1", pods: "0"}}
  - create: Pod/b
    spec: {containers: [{name: c, image: x}]}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - get: ResourceQuota/q
    answer: {code: 200, used: {count/pods: "2", pods: "1"}}
---
name: evicted-pod-counts-during-grace
about: "A pod being deleted counts in full while its grace period runs."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {pods: "1"}}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x}], nodeName: adm-node, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/a
    subresource: status
    status: {phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - evict: Pod/a
    answer: {code: 201}
  - get: ResourceQuota/q
    answer: {code: 200, used: {pods: "1"}}
  - create: Pod/b
    spec: {containers: [{name: c, image: x}]}
    answer: {code: 403, message: 'pods "b" is forbidden: exceeded quota: q, requested: pods=1, used: pods=1, limited: pods=1'}
  - delete: Pod/a
    answer: {code: 200}
  - create: Pod/b
    spec: {containers: [{name: c, image: x}]}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
---
name: ephemeral-container-unchecked
about: "Adding an ephemeral container is checked by neither LimitRange nor quota."
server: v1.34.3
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x, resources: {limits: {cpu: "1"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: "1"}, limits: {cpu: "1"}}]}
  - create: LimitRange/lr
    spec: {limits: [{type: Container, default: {memory: 1Gi}}]}
    answer: {code: 201, limits: [{type: Container, default: {memory: 1Gi}, defaultRequest: {memory: 1Gi}}]}
  - create: ResourceQuota/q
    spec: {hard: {pods: "0", requests.memory: "0"}}
    answer: {code: 201}
  - patch: Pod/a
    subresource: ephemeralcontainers
    spec: {ephemeralContainers: [{name: debug, image: x}]}
    answer: {code: 200, qosClass: Burstable, containers: [{name: c, requests: {cpu: "1"}, limits: {cpu: "1"}}]}
---
name: claim-expansion-order
about: "Expansion is checked against the LimitRange, then the class, then the quota."
server: v1.34.3
policy:
  - create: StorageClass/adm-fixed
    allowVolumeExpansion: false
    provisioner: example.com/disk
    answer: {code: 201}
  - create: LimitRange/lr
    spec: {limits: [{type: PersistentVolumeClaim, max: {storage: 5Gi}}]}
    answer: {code: 201, limits: [{type: PersistentVolumeClaim, max: {storage: 5Gi}}]}
  - create: ResourceQuota/q
    spec: {hard: {requests.storage: 1Gi}}
    answer: {code: 201}
requests:
  - create: PersistentVolumeClaim/a
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: adm-fixed}
    answer: {code: 201}
  - patch: PersistentVolumeClaim/a
    subresource: status
    status: {capacity: {storage: 1Gi}, phase: Bound}
    answer: {code: 200}
  - patch: PersistentVolumeClaim/a
    spec: {resources: {requests: {storage: 6Gi}}}
    answer:
      code: 403
      message: 'persistentvolumeclaims "a" is forbidden: maximum storage usage per PersistentVolumeClaim is 5Gi, but request is 6Gi'
  - patch: PersistentVolumeClaim/a
    spec: {resources: {requests: {storage: 2Gi}}}
    answer:
      code: 403
      message: 'persistentvolumeclaims "a" is forbidden: only dynamically provisioned pvc can be resized and the storageclass that provisions the pvc must support resize'
---
name: recount-on-any-tracked-delete
about: "Deleting any object that a quota tracks recounts all of its names."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {configmaps: "5", requests.cpu: "1"}}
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
    answer: {code: 200, used: {configmaps: "0", requests.cpu: 200m}}
---
name: pod-update-ignores-new-limit-range
about: "A pod that a new LimitRange would refuse may still be relabelled and given a deadline."
server: v1.34.3
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x, resources: {limits: {cpu: "2"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: "2"}, limits: {cpu: "2"}}]}
  - create: LimitRange/lr
    spec: {limits: [{type: Container, max: {cpu: "1", memory: 1Gi}}]}
    answer:
      code: 201
      limits: [{type: Container, max: {cpu: "1", memory: 1Gi}, default: {cpu: "1", memory: 1Gi}, defaultRequest: {cpu: "1", memory: 1Gi}}]
  - patch: Pod/a
    metadata: {labels: {tier: web}}
    answer: {code: 200, qosClass: Burstable, containers: [{name: c, requests: {cpu: "2"}, limits: {cpu: "2"}}]}
  - patch: Pod/a
    spec: {activeDeadlineSeconds: 60}
    answer: {code: 200, qosClass: Burstable, containers: [{name: c, requests: {cpu: "2"}, limits: {cpu: "2"}}]}
  - patch: Pod/a
    spec: {activeDeadlineSeconds: 61}
    answer:
      code: 422
      message: 'Pod "a" is invalid: spec.activeDeadlineSeconds: Invalid value: 61: must be less than or equal to previous value'
  - patch: Pod/a
    spec: {activeDeadlineSeconds: null}
    answer:
      code: 422
      message: 'Pod "a" is invalid: spec.activeDeadlineSeconds: Invalid value: null: must not update from a positive integer to nil value'
---
name: recount-mends-lagging-usage
about: "After a recount, usage is what allot says at once, for a shrunk pod, a name conflict and a revived pod."
server: v1.34.3
recount: true
policy:
  - create: ResourceQuota/q
    spec: {hard: {requests.cpu: "2"}}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "1"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: "1"}}]}
  - patch: Pod/a
    subresource: resize
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 250m}}}]}
    answer: {code: 200, qosClass: Burstable, containers: [{name: c, requests: {cpu: 250m}}]}
  - get: ResourceQuota/q
    answer: {code: 200, used: {requests.cpu: 250m}}
  - create: Pod/a
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "1"}}}]}
    answer: {code: 409, message: 'pods "a" already exists'}
  - get: ResourceQuota/q
    answer: {code: 200, used: {requests.cpu: 250m}}
  - patch: Pod/a
    subresource: status
    status: {phase: Failed}
    answer: {code: 200, qosClass: Burstable, containers: [{name: c, requests: {cpu: 250m}}]}
  - get: ResourceQuota/q
    answer: {code: 200, used: {requests.cpu: "0"}}
  - patch: Pod/a
    subresource: status
    status: {phase: Running}
    answer: {code: 200, qosClass: Burstable, containers: [{name: c, requests: {cpu: 250m}}]}
  - get: ResourceQuota/q
    answer: {code: 200, used: {requests.cpu: 250m}}
---
name: resize-keeps-overhead-out-of-increase
about: "Overhead is in a pod's charge before and after a resize, so it is no part of the increase."
server: v1.34.3
policy:
  - create: RuntimeClass/adm-sandbox
    handler: h
    overhead: {podFixed: {cpu: 250m, memory: 120Mi}}
    answer: {code: 201}
  - create: ResourceQuota/q
    spec: {hard: {requests.cpu: "1"}}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 250m}}}], runtimeClassName: adm-sandbox}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: 250m}}], overhead: {cpu: 250m, memory: 120Mi}}
  - patch: Pod/a
    subresource: resize
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 751m}}}]}
    answer:
      code: 403
      message: 'pods "a" is forbidden: exceeded quota: q, requested: requests.cpu=501m, used: requests.cpu=500m, limited: requests.cpu=1'
  - patch: Pod/a
    subresource: resize
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 750m}}}]}
    answer: {code: 200, qosClass: Burstable, containers: [{name: c, requests: {cpu: 750m}}], overhead: {cpu: 250m, memory: 120Mi}}
  - get: ResourceQuota/q
    answer: {code: 200, used: {requests.cpu: "1"}}
---
name: terminating-pod-escapes-bounds
about: "A pod that is being deleted is resized without a LimitRange's defaults or bounds, but still meets the quota."
server: v1.34.3
requests:
  - create: Pod/a
    spec:
      containers: [{name: c, image: x, resources: {requests: {cpu: "1"}, limits: {cpu: "2"}}}]
      nodeName: n1
      terminationGracePeriodSeconds: 3600
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: "1"}, limits: {cpu: "2"}}]}
  - create: LimitRange/lr
    spec: {limits: [{type: Container, max: {cpu: "2"}, defaultRequest: {memory: 1Gi}}]}
    answer: {code: 201, limits: [{type: Container, max: {cpu: "2"}, default: {cpu: "2"}, defaultRequest: {cpu: "2", memory: 1Gi}}]}
  - create: ResourceQuota/q
    spec: {hard: {limits.cpu: "4"}}
    answer: {code: 201}
  - patch: Pod/a
    subresource: resize
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "1"}, limits: {cpu: "3"}}}]}
    answer: {code: 403, message: 'pods "a" is forbidden: maximum cpu usage per Container is 2, but limit is 3'}
  - evict: Pod/a
    answer: {code: 201}
  - patch: Pod/a
    subresource: resize
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "1"}, limits: {cpu: "3"}}}]}
    answer: {code: 200, qosClass: Burstable, containers: [{name: c, requests: {cpu: "1"}, limits: {cpu: "3"}}]}
  - patch: Pod/a
    subresource: resize
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "1"}, limits: {cpu: "5"}}}]}
    answer:
      code: 403
      message: 'pods "a" is forbidden: exceeded quota: q, requested: limits.cpu=2, used: limits.cpu=3, limited: limits.cpu=4'
---
name: terminating-claim-escapes-bounds
about: "A claim that is being deleted is not held to a LimitRange, so its finalizer can always be removed."
server: v1.34.3
requests:
  - create: PersistentVolumeClaim/a
    metadata: {finalizers: [example.com/hold]}
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 2Gi}}}
    answer: {code: 201}
  - create: LimitRange/lr
    spec: {limits: [{type: PersistentVolumeClaim, max: {storage: 1Gi}}]}
    answer: {code: 201, limits: [{type: PersistentVolumeClaim, max: {storage: 1Gi}}]}
  - patch: PersistentVolumeClaim/a
    metadata: {labels: {tier: cold}}
    answer:
      code: 403
      message: 'persistentvolumeclaims "a" is forbidden: maximum storage usage per PersistentVolumeClaim is 1Gi, but request is 2Gi'
  - delete: PersistentVolumeClaim/a
    answer: {code: 200}
  - patch: PersistentVolumeClaim/a
    metadata: {labels: {tier: cold}}
    answer: {code: 200}
  - patch: PersistentVolumeClaim/a
    metadata: {finalizers: null}
    answer: {code: 200}
  - delete: PersistentVolumeClaim/a
    answer: {code: 404, message: 'persistentvolumeclaims "a" not found'}
---
name: resize-may-fill-an-empty-side
about: "Where a container had no limits at all, a resize may add any resource there; where it had some, only CPU and memory."
server: v1.34.3
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "1", ephemeral-storage: 1Gi}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: "1", ephemeral-storage: 1Gi}}]}
  - patch: Pod/a
    subresource: resize
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "1", ephemeral-storage: 1Gi}, limits: {ephemeral-storage: 2Gi}}}]}
    answer:
      code: 200
      qosClass: Burstable
      containers: [{name: c, requests: {cpu: "1", ephemeral-storage: 1Gi}, limits: {ephemeral-storage: 2Gi}}]
  - patch: Pod/a
    subresource: resize
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "1", ephemeral-storage: 1Gi}, limits: {ephemeral-storage: 3Gi}}}]}
    answer: {code: 422, message: 'Pod "a" is invalid: spec: Forbidden: only cpu and memory resources are mutable'}
  - create: Pod/b
    spec:
      initContainers: [{name: i, image: x}, {name: s, image: x, restartPolicy: Always}]
      containers: [{name: c, image: x, resources: {requests: {cpu: "1"}}}]
    answer: {code: 201, qosClass: Burstable, initContainers: [{name: i}, {name: s}], containers: [{name: c, requests: {cpu: "1"}}]}
  - patch: Pod/b
    subresource: resize
    spec:
      initContainers: [{name: i, image: x}, {name: s, image: x, resources: {requests: {ephemeral-storage: 1Gi}}, restartPolicy: Always}]
    answer:
      code: 200
      qosClass: Burstable
      initContainers: [{name: i}, {name: s, requests: {ephemeral-storage: 1Gi}}]
      containers: [{name: c, requests: {cpu: "1"}}]
  - patch: Pod/b
    subresource: resize
    spec:
      initContainers:
        - {name: i, image: x, resources: {requests: {ephemeral-storage: 1Gi}}}
        - {name: s, image: x, resources: {requests: {ephemeral-storage: 1Gi}}, restartPolicy: Always}
    answer: {code: 422, message: 'Pod "b" is invalid: spec: Forbidden: resources for non-sidecar init containers are immutable'}
---
name: resize-support-read-from-first-running
about: "Only the first running app container's status says whether the node can resize."
server: v1.34.3
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x}, {name: d, image: x}]}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}, {name: d}]}
  - patch: Pod/a
    subresource: status
    status:
      containerStatuses:
        - {name: c, image: x, imageID: x, ready: true, restartCount: 0, state: {waiting: {}}}
        - {name: d, image: x, imageID: x, ready: true, resources: {}, restartCount: 0, state: {running: {}}}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}, {name: d}]}
  - patch: Pod/a
    subresource: resize
    spec: {containers: [{name: c, image: x}, {name: d, image: x}]}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}, {name: d}]}
  - patch: Pod/a
    subresource: status
    status:
      containerStatuses:
        - {name: c, image: x, imageID: x, ready: true, resources: {}, restartCount: 0, state: {running: {}}}
        - {name: d, image: x, imageID: x, ready: true, restartCount: 0, state: {running: {}}}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}, {name: d}]}
  - patch: Pod/a
    subresource: resize
    spec: {containers: [{name: c, image: x}, {name: d, image: x}]}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}, {name: d}]}
  - patch: Pod/a
    subresource: status
    status:
      containerStatuses:
        - {name: c, image: x, imageID: x, ready: true, restartCount: 0, state: {running: {}}}
        - {name: d, image: x, imageID: x, ready: true, resources: {}, restartCount: 0, state: {running: {}}}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}, {name: d}]}
  - patch: Pod/a
    subresource: resize
    spec: {containers: [{name: c, image: x}, {name: e, image: x, resources: {requests: {cpu: "1"}}}]}
    answer:
      code: 422
      message: 'Pod "a" is invalid: [spec: Invalid value: "BestEffort": Pod QOS Class may not change as a result of resizing, spec: Forbidden: Pod running on node without support for resize, spec.containers[1].name: Forbidden: containers may not be renamed or reordered on resize]'
---
name: resize-init-list-changes
about: "A resize may not add, drop or rename init containers, and that ends the validation."
server: v1.34.3
requests:
  - create: Pod/a
    spec: {initContainers: [{name: i, image: x}], containers: [{name: c, image: x, resources: {requests: {cpu: "1"}}}]}
    answer: {code: 201, qosClass: Burstable, initContainers: [{name: i}], containers: [{name: c, requests: {cpu: "1"}}]}
  - patch: Pod/a
    subresource: resize
    spec: {initContainers: null}
    answer: {code: 422, message: 'Pod "a" is invalid: spec.initContainers: Forbidden: initContainers may not be added or removed on resize'}
  - patch: Pod/a
    subresource: resize
    spec: {initContainers: [{name: j, image: x}], containers: [{name: c, image: x, resources: {requests: {memory: 1Gi}}}]}
    answer:
      code: 422
      message: 'Pod "a" is invalid: spec.initContainers[0].name: Forbidden: initContainers may not be renamed or reordered on resize'
  - patch: Pod/a
    subresource: resize
    spec: {initContainers: [{name: i, image: x}, {name: j, image: x}], containers: [{name: d, image: x, resources: {requests: {cpu: "1"}}}]}
    answer:
      code: 422
      message: 'Pod "a" is invalid: [spec.containers[0].name: Forbidden: containers may not be renamed or reordered on resize, spec.initContainers: Forbidden: initContainers may not be added or removed on resize]'
---
name: resize-static-pod
about: "A mirror pod cannot be resized."
server: v1.34.3
requests:
  - create: Pod/a
    metadata: {annotations: {kubernetes.io/config.mirror: x}}
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "1"}}}], nodeName: n1}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: "1"}}]}
  - patch: Pod/a
    subresource: resize
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "2"}}}]}
    answer: {code: 422, message: 'Pod "a" is invalid: []: Forbidden: static pods cannot be resized'}
---
name: resize-container-list-changes
about: "A resize that drops, renames or reorders containers is invalid."
server: v1.34.3
requests:
  - create: Pod/a
    spec: {containers: [{name: c1, image: x, resources: {requests: {cpu: "1"}}}, {name: c2, image: x, resources: {requests: {cpu: "2"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c1, requests: {cpu: "1"}}, {name: c2, requests: {cpu: "2"}}]}
  - patch: Pod/a
    subresource: resize
    spec: {containers: [{name: c1, image: x, resources: {requests: {cpu: "1"}}}]}
    answer: {code: 422, message: 'Pod "a" is invalid: spec.containers: Forbidden: containers may not be added or removed on resize'}
  - patch: Pod/a
    subresource: resize
    spec: {containers: [{name: c2, image: x, resources: {requests: {cpu: "2"}}}, {name: c1, image: x, resources: {requests: {cpu: "1"}}}]}
    answer:
      code: 422
      message: 'Pod "a" is invalid: [spec.containers[0].name: Forbidden: containers may not be renamed or reordered on resize, spec.containers[1].name: Forbidden: containers may not be renamed or reordered on resize]'
  - patch: Pod/a
    subresource: resize
    spec:
      containers: [{name: c1, image: x, resources: {requests: {cpu: "1"}}}, {name: other, image: x, resources: {requests: {cpu: "2"}}}]
    answer:
      code: 422
      message: 'Pod "a" is invalid: spec.containers[1].name: Forbidden: containers may not be renamed or reordered on resize'
---
name: resize-running-needs-status
about: "A running container that reports no resources cannot be resized."
server: v1.34.3
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "1"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: "1"}}]}
  - patch: Pod/a
    subresource: status
    status: {containerStatuses: [{name: c, image: x, imageID: x, ready: true, restartCount: 0, state: {running: {}}}], phase: Running}
    answer: {code: 200, qosClass: Burstable, containers: [{name: c, requests: {cpu: "1"}}]}
  - patch: Pod/a
    subresource: resize
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "2"}}}]}
    answer: {code: 422, message: 'Pod "a" is invalid: spec: Forbidden: Pod running on node without support for resize'}
  - patch: Pod/a
    subresource: status
    status:
      containerStatuses:
        - {name: c, image: x, imageID: x, ready: true, resources: {requests: {cpu: "1"}}, restartCount: 0, state: {running: {}}}
      phase: Running
    answer: {code: 200, qosClass: Burstable, containers: [{name: c, requests: {cpu: "1"}}]}
  - patch: Pod/a
    subresource: resize
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "2"}}}]}
    answer: {code: 200, qosClass: Burstable, containers: [{name: c, requests: {cpu: "2"}}]}
---
name: resize-increase-precedes-storage
about: "A resize's increase has the format that was sent, even where storage will lose it."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {requests.cpu: 500m}}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 125m}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: 125m}}]}
  - patch: Pod/a
    subresource: resize
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "0.1e1"}}}]}
    answer:
      code: 403
      message: 'pods "a" is forbidden: exceeded quota: q, requested: requests.cpu=875e-3, used: requests.cpu=125m, limited: requests.cpu=500m'
