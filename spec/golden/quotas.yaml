---
name: walkthrough
about: "A quota, then a LimitRange, then three replicas of which two fit."
server: v1.34.3
allot: |
  quota mem-cpu-demo {
    requests.cpu <= 1
    requests.memory <= 1Gi
    limits.cpu <= 2
    limits.memory <= 2Gi
  }
  limits default-limits {
    container {
      cpu { default request 100m, default limit 200m }
      memory { max 512Mi, default request 128Mi, default limit 256Mi }
    }
  }
policy:
  - create: ResourceQuota/mem-cpu-demo
    spec: {hard: {limits.cpu: "2", limits.memory: 2Gi, requests.cpu: "1", requests.memory: 1Gi}}
    answer: {code: 201}
requests:
  - create: Pod/first
    spec: {containers: [{name: app, image: nginx, resources: {requests: {cpu: 400m, memory: 600Mi}, limits: {cpu: 800m, memory: 800Mi}}}]}
    answer:
      code: 201
      qosClass: Burstable
      containers: [{name: app, requests: {cpu: 400m, memory: 600Mi}, limits: {cpu: 800m, memory: 800Mi}}]
  - get: ResourceQuota/mem-cpu-demo
    answer: {code: 200, used: {limits.cpu: 800m, limits.memory: 800Mi, requests.cpu: 400m, requests.memory: 600Mi}}
  - create: Pod/second
    spec: {containers: [{name: app, image: nginx, resources: {requests: {cpu: 400m, memory: 700Mi}, limits: {cpu: 800m, memory: 1Gi}}}]}
    answer:
      code: 403
      message: 'pods "second" is forbidden: exceeded quota: mem-cpu-demo, requested: requests.memory=700Mi, used: requests.memory=600Mi, limited: requests.memory=1Gi'
  - create: Pod/no-resources
    spec: {containers: [{name: app, image: nginx}]}
    answer:
      code: 403
      message: 'pods "no-resources" is forbidden: failed quota: mem-cpu-demo: must specify limits.cpu for: app; limits.memory for: app; requests.cpu for: app; requests.memory for: app'
  - create: LimitRange/default-limits
    spec:
      limits: [{type: Container, max: {memory: 512Mi}, default: {cpu: 200m, memory: 256Mi}, defaultRequest: {cpu: 100m, memory: 128Mi}}]
    answer:
      code: 201
      limits: [{type: Container, max: {memory: 512Mi}, default: {cpu: 200m, memory: 256Mi}, defaultRequest: {cpu: 100m, memory: 128Mi}}]
  - create: Pod/no-resources
    spec: {containers: [{name: app, image: nginx}]}
    answer:
      code: 201
      qosClass: Burstable
      containers: [{name: app, requests: {cpu: 100m, memory: 128Mi}, limits: {cpu: 200m, memory: 256Mi}}]
      limitRanger: "LimitRanger plugin set: cpu, memory request for container app; cpu, memory limit for container app"
  - create: Pod/over-max
    spec: {containers: [{name: app, image: nginx, resources: {requests: {memory: 128Mi}, limits: {memory: 600Mi}}}]}
    answer: {code: 403, message: 'pods "over-max" is forbidden: maximum memory usage per Container is 512Mi, but limit is 600Mi'}
  - create: Pod/web-1
    spec: {containers: [{name: app, image: nginx}]}
    answer:
      code: 201
      qosClass: Burstable
      containers: [{name: app, requests: {cpu: 100m, memory: 128Mi}, limits: {cpu: 200m, memory: 256Mi}}]
      limitRanger: "LimitRanger plugin set: cpu, memory request for container app; cpu, memory limit for container app"
  - create: Pod/web-2
    spec: {containers: [{name: app, image: nginx}]}
    answer:
      code: 201
      qosClass: Burstable
      containers: [{name: app, requests: {cpu: 100m, memory: 128Mi}, limits: {cpu: 200m, memory: 256Mi}}]
      limitRanger: "LimitRanger plugin set: cpu, memory request for container app; cpu, memory limit for container app"
  - create: Pod/web-3
    spec: {containers: [{name: app, image: nginx}]}
    answer:
      code: 403
      message: 'pods "web-3" is forbidden: exceeded quota: mem-cpu-demo, requested: requests.memory=128Mi, used: requests.memory=984Mi, limited: requests.memory=1Gi'
  - get: ResourceQuota/mem-cpu-demo
    answer: {code: 200, used: {limits.cpu: 1400m, limits.memory: 1568Mi, requests.cpu: 700m, requests.memory: 984Mi}}
---
name: cpu-and-memory-aliases
about: "The bare names cpu and memory count requests, and each alias is reported under its own name."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {cpu: "1", memory: 1Gi, requests.cpu: "2"}}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 600m, memory: 1Mi}, limits: {cpu: "9"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: 600m, memory: 1Mi}, limits: {cpu: "9"}}]}
  - create: Pod/b
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 600m, memory: 1Mi}}}]}
    answer: {code: 403, message: 'pods "b" is forbidden: exceeded quota: q, requested: cpu=600m, used: cpu=600m, limited: cpu=1'}
  - create: Pod/c
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "2", memory: 1Gi}}}]}
    answer:
      code: 403
      message: 'pods "c" is forbidden: exceeded quota: q, requested: cpu=2,memory=1Gi,requests.cpu=2, used: cpu=600m,memory=1Mi,requests.cpu=600m, limited: cpu=1,memory=1Gi,requests.cpu=2'
  - get: ResourceQuota/q
    answer: {code: 200, used: {cpu: 600m, memory: 1Mi, requests.cpu: 600m}}
---
name: exact-fit
about: "Usage may reach the hard limit exactly but not pass it by a thousandth."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {requests.cpu: "1"}}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 999m}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: 999m}}]}
  - create: Pod/b
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 2m}}}]}
    answer:
      code: 403
      message: 'pods "b" is forbidden: exceeded quota: q, requested: requests.cpu=2m, used: requests.cpu=999m, limited: requests.cpu=1'
  - create: Pod/c
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 1m}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: 1m}}]}
  - create: Pod/d
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 1m}}}]}
    answer:
      code: 403
      message: 'pods "d" is forbidden: exceeded quota: q, requested: requests.cpu=1m, used: requests.cpu=1, limited: requests.cpu=1'
  - get: ResourceQuota/q
    answer: {code: 200, used: {requests.cpu: "1"}}
---
name: only-exceeded-names-listed
about: "A refusal lists only the exceeded names, sorted and joined by bare commas."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {count/pods: "5", limits.cpu: "1", pods: "1", requests.cpu: "10", requests.memory: 1Gi}}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: 1Gi}, limits: {cpu: "1"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: "1", memory: 1Gi}, limits: {cpu: "1"}}]}
  - create: Pod/b
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: 1Mi}, limits: {cpu: "1"}}}]}
    answer:
      code: 403
      message: 'pods "b" is forbidden: exceeded quota: q, requested: limits.cpu=1,pods=1,requests.memory=1Mi, used: limits.cpu=1,pods=1,requests.memory=1Gi, limited: limits.cpu=1,pods=1,requests.memory=1Gi'
---
name: must-specify-lists-containers
about: "Missing CPU or memory amounts are listed by sorted name with sorted containers, init ones included."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {cpu: "1", limits.memory: 1Gi, memory: 1Gi, requests.cpu: "1"}}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec:
      initContainers: [{name: mid, image: x, resources: {limits: {memory: 1Mi}}}]
      containers: [{name: zed, image: x}, {name: abe, image: x, resources: {requests: {cpu: "1"}}}]
    answer:
      code: 403
      message: 'pods "a" is forbidden: failed quota: q: must specify cpu for: mid,zed; limits.memory for: abe,zed; memory for: abe,zed; requests.cpu for: mid,zed'
  - create: Pod/b
    spec:
      initContainers: [{name: i, image: x, restartPolicy: Always}]
      containers: [{name: c, image: x, resources: {limits: {cpu: 1m, memory: 1Mi}}}]
    answer:
      code: 403
      message: 'pods "b" is forbidden: failed quota: q: must specify cpu for: i; limits.memory for: i; memory for: i; requests.cpu for: i'
---
name: must-specify-met-by-limit-or-zero
about: "A limit alone or an explicit zero meets the need for a request, but a request never stands for a limit."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {limits.memory: 1Gi, requests.cpu: "1"}}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x, resources: {limits: {cpu: 100m, memory: 1Mi}}}]}
    answer: {code: 201, qosClass: Guaranteed, containers: [{name: c, requests: {cpu: 100m, memory: 1Mi}, limits: {cpu: 100m, memory: 1Mi}}]}
  - create: Pod/b
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "0"}, limits: {memory: "0"}}}]}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c, requests: {cpu: "0", memory: "0"}, limits: {memory: "0"}}]}
  - create: Pod/c
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 100m, memory: 1Mi}}}]}
    answer: {code: 403, message: 'pods "c" is forbidden: failed quota: q: must specify limits.memory for: c'}
  - get: ResourceQuota/q
    answer: {code: 200, used: {limits.memory: 1Mi, requests.cpu: 100m}}
---
name: must-specify-only-cpu-and-memory
about: "Storage, huge page and extended quotas do not demand that pods state those amounts."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {hugepages-2Mi: 2Mi, limits.ephemeral-storage: 1Gi, requests.ephemeral-storage: 1Gi, requests.example.com/dongle: "1"}}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x}]}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - get: ResourceQuota/q
    answer:
      code: 200
      used: {hugepages-2Mi: "0", limits.ephemeral-storage: "0", requests.ephemeral-storage: "0", requests.example.com/dongle: "0"}
---
name: must-specify-before-exceeded
about: "A missing amount is reported before any excess, even an excess in another quota."
server: v1.34.3
policy:
  - create: ResourceQuota/a
    spec: {hard: {pods: "0"}}
    answer: {code: 201}
  - create: ResourceQuota/b
    spec: {hard: {pods: "0", requests.cpu: "1"}}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x}]}
    answer: {code: 403, message: 'pods "a" is forbidden: failed quota: b: must specify requests.cpu for: c'}
---
name: limit-range-meets-must-specify
about: "LimitRange defaults satisfy the quota and are charged to it."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {limits.cpu: "1", requests.cpu: "1"}}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x}]}
    answer: {code: 403, message: 'pods "a" is forbidden: failed quota: q: must specify limits.cpu for: c; requests.cpu for: c'}
  - create: LimitRange/lr
    spec: {limits: [{type: Container, default: {cpu: 600m}, defaultRequest: {cpu: 100m}}]}
    answer: {code: 201, limits: [{type: Container, default: {cpu: 600m}, defaultRequest: {cpu: 100m}}]}
  - create: Pod/b
    spec: {containers: [{name: c, image: x}]}
    answer:
      code: 201
      qosClass: Burstable
      containers: [{name: c, requests: {cpu: 100m}, limits: {cpu: 600m}}]
      limitRanger: "LimitRanger plugin set: cpu request for container c; cpu limit for container c"
  - create: Pod/c
    spec: {containers: [{name: c, image: x}]}
    answer:
      code: 403
      message: 'pods "c" is forbidden: exceeded quota: q, requested: limits.cpu=600m, used: limits.cpu=600m, limited: limits.cpu=1'
  - get: ResourceQuota/q
    answer: {code: 200, used: {limits.cpu: 600m, requests.cpu: 100m}}
---
name: zero-quota
about: "A zero quota admits an explicit zero and refuses anything more."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {requests.cpu: "0", requests.example.com/dongle: "0"}}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "0"}}}]}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c, requests: {cpu: "0"}}]}
  - create: Pod/b
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 1m}}}]}
    answer:
      code: 403
      message: 'pods "b" is forbidden: exceeded quota: q, requested: requests.cpu=1m, used: requests.cpu=0, limited: requests.cpu=0'
  - create: Pod/c
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "0"}, limits: {example.com/dongle: "0"}}}]}
    answer:
      code: 201
      qosClass: BestEffort
      containers: [{name: c, requests: {cpu: "0", example.com/dongle: "0"}, limits: {example.com/dongle: "0"}}]
  - create: Pod/d
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "0"}, limits: {example.com/dongle: "1"}}}]}
    answer:
      code: 403
      message: 'pods "d" is forbidden: exceeded quota: q, requested: requests.example.com/dongle=1, used: requests.example.com/dongle=0, limited: requests.example.com/dongle=0'
  - create: Pod/e
    spec: {containers: [{name: c, image: x}]}
    answer: {code: 403, message: 'pods "e" is forbidden: failed quota: q: must specify requests.cpu for: c'}
---
name: lowered-below-usage
about: "A quota lowered below usage refuses only pods that add to the overdrawn name."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {requests.cpu: "2", requests.memory: 1Gi}}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "2", memory: 1Mi}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: "2", memory: 1Mi}}]}
  - patch: ResourceQuota/q
    spec: {hard: {requests.cpu: "1"}}
    answer: {code: 200}
  - get: ResourceQuota/q
    answer: {code: 200, used: {requests.cpu: "2", requests.memory: 1Mi}}
  - create: Pod/b
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "0", memory: 1Mi}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: "0", memory: 1Mi}}]}
  - create: Pod/c
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 1m, memory: 1Mi}}}]}
    answer:
      code: 403
      message: 'pods "c" is forbidden: exceeded quota: q, requested: requests.cpu=1m, used: requests.cpu=2, limited: requests.cpu=1'
  - delete: Pod/a
    answer: {code: 200}
  - create: Pod/d
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "1", memory: 1Mi}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: "1", memory: 1Mi}}]}
---
name: quota-created-over-existing-pods
about: "A new quota counts existing pods, including ones it would have refused."
server: v1.34.3
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x}]}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/b
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "3"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: "3"}}]}
  - create: Pod/c
    spec: {containers: [{name: c1, image: x, resources: {requests: {cpu: "1"}}}, {name: c2, image: x}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c1, requests: {cpu: "1"}}, {name: c2}]}
  - create: ResourceQuota/q
    spec: {hard: {limits.cpu: "1", pods: "2", requests.cpu: "1"}}
    answer: {code: 201}
  - get: ResourceQuota/q
    answer: {code: 200, used: {limits.cpu: "0", pods: "3", requests.cpu: "4"}}
  - create: Pod/d
    spec: {containers: [{name: c, image: x, resources: {limits: {cpu: "1"}}}]}
    answer:
      code: 403
      message: 'pods "d" is forbidden: exceeded quota: q, requested: pods=1,requests.cpu=1, used: pods=3,requests.cpu=4, limited: pods=2,requests.cpu=1'
  - create: ConfigMap/e
    answer: {code: 201}
---
name: hard-names-added-and-removed
about: "Changing the hard names changes which usage is tracked and demanded."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {pods: "5"}}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "1"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: "1"}}]}
  - patch: ResourceQuota/q
    spec: {hard: {requests.cpu: "1"}}
    answer: {code: 200}
  - get: ResourceQuota/q
    answer: {code: 200, used: {pods: "1", requests.cpu: "1"}}
  - create: Pod/b
    spec: {containers: [{name: c, image: x}]}
    answer: {code: 403, message: 'pods "b" is forbidden: failed quota: q: must specify requests.cpu for: c'}
  - patch: ResourceQuota/q
    spec: {hard: {requests.cpu: null}}
    answer: {code: 200}
  - get: ResourceQuota/q
    answer: {code: 200, used: {pods: "1"}}
  - create: Pod/c
    spec: {containers: [{name: c, image: x}]}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
---
name: deleting-frees-quota
about: "Deleting a pod frees its share, and deleting the quota lifts the limit."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {pods: "1"}}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x}]}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/b
    spec: {containers: [{name: c, image: x}]}
    answer: {code: 403, message: 'pods "b" is forbidden: exceeded quota: q, requested: pods=1, used: pods=1, limited: pods=1'}
  - delete: Pod/a
    answer: {code: 200}
  - create: Pod/b
    spec: {containers: [{name: c, image: x}]}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/c
    spec: {containers: [{name: c, image: x}]}
    answer: {code: 403, message: 'pods "c" is forbidden: exceeded quota: q, requested: pods=1, used: pods=1, limited: pods=1'}
  - delete: ResourceQuota/q
    answer: {code: 200}
  - create: Pod/c
    spec: {containers: [{name: c, image: x}]}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
---
name: refusal-charges-nothing
about: "A pod refused by one quota is charged to none."
server: v1.34.3
policy:
  - create: ResourceQuota/a
    spec: {hard: {pods: "5"}}
    answer: {code: 201}
  - create: ResourceQuota/b
    spec: {hard: {requests.cpu: "1"}}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "2"}}}]}
    answer:
      code: 403
      message: 'pods "a" is forbidden: exceeded quota: b, requested: requests.cpu=2, used: requests.cpu=0, limited: requests.cpu=1'
  - create: Pod/b
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "1"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: "1"}}]}
  - get: ResourceQuota/a
    answer: {code: 200, used: {pods: "1"}}
  - get: ResourceQuota/b
    answer: {code: 200, used: {requests.cpu: "1"}}
---
name: two-quotas-both-exceeded
about: "When two quotas are both exceeded, only one of them, either, is reported."
server: v1.34.3
policy:
  - create: ResourceQuota/a
    spec: {hard: {pods: "0"}}
    answer: {code: 201}
  - create: ResourceQuota/b
    spec: {hard: {requests.cpu: "1"}}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "2"}}}]}
    answer:
      code: 403
      anyOf:
        - 'pods "a" is forbidden: exceeded quota: a, requested: pods=1, used: pods=0, limited: pods=0'
        - 'pods "a" is forbidden: exceeded quota: b, requested: requests.cpu=2, used: requests.cpu=0, limited: requests.cpu=1'
---
name: two-quotas-both-unspecified
about: "When two quotas both miss an amount, only one of them, either, is reported."
server: v1.34.3
policy:
  - create: ResourceQuota/a
    spec: {hard: {requests.memory: 1Gi}}
    answer: {code: 201}
  - create: ResourceQuota/b
    spec: {hard: {requests.cpu: "1"}}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x}]}
    answer:
      code: 403
      anyOf:
        - 'pods "a" is forbidden: failed quota: a: must specify requests.memory for: c'
        - 'pods "a" is forbidden: failed quota: b: must specify requests.cpu for: c'
  - create: Pod/b
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "1"}}}]}
    answer: {code: 403, message: 'pods "b" is forbidden: failed quota: a: must specify requests.memory for: c'}
---
name: duplicate-name-at-full-quota
about: "A full quota refuses a duplicate name with 403 before the conflict is noticed."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {pods: "1"}}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x}]}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/a
    spec: {containers: [{name: c, image: x}]}
    answer: {code: 403, message: 'pods "a" is forbidden: exceeded quota: q, requested: pods=1, used: pods=1, limited: pods=1'}
  - get: ResourceQuota/q
    answer: {code: 200, used: {pods: "1"}}
---
name: init-containers-take-maximum
about: "A pod is charged the larger of its app total and its biggest init container, resource by resource."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {limits.cpu: "10", requests.cpu: "10", requests.memory: 10Gi}}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec:
      initContainers:
        - {name: i1, image: x, resources: {requests: {cpu: "3", memory: 1Gi}, limits: {cpu: "3"}}}
        - {name: i2, image: x, resources: {requests: {cpu: "1", memory: 1536Mi}, limits: {cpu: "5"}}}
      containers:
        - {name: c1, image: x, resources: {requests: {cpu: "1", memory: 1Gi}, limits: {cpu: "3"}}}
        - {name: c2, image: x, resources: {requests: {cpu: "1", memory: 1Gi}, limits: {cpu: "3"}}}
    answer:
      code: 201
      qosClass: Burstable
      initContainers:
        - {name: i1, requests: {cpu: "3", memory: 1Gi}, limits: {cpu: "3"}}
        - {name: i2, requests: {cpu: "1", memory: 1536Mi}, limits: {cpu: "5"}}
      containers:
        - {name: c1, requests: {cpu: "1", memory: 1Gi}, limits: {cpu: "3"}}
        - {name: c2, requests: {cpu: "1", memory: 1Gi}, limits: {cpu: "3"}}
  - get: ResourceQuota/q
    answer: {code: 200, used: {limits.cpu: "6", requests.cpu: "3", requests.memory: 2Gi}}
---
name: sidecar-order-matters
about: "A sidecar adds to the app total and to later init containers only."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {requests.cpu: 1m}}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec:
      initContainers:
        - {name: i1, image: x, resources: {requests: {cpu: "2"}}, restartPolicy: Always}
        - {name: i2, image: x, resources: {requests: {cpu: "4"}}}
      containers: [{name: c, image: x, resources: {requests: {cpu: "1"}}}]
    answer:
      code: 403
      message: 'pods "a" is forbidden: exceeded quota: q, requested: requests.cpu=6, used: requests.cpu=0, limited: requests.cpu=1m'
  - create: Pod/b
    spec:
      initContainers:
        - {name: i1, image: x, resources: {requests: {cpu: "4"}}}
        - {name: i2, image: x, resources: {requests: {cpu: "2"}}, restartPolicy: Always}
      containers: [{name: c, image: x, resources: {requests: {cpu: "1"}}}]
    answer:
      code: 403
      message: 'pods "b" is forbidden: exceeded quota: q, requested: requests.cpu=4, used: requests.cpu=0, limited: requests.cpu=1m'
  - create: Pod/c
    spec:
      initContainers:
        - {name: i1, image: x, resources: {requests: {cpu: "4"}}}
        - {name: i2, image: x, resources: {requests: {cpu: "2"}}, restartPolicy: Always}
      containers: [{name: c, image: x, resources: {requests: {cpu: "3"}}}]
    answer:
      code: 403
      message: 'pods "c" is forbidden: exceeded quota: q, requested: requests.cpu=5, used: requests.cpu=0, limited: requests.cpu=1m'
  - create: Pod/d
    spec:
      initContainers:
        - {name: i1, image: x, resources: {requests: {cpu: "1"}}, restartPolicy: Always}
        - {name: i2, image: x, resources: {requests: {cpu: "7"}}}
        - {name: i3, image: x, resources: {requests: {cpu: "2"}}, restartPolicy: Always}
        - {name: i4, image: x, resources: {requests: {cpu: "6"}}}
      containers: [{name: c, image: x, resources: {requests: {cpu: "1"}}}]
    answer:
      code: 403
      message: 'pods "d" is forbidden: exceeded quota: q, requested: requests.cpu=9, used: requests.cpu=0, limited: requests.cpu=1m'
---
name: overhead-added-to-requests-and-limits
about: "Runtime overhead is added to both requests and limits."
server: v1.34.3
policy:
  - create: RuntimeClass/adm-sandbox
    handler: h
    overhead: {podFixed: {cpu: 250m, memory: 120Mi}}
    answer: {code: 201}
  - create: ResourceQuota/q
    spec: {hard: {limits.cpu: "2", limits.memory: 1Gi, requests.cpu: "2", requests.memory: 1Gi}}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec:
      containers: [{name: c, image: x, resources: {requests: {cpu: 500m}, limits: {cpu: "1", memory: 100Mi}}}]
      runtimeClassName: adm-sandbox
    answer:
      code: 201
      qosClass: Burstable
      containers: [{name: c, requests: {cpu: 500m, memory: 100Mi}, limits: {cpu: "1", memory: 100Mi}}]
      overhead: {cpu: 250m, memory: 120Mi}
  - get: ResourceQuota/q
    answer: {code: 200, used: {limits.cpu: 1250m, limits.memory: 220Mi, requests.cpu: 750m, requests.memory: 220Mi}}
  - create: Pod/b
    spec:
      containers: [{name: c, image: x, resources: {requests: {cpu: 500m}, limits: {cpu: 600m, memory: 100Mi}}}]
      runtimeClassName: adm-sandbox
    answer:
      code: 403
      message: 'pods "b" is forbidden: exceeded quota: q, requested: limits.cpu=850m, used: limits.cpu=1250m, limited: limits.cpu=2'
---
name: overhead-on-absent-limit
about: "Overhead is charged to requests even when none is stated, but not to an absent limit."
server: v1.34.3
policy:
  - create: RuntimeClass/adm-sandbox
    handler: h
    overhead: {podFixed: {cpu: 250m, memory: 120Mi}}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x}], runtimeClassName: adm-sandbox}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}], overhead: {cpu: 250m, memory: 120Mi}}
  - create: ResourceQuota/q
    spec: {hard: {limits.cpu: "2", requests.cpu: "2"}}
    answer: {code: 201}
  - get: ResourceQuota/q
    answer: {code: 200, used: {limits.cpu: "0", requests.cpu: 250m}}
  - create: Pod/b
    spec: {containers: [{name: c, image: x}], runtimeClassName: adm-sandbox}
    answer: {code: 403, message: 'pods "b" is forbidden: failed quota: q: must specify limits.cpu for: c; requests.cpu for: c'}
---
name: overhead-on-zero-limit
about: "Overhead is not added to a limit of zero."
server: v1.34.3
policy:
  - create: RuntimeClass/adm-sandbox
    handler: h
    overhead: {podFixed: {cpu: 250m, memory: 120Mi}}
    answer: {code: 201}
  - create: ResourceQuota/q
    spec: {hard: {limits.cpu: "2", requests.cpu: "2"}}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x, resources: {limits: {cpu: "0"}}}], runtimeClassName: adm-sandbox}
    answer:
      code: 201
      qosClass: BestEffort
      containers: [{name: c, requests: {cpu: "0"}, limits: {cpu: "0"}}]
      overhead: {cpu: 250m, memory: 120Mi}
  - get: ResourceQuota/q
    answer: {code: 200, used: {limits.cpu: "0", requests.cpu: 250m}}
---
name: overhead-must-match-class
about: "A stated overhead must equal that of an existing RuntimeClass."
server: v1.34.3
policy:
  - create: RuntimeClass/adm-sandbox
    handler: h
    overhead: {podFixed: {cpu: 250m, memory: 120Mi}}
    answer: {code: 201}
  - create: RuntimeClass/adm-plain
    handler: h
    answer: {code: 201}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x}], overhead: {cpu: 250m}}
    answer:
      code: 403
      message: 'pods "a" is forbidden: pod rejected: Pod Overhead set without corresponding RuntimeClass defined Overhead'
  - create: Pod/b
    spec: {containers: [{name: c, image: x}], overhead: {cpu: "1"}, runtimeClassName: adm-sandbox}
    answer: {code: 403, message: 'pods "b" is forbidden: pod rejected: Pod''s Overhead doesn''t match RuntimeClass''s defined Overhead'}
  - create: Pod/c
    spec: {containers: [{name: c, image: x}], overhead: {cpu: "0.25", memory: "125829120"}, runtimeClassName: adm-sandbox}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}], overhead: {cpu: 250m, memory: 120Mi}}
  - create: Pod/d
    spec: {containers: [{name: c, image: x}], overhead: {cpu: "1"}, runtimeClassName: adm-plain}
    answer:
      code: 403
      message: 'pods "d" is forbidden: pod rejected: Pod Overhead set without corresponding RuntimeClass defined Overhead'
  - create: Pod/e
    spec: {containers: [{name: c, image: x}], runtimeClassName: adm-absent}
    answer: {code: 403, message: 'pods "e" is forbidden: pod rejected: RuntimeClass "adm-absent" not found'}
  - create: Pod/f
    spec: {containers: [{name: c, image: x}], runtimeClassName: adm-plain}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
---
name: overhead-after-init-maximum
about: "Overhead is added after the init maximum and takes the format of the total."
server: v1.34.3
policy:
  - create: RuntimeClass/adm-decimal
    handler: h
    overhead: {podFixed: {memory: 100M}}
    answer: {code: 201}
  - create: ResourceQuota/q
    spec: {hard: {requests.memory: "1"}}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec:
      initContainers: [{name: i, image: x, resources: {requests: {memory: 1Gi}}}]
      containers: [{name: c, image: x, resources: {requests: {memory: 1Mi}}}]
      runtimeClassName: adm-decimal
    answer:
      code: 403
      message: 'pods "a" is forbidden: exceeded quota: q, requested: requests.memory=1173741824, used: requests.memory=0, limited: requests.memory=1'
  - create: Pod/b
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: "0"}}}], runtimeClassName: adm-decimal}
    answer:
      code: 403
      message: 'pods "b" is forbidden: exceeded quota: q, requested: requests.memory=100M, used: requests.memory=0, limited: requests.memory=1'
  - create: Pod/c
    spec: {containers: [{name: c, image: x}], resources: {requests: {memory: 1G}}, runtimeClassName: adm-decimal}
    answer:
      code: 403
      message: 'pods "c" is forbidden: exceeded quota: q, requested: requests.memory=1100M, used: requests.memory=0, limited: requests.memory=1'
---
name: class-lookups-and-validation-order
about: "Missing priority and runtime classes are reported before validation, and a stray overhead after it and after LimitRange."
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
    spec:
      containers: [{name: c, image: x, resources: {requests: {cpu: "-1"}}}]
      priorityClassName: adm-absent
      runtimeClassName: adm-absent
    answer: {code: 403, message: 'pods "a" is forbidden: no PriorityClass with name adm-absent was found'}
  - create: Pod/b
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "-1"}}}], runtimeClassName: adm-absent}
    answer: {code: 403, message: 'pods "b" is forbidden: pod rejected: RuntimeClass "adm-absent" not found'}
  - create: Pod/c
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "-1"}}}], overhead: {cpu: "1"}}
    answer:
      code: 422
      message: 'Pod "c" is invalid: spec.containers[0].resources.requests[cpu]: Invalid value: "-1": must be greater than or equal to 0'
  - create: Pod/d
    spec: {containers: [{name: c, image: x, resources: {limits: {cpu: "2"}}}], overhead: {cpu: "1"}}
    answer: {code: 403, message: 'pods "d" is forbidden: maximum cpu usage per Container is 1, but limit is 2'}
  - create: Pod/e
    spec: {containers: [{name: c, image: x, resources: {limits: {cpu: "1"}}}], overhead: {cpu: "1"}}
    answer:
      code: 403
      message: 'pods "e" is forbidden: pod rejected: Pod Overhead set without corresponding RuntimeClass defined Overhead'
---
name: pod-level-replaces-container-total
about: "Pod-level amounts replace the container total only for the resources they name."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {limits.cpu: "4", limits.memory: 4Gi, requests.cpu: "4", requests.memory: 4Gi}}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec:
      containers: [{name: c, image: x, resources: {requests: {cpu: 100m, memory: 1Gi}, limits: {cpu: 200m, memory: 2Gi}}}]
      resources: {requests: {cpu: "1"}, limits: {cpu: "2"}}
    answer:
      code: 201
      qosClass: Burstable
      containers: [{name: c, requests: {cpu: 100m, memory: 1Gi}, limits: {cpu: 200m, memory: 2Gi}}]
      resources: {requests: {cpu: "1", memory: 1Gi}, limits: {cpu: "2"}}
  - get: ResourceQuota/q
    answer: {code: 200, used: {limits.cpu: "2", limits.memory: 2Gi, requests.cpu: "1", requests.memory: 1Gi}}
  - create: Pod/b
    spec: {containers: [{name: c, image: x}], resources: {limits: {cpu: "3"}}}
    answer:
      code: 403
      message: 'pods "b" is forbidden: exceeded quota: q, requested: limits.cpu=3, used: limits.cpu=2, limited: limits.cpu=4'
---
name: pod-level-skips-must-specify
about: "Any pod-level amount switches off the must-specify check for every resource."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {limits.cpu: "1", limits.memory: 1Gi, requests.cpu: "1"}}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x}], resources: {requests: {memory: 1Mi}}}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c}], resources: {requests: {memory: 1Mi}}}
  - create: Pod/b
    spec: {containers: [{name: c, image: x}], resources: {}}
    answer:
      code: 403
      message: 'pods "b" is forbidden: failed quota: q: must specify limits.cpu for: c; limits.memory for: c; requests.cpu for: c'
  - create: Pod/c
    spec: {containers: [{name: c, image: x}], resources: {requests: {cpu: "0"}}}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}], resources: {requests: {cpu: "0"}}}
  - get: ResourceQuota/q
    answer: {code: 200, used: {limits.cpu: "0", limits.memory: "0", requests.cpu: "0"}}
---
name: pod-level-hugepages-charged
about: "Pod-level huge pages are charged to the quota."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {hugepages-2Mi: 8Mi}}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec:
      containers: [{name: c, image: x, resources: {limits: {cpu: "1", hugepages-2Mi: 2Mi}}}]
      resources: {limits: {cpu: "1", hugepages-2Mi: 6Mi}}
    answer:
      code: 201
      qosClass: Burstable
      containers: [{name: c, requests: {cpu: "1", hugepages-2Mi: 2Mi}, limits: {cpu: "1", hugepages-2Mi: 2Mi}}]
      resources: {requests: {cpu: "1", hugepages-2Mi: 6Mi}, limits: {cpu: "1", hugepages-2Mi: 6Mi}}
  - get: ResourceQuota/q
    answer: {code: 200, used: {hugepages-2Mi: 6Mi}}
  - create: Pod/b
    spec: {containers: [{name: c, image: x}], resources: {limits: {cpu: "1", hugepages-2Mi: 4Mi}}}
    answer:
      code: 403
      message: 'pods "b" is forbidden: exceeded quota: q, requested: hugepages-2Mi=4Mi, used: hugepages-2Mi=6Mi, limited: hugepages-2Mi=8Mi'
---
name: ephemeral-storage-names
about: "Ephemeral storage is tracked under its bare, requests and limits names."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {ephemeral-storage: 1Gi, limits.ephemeral-storage: 2Gi, requests.ephemeral-storage: 1Gi}}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x, resources: {requests: {ephemeral-storage: 512Mi}}}]}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c, requests: {ephemeral-storage: 512Mi}}]}
  - create: Pod/b
    spec: {containers: [{name: c, image: x, resources: {limits: {ephemeral-storage: 3Gi}}}]}
    answer:
      code: 403
      message: 'pods "b" is forbidden: exceeded quota: q, requested: ephemeral-storage=3Gi,limits.ephemeral-storage=3Gi,requests.ephemeral-storage=3Gi, used: ephemeral-storage=512Mi,limits.ephemeral-storage=0,requests.ephemeral-storage=512Mi, limited: ephemeral-storage=1Gi,limits.ephemeral-storage=2Gi,requests.ephemeral-storage=1Gi'
  - create: Pod/c
    spec: {containers: [{name: c, image: x}], volumes: [{name: v, emptyDir: {sizeLimit: 9Gi}}]}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - get: ResourceQuota/q
    answer: {code: 200, used: {ephemeral-storage: 512Mi, limits.ephemeral-storage: "0", requests.ephemeral-storage: 512Mi}}
---
name: hugepages-names
about: "Huge pages are tracked under the bare and requests names, matched by spelling, and apart from memory."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {hugepages-2Mi: 4Mi, requests.hugepages-2Mi: 4Mi, requests.memory: 1Gi}}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x, resources: {limits: {hugepages-2Mi: 4Mi, memory: 1Mi}}}]}
    answer:
      code: 201
      qosClass: Burstable
      containers: [{name: c, requests: {hugepages-2Mi: 4Mi, memory: 1Mi}, limits: {hugepages-2Mi: 4Mi, memory: 1Mi}}]
  - create: Pod/b
    spec: {containers: [{name: c, image: x, resources: {limits: {hugepages-2Mi: 2Mi, memory: 1Mi}}}]}
    answer:
      code: 403
      message: 'pods "b" is forbidden: exceeded quota: q, requested: hugepages-2Mi=2Mi,requests.hugepages-2Mi=2Mi, used: hugepages-2Mi=4Mi,requests.hugepages-2Mi=4Mi, limited: hugepages-2Mi=4Mi,requests.hugepages-2Mi=4Mi'
  - create: Pod/c
    spec: {containers: [{name: c, image: x, resources: {limits: {hugepages-2048Ki: 2Mi, memory: 1Mi}}}]}
    answer:
      code: 201
      qosClass: Burstable
      containers: [{name: c, requests: {hugepages-2048Ki: 2Mi, memory: 1Mi}, limits: {hugepages-2048Ki: 2Mi, memory: 1Mi}}]
  - get: ResourceQuota/q
    answer: {code: 200, used: {hugepages-2Mi: 4Mi, requests.hugepages-2Mi: 4Mi, requests.memory: 2Mi}}
  - create: ResourceQuota/bad
    spec: {hard: {limits.hugepages-2Mi: 4Mi}}
    answer:
      code: 422
      message: 'ResourceQuota "bad" is invalid: [spec.hard[limits.hugepages-2Mi]: Invalid value: "limits.hugepages-2Mi": must be a standard resource type or fully qualified, spec.hard[limits.hugepages-2Mi]: Invalid value: "limits.hugepages-2Mi": must be a standard resource for quota]'
---
name: extended-only-requests-prefix
about: "Only the requests-prefixed name of an extended resource is enforced or shown in usage."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {example.com/dongle: "1", limits.example.com/dongle: "1", requests.example.com/dongle: "3"}}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x, resources: {limits: {example.com/dongle: "2"}}}]}
    answer:
      code: 201
      qosClass: BestEffort
      containers: [{name: c, requests: {example.com/dongle: "2"}, limits: {example.com/dongle: "2"}}]
  - create: Pod/b
    spec: {containers: [{name: c, image: x, resources: {limits: {example.com/dongle: "2"}}}]}
    answer:
      code: 403
      message: 'pods "b" is forbidden: exceeded quota: q, requested: requests.example.com/dongle=2, used: requests.example.com/dongle=2, limited: requests.example.com/dongle=3'
  - get: ResourceQuota/q
    answer: {code: 200, used: {requests.example.com/dongle: "2"}}
---
name: kubernetes-io-resource-untracked
about: "A resource in the kubernetes.io domain is not an extended resource and escapes quota."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {pods: "5", requests.kubernetes.io/widget: "1"}}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x, resources: {limits: {kubernetes.io/widget: "2"}}}]}
    answer:
      code: 201
      qosClass: BestEffort
      containers: [{name: c, requests: {kubernetes.io/widget: "2"}, limits: {kubernetes.io/widget: "2"}}]
  - get: ResourceQuota/q
    answer: {code: 200, used: {pods: "1"}}
---
name: terminal-pods-release-compute
about: "Succeeded and Failed pods stop counting for pods and compute but still count for count/pods."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {count/pods: "3", pods: "2", requests.cpu: "2"}}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "1"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: "1"}}]}
  - create: Pod/b
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "1"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: "1"}}]}
  - patch: Pod/a
    subresource: status
    status: {phase: Succeeded}
    answer: {code: 200, qosClass: Burstable, containers: [{name: c, requests: {cpu: "1"}}]}
  - patch: Pod/b
    subresource: status
    status: {phase: Failed}
    answer: {code: 200, qosClass: Burstable, containers: [{name: c, requests: {cpu: "1"}}]}
  - get: ResourceQuota/q
    answer: {code: 200, used: {count/pods: "2", pods: "0", requests.cpu: "0"}}
  - create: Pod/c
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "2"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: "2"}}]}
  - create: Pod/d
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "0"}}}]}
    answer:
      code: 403
      message: 'pods "d" is forbidden: exceeded quota: q, requested: count/pods=1, used: count/pods=3, limited: count/pods=3'
---
name: other-phases-still-count
about: "Running and Unknown pods count in full."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {pods: "2"}}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x}]}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/b
    spec: {containers: [{name: c, image: x}]}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/a
    subresource: status
    status: {phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/b
    subresource: status
    status: {phase: Unknown}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - get: ResourceQuota/q
    answer: {code: 200, used: {pods: "2"}}
  - create: Pod/c
    spec: {containers: [{name: c, image: x}]}
    answer: {code: 403, message: 'pods "c" is forbidden: exceeded quota: q, requested: pods=1, used: pods=2, limited: pods=2'}
---
name: phase-in-create-ignored
about: "A terminal phase sent with a new pod is discarded before it is charged."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {pods: "1"}}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x}]}
    status: {phase: Succeeded}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/b
    spec: {containers: [{name: c, image: x}]}
    status: {phase: Failed}
    answer: {code: 403, message: 'pods "b" is forbidden: exceeded quota: q, requested: pods=1, used: pods=1, limited: pods=1'}
  - get: ResourceQuota/q
    answer: {code: 200, used: {pods: "1"}}
---
name: gated-and-bound-pods-count
about: "Pods with scheduling gates or a node name are charged like any other."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {pods: "2"}}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x}], schedulingGates: [{name: example.com/wait}]}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/b
    spec: {containers: [{name: c, image: x}], nodeName: adm-node}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/c
    spec: {containers: [{name: c, image: x}]}
    answer: {code: 403, message: 'pods "c" is forbidden: exceeded quota: q, requested: pods=1, used: pods=2, limited: pods=2'}
  - get: ResourceQuota/q
    answer: {code: 200, used: {pods: "2"}}
---
name: quota-name-validation
about: "An unqualified hard name must be a standard quota name."
server: v1.34.3
policy:
  - create: ResourceQuota/q0
    spec: {hard: {gpu: "1"}}
    answer:
      code: 422
      message: 'ResourceQuota "q0" is invalid: [spec.hard[gpu]: Invalid value: "gpu": must be a standard resource type or fully qualified, spec.hard[gpu]: Invalid value: "gpu": must be a standard resource for quota]'
  - create: ResourceQuota/q1
    spec: {hard: {storage: 1Gi}}
    answer:
      code: 422
      message: 'ResourceQuota "q1" is invalid: spec.hard[storage]: Invalid value: "storage": must be a standard resource for quota'
  - create: ResourceQuota/q2
    spec: {hard: {limits.storage: 1Gi}}
    answer:
      code: 422
      message: 'ResourceQuota "q2" is invalid: [spec.hard[limits.storage]: Invalid value: "limits.storage": must be a standard resource type or fully qualified, spec.hard[limits.storage]: Invalid value: "limits.storage": must be a standard resource for quota]'
  - create: ResourceQuota/q3
    spec: {hard: {deployments: "1"}}
    answer:
      code: 422
      message: 'ResourceQuota "q3" is invalid: [spec.hard[deployments]: Invalid value: "deployments": must be a standard resource type or fully qualified, spec.hard[deployments]: Invalid value: "deployments": must be a standard resource for quota]'
  - create: ResourceQuota/q4
    spec: {hard: {requests.gpu: "1"}}
    answer:
      code: 422
      message: 'ResourceQuota "q4" is invalid: [spec.hard[requests.gpu]: Invalid value: "requests.gpu": must be a standard resource type or fully qualified, spec.hard[requests.gpu]: Invalid value: "requests.gpu": must be a standard resource for quota]'
  - create: ResourceQuota/q5
    spec: {hard: {Pods: "1"}}
    answer:
      code: 422
      message: 'ResourceQuota "q5" is invalid: [spec.hard[Pods]: Invalid value: "Pods": must be a standard resource type or fully qualified, spec.hard[Pods]: Invalid value: "Pods": must be a standard resource for quota]'
  - create: ResourceQuota/q6
    spec: {hard: {count/a/b: "1"}}
    answer:
      code: 422
      message: 'ResourceQuota "q6" is invalid: spec.hard[count/a/b]: Invalid value: "count/a/b": a qualified name must consist of alphanumeric characters, ''-'', ''_'' or ''.'', and must start and end with an alphanumeric character (e.g. ''MyName'',  or ''my.name'',  or ''123-abc'', regex used for validation is ''([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9]'') with an optional DNS subdomain prefix and ''/'' (e.g. ''example.com/MyName'')'
  - create: ResourceQuota/q7
    spec: {hard: {hugepages-any: "1"}}
    answer: {code: 201}
  - create: ResourceQuota/q8
    spec: {hard: {example.com/anything: "1"}}
    answer: {code: 201}
---
name: quota-value-validation
about: "Hard amounts may not be negative, and counts must be whole."
server: v1.34.3
policy:
  - create: ResourceQuota/q0
    spec: {hard: {cpu: "-1"}}
    answer: {code: 422, message: 'ResourceQuota "q0" is invalid: spec.hard[cpu]: Invalid value: "-1": must be greater than or equal to 0'}
  - create: ResourceQuota/q1
    spec: {hard: {pods: "1.5"}}
    answer: {code: 422, message: 'ResourceQuota "q1" is invalid: spec.hard[pods]: Invalid value: "1500m": must be an integer'}
  - create: ResourceQuota/q2
    spec: {hard: {count/pods: 500m}}
    answer: {code: 422, message: 'ResourceQuota "q2" is invalid: spec.hard[count/pods]: Invalid value: "500m": must be an integer'}
  - create: ResourceQuota/q3
    spec: {hard: {requests.example.com/dongle: "0.5"}}
    answer: {code: 201}
  - create: ResourceQuota/q4
    spec: {hard: {pods: "-1.5"}}
    answer:
      code: 422
      message: 'ResourceQuota "q4" is invalid: [spec.hard[pods]: Invalid value: "-1500m": must be greater than or equal to 0, spec.hard[pods]: Invalid value: "-1500m": must be an integer]'
  - create: ResourceQuota/q5
    spec: {hard: {requests.storage: "0.5"}}
    answer: {code: 201}
  - create: ResourceQuota/q6
    spec: {hard: {services.nodeports: "0.5"}}
    answer: {code: 422, message: 'ResourceQuota "q6" is invalid: spec.hard[services.nodeports]: Invalid value: "500m": must be an integer'}
  - create: ResourceQuota/q7
    spec: {hard: {pods: "0.9999"}}
    answer: {code: 201}
  - create: ResourceQuota/q8
    spec: {hard: {gold.storageclass.storage.k8s.io/requests.storage: "1.5"}}
    answer:
      code: 422
      message: 'ResourceQuota "q8" is invalid: spec.hard[gold.storageclass.storage.k8s.io/requests.storage]: Invalid value: "1500m": must be an integer'
  - create: ResourceQuota/q9
    spec: {hard: {cpu: abc}}
    answer:
      code: 400
      message: 'ResourceQuota in version "v1" cannot be handled as a ResourceQuota: quantities must match the regular expression ''^([+-]?[0-9.]+)([eEinumkKMGTP]*[-+]?[0-9]*)$'''
---
name: unknown-names-have-no-usage
about: "Qualified names that nothing measures are accepted and left out of usage."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {count/deployments: "0", count/pod: "0", count/widgets.example.com: "0", example.com/anything: "0", pods: "1"}}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x}]}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - create: Deployment/d
    spec:
      replicas: 1
      selector: {matchLabels: {app: a}}
      template: {metadata: {labels: {app: a}}, spec: {containers: [{name: c, image: x}]}}
    answer: {code: 201}
  - get: ResourceQuota/q
    answer: {code: 200, used: {pods: "1"}}
