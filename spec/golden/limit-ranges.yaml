---
name: max-becomes-default
about: "A Container maximum becomes the default limit and the default request."
server: v1.34.3
policy:
  - create: LimitRange/lr
    spec: {limits: [{type: Container, max: {cpu: "2", memory: 1Gi}}]}
    answer:
      code: 201
      limits: [{type: Container, max: {cpu: "2", memory: 1Gi}, default: {cpu: "2", memory: 1Gi}, defaultRequest: {cpu: "2", memory: 1Gi}}]
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x}]}
    answer:
      code: 201
      qosClass: Guaranteed
      containers: [{name: c, requests: {cpu: "2", memory: 1Gi}, limits: {cpu: "2", memory: 1Gi}}]
      limitRanger: "LimitRanger plugin set: cpu, memory request for container c; cpu, memory limit for container c"
---
name: min-becomes-default-request
about: "A Container minimum alone becomes the default request and sets no limit."
server: v1.34.3
policy:
  - create: LimitRange/lr
    spec: {limits: [{type: Container, min: {cpu: 100m}}]}
    answer: {code: 201, limits: [{type: Container, min: {cpu: 100m}, defaultRequest: {cpu: 100m}}]}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x}]}
    answer:
      code: 201
      qosClass: Burstable
      containers: [{name: c, requests: {cpu: 100m}}]
      limitRanger: "LimitRanger plugin set: cpu request for container c"
---
name: default-request-prefers-limit-over-min
about: "With both bounds the default request copies the maximum, not the minimum."
server: v1.34.3
policy:
  - create: LimitRange/lr
    spec: {limits: [{type: Container, min: {cpu: 100m, memory: 1Mi}, max: {cpu: "2"}, default: {ephemeral-storage: 1Gi}}]}
    answer:
      code: 201
      limits:
        - type: Container
          min: {cpu: 100m, memory: 1Mi}
          max: {cpu: "2"}
          default: {cpu: "2", ephemeral-storage: 1Gi}
          defaultRequest: {cpu: "2", ephemeral-storage: 1Gi, memory: 1Mi}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x}]}
    answer:
      code: 201
      qosClass: Burstable
      containers: [{name: c, requests: {cpu: "2", ephemeral-storage: 1Gi, memory: 1Mi}, limits: {cpu: "2", ephemeral-storage: 1Gi}}]
      limitRanger: "LimitRanger plugin set: cpu, ephemeral-storage, memory request for container c; cpu, ephemeral-storage limit for container c"
---
name: pod-and-claim-items-not-defaulted
about: "Pod and claim items get no defaults of their own and give none to pods."
server: v1.34.3
policy:
  - create: LimitRange/lr
    spec: {limits: [{type: Pod, min: {cpu: 100m}, max: {cpu: "2"}}, {type: PersistentVolumeClaim, max: {storage: 1Gi}}]}
    answer: {code: 201, limits: [{type: Pod, min: {cpu: 100m}, max: {cpu: "2"}}, {type: PersistentVolumeClaim, max: {storage: 1Gi}}]}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x}]}
    answer:
      code: 403
      message: 'pods "a" is forbidden: [minimum cpu usage per Pod is 100m.  No request is specified, maximum cpu usage per Pod is 2.  No limit is specified]'
---
name: own-limit-beats-default-request
about: "A container's own limit becomes its request before the default request is considered."
server: v1.34.3
policy:
  - create: LimitRange/lr
    spec: {limits: [{type: Container, default: {cpu: "1", memory: 1Gi}, defaultRequest: {cpu: 100m, memory: 100Mi}}]}
    answer: {code: 201, limits: [{type: Container, default: {cpu: "1", memory: 1Gi}, defaultRequest: {cpu: 100m, memory: 100Mi}}]}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x, resources: {limits: {cpu: "2"}}}]}
    answer:
      code: 201
      qosClass: Burstable
      containers: [{name: c, requests: {cpu: "2", memory: 100Mi}, limits: {cpu: "2", memory: 1Gi}}]
      limitRanger: "LimitRanger plugin set: memory request for container c; memory limit for container c"
  - create: Pod/b
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 200m}}}]}
    answer:
      code: 201
      qosClass: Burstable
      containers: [{name: c, requests: {cpu: 200m, memory: 100Mi}, limits: {cpu: "1", memory: 1Gi}}]
      limitRanger: "LimitRanger plugin set: memory request for container c; cpu, memory limit for container c"
  - create: Pod/c
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "0"}, limits: {memory: "0"}}}]}
    answer:
      code: 201
      qosClass: Burstable
      containers: [{name: c, requests: {cpu: "0", memory: "0"}, limits: {cpu: "1", memory: "0"}}]
      limitRanger: "LimitRanger plugin set: cpu limit for container c"
---
name: default-limit-below-request
about: "A default limit lower than the container's request makes the pod invalid with a 422."
server: v1.34.3
policy:
  - create: LimitRange/lr
    spec: {limits: [{type: Container, default: {cpu: 500m}}]}
    answer: {code: 201, limits: [{type: Container, default: {cpu: 500m}, defaultRequest: {cpu: 500m}}]}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 700m}}}]}
    answer:
      code: 422
      message: 'Pod "a" is invalid: spec.containers[0].resources.requests: Invalid value: "700m": must be less than or equal to cpu limit of 500m'
  - create: Pod/b
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 700m}, limits: {cpu: 700m}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: 700m}, limits: {cpu: 700m}}]}
  - create: Pod/c
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 500m}}}]}
    answer:
      code: 201
      qosClass: Burstable
      containers: [{name: c, requests: {cpu: 500m}, limits: {cpu: 500m}}]
      limitRanger: "LimitRanger plugin set: cpu limit for container c"
---
name: invalid-precedes-forbidden
about: "Validation errors come before LimitRange refusals, which come before quota refusals."
server: v1.34.3
policy:
  - create: LimitRange/lr
    spec: {limits: [{type: Container, max: {cpu: "1"}}]}
    answer: {code: 201, limits: [{type: Container, max: {cpu: "1"}, default: {cpu: "1"}, defaultRequest: {cpu: "1"}}]}
  - create: ResourceQuota/q
    spec: {hard: {pods: "0"}}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "2"}}}]}
    answer:
      code: 422
      message: 'Pod "a" is invalid: spec.containers[0].resources.requests: Invalid value: "2": must be less than or equal to cpu limit of 1'
  - create: Pod/b
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "2"}, limits: {cpu: "2"}}}]}
    answer: {code: 403, message: 'pods "b" is forbidden: maximum cpu usage per Container is 1, but limit is 2'}
  - create: Pod/c
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "1"}}}]}
    answer: {code: 403, message: 'pods "c" is forbidden: exceeded quota: q, requested: pods=1, used: pods=0, limited: pods=0'}
---
name: annotation-wording-and-order
about: "The annotation lists app containers then init containers, requests before limits, with sorted resource names."
server: v1.34.3
allot: |
  limits lr {
    container {
      cpu { default limit 1 }
      memory { default limit 1Gi }
      ephemeral-storage { default limit 1Gi }
    }
  }
policy:
  - create: LimitRange/lr
    spec: {limits: [{type: Container, default: {cpu: "1", ephemeral-storage: 1Gi, memory: 1Gi}}]}
    answer:
      code: 201
      limits:
        - type: Container
          default: {cpu: "1", ephemeral-storage: 1Gi, memory: 1Gi}
          defaultRequest: {cpu: "1", ephemeral-storage: 1Gi, memory: 1Gi}
requests:
  - create: Pod/a
    spec:
      initContainers: [{name: prep, image: x, resources: {limits: {memory: 1Mi}}}, {name: proxy, image: x, restartPolicy: Always}]
      containers: [{name: zed, image: x}, {name: abe, image: x, resources: {requests: {cpu: "1"}}}]
    answer:
      code: 201
      qosClass: Guaranteed
      initContainers:
        - {name: prep, requests: {cpu: "1", ephemeral-storage: 1Gi, memory: 1Mi}, limits: {cpu: "1", ephemeral-storage: 1Gi, memory: 1Mi}}
        - {name: proxy, requests: {cpu: "1", ephemeral-storage: 1Gi, memory: 1Gi}, limits: {cpu: "1", ephemeral-storage: 1Gi, memory: 1Gi}}
      containers:
        - {name: zed, requests: {cpu: "1", ephemeral-storage: 1Gi, memory: 1Gi}, limits: {cpu: "1", ephemeral-storage: 1Gi, memory: 1Gi}}
        - {name: abe, requests: {cpu: "1", ephemeral-storage: 1Gi, memory: 1Gi}, limits: {cpu: "1", ephemeral-storage: 1Gi, memory: 1Gi}}
      limitRanger: "LimitRanger plugin set: cpu, ephemeral-storage, memory request for container zed; cpu, ephemeral-storage, memory limit for container zed; ephemeral-storage, memory request for container abe; cpu, ephemeral-storage, memory limit for container abe; cpu, ephemeral-storage request for init container prep; cpu, ephemeral-storage limit for init container prep; cpu, ephemeral-storage, memory request for init container proxy; cpu, ephemeral-storage, memory limit for init container proxy"
---
name: annotation-overwritten-or-kept
about: "A supplied annotation is replaced when a default is applied and kept when none is."
server: v1.34.3
policy:
  - create: LimitRange/lr
    spec: {limits: [{type: Container, default: {cpu: "1"}}]}
    answer: {code: 201, limits: [{type: Container, default: {cpu: "1"}, defaultRequest: {cpu: "1"}}]}
requests:
  - create: Pod/a
    metadata: {annotations: {kubernetes.io/limit-ranger: mine}}
    spec: {containers: [{name: c, image: x}]}
    answer:
      code: 201
      qosClass: Burstable
      containers: [{name: c, requests: {cpu: "1"}, limits: {cpu: "1"}}]
      limitRanger: "LimitRanger plugin set: cpu request for container c; cpu limit for container c"
  - create: Pod/b
    metadata: {annotations: {kubernetes.io/limit-ranger: mine}}
    spec: {containers: [{name: c, image: x, resources: {limits: {cpu: "1"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: "1"}, limits: {cpu: "1"}}], limitRanger: mine}
  - create: Pod/c
    spec: {containers: [{name: c, image: x, resources: {limits: {cpu: "1"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: "1"}, limits: {cpu: "1"}}]}
---
name: container-bounds-inclusive
about: "Container bounds are inclusive to the thousandth."
server: v1.34.3
policy:
  - create: LimitRange/lr
    spec: {limits: [{type: Container, min: {cpu: 100m}, max: {cpu: "1"}}]}
    answer: {code: 201, limits: [{type: Container, min: {cpu: 100m}, max: {cpu: "1"}, default: {cpu: "1"}, defaultRequest: {cpu: "1"}}]}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 100m}, limits: {cpu: "1"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: 100m}, limits: {cpu: "1"}}]}
  - create: Pod/b
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 99m}}}]}
    answer: {code: 403, message: 'pods "b" is forbidden: minimum cpu usage per Container is 100m, but request is 99m'}
  - create: Pod/c
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 100m}, limits: {cpu: 1001m}}}]}
    answer: {code: 403, message: 'pods "c" is forbidden: maximum cpu usage per Container is 1, but limit is 1001m'}
  - create: Pod/d
    spec: {containers: [{name: c, image: x, resources: {limits: {cpu: 50m}}}]}
    answer: {code: 403, message: 'pods "d" is forbidden: minimum cpu usage per Container is 100m, but request is 50m'}
  - create: Pod/e
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "0"}}}]}
    answer: {code: 403, message: 'pods "e" is forbidden: minimum cpu usage per Container is 100m, but request is 0'}
  - create: Pod/f
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "0.0991"}}}]}
    answer:
      code: 201
      qosClass: Burstable
      containers: [{name: c, requests: {cpu: 100m}, limits: {cpu: "1"}}]
      limitRanger: "LimitRanger plugin set: cpu limit for container c"
---
name: bounds-across-formats
about: "Bounds compare values and print each side in its own format."
server: v1.34.3
policy:
  - create: LimitRange/lr
    spec: {limits: [{type: Container, min: {memory: 1Mi}, max: {memory: 1G}}]}
    answer:
      code: 201
      limits: [{type: Container, min: {memory: 1Mi}, max: {memory: 1G}, default: {memory: 1G}, defaultRequest: {memory: 1G}}]
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x, resources: {limits: {memory: 1Gi}}}]}
    answer: {code: 403, message: 'pods "a" is forbidden: maximum memory usage per Container is 1G, but limit is 1Gi'}
  - create: Pod/b
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: 1M}}}]}
    answer: {code: 403, message: 'pods "b" is forbidden: minimum memory usage per Container is 1Mi, but request is 1M'}
  - create: Pod/c
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: "1048576"}, limits: {memory: "1e9"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: "1048576"}, limits: {memory: "1e9"}}]}
  - create: Pod/d
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: 100m}}}]}
    answer: {code: 403, message: 'pods "d" is forbidden: minimum memory usage per Container is 1Mi, but request is 100m'}
  - create: Pod/e
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: 1Mi}, limits: {memory: 1000000000001m}}}]}
    answer: {code: 403, message: 'pods "e" is forbidden: maximum memory usage per Container is 1G, but limit is 1000000000001m'}
---
name: identical-violations-merge
about: "Identical messages from several containers collapse into one without brackets."
server: v1.34.3
policy:
  - create: LimitRange/lr
    spec: {limits: [{type: Container, max: {cpu: "1"}}]}
    answer: {code: 201, limits: [{type: Container, max: {cpu: "1"}, default: {cpu: "1"}, defaultRequest: {cpu: "1"}}]}
requests:
  - create: Pod/a
    spec: {containers: [{name: c1, image: x, resources: {limits: {cpu: "2"}}}, {name: c2, image: x, resources: {limits: {cpu: "2"}}}]}
    answer: {code: 403, message: 'pods "a" is forbidden: maximum cpu usage per Container is 1, but limit is 2'}
  - create: Pod/b
    spec:
      containers:
        - {name: c1, image: x, resources: {limits: {cpu: "2"}}}
        - {name: c2, image: x, resources: {limits: {cpu: "3"}}}
        - {name: c3, image: x, resources: {limits: {cpu: "2"}}}
    answer:
      code: 403
      message: 'pods "b" is forbidden: [maximum cpu usage per Container is 1, but limit is 2, maximum cpu usage per Container is 1, but limit is 3]'
  - create: Pod/c
    spec:
      initContainers: [{name: i, image: x, resources: {limits: {cpu: "2"}}}]
      containers: [{name: c, image: x, resources: {limits: {cpu: "3"}}}]
    answer:
      code: 403
      message: 'pods "c" is forbidden: [maximum cpu usage per Container is 1, but limit is 3, maximum cpu usage per Container is 1, but limit is 2]'
---
name: violation-order
about: "Violations follow item order, then container, then minimum, maximum and ratio."
server: v1.34.3
policy:
  - create: LimitRange/lr
    spec: {limits: [{type: Pod, max: {cpu: "1"}}, {type: Container, min: {cpu: 100m}, max: {cpu: "1"}, maxLimitRequestRatio: {cpu: "2"}}]}
    answer:
      code: 201
      limits:
        - {type: Pod, max: {cpu: "1"}}
        - type: Container
          min: {cpu: 100m}
          max: {cpu: "1"}
          default: {cpu: "1"}
          defaultRequest: {cpu: "1"}
          maxLimitRequestRatio: {cpu: "2"}
requests:
  - create: Pod/a
    spec:
      initContainers: [{name: i, image: x, resources: {requests: {cpu: 30m}, limits: {cpu: 30m}}}]
      containers:
        - {name: c1, image: x, resources: {requests: {cpu: 10m}, limits: {cpu: "2"}}}
        - {name: c2, image: x, resources: {requests: {cpu: 20m}, limits: {cpu: "3"}}}
    answer:
      code: 403
      message: 'pods "a" is forbidden: [maximum cpu usage per Pod is 1, but limit is 5, minimum cpu usage per Container is 100m, but request is 10m, maximum cpu usage per Container is 1, but limit is 2, cpu max limit to request ratio per Container is 2, but provided ratio is 200.000000, minimum cpu usage per Container is 100m, but request is 20m, maximum cpu usage per Container is 1, but limit is 3, cpu max limit to request ratio per Container is 2, but provided ratio is 150.000000, minimum cpu usage per Container is 100m, but request is 30m]'
---
name: violation-order-across-resources
about: "Violations of one kind for different resources come in no fixed order."
server: v1.34.3
policy:
  - create: LimitRange/lr
    spec: {limits: [{type: Container, max: {cpu: "1", memory: 1Gi}}]}
    answer:
      code: 201
      limits: [{type: Container, max: {cpu: "1", memory: 1Gi}, default: {cpu: "1", memory: 1Gi}, defaultRequest: {cpu: "1", memory: 1Gi}}]
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x, resources: {limits: {cpu: "2", memory: 2Gi}}}]}
    answer:
      code: 403
      anyOf:
        - 'pods "a" is forbidden: [maximum cpu usage per Container is 1, but limit is 2, maximum memory usage per Container is 1Gi, but limit is 2Gi]'
---
name: init-and-sidecar-bounded
about: "Container bounds apply to init containers and sidecars too."
server: v1.34.3
policy:
  - create: LimitRange/lr
    spec: {limits: [{type: Container, min: {memory: 10Mi}, max: {memory: 100Mi}}]}
    answer:
      code: 201
      limits: [{type: Container, min: {memory: 10Mi}, max: {memory: 100Mi}, default: {memory: 100Mi}, defaultRequest: {memory: 100Mi}}]
requests:
  - create: Pod/a
    spec: {initContainers: [{name: i, image: x, resources: {limits: {memory: 200Mi}}}], containers: [{name: c, image: x}]}
    answer: {code: 403, message: 'pods "a" is forbidden: maximum memory usage per Container is 100Mi, but limit is 200Mi'}
  - create: Pod/b
    spec:
      initContainers: [{name: i, image: x, resources: {requests: {memory: 1Mi}}, restartPolicy: Always}]
      containers: [{name: c, image: x}]
    answer: {code: 403, message: 'pods "b" is forbidden: minimum memory usage per Container is 10Mi, but request is 1Mi'}
  - create: Pod/c
    spec: {initContainers: [{name: i1, image: x, restartPolicy: Always}, {name: i2, image: x}], containers: [{name: c, image: x}]}
    answer:
      code: 201
      qosClass: Burstable
      initContainers:
        - {name: i1, requests: {memory: 100Mi}, limits: {memory: 100Mi}}
        - {name: i2, requests: {memory: 100Mi}, limits: {memory: 100Mi}}
      containers: [{name: c, requests: {memory: 100Mi}, limits: {memory: 100Mi}}]
      limitRanger: "LimitRanger plugin set: memory request for container c; memory limit for container c; memory request for init container i1; memory limit for init container i1; memory request for init container i2; memory limit for init container i2"
---
name: ratio-needs-both-sides
about: "A ratio needs a non-zero request and then a non-zero limit."
server: v1.34.3
policy:
  - create: LimitRange/lr
    spec: {limits: [{type: Container, maxLimitRequestRatio: {cpu: "2"}}]}
    answer: {code: 201, limits: [{type: Container, maxLimitRequestRatio: {cpu: "2"}}]}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x}]}
    answer:
      code: 403
      message: 'pods "a" is forbidden: cpu max limit to request ratio per Container is 2, but no request is specified or request is 0'
  - create: Pod/b
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "1"}}}]}
    answer:
      code: 403
      message: 'pods "b" is forbidden: cpu max limit to request ratio per Container is 2, but no limit is specified or limit is 0'
  - create: Pod/c
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "0"}, limits: {cpu: "1"}}}]}
    answer:
      code: 403
      message: 'pods "c" is forbidden: cpu max limit to request ratio per Container is 2, but no request is specified or request is 0'
  - create: Pod/d
    spec: {containers: [{name: c, image: x, resources: {limits: {cpu: "1"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: "1"}, limits: {cpu: "1"}}]}
  - create: Pod/e
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "1"}, limits: {cpu: "2"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: "1"}, limits: {cpu: "2"}}]}
  - create: Pod/f
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "1"}, limits: {cpu: 2001m}}}]}
    answer: {code: 403, message: 'pods "f" is forbidden: cpu max limit to request ratio per Container is 2, but provided ratio is 2.001000'}
  - create: Pod/g
    spec: {containers: [{name: c, image: x, resources: {limits: {cpu: "0"}}}]}
    answer:
      code: 403
      message: 'pods "g" is forbidden: cpu max limit to request ratio per Container is 2, but no request is specified or request is 0'
---
name: ratio-six-decimals
about: "The observed ratio is printed with six decimals and the allowed one as a quantity."
server: v1.34.3
allot: |
  limits lr { container { memory { max ratio 1.5 } } }
policy:
  - create: LimitRange/lr
    spec: {limits: [{type: Container, maxLimitRequestRatio: {memory: "1.5"}}]}
    answer: {code: 201, limits: [{type: Container, maxLimitRequestRatio: {memory: 1500m}}]}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: 3Mi}, limits: {memory: 5Mi}}}]}
    answer:
      code: 403
      message: 'pods "a" is forbidden: memory max limit to request ratio per Container is 1500m, but provided ratio is 1.666667'
  - create: Pod/b
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: 2Mi}, limits: {memory: 3Mi}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: 2Mi}, limits: {memory: 3Mi}}]}
  - create: Pod/c
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: 2Gi}, limits: {memory: "3221225473"}}}]}
    answer:
      code: 403
      message: 'pods "c" is forbidden: memory max limit to request ratio per Container is 1500m, but provided ratio is 1.500000'
  - create: Pod/d
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: 1m}, limits: {memory: 1Ti}}}]}
    answer:
      code: 403
      message: 'pods "d" is forbidden: memory max limit to request ratio per Container is 1500m, but provided ratio is 1099511627776000.000000'
  - create: Pod/e
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: "128"}, limits: {memory: "193"}}}]}
    answer:
      code: 403
      message: 'pods "e" is forbidden: memory max limit to request ratio per Container is 1500m, but provided ratio is 1.507812'
  - create: Pod/f
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: "128"}, limits: {memory: "195"}}}]}
    answer:
      code: 403
      message: 'pods "f" is forbidden: memory max limit to request ratio per Container is 1500m, but provided ratio is 1.523438'
---
name: ratio-float-error-refuses-equal
about: "Floating-point error refuses a ratio exactly equal to the allowed one."
server: v1.34.3
policy:
  - create: LimitRange/lr
    spec: {limits: [{type: Container, maxLimitRequestRatio: {cpu: 2007m}}]}
    answer: {code: 201, limits: [{type: Container, maxLimitRequestRatio: {cpu: 2007m}}]}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "1"}, limits: {cpu: 2007m}}}]}
    answer:
      code: 403
      message: 'pods "a" is forbidden: cpu max limit to request ratio per Container is 2007m, but provided ratio is 2.007000'
  - create: Pod/b
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "1"}, limits: {cpu: 2006m}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: "1"}, limits: {cpu: 2006m}}]}
---
name: ratio-equal-passes
about: "A ratio of exactly 1.1 passes while one a little above it does not."
server: v1.34.3
policy:
  - create: LimitRange/lr
    spec: {limits: [{type: Container, maxLimitRequestRatio: {cpu: "1.1"}}]}
    answer: {code: 201, limits: [{type: Container, maxLimitRequestRatio: {cpu: 1100m}}]}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 100m}, limits: {cpu: 110m}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: 100m}, limits: {cpu: 110m}}]}
  - create: Pod/b
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "3"}, limits: {cpu: 3300m}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: "3"}, limits: {cpu: 3300m}}]}
  - create: Pod/c
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 9999m}, limits: {cpu: "11"}}}]}
    answer:
      code: 403
      message: 'pods "c" is forbidden: cpu max limit to request ratio per Container is 1100m, but provided ratio is 1.100110'
---
name: defaults-can-break-ratio
about: "A default limit is judged against the ratio like a stated one."
server: v1.34.3
policy:
  - create: LimitRange/lr
    spec: {limits: [{type: Container, default: {cpu: "1"}, defaultRequest: {cpu: 100m}, maxLimitRequestRatio: {cpu: "2"}}]}
    answer: {code: 201, limits: [{type: Container, default: {cpu: "1"}, defaultRequest: {cpu: 100m}, maxLimitRequestRatio: {cpu: "2"}}]}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x}]}
    answer:
      code: 403
      message: 'pods "a" is forbidden: cpu max limit to request ratio per Container is 2, but provided ratio is 10.000000'
  - create: Pod/b
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 500m}}}]}
    answer:
      code: 201
      qosClass: Burstable
      containers: [{name: c, requests: {cpu: 500m}, limits: {cpu: "1"}}]
      limitRanger: "LimitRanger plugin set: cpu limit for container c"
---
name: pod-bounds-missing-amounts
about: "Pod bounds refuse a pod with no request or no limit, in a message with two spaces."
server: v1.34.3
policy:
  - create: LimitRange/lr
    spec: {limits: [{type: Pod, min: {cpu: 100m}, max: {memory: 1Gi}}]}
    answer: {code: 201, limits: [{type: Pod, min: {cpu: 100m}, max: {memory: 1Gi}}]}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x}]}
    answer:
      code: 403
      message: 'pods "a" is forbidden: [minimum cpu usage per Pod is 100m.  No request is specified, maximum memory usage per Pod is 1Gi.  No limit is specified]'
  - create: Pod/b
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "1"}}}]}
    answer: {code: 403, message: 'pods "b" is forbidden: maximum memory usage per Pod is 1Gi.  No limit is specified'}
  - create: Pod/c
    spec: {containers: [{name: c, image: x, resources: {limits: {memory: 1Mi}}}]}
    answer: {code: 403, message: 'pods "c" is forbidden: minimum cpu usage per Pod is 100m.  No request is specified'}
  - create: Pod/d
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "1"}, limits: {memory: 1Mi}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: "1", memory: 1Mi}, limits: {memory: 1Mi}}]}
---
name: pod-max-partial-limits
about: "A Pod maximum is satisfied when only one container has a limit, but the request total is also checked."
server: v1.34.3
policy:
  - create: LimitRange/lr
    spec: {limits: [{type: Pod, max: {cpu: "1"}}]}
    answer: {code: 201, limits: [{type: Pod, max: {cpu: "1"}}]}
requests:
  - create: Pod/a
    spec: {containers: [{name: c1, image: x, resources: {limits: {cpu: "1"}}}, {name: c2, image: x}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c1, requests: {cpu: "1"}, limits: {cpu: "1"}}, {name: c2}]}
  - create: Pod/b
    spec: {containers: [{name: c1, image: x, resources: {limits: {cpu: 500m}}}, {name: c2, image: x, resources: {requests: {cpu: 600m}}}]}
    answer: {code: 403, message: 'pods "b" is forbidden: maximum cpu usage per Pod is 1, but request is 1100m'}
  - create: Pod/c
    spec: {containers: [{name: c1, image: x, resources: {limits: {cpu: 600m}}}, {name: c2, image: x, resources: {limits: {cpu: 600m}}}]}
    answer: {code: 403, message: 'pods "c" is forbidden: maximum cpu usage per Pod is 1, but limit is 1200m'}
---
name: pod-min-checks-limit-total
about: "A Pod minimum also refuses a limit total below it."
server: v1.34.3
policy:
  - create: LimitRange/lr
    spec: {limits: [{type: Pod, min: {cpu: "1"}}]}
    answer: {code: 201, limits: [{type: Pod, min: {cpu: "1"}}]}
requests:
  - create: Pod/a
    spec: {containers: [{name: c1, image: x, resources: {requests: {cpu: "1"}}}, {name: c2, image: x, resources: {limits: {cpu: 100m}}}]}
    answer: {code: 403, message: 'pods "a" is forbidden: minimum cpu usage per Pod is 1, but limit is 100m'}
  - create: Pod/b
    spec: {containers: [{name: c1, image: x, resources: {requests: {cpu: 500m}}}, {name: c2, image: x, resources: {requests: {cpu: 500m}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c1, requests: {cpu: 500m}}, {name: c2, requests: {cpu: 500m}}]}
  - create: Pod/c
    spec: {containers: [{name: c1, image: x, resources: {requests: {cpu: 500m}}}, {name: c2, image: x, resources: {requests: {cpu: 499m}}}]}
    answer: {code: 403, message: 'pods "c" is forbidden: minimum cpu usage per Pod is 1, but request is 999m'}
---
name: pod-total-with-init
about: "A Pod bound sees the larger of the app total and the biggest init container."
server: v1.34.3
policy:
  - create: LimitRange/lr
    spec: {limits: [{type: Pod, max: {cpu: "1"}}]}
    answer: {code: 201, limits: [{type: Pod, max: {cpu: "1"}}]}
requests:
  - create: Pod/a
    spec:
      initContainers: [{name: i1, image: x, resources: {limits: {cpu: "1"}}}, {name: i2, image: x, resources: {limits: {cpu: "1"}}}]
      containers: [{name: c, image: x, resources: {limits: {cpu: "1"}}}]
    answer:
      code: 201
      qosClass: Burstable
      initContainers: [{name: i1, requests: {cpu: "1"}, limits: {cpu: "1"}}, {name: i2, requests: {cpu: "1"}, limits: {cpu: "1"}}]
      containers: [{name: c, requests: {cpu: "1"}, limits: {cpu: "1"}}]
  - create: Pod/b
    spec:
      initContainers: [{name: i, image: x, resources: {limits: {cpu: 1100m}}}]
      containers: [{name: c, image: x, resources: {limits: {cpu: 100m}}}]
    answer: {code: 403, message: 'pods "b" is forbidden: maximum cpu usage per Pod is 1, but limit is 1100m'}
  - create: Pod/c
    spec: {initContainers: [{name: i, image: x, resources: {limits: {cpu: "1"}}}], containers: [{name: c, image: x}]}
    answer: {code: 201, qosClass: Burstable, initContainers: [{name: i, requests: {cpu: "1"}, limits: {cpu: "1"}}], containers: [{name: c}]}
---
name: pod-total-with-sidecars
about: "Sidecars add to the app total and to init containers declared after them."
server: v1.34.3
policy:
  - create: LimitRange/lr
    spec: {limits: [{type: Pod, max: {cpu: "1"}}]}
    answer: {code: 201, limits: [{type: Pod, max: {cpu: "1"}}]}
requests:
  - create: Pod/a
    spec:
      initContainers: [{name: i, image: x, resources: {limits: {cpu: 400m}}, restartPolicy: Always}]
      containers: [{name: c, image: x, resources: {limits: {cpu: 700m}}}]
    answer: {code: 403, message: 'pods "a" is forbidden: maximum cpu usage per Pod is 1, but limit is 1100m'}
  - create: Pod/b
    spec:
      initContainers:
        - {name: i1, image: x, resources: {limits: {cpu: 400m}}, restartPolicy: Always}
        - {name: i2, image: x, resources: {limits: {cpu: 800m}}}
      containers: [{name: c, image: x, resources: {limits: {cpu: 100m}}}]
    answer: {code: 403, message: 'pods "b" is forbidden: maximum cpu usage per Pod is 1, but limit is 1200m'}
  - create: Pod/c
    spec:
      initContainers:
        - {name: i1, image: x, resources: {limits: {cpu: 800m}}}
        - {name: i2, image: x, resources: {limits: {cpu: 400m}}, restartPolicy: Always}
      containers: [{name: c, image: x, resources: {limits: {cpu: 100m}}}]
    answer:
      code: 201
      qosClass: Burstable
      initContainers: [{name: i1, requests: {cpu: 800m}, limits: {cpu: 800m}}, {name: i2, requests: {cpu: 400m}, limits: {cpu: 400m}}]
      containers: [{name: c, requests: {cpu: 100m}, limits: {cpu: 100m}}]
---
name: pod-total-format
about: "A Pod total is printed in the format of its first amount."
server: v1.34.3
policy:
  - create: LimitRange/lr
    spec: {limits: [{type: Pod, max: {memory: 1Gi}}]}
    answer: {code: 201, limits: [{type: Pod, max: {memory: 1Gi}}]}
requests:
  - create: Pod/a
    spec:
      containers: [{name: c1, image: x, resources: {limits: {memory: 1Gi}}}, {name: c2, image: x, resources: {limits: {memory: 512Mi}}}]
    answer: {code: 403, message: 'pods "a" is forbidden: maximum memory usage per Pod is 1Gi, but limit is 1536Mi'}
  - create: Pod/b
    spec:
      containers: [{name: c1, image: x, resources: {limits: {memory: 1G}}}, {name: c2, image: x, resources: {limits: {memory: 512Mi}}}]
    answer: {code: 403, message: 'pods "b" is forbidden: maximum memory usage per Pod is 1Gi, but limit is 1536870912'}
  - create: Pod/c
    spec: {containers: [{name: c1, image: x, resources: {limits: {memory: 1Gi}}}, {name: c2, image: x, resources: {limits: {memory: 1G}}}]}
    answer: {code: 403, message: 'pods "c" is forbidden: maximum memory usage per Pod is 1Gi, but limit is 2073741824'}
---
name: pod-ratio-uses-totals
about: "A Pod ratio divides the limit total by the request total."
server: v1.34.3
policy:
  - create: LimitRange/lr
    spec: {limits: [{type: Pod, maxLimitRequestRatio: {cpu: "2"}}]}
    answer: {code: 201, limits: [{type: Pod, maxLimitRequestRatio: {cpu: "2"}}]}
requests:
  - create: Pod/a
    spec:
      containers:
        - {name: c1, image: x, resources: {requests: {cpu: 100m}, limits: {cpu: "1"}}}
        - {name: c2, image: x, resources: {requests: {cpu: 900m}, limits: {cpu: "1"}}}
    answer:
      code: 201
      qosClass: Burstable
      containers: [{name: c1, requests: {cpu: 100m}, limits: {cpu: "1"}}, {name: c2, requests: {cpu: 900m}, limits: {cpu: "1"}}]
  - create: Pod/b
    spec:
      containers:
        - {name: c1, image: x, resources: {requests: {cpu: 100m}, limits: {cpu: "1"}}}
        - {name: c2, image: x, resources: {requests: {cpu: 800m}, limits: {cpu: "1"}}}
    answer: {code: 403, message: 'pods "b" is forbidden: cpu max limit to request ratio per Pod is 2, but provided ratio is 2.222222'}
  - create: Pod/c
    spec:
      containers:
        - {name: c1, image: x, resources: {requests: {cpu: 100m}, limits: {cpu: "1"}}}
        - {name: c2, image: x, resources: {requests: {cpu: "2"}}}
    answer:
      code: 201
      qosClass: Burstable
      containers: [{name: c1, requests: {cpu: 100m}, limits: {cpu: "1"}}, {name: c2, requests: {cpu: "2"}}]
  - create: Pod/d
    spec: {containers: [{name: c, image: x}]}
    answer:
      code: 403
      message: 'pods "d" is forbidden: cpu max limit to request ratio per Pod is 2, but no request is specified or request is 0'
---
name: pod-bound-sees-defaults
about: "Container defaults count towards the Pod bound."
server: v1.34.3
policy:
  - create: LimitRange/lr
    spec: {limits: [{type: Container, default: {cpu: 400m}}, {type: Pod, max: {cpu: "1"}}]}
    answer: {code: 201, limits: [{type: Container, default: {cpu: 400m}, defaultRequest: {cpu: 400m}}, {type: Pod, max: {cpu: "1"}}]}
requests:
  - create: Pod/a
    spec: {containers: [{name: c1, image: x}, {name: c2, image: x}]}
    answer:
      code: 201
      qosClass: Burstable
      containers: [{name: c1, requests: {cpu: 400m}, limits: {cpu: 400m}}, {name: c2, requests: {cpu: 400m}, limits: {cpu: 400m}}]
      limitRanger: "LimitRanger plugin set: cpu request for container c1; cpu limit for container c1; cpu request for container c2; cpu limit for container c2"
  - create: Pod/b
    spec: {containers: [{name: c1, image: x}, {name: c2, image: x}, {name: c3, image: x}]}
    answer: {code: 403, message: 'pods "b" is forbidden: maximum cpu usage per Pod is 1, but limit is 1200m'}
---
name: pod-bound-ignores-overhead
about: "Runtime overhead is left out of Pod bounds."
server: v1.34.3
policy:
  - create: RuntimeClass/adm-sandbox
    handler: h
    overhead: {podFixed: {cpu: 250m, memory: 120Mi}}
    answer: {code: 201}
  - create: LimitRange/lr
    spec: {limits: [{type: Pod, min: {cpu: 300m}, max: {cpu: "1"}}]}
    answer: {code: 201, limits: [{type: Pod, min: {cpu: 300m}, max: {cpu: "1"}}]}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x, resources: {limits: {cpu: "1"}}}], runtimeClassName: adm-sandbox}
    answer:
      code: 201
      qosClass: Burstable
      containers: [{name: c, requests: {cpu: "1"}, limits: {cpu: "1"}}]
      overhead: {cpu: 250m, memory: 120Mi}
  - create: Pod/b
    spec: {containers: [{name: c, image: x, resources: {limits: {cpu: 100m}}}], runtimeClassName: adm-sandbox}
    answer: {code: 403, message: 'pods "b" is forbidden: minimum cpu usage per Pod is 300m, but request is 100m'}
---
name: pod-bound-uses-pod-level
about: "Pod-level CPU and memory replace the container totals in Pod bounds."
server: v1.34.3
policy:
  - create: LimitRange/lr
    spec: {limits: [{type: Pod, min: {cpu: 200m}, max: {cpu: "1"}}]}
    answer: {code: 201, limits: [{type: Pod, min: {cpu: 200m}, max: {cpu: "1"}}]}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x}], resources: {limits: {cpu: "1"}}}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c}], resources: {requests: {cpu: "1"}, limits: {cpu: "1"}}}
  - create: Pod/b
    spec: {containers: [{name: c, image: x, resources: {limits: {cpu: 500m}}}], resources: {limits: {cpu: "2"}}}
    answer: {code: 403, message: 'pods "b" is forbidden: maximum cpu usage per Pod is 1, but limit is 2'}
  - create: Pod/c
    spec:
      containers:
        - {name: c1, image: x, resources: {requests: {cpu: 100m}, limits: {cpu: "1"}}}
        - {name: c2, image: x, resources: {requests: {cpu: 100m}, limits: {cpu: "1"}}}
      resources: {limits: {cpu: "1"}}
    answer:
      code: 201
      qosClass: Burstable
      containers: [{name: c1, requests: {cpu: 100m}, limits: {cpu: "1"}}, {name: c2, requests: {cpu: 100m}, limits: {cpu: "1"}}]
      resources: {requests: {cpu: 200m}, limits: {cpu: "1"}}
  - create: Pod/d
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 100m}}}], resources: {limits: {cpu: "1"}}}
    answer: {code: 403, message: 'pods "d" is forbidden: minimum cpu usage per Pod is 200m, but request is 100m'}
  - create: Pod/e
    spec: {containers: [{name: c, image: x}], resources: {requests: {cpu: 500m}}}
    answer: {code: 403, message: 'pods "e" is forbidden: maximum cpu usage per Pod is 1.  No limit is specified'}
---
name: pod-bound-ignores-pod-level-hugepages
about: "Pod-level huge pages are not seen by Pod bounds."
server: v1.34.3
policy:
  - create: LimitRange/lr
    spec: {limits: [{type: Pod, max: {hugepages-2Mi: 4Mi}}]}
    answer: {code: 201, limits: [{type: Pod, max: {hugepages-2Mi: 4Mi}}]}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x}], resources: {limits: {cpu: "1", hugepages-2Mi: 2Mi}}}
    answer: {code: 403, message: 'pods "a" is forbidden: maximum hugepages-2Mi usage per Pod is 4Mi.  No limit is specified'}
  - create: Pod/b
    spec:
      containers: [{name: c, image: x, resources: {limits: {cpu: "1", hugepages-2Mi: 2Mi}}}]
      resources: {limits: {cpu: "1", hugepages-2Mi: 8Mi}}
    answer:
      code: 201
      qosClass: Burstable
      containers: [{name: c, requests: {cpu: "1", hugepages-2Mi: 2Mi}, limits: {cpu: "1", hugepages-2Mi: 2Mi}}]
      resources: {requests: {cpu: "1", hugepages-2Mi: 8Mi}, limits: {cpu: "1", hugepages-2Mi: 8Mi}}
---
name: container-defaults-with-pod-level
about: "Container defaults are still applied under pod-level resources and can make the pod invalid."
server: v1.34.3
policy:
  - create: LimitRange/lr
    spec: {limits: [{type: Container, default: {cpu: 500m}, defaultRequest: {cpu: 200m}}]}
    answer: {code: 201, limits: [{type: Container, default: {cpu: 500m}, defaultRequest: {cpu: 200m}}]}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x}], resources: {limits: {cpu: "1"}}}
    answer:
      code: 201
      qosClass: Burstable
      containers: [{name: c, requests: {cpu: 200m}, limits: {cpu: 500m}}]
      limitRanger: "LimitRanger plugin set: cpu request for container c; cpu limit for container c"
      resources: {requests: {cpu: "1"}, limits: {cpu: "1"}}
  - create: Pod/b
    spec: {containers: [{name: c, image: x}], resources: {limits: {cpu: 300m}}}
    answer:
      code: 422
      message: 'Pod "b" is invalid: spec.resources.containers[0][cpu].limits: Invalid value: "500m": must be less than or equal to pod limits of 300m'
  - create: Pod/c
    spec: {containers: [{name: c1, image: x, resources: {requests: {cpu: 100m}}}, {name: c2, image: x}], resources: {limits: {cpu: "1"}}}
    answer:
      code: 422
      message: 'Pod "c" is invalid: spec.resources.requests[cpu]: Invalid value: "100m": must be greater than or equal to aggregate container requests of 300m'
  - create: Pod/d
    spec: {containers: [{name: c, image: x}], resources: {limits: {memory: 1Gi}}}
    answer:
      code: 201
      qosClass: Burstable
      containers: [{name: c, requests: {cpu: 200m}, limits: {cpu: 500m}}]
      limitRanger: "LimitRanger plugin set: cpu request for container c; cpu limit for container c"
      resources: {requests: {cpu: 200m, memory: 1Gi}, limits: {memory: 1Gi}}
---
name: container-ratio-with-pod-level
about: "Pod-level resources do not excuse containers from a Container ratio."
server: v1.34.3
policy:
  - create: LimitRange/lr
    spec: {limits: [{type: Container, maxLimitRequestRatio: {cpu: "2"}}]}
    answer: {code: 201, limits: [{type: Container, maxLimitRequestRatio: {cpu: "2"}}]}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x}], resources: {requests: {cpu: "1"}, limits: {cpu: "1"}}}
    answer:
      code: 403
      message: 'pods "a" is forbidden: cpu max limit to request ratio per Container is 2, but no request is specified or request is 0'
---
name: ephemeral-storage-bounds
about: "Ephemeral storage is defaulted and bounded without affecting the class."
server: v1.34.3
policy:
  - create: LimitRange/lr
    spec: {limits: [{type: Container, max: {ephemeral-storage: 2Gi}, defaultRequest: {ephemeral-storage: 1Gi}}]}
    answer:
      code: 201
      limits:
        - {type: Container, max: {ephemeral-storage: 2Gi}, default: {ephemeral-storage: 2Gi}, defaultRequest: {ephemeral-storage: 1Gi}}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x}]}
    answer:
      code: 201
      qosClass: BestEffort
      containers: [{name: c, requests: {ephemeral-storage: 1Gi}, limits: {ephemeral-storage: 2Gi}}]
      limitRanger: "LimitRanger plugin set: ephemeral-storage request for container c; ephemeral-storage limit for container c"
  - create: Pod/b
    spec: {containers: [{name: c, image: x, resources: {limits: {ephemeral-storage: 3Gi}}}]}
    answer: {code: 403, message: 'pods "b" is forbidden: maximum ephemeral-storage usage per Container is 2Gi, but limit is 3Gi'}
---
name: extended-resource-max-is-default
about: "A maximum on an extended resource hands that amount to every container."
server: v1.34.3
policy:
  - create: LimitRange/lr
    spec: {limits: [{type: Container, max: {example.com/dongle: "2"}}]}
    answer:
      code: 201
      limits:
        - {type: Container, max: {example.com/dongle: "2"}, default: {example.com/dongle: "2"}, defaultRequest: {example.com/dongle: "2"}}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x}]}
    answer:
      code: 201
      qosClass: BestEffort
      containers: [{name: c, requests: {example.com/dongle: "2"}, limits: {example.com/dongle: "2"}}]
      limitRanger: "LimitRanger plugin set: example.com/dongle request for container c; example.com/dongle limit for container c"
  - create: Pod/b
    spec: {containers: [{name: c, image: x, resources: {limits: {example.com/dongle: "3"}}}]}
    answer: {code: 403, message: 'pods "b" is forbidden: maximum example.com/dongle usage per Container is 2, but limit is 3'}
  - create: Pod/c
    spec: {containers: [{name: c, image: x, resources: {requests: {example.com/dongle: "1"}}}]}
    answer:
      code: 422
      message: 'Pod "c" is invalid: spec.containers[0].resources.requests: Invalid value: "1": must be equal to example.com/dongle limit of 2'
  - create: Pod/d
    spec: {containers: [{name: c, image: x, resources: {requests: {example.com/dongle: "2"}}}]}
    answer:
      code: 201
      qosClass: BestEffort
      containers: [{name: c, requests: {example.com/dongle: "2"}, limits: {example.com/dongle: "2"}}]
      limitRanger: "LimitRanger plugin set: example.com/dongle limit for container c"
  - create: Pod/e
    spec: {containers: [{name: c, image: x, resources: {limits: {example.com/dongle: "0"}}}]}
    answer:
      code: 201
      qosClass: BestEffort
      containers: [{name: c, requests: {example.com/dongle: "0"}, limits: {example.com/dongle: "0"}}]
---
name: extended-resource-min-only
about: "A minimum alone on an extended resource defaults a request with no limit, which is invalid."
server: v1.34.3
policy:
  - create: LimitRange/lr
    spec: {limits: [{type: Container, min: {example.com/dongle: "1"}}]}
    answer: {code: 201, limits: [{type: Container, min: {example.com/dongle: "1"}, defaultRequest: {example.com/dongle: "1"}}]}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x}]}
    answer:
      code: 422
      message: 'Pod "a" is invalid: spec.containers[0].resources.limits: Required value: Limit must be set for non overcommitable resources'
  - create: Pod/b
    spec: {containers: [{name: c, image: x, resources: {limits: {example.com/dongle: "1"}}}]}
    answer:
      code: 201
      qosClass: BestEffort
      containers: [{name: c, requests: {example.com/dongle: "1"}, limits: {example.com/dongle: "1"}}]
---
name: negative-bounds-accepted
about: "A LimitRange may hold negative amounts, and a negative default makes pods invalid."
server: v1.34.3
policy:
  - create: LimitRange/lr
    spec: {limits: [{type: Container, min: {cpu: "-1"}}]}
    answer: {code: 201, limits: [{type: Container, min: {cpu: "-1"}, defaultRequest: {cpu: "-1"}}]}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x}]}
    answer:
      code: 422
      message: 'Pod "a" is invalid: spec.containers[0].resources.requests[cpu]: Invalid value: "-1": must be greater than or equal to 0'
  - create: Pod/b
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "0"}}}]}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c, requests: {cpu: "0"}}]}
---
name: zero-maximum
about: "A zero maximum defaults containers to zero and leaves them BestEffort."
server: v1.34.3
policy:
  - create: LimitRange/lr
    spec: {limits: [{type: Container, max: {cpu: "0"}}]}
    answer: {code: 201, limits: [{type: Container, max: {cpu: "0"}, default: {cpu: "0"}, defaultRequest: {cpu: "0"}}]}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x}]}
    answer:
      code: 201
      qosClass: BestEffort
      containers: [{name: c, requests: {cpu: "0"}, limits: {cpu: "0"}}]
      limitRanger: "LimitRanger plugin set: cpu request for container c; cpu limit for container c"
  - create: Pod/b
    spec: {containers: [{name: c, image: x, resources: {limits: {cpu: 1m}}}]}
    answer: {code: 403, message: 'pods "b" is forbidden: maximum cpu usage per Container is 0, but limit is 1m'}
  - create: Pod/c
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 1m}}}]}
    answer:
      code: 422
      message: 'Pod "c" is invalid: spec.containers[0].resources.requests: Invalid value: "1m": must be less than or equal to cpu limit of 0'
---
name: claim-bounds
about: "Claim bounds are inclusive and judge the storage request."
server: v1.34.3
allot: |
  limits lr { claim { storage { min 1Gi, max 10Gi } } }
policy:
  - create: LimitRange/lr
    spec: {limits: [{type: PersistentVolumeClaim, min: {storage: 1Gi}, max: {storage: 10Gi}}]}
    answer: {code: 201, limits: [{type: PersistentVolumeClaim, min: {storage: 1Gi}, max: {storage: 10Gi}}]}
requests:
  - create: PersistentVolumeClaim/a
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
    answer: {code: 201}
  - create: PersistentVolumeClaim/b
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1G}}}
    answer:
      code: 403
      message: 'persistentvolumeclaims "b" is forbidden: minimum storage usage per PersistentVolumeClaim is 1Gi, but request is 1G'
  - create: PersistentVolumeClaim/c
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 10Gi}}}
    answer: {code: 201}
  - create: PersistentVolumeClaim/d
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 11G}}}
    answer:
      code: 403
      message: 'persistentvolumeclaims "d" is forbidden: maximum storage usage per PersistentVolumeClaim is 10Gi, but request is 11G'
  - create: PersistentVolumeClaim/e
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 2Gi}, limits: {storage: 100Gi}}}
    answer: {code: 201}
  - create: PersistentVolumeClaim/f
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 2Gi}, limits: {storage: 1Mi}}}
    answer: {code: 201}
---
name: claim-defaults-and-ratio-ignored
about: "Defaults and ratios in a claim item are stored but never applied."
server: v1.34.3
policy:
  - create: LimitRange/lr
    spec:
      limits:
        - type: PersistentVolumeClaim
          max: {storage: 10Gi}
          default: {storage: 2Gi}
          defaultRequest: {storage: 1Gi}
          maxLimitRequestRatio: {storage: "2"}
    answer:
      code: 201
      limits:
        - type: PersistentVolumeClaim
          max: {storage: 10Gi}
          default: {storage: 2Gi}
          defaultRequest: {storage: 1Gi}
          maxLimitRequestRatio: {storage: "2"}
requests:
  - create: PersistentVolumeClaim/a
    spec: {accessModes: [ReadWriteOnce], resources: {}}
    answer: {code: 422, message: 'PersistentVolumeClaim "a" is invalid: spec.resources[storage]: Required value'}
  - create: PersistentVolumeClaim/b
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}, limits: {storage: 9Gi}}}
    answer: {code: 201}
  - create: PersistentVolumeClaim/c
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: "0"}}}
    answer:
      code: 422
      message: 'PersistentVolumeClaim "c" is invalid: spec.resources[storage]: Invalid value: "0": must be greater than zero'
  - create: PersistentVolumeClaim/d
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: "-1Gi"}}}
    answer:
      code: 422
      message: 'PersistentVolumeClaim "d" is invalid: spec.resources[storage]: Invalid value: "-1Gi": must be greater than zero'
---
name: claim-bound-on-other-resource
about: "A claim item that bounds anything besides storage refuses every claim."
server: v1.34.3
policy:
  - create: LimitRange/lr
    spec: {limits: [{type: PersistentVolumeClaim, min: {cpu: "1"}, max: {memory: 1Gi, storage: 10Gi}}]}
    answer: {code: 201, limits: [{type: PersistentVolumeClaim, min: {cpu: "1"}, max: {memory: 1Gi, storage: 10Gi}}]}
requests:
  - create: PersistentVolumeClaim/a
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
    answer:
      code: 403
      message: 'persistentvolumeclaims "a" is forbidden: [minimum cpu usage per PersistentVolumeClaim is 1.  No request is specified, maximum memory usage per PersistentVolumeClaim is 1Gi.  No request is specified]'
---
name: templates-not-limited
about: "Workload templates are neither defaulted nor bounded, but their amounts are validated."
server: v1.34.3
policy:
  - create: LimitRange/lr
    spec: {limits: [{type: Container, max: {cpu: "1"}}, {type: PersistentVolumeClaim, max: {storage: 1Gi}}]}
    answer:
      code: 201
      limits:
        - {type: Container, max: {cpu: "1"}, default: {cpu: "1"}, defaultRequest: {cpu: "1"}}
        - {type: PersistentVolumeClaim, max: {storage: 1Gi}}
requests:
  - create: Deployment/a
    spec:
      replicas: 1
      selector: {matchLabels: {app: a}}
      template: {metadata: {labels: {app: a}}, spec: {containers: [{name: c, image: x, resources: {limits: {cpu: "2"}}}]}}
    answer: {code: 201}
  - create: Job/b
    spec:
      template:
        metadata: {labels: {app: a}}
        spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "2"}}}], restartPolicy: Never}
    answer: {code: 201}
  - create: Deployment/c
    spec:
      replicas: 1
      selector: {matchLabels: {app: a}}
      template:
        metadata: {labels: {app: a}}
        spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "2"}, limits: {cpu: "1"}}}]}
    answer:
      code: 422
      message: 'Deployment.apps "c" is invalid: spec.template.spec.containers[0].resources.requests: Invalid value: "2": must be less than or equal to cpu limit of 1'
  - create: Deployment/d
    spec:
      replicas: 1
      selector: {matchLabels: {app: a}}
      template: {metadata: {labels: {app: a}}, spec: {containers: [{name: c, image: x, resources: {limits: {cpu: "-1"}}}]}}
    answer:
      code: 422
      message: 'Deployment.apps "d" is invalid: spec.template.spec.containers[0].resources.limits[cpu]: Invalid value: "-1": must be greater than or equal to 0'
  - create: CronJob/e
    spec:
      jobTemplate:
        spec:
          template:
            metadata: {labels: {app: a}}
            spec: {containers: [{name: c, image: x, resources: {requests: {example.com/dongle: "1"}}}], restartPolicy: Never}
      schedule: "0 0 1 1 *"
    answer:
      code: 422
      message: 'CronJob.batch "e" is invalid: spec.jobTemplate.spec.template.spec.containers[0].resources.limits: Required value: Limit must be set for non overcommitable resources'
  - create: Pod/f
    spec:
      containers: [{name: c, image: x}]
      volumes: [{name: v, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}}}}}]
    answer:
      code: 201
      qosClass: Burstable
      containers: [{name: c, requests: {cpu: "1"}, limits: {cpu: "1"}}]
      limitRanger: "LimitRanger plugin set: cpu request for container c; cpu limit for container c"
---
name: range-min-above-max
about: "A minimum above the maximum also trips the checks on the derived defaults."
server: v1.34.3
policy:
  - create: LimitRange/lr0
    spec: {limits: [{type: Container, min: {cpu: "2"}, max: {cpu: "1"}}]}
    answer:
      code: 422
      message: 'LimitRange "lr0" is invalid: [spec.limits[0].min[cpu]: Invalid value: "2": min value 2 is greater than max value 1, spec.limits[0].defaultRequest[cpu]: Invalid value: "1": min value 2 is greater than default request value 1, spec.limits[0].default[cpu]: Invalid value: "2": min value 2 is greater than default value 1]'
  - create: LimitRange/lr1
    spec: {limits: [{type: Pod, min: {cpu: "2"}, max: {cpu: "1"}}]}
    answer:
      code: 422
      message: 'LimitRange "lr1" is invalid: spec.limits[0].min[cpu]: Invalid value: "2": min value 2 is greater than max value 1'
  - create: LimitRange/lr2
    spec: {limits: [{type: PersistentVolumeClaim, min: {storage: 2Gi}, max: {storage: 1Gi}}]}
    answer:
      code: 422
      message: 'LimitRange "lr2" is invalid: spec.limits[0].min[storage]: Invalid value: "2Gi": min value 2Gi is greater than max value 1Gi'
---
name: range-default-out-of-bounds
about: "Defaults must lie within the bounds and the default request may not pass the default limit."
server: v1.34.3
policy:
  - create: LimitRange/lr0
    spec: {limits: [{type: Container, max: {cpu: "1"}, default: {cpu: "2"}}]}
    answer:
      code: 422
      message: 'LimitRange "lr0" is invalid: [spec.limits[0].defaultRequest[cpu]: Invalid value: "2": default request value 2 is greater than max value 1, spec.limits[0].default[cpu]: Invalid value: "1": default value 2 is greater than max value 1]'
  - create: LimitRange/lr1
    spec: {limits: [{type: Container, min: {cpu: "1"}, default: {cpu: 500m}}]}
    answer:
      code: 422
      message: 'LimitRange "lr1" is invalid: [spec.limits[0].defaultRequest[cpu]: Invalid value: "500m": min value 1 is greater than default request value 500m, spec.limits[0].default[cpu]: Invalid value: "1": min value 1 is greater than default value 500m]'
  - create: LimitRange/lr2
    spec: {limits: [{type: Container, max: {cpu: "1"}, defaultRequest: {cpu: "2"}}]}
    answer:
      code: 422
      message: 'LimitRange "lr2" is invalid: [spec.limits[0].defaultRequest[cpu]: Invalid value: "2": default request value 2 is greater than max value 1, spec.limits[0].defaultRequest[cpu]: Invalid value: "2": default request value 2 is greater than default limit value 1]'
  - create: LimitRange/lr3
    spec: {limits: [{type: Container, min: {cpu: "1"}, defaultRequest: {cpu: 500m}}]}
    answer:
      code: 422
      message: 'LimitRange "lr3" is invalid: spec.limits[0].defaultRequest[cpu]: Invalid value: "500m": min value 1 is greater than default request value 500m'
  - create: LimitRange/lr4
    spec: {limits: [{type: Container, default: {cpu: "1"}, defaultRequest: {cpu: "2"}}]}
    answer:
      code: 422
      message: 'LimitRange "lr4" is invalid: spec.limits[0].defaultRequest[cpu]: Invalid value: "2": default request value 2 is greater than default limit value 1'
  - create: LimitRange/lr5
    spec: {limits: [{type: Container, max: {cpu: "1"}, default: {cpu: "2"}, defaultRequest: {cpu: "1"}}]}
    answer:
      code: 422
      message: 'LimitRange "lr5" is invalid: spec.limits[0].default[cpu]: Invalid value: "1": default value 2 is greater than max value 1'
---
name: range-ratio-validation
about: "A ratio must be at least one and no more than the maximum over the minimum."
server: v1.34.3
policy:
  - create: LimitRange/lr0
    spec: {limits: [{type: Container, maxLimitRequestRatio: {cpu: "0.5"}}]}
    answer:
      code: 422
      message: 'LimitRange "lr0" is invalid: spec.limits[0].maxLimitRequestRatio[cpu]: Invalid value: "500m": ratio 500m is less than 1'
  - create: LimitRange/lr1
    spec: {limits: [{type: Container, min: {cpu: "1"}, max: {cpu: "2"}, maxLimitRequestRatio: {cpu: "3"}}]}
    answer:
      code: 422
      message: 'LimitRange "lr1" is invalid: spec.limits[0].maxLimitRequestRatio[cpu]: Invalid value: "3": ratio 3 is greater than max/min = 2.000000'
  - create: LimitRange/lr2
    spec: {limits: [{type: Container, min: {cpu: "1"}, max: {cpu: "2"}, maxLimitRequestRatio: {cpu: "2"}}]}
    answer:
      code: 201
      limits:
        - type: Container
          min: {cpu: "1"}
          max: {cpu: "2"}
          default: {cpu: "2"}
          defaultRequest: {cpu: "2"}
          maxLimitRequestRatio: {cpu: "2"}
  - create: LimitRange/lr3
    spec: {limits: [{type: Container, min: {cpu: 300m}, max: {cpu: "1"}, maxLimitRequestRatio: {cpu: "3.334"}}]}
    answer:
      code: 422
      message: 'LimitRange "lr3" is invalid: spec.limits[0].maxLimitRequestRatio[cpu]: Invalid value: "3.334": ratio 3.334 is greater than max/min = 3.333333'
  - create: LimitRange/lr4
    spec: {limits: [{type: Container, min: {cpu: "0"}, max: {cpu: "1"}, maxLimitRequestRatio: {cpu: "100"}}]}
    answer:
      code: 201
      limits:
        - type: Container
          min: {cpu: "0"}
          max: {cpu: "1"}
          default: {cpu: "1"}
          defaultRequest: {cpu: "1"}
          maxLimitRequestRatio: {cpu: "100"}
  - create: LimitRange/lr5
    spec: {limits: [{type: Pod, maxLimitRequestRatio: {cpu: "0"}}]}
    answer:
      code: 422
      message: 'LimitRange "lr5" is invalid: spec.limits[0].maxLimitRequestRatio[cpu]: Invalid value: "0": ratio 0 is less than 1'
  - create: LimitRange/lr6
    spec: {limits: [{type: Container, min: {cpu: "0"}, max: {cpu: "0"}, maxLimitRequestRatio: {cpu: "2"}}]}
    answer:
      code: 201
      limits:
        - type: Container
          min: {cpu: "0"}
          max: {cpu: "0"}
          default: {cpu: "0"}
          defaultRequest: {cpu: "0"}
          maxLimitRequestRatio: {cpu: "2"}
  - create: LimitRange/lr7
    spec: {limits: [{type: Container, maxLimitRequestRatio: {cpu: "0.9999"}}]}
    answer: {code: 201, limits: [{type: Container, maxLimitRequestRatio: {cpu: "1"}}]}
---
name: range-pod-item-forbids-defaults
about: "A Pod item may not carry defaults."
server: v1.34.3
policy:
  - create: LimitRange/lr0
    spec: {limits: [{type: Pod, default: {cpu: "1"}}]}
    answer:
      code: 422
      message: 'LimitRange "lr0" is invalid: spec.limits[0].default: Forbidden: may not be specified when `type` is ''Pod'''
  - create: LimitRange/lr1
    spec: {limits: [{type: Pod, defaultRequest: {cpu: "1"}}]}
    answer:
      code: 422
      message: 'LimitRange "lr1" is invalid: spec.limits[0].defaultRequest: Forbidden: may not be specified when `type` is ''Pod'''
  - create: LimitRange/lr2
    spec: {limits: [{type: Pod, max: {cpu: 500m}, default: {cpu: "1"}, defaultRequest: {cpu: "2"}}]}
    answer:
      code: 422
      message: 'LimitRange "lr2" is invalid: [spec.limits[0].default: Forbidden: may not be specified when `type` is ''Pod'', spec.limits[0].defaultRequest: Forbidden: may not be specified when `type` is ''Pod'']'
---
name: range-claim-item-needs-storage
about: "A claim item needs a storage minimum or maximum."
server: v1.34.3
policy:
  - create: LimitRange/lr0
    spec: {limits: [{type: PersistentVolumeClaim}]}
    answer:
      code: 422
      message: 'LimitRange "lr0" is invalid: spec.limits[0].limits: Required value: either minimum or maximum storage value is required, but neither was provided'
  - create: LimitRange/lr1
    spec: {limits: [{type: PersistentVolumeClaim, max: {cpu: "1"}}]}
    answer:
      code: 422
      message: 'LimitRange "lr1" is invalid: spec.limits[0].limits: Required value: either minimum or maximum storage value is required, but neither was provided'
  - create: LimitRange/lr2
    spec: {limits: [{type: PersistentVolumeClaim, default: {storage: 1Gi}}]}
    answer:
      code: 422
      message: 'LimitRange "lr2" is invalid: spec.limits[0].limits: Required value: either minimum or maximum storage value is required, but neither was provided'
  - create: LimitRange/lr3
    spec: {limits: [{type: PersistentVolumeClaim, min: {storage: 1Gi}}]}
    answer: {code: 201, limits: [{type: PersistentVolumeClaim, min: {storage: 1Gi}}]}
---
name: range-item-types
about: "An item type must be standard or domain-qualified, and may appear only once."
server: v1.34.3
policy:
  - create: LimitRange/lr0
    spec: {limits: [{type: container, max: {cpu: "1"}}]}
    answer:
      code: 422
      message: 'LimitRange "lr0" is invalid: spec.limits[0].type: Invalid value: "container": must be a standard limit type or fully qualified'
  - create: LimitRange/lr1
    spec: {limits: [{type: "", max: {cpu: "1"}}]}
    answer:
      code: 422
      message: 'LimitRange "lr1" is invalid: [spec.limits[0].type: Invalid value: "": name part must be non-empty, spec.limits[0].type: Invalid value: "": name part must consist of alphanumeric characters, ''-'', ''_'' or ''.'', and must start and end with an alphanumeric character (e.g. ''MyName'',  or ''my.name'',  or ''123-abc'', regex used for validation is ''([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9]'')]'
  - create: LimitRange/lr2
    spec: {limits: [{type: Container, max: {cpu: "1"}}, {type: Container, max: {memory: 1Gi}}]}
    answer: {code: 422, message: 'LimitRange "lr2" is invalid: spec.limits[1].type: Duplicate value: "Container"'}
  - create: LimitRange/lr3
    spec: {limits: [{type: example.com/Thing, max: {cpu: "1"}}]}
    answer: {code: 201, limits: [{type: example.com/Thing, max: {cpu: "1"}}]}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x, resources: {limits: {cpu: "2"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: "2"}, limits: {cpu: "2"}}]}
---
name: range-resource-names
about: "Container and Pod items take container resource names while other items take any standard name."
server: v1.34.3
policy:
  - create: LimitRange/lr0
    spec: {limits: [{type: Container, max: {storage: 1Gi}}]}
    answer:
      code: 422
      message: 'LimitRange "lr0" is invalid: [spec.limits[0].max[storage]: Invalid value: "storage": must be a standard resource for containers, spec.limits[0].default[storage]: Invalid value: "storage": must be a standard resource for containers, spec.limits[0].defaultRequest[storage]: Invalid value: "storage": must be a standard resource for containers]'
  - create: LimitRange/lr1
    spec: {limits: [{type: Pod, max: {gpu: "1"}}]}
    answer:
      code: 422
      message: 'LimitRange "lr1" is invalid: [spec.limits[0].max[gpu]: Invalid value: "gpu": must be a standard resource type or fully qualified, spec.limits[0].max[gpu]: Invalid value: "gpu": must be a standard resource for containers]'
  - create: LimitRange/lr2
    spec: {limits: [{type: Container, min: {requests.cpu: "1"}}]}
    answer:
      code: 422
      message: 'LimitRange "lr2" is invalid: [spec.limits[0].min[requests.cpu]: Invalid value: "requests.cpu": must be a standard resource for containers, spec.limits[0].defaultRequest[requests.cpu]: Invalid value: "requests.cpu": must be a standard resource for containers]'
  - create: LimitRange/lr3
    spec: {limits: [{type: Pod, max: {example.com/dongle: "1"}}]}
    answer: {code: 201, limits: [{type: Pod, max: {example.com/dongle: "1"}}]}
  - create: LimitRange/lr4
    spec: {limits: [{type: PersistentVolumeClaim, max: {gpu: "1", storage: 1Gi}}]}
    answer:
      code: 422
      message: 'LimitRange "lr4" is invalid: spec.limits[0].max[gpu]: Invalid value: "gpu": must be a standard resource type or fully qualified'
  - create: LimitRange/lr5
    spec: {limits: [{type: PersistentVolumeClaim, max: {pods: "1", storage: 1Gi}}]}
    answer: {code: 201, limits: [{type: PersistentVolumeClaim, max: {pods: "1", storage: 1Gi}}]}
  - create: LimitRange/lr6
    spec: {limits: [{type: Container, maxLimitRequestRatio: {"bad!": "2"}}]}
    answer:
      code: 422
      message: 'LimitRange "lr6" is invalid: [spec.limits[0].maxLimitRequestRatio[bad!]: Invalid value: "bad!": name part must consist of alphanumeric characters, ''-'', ''_'' or ''.'', and must start and end with an alphanumeric character (e.g. ''MyName'',  or ''my.name'',  or ''123-abc'', regex used for validation is ''([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9]''), spec.limits[0].maxLimitRequestRatio[bad!]: Invalid value: "bad!": must be a standard resource for containers]'
---
name: range-no-overcommit-defaults
about: "Defaults for huge pages and extended resources must have equal request and limit."
server: v1.34.3
policy:
  - create: LimitRange/lr0
    spec: {limits: [{type: Container, default: {example.com/dongle: "2"}, defaultRequest: {example.com/dongle: "1"}}]}
    answer:
      code: 422
      message: 'LimitRange "lr0" is invalid: spec.limits[0].defaultRequest[example.com/dongle]: Invalid value: "1": default value 2 must equal to defaultRequest value 1 in example.com/dongle'
  - create: LimitRange/lr1
    spec: {limits: [{type: Container, max: {hugepages-2Mi: 4Mi}, defaultRequest: {hugepages-2Mi: 2Mi}}]}
    answer:
      code: 422
      message: 'LimitRange "lr1" is invalid: spec.limits[0].defaultRequest[hugepages-2Mi]: Invalid value: "2Mi": default value 4Mi must equal to defaultRequest value 2Mi in hugepages-2Mi'
  - create: LimitRange/lr2
    spec: {limits: [{type: Container, default: {ephemeral-storage: 2Gi}, defaultRequest: {ephemeral-storage: 1Gi}}]}
    answer: {code: 201, limits: [{type: Container, default: {ephemeral-storage: 2Gi}, defaultRequest: {ephemeral-storage: 1Gi}}]}
---
name: range-empty
about: "A LimitRange with no items or an empty item is valid and does nothing."
server: v1.34.3
policy:
  - create: LimitRange/lr
    spec: {limits: []}
    answer: {code: 201}
  - create: LimitRange/lr2
    spec: {limits: [{type: Container}, {type: Pod}]}
    answer: {code: 201, limits: [{type: Container}, {type: Pod}]}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x}]}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
---
name: two-ranges-both-enforced
about: "Every LimitRange is enforced, and one range's defaults satisfy another's Pod bound."
server: v1.34.3
policy:
  - create: LimitRange/a
    spec: {limits: [{type: Container, default: {cpu: 500m}}]}
    answer: {code: 201, limits: [{type: Container, default: {cpu: 500m}, defaultRequest: {cpu: 500m}}]}
  - create: LimitRange/b
    spec: {limits: [{type: Pod, max: {cpu: "1"}}]}
    answer: {code: 201, limits: [{type: Pod, max: {cpu: "1"}}]}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x}]}
    answer:
      code: 201
      qosClass: Burstable
      containers: [{name: c, requests: {cpu: 500m}, limits: {cpu: 500m}}]
      limitRanger: "LimitRanger plugin set: cpu request for container c; cpu limit for container c"
  - create: Pod/b
    spec: {containers: [{name: c1, image: x}, {name: c2, image: x}, {name: c3, image: x}]}
    answer: {code: 403, message: 'pods "b" is forbidden: maximum cpu usage per Pod is 1, but limit is 1500m'}
---
name: two-ranges-first-refusal-only
about: "When two LimitRanges both refuse, only one of them, either, is reported."
server: v1.34.3
policy:
  - create: LimitRange/a
    spec: {limits: [{type: Container, max: {cpu: "1"}}]}
    answer: {code: 201, limits: [{type: Container, max: {cpu: "1"}, default: {cpu: "1"}, defaultRequest: {cpu: "1"}}]}
  - create: LimitRange/b
    spec: {limits: [{type: Container, max: {cpu: "2"}}]}
    answer: {code: 201, limits: [{type: Container, max: {cpu: "2"}, default: {cpu: "2"}, defaultRequest: {cpu: "2"}}]}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x, resources: {limits: {cpu: "3"}}}]}
    answer:
      code: 403
      anyOf:
        - 'pods "a" is forbidden: maximum cpu usage per Container is 1, but limit is 3'
        - 'pods "a" is forbidden: maximum cpu usage per Container is 2, but limit is 3'
  - create: Pod/b
    spec: {containers: [{name: c, image: x, resources: {limits: {cpu: 1500m}}}]}
    answer: {code: 403, message: 'pods "b" is forbidden: maximum cpu usage per Container is 1, but limit is 1500m'}
  - create: Pod/c
    spec: {containers: [{name: c, image: x, resources: {limits: {cpu: "1"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: "1"}, limits: {cpu: "1"}}]}
---
name: range-is-not-retroactive
about: "A LimitRange leaves existing pods alone and stops applying once deleted."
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
    metadata: {labels: {k: v}}
    answer: {code: 200, qosClass: Burstable, containers: [{name: c, requests: {cpu: "2"}, limits: {cpu: "2"}}]}
  - create: Pod/b
    spec: {containers: [{name: c, image: x, resources: {limits: {cpu: "2"}}}]}
    answer: {code: 403, message: 'pods "b" is forbidden: maximum cpu usage per Container is 1, but limit is 2'}
  - delete: LimitRange/lr
    answer: {code: 200}
  - create: Pod/c
    spec: {containers: [{name: c, image: x, resources: {limits: {cpu: "2"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: "2"}, limits: {cpu: "2"}}]}
---
name: range-replaced-limits
about: "Replacing the items of a LimitRange derives its defaults afresh."
server: v1.34.3
policy:
  - create: LimitRange/lr
    spec: {limits: [{type: Container, max: {cpu: "1"}}]}
    answer: {code: 201, limits: [{type: Container, max: {cpu: "1"}, default: {cpu: "1"}, defaultRequest: {cpu: "1"}}]}
requests:
  - patch: LimitRange/lr
    spec: {limits: [{type: Container, max: {cpu: "2"}}]}
    answer: {code: 200, limits: [{type: Container, max: {cpu: "2"}, default: {cpu: "2"}, defaultRequest: {cpu: "2"}}]}
  - create: Pod/a
    spec: {containers: [{name: c, image: x}]}
    answer:
      code: 201
      qosClass: Burstable
      containers: [{name: c, requests: {cpu: "2"}, limits: {cpu: "2"}}]
      limitRanger: "LimitRanger plugin set: cpu request for container c; cpu limit for container c"
  - patch: LimitRange/lr
    spec: {limits: [{type: Container, max: {cpu: 500m}, default: {cpu: "2"}, defaultRequest: {cpu: 100m}}]}
    answer:
      code: 422
      message: 'LimitRange "lr" is invalid: spec.limits[0].default[cpu]: Invalid value: "500m": default value 2 is greater than max value 500m'
---
name: two-ranges-disjoint-defaults
about: "Defaults for different resources from two LimitRanges are all applied and charged."
server: v1.34.3
policy:
  - create: LimitRange/a
    spec: {limits: [{type: Container, default: {cpu: "1"}}]}
    answer: {code: 201, limits: [{type: Container, default: {cpu: "1"}, defaultRequest: {cpu: "1"}}]}
  - create: LimitRange/b
    spec: {limits: [{type: Container, default: {memory: 1Gi}}]}
    answer: {code: 201, limits: [{type: Container, default: {memory: 1Gi}, defaultRequest: {memory: 1Gi}}]}
  - create: ResourceQuota/q
    spec: {hard: {limits.cpu: "0", limits.memory: "0"}}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x}]}
    answer:
      code: 403
      message: 'pods "a" is forbidden: exceeded quota: q, requested: limits.cpu=1,limits.memory=1Gi, used: limits.cpu=0,limits.memory=0, limited: limits.cpu=0,limits.memory=0'
---
name: claim-bounds-from-two-ranges
about: "A claim must satisfy the bounds of every LimitRange, not the widest."
server: v1.34.3
policy:
  - create: LimitRange/floor
    spec: {limits: [{type: PersistentVolumeClaim, min: {storage: 2Gi}}]}
    answer: {code: 201, limits: [{type: PersistentVolumeClaim, min: {storage: 2Gi}}]}
  - create: LimitRange/ceiling
    spec: {limits: [{type: PersistentVolumeClaim, max: {storage: 1Gi}}]}
    answer: {code: 201, limits: [{type: PersistentVolumeClaim, max: {storage: 1Gi}}]}
requests:
  - create: PersistentVolumeClaim/a
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
    answer:
      code: 403
      message: 'persistentvolumeclaims "a" is forbidden: minimum storage usage per PersistentVolumeClaim is 2Gi, but request is 1Gi'
  - create: PersistentVolumeClaim/b
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1536Mi}}}
    answer:
      code: 403
      anyOf:
        - 'persistentvolumeclaims "b" is forbidden: maximum storage usage per PersistentVolumeClaim is 1Gi, but request is 1536Mi'
        - 'persistentvolumeclaims "b" is forbidden: minimum storage usage per PersistentVolumeClaim is 2Gi, but request is 1536Mi'
  - create: PersistentVolumeClaim/c
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 2Gi}}}
    answer:
      code: 403
      message: 'persistentvolumeclaims "c" is forbidden: maximum storage usage per PersistentVolumeClaim is 1Gi, but request is 2Gi'
---
name: pod-level-defaulted-again
about: "The returned pod has its pod-level amounts defaulted a second time, from the LimitRange's container defaults."
server: v1.34.3
policy:
  - create: LimitRange/lr
    spec: {limits: [{type: Container, default: {cpu: 500m, hugepages-2Mi: 2Mi}}]}
    answer:
      code: 201
      limits: [{type: Container, default: {cpu: 500m, hugepages-2Mi: 2Mi}, defaultRequest: {cpu: 500m, hugepages-2Mi: 2Mi}}]
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x}], resources: {requests: {memory: 1Gi}}}
    answer:
      code: 201
      qosClass: Burstable
      containers: [{name: c, requests: {cpu: 500m, hugepages-2Mi: 2Mi}, limits: {cpu: 500m, hugepages-2Mi: 2Mi}}]
      limitRanger: "LimitRanger plugin set: cpu, hugepages-2Mi request for container c; cpu, hugepages-2Mi limit for container c"
      resources: {requests: {cpu: 500m, hugepages-2Mi: 2Mi, memory: 1Gi}, limits: {hugepages-2Mi: 2Mi}}
  - create: Pod/b
    spec: {containers: [{name: c, image: x}], resources: {limits: {cpu: "1", memory: 1Gi}}}
    answer:
      code: 201
      qosClass: Guaranteed
      containers: [{name: c, requests: {cpu: 500m, hugepages-2Mi: 2Mi}, limits: {cpu: 500m, hugepages-2Mi: 2Mi}}]
      limitRanger: "LimitRanger plugin set: cpu, hugepages-2Mi request for container c; cpu, hugepages-2Mi limit for container c"
      resources: {requests: {cpu: "1", hugepages-2Mi: 2Mi, memory: 1Gi}, limits: {cpu: "1", hugepages-2Mi: 2Mi, memory: 1Gi}}
