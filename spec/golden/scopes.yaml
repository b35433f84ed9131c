---
name: terminating-scope
about: "Terminating matches pods that have an active deadline, whatever their restart policy."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {pods: "1"}, scopes: [Terminating]}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x}], activeDeadlineSeconds: 60}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/b
    spec: {containers: [{name: c, image: x}], activeDeadlineSeconds: 60}
    answer: {code: 403, message: 'pods "b" is forbidden: exceeded quota: q, requested: pods=1, used: pods=1, limited: pods=1'}
  - create: Pod/c
    spec: {containers: [{name: c, image: x}], restartPolicy: Never}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - get: ResourceQuota/q
    answer: {code: 200, used: {pods: "1"}}
---
name: not-terminating-scope
about: "NotTerminating matches pods without an active deadline and demands amounts only from them."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {requests.cpu: "1"}, scopes: [NotTerminating]}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x}], activeDeadlineSeconds: 60}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/b
    spec: {containers: [{name: c, image: x}]}
    answer: {code: 403, message: 'pods "b" is forbidden: failed quota: q: must specify requests.cpu for: c'}
  - create: Pod/c
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "2"}}}]}
    answer:
      code: 403
      message: 'pods "c" is forbidden: exceeded quota: q, requested: requests.cpu=2, used: requests.cpu=0, limited: requests.cpu=1'
  - create: Pod/d
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "2"}}}], activeDeadlineSeconds: 60}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: "2"}}]}
  - get: ResourceQuota/q
    answer: {code: 200, used: {requests.cpu: "0"}}
---
name: best-effort-scope
about: "BestEffort matches pods with no non-zero CPU or memory."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {pods: "0"}, scopes: [BestEffort]}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x}]}
    answer: {code: 403, message: 'pods "a" is forbidden: exceeded quota: q, requested: pods=1, used: pods=0, limited: pods=0'}
  - create: Pod/b
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "0"}}}]}
    answer: {code: 403, message: 'pods "b" is forbidden: exceeded quota: q, requested: pods=1, used: pods=0, limited: pods=0'}
  - create: Pod/c
    spec: {containers: [{name: c, image: x, resources: {limits: {ephemeral-storage: 1Gi, example.com/dongle: "1"}}}]}
    answer: {code: 403, message: 'pods "c" is forbidden: exceeded quota: q, requested: pods=1, used: pods=0, limited: pods=0'}
  - create: Pod/d
    spec: {containers: [{name: c, image: x, resources: {requests: {memory: "1"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {memory: "1"}}]}
  - create: Pod/e
    spec: {initContainers: [{name: i, image: x, resources: {requests: {cpu: 1m}}}], containers: [{name: c, image: x}]}
    answer: {code: 201, qosClass: Burstable, initContainers: [{name: i, requests: {cpu: 1m}}], containers: [{name: c}]}
  - create: Pod/f
    spec: {containers: [{name: c, image: x}], resources: {requests: {cpu: 1m}}}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c}], resources: {requests: {cpu: 1m}}}
---
name: not-best-effort-scope
about: "A BestEffort pod escapes a NotBestEffort quota and its must-specify check."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {requests.cpu: "1", requests.memory: 1Gi}, scopes: [NotBestEffort]}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x}]}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/b
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 100m}}}]}
    answer: {code: 403, message: 'pods "b" is forbidden: failed quota: q: must specify requests.memory for: c'}
  - create: Pod/c
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: 100m, memory: 1Mi}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: 100m, memory: 1Mi}}]}
  - create: Pod/d
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "0"}}}]}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c, requests: {cpu: "0"}}]}
  - get: ResourceQuota/q
    answer: {code: 200, used: {requests.cpu: 100m, requests.memory: 1Mi}}
---
name: scope-sees-limit-range-defaults
about: "The class used for scopes is computed after LimitRange defaults."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {pods: "0"}, scopes: [BestEffort]}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x}]}
    answer: {code: 403, message: 'pods "a" is forbidden: exceeded quota: q, requested: pods=1, used: pods=0, limited: pods=0'}
  - create: LimitRange/lr
    spec: {limits: [{type: Container, defaultRequest: {cpu: 1m}}]}
    answer: {code: 201, limits: [{type: Container, defaultRequest: {cpu: 1m}}]}
  - create: Pod/b
    spec: {containers: [{name: c, image: x}]}
    answer:
      code: 201
      qosClass: Burstable
      containers: [{name: c, requests: {cpu: 1m}}]
      limitRanger: "LimitRanger plugin set: cpu request for container c"
  - create: Pod/c
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "0"}}}]}
    answer: {code: 403, message: 'pods "c" is forbidden: exceeded quota: q, requested: pods=1, used: pods=0, limited: pods=0'}
---
name: overhead-stays-best-effort
about: "Runtime overhead does not lift a pod out of BestEffort."
server: v1.34.3
policy:
  - create: RuntimeClass/adm-sandbox
    handler: h
    overhead: {podFixed: {cpu: 250m, memory: 120Mi}}
    answer: {code: 201}
  - create: ResourceQuota/q
    spec: {hard: {pods: "0"}, scopes: [BestEffort]}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x}], runtimeClassName: adm-sandbox}
    answer: {code: 403, message: 'pods "a" is forbidden: exceeded quota: q, requested: pods=1, used: pods=0, limited: pods=0'}
---
name: empty-pod-level-scope
about: "An empty or all-zero pod-level block makes a pod BestEffort for scopes, whatever its containers ask."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {pods: "0"}, scopes: [BestEffort]}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x, resources: {limits: {cpu: "1", memory: 1Gi}}}], resources: {}}
    answer: {code: 403, message: 'pods "a" is forbidden: exceeded quota: q, requested: pods=1, used: pods=0, limited: pods=0'}
  - create: Pod/b
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "1"}}}], resources: {requests: {memory: "0"}}}
    answer: {code: 403, message: 'pods "b" is forbidden: exceeded quota: q, requested: pods=1, used: pods=0, limited: pods=0'}
---
name: scopes-and-selector-combine
about: "Scopes and selector expressions must all match together."
server: v1.34.3
allot: |
  quota q when not best_effort and terminating and priority_class in ["adm-high"] { pods <= 0 }
policy:
  - create: PriorityClass/adm-high
    value: 1000
    answer: {code: 201}
  - create: ResourceQuota/q
    spec:
      hard: {pods: "0"}
      scopeSelector:
        matchExpressions: [{scopeName: PriorityClass, operator: In, values: [adm-high]}, {scopeName: Terminating, operator: Exists}]
      scopes: [NotBestEffort]
    answer: {code: 201}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "1"}}}], priorityClassName: adm-high}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: "1"}}]}
  - create: Pod/b
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "1"}}}], activeDeadlineSeconds: 5}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: "1"}}]}
  - create: Pod/c
    spec: {containers: [{name: c, image: x}], activeDeadlineSeconds: 5, priorityClassName: adm-high}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/d
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "1"}}}], activeDeadlineSeconds: 5, priorityClassName: adm-high}
    answer: {code: 403, message: 'pods "d" is forbidden: exceeded quota: q, requested: pods=1, used: pods=0, limited: pods=0'}
---
name: priority-in
about: "In matches only pods naming a listed priority class."
server: v1.34.3
policy:
  - create: PriorityClass/adm-high
    value: 1000
    answer: {code: 201}
  - create: PriorityClass/adm-low
    value: 10
    answer: {code: 201}
  - create: ResourceQuota/q
    spec: {hard: {pods: "0"}, scopeSelector: {matchExpressions: [{scopeName: PriorityClass, operator: In, values: [adm-high, adm-other]}]}}
    answer: {code: 201}
requests:
  - create: Pod/high
    spec: {containers: [{name: c, image: x}], priorityClassName: adm-high}
    answer: {code: 403, message: 'pods "high" is forbidden: exceeded quota: q, requested: pods=1, used: pods=0, limited: pods=0'}
  - create: Pod/low
    spec: {containers: [{name: c, image: x}], priorityClassName: adm-low}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/none
    spec: {containers: [{name: c, image: x}]}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
---
name: priority-not-in
about: "NotIn also matches pods with no priority class."
server: v1.34.3
allot: |
  quota q when priority_class not in ["adm-high"] { pods <= 0 }
policy:
  - create: PriorityClass/adm-high
    value: 1000
    answer: {code: 201}
  - create: PriorityClass/adm-low
    value: 10
    answer: {code: 201}
  - create: ResourceQuota/q
    spec: {hard: {pods: "0"}, scopeSelector: {matchExpressions: [{scopeName: PriorityClass, operator: NotIn, values: [adm-high]}]}}
    answer: {code: 201}
requests:
  - create: Pod/high
    spec: {containers: [{name: c, image: x}], priorityClassName: adm-high}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/low
    spec: {containers: [{name: c, image: x}], priorityClassName: adm-low}
    answer: {code: 403, message: 'pods "low" is forbidden: exceeded quota: q, requested: pods=1, used: pods=0, limited: pods=0'}
  - create: Pod/none
    spec: {containers: [{name: c, image: x}]}
    answer: {code: 403, message: 'pods "none" is forbidden: exceeded quota: q, requested: pods=1, used: pods=0, limited: pods=0'}
---
name: priority-exists
about: "Exists matches pods naming any priority class."
server: v1.34.3
policy:
  - create: PriorityClass/adm-high
    value: 1000
    answer: {code: 201}
  - create: PriorityClass/adm-low
    value: 10
    answer: {code: 201}
  - create: ResourceQuota/q
    spec: {hard: {pods: "0"}, scopeSelector: {matchExpressions: [{scopeName: PriorityClass, operator: Exists}]}}
    answer: {code: 201}
requests:
  - create: Pod/high
    spec: {containers: [{name: c, image: x}], priorityClassName: adm-high}
    answer: {code: 403, message: 'pods "high" is forbidden: exceeded quota: q, requested: pods=1, used: pods=0, limited: pods=0'}
  - create: Pod/low
    spec: {containers: [{name: c, image: x}], priorityClassName: adm-low}
    answer: {code: 403, message: 'pods "low" is forbidden: exceeded quota: q, requested: pods=1, used: pods=0, limited: pods=0'}
  - create: Pod/none
    spec: {containers: [{name: c, image: x}]}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
---
name: priority-does-not-exist
about: "DoesNotExist matches only pods with no priority class."
server: v1.34.3
policy:
  - create: PriorityClass/adm-high
    value: 1000
    answer: {code: 201}
  - create: PriorityClass/adm-low
    value: 10
    answer: {code: 201}
  - create: ResourceQuota/q
    spec: {hard: {pods: "0"}, scopeSelector: {matchExpressions: [{scopeName: PriorityClass, operator: DoesNotExist}]}}
    answer: {code: 201}
requests:
  - create: Pod/high
    spec: {containers: [{name: c, image: x}], priorityClassName: adm-high}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/low
    spec: {containers: [{name: c, image: x}], priorityClassName: adm-low}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/none
    spec: {containers: [{name: c, image: x}]}
    answer: {code: 403, message: 'pods "none" is forbidden: exceeded quota: q, requested: pods=1, used: pods=0, limited: pods=0'}
---
name: priority-as-plain-scope
about: "PriorityClass in the scopes list behaves as Exists."
server: v1.34.3
policy:
  - create: PriorityClass/adm-high
    value: 1000
    answer: {code: 201}
  - create: PriorityClass/adm-low
    value: 10
    answer: {code: 201}
  - create: ResourceQuota/q
    spec: {hard: {pods: "0"}, scopes: [PriorityClass]}
    answer: {code: 201}
requests:
  - create: Pod/high
    spec: {containers: [{name: c, image: x}], priorityClassName: adm-high}
    answer: {code: 403, message: 'pods "high" is forbidden: exceeded quota: q, requested: pods=1, used: pods=0, limited: pods=0'}
  - create: Pod/low
    spec: {containers: [{name: c, image: x}], priorityClassName: adm-low}
    answer: {code: 403, message: 'pods "low" is forbidden: exceeded quota: q, requested: pods=1, used: pods=0, limited: pods=0'}
  - create: Pod/none
    spec: {containers: [{name: c, image: x}]}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
---
name: priority-empty-value
about: "An empty string in the values does not match a pod with no priority class."
server: v1.34.3
policy:
  - create: ResourceQuota/in
    spec: {hard: {pods: "0"}, scopeSelector: {matchExpressions: [{scopeName: PriorityClass, operator: In, values: [""]}]}}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x}]}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - create: ResourceQuota/out
    spec: {hard: {pods: "0"}, scopeSelector: {matchExpressions: [{scopeName: PriorityClass, operator: NotIn, values: [""]}]}}
    answer: {code: 201}
  - create: Pod/b
    spec: {containers: [{name: c, image: x}]}
    answer: {code: 403, message: 'pods "b" is forbidden: exceeded quota: out, requested: pods=1, used: pods=1, limited: pods=0'}
---
name: priority-system-classes
about: "The built-in system classes exist without being created and need no quota."
server: v1.34.3
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x}], priorityClassName: system-node-critical}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - create: ResourceQuota/q
    spec:
      hard: {pods: "1"}
      scopeSelector: {matchExpressions: [{scopeName: PriorityClass, operator: In, values: [system-node-critical, system-cluster-critical]}]}
    answer: {code: 201}
  - create: Pod/b
    spec: {containers: [{name: c, image: x}], priorityClassName: system-cluster-critical}
    answer: {code: 403, message: 'pods "b" is forbidden: exceeded quota: q, requested: pods=1, used: pods=1, limited: pods=1'}
  - get: ResourceQuota/q
    answer: {code: 200, used: {pods: "1"}}
---
name: priority-lookup-errors
about: "An unknown class or a stated priority that differs from the class is refused before quota."
server: v1.34.3
policy:
  - create: PriorityClass/adm-high
    value: 1000
    answer: {code: 201}
  - create: ResourceQuota/q
    spec: {hard: {pods: "0"}}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x}], priorityClassName: adm-absent}
    answer: {code: 403, message: 'pods "a" is forbidden: no PriorityClass with name adm-absent was found'}
  - create: Pod/b
    spec: {containers: [{name: c, image: x}], priority: 5, priorityClassName: adm-high}
    answer:
      code: 403
      message: 'pods "b" is forbidden: the integer value of priority (5) must not be provided in pod spec; priority admission controller computed 1000 from the given PriorityClass name'
  - create: Pod/c
    spec: {containers: [{name: c, image: x}], priority: 5}
    answer:
      code: 403
      message: 'pods "c" is forbidden: the integer value of priority (5) must not be provided in pod spec; priority admission controller computed 0 from the given PriorityClass name'
  - create: Pod/d
    spec: {containers: [{name: c, image: x}], priority: 1000, priorityClassName: adm-high}
    answer: {code: 403, message: 'pods "d" is forbidden: exceeded quota: q, requested: pods=1, used: pods=0, limited: pods=0'}
  - create: Pod/e
    spec: {containers: [{name: c, image: x}], preemptionPolicy: Never, priorityClassName: adm-high}
    answer:
      code: 403
      message: 'pods "e" is forbidden: the string value of PreemptionPolicy (Never) must not be provided in pod spec; priority admission controller computed PreemptLowerPriority from the given PriorityClass name'
---
name: cross-namespace-affinity
about: "Any affinity or anti-affinity term with namespaces or a namespace selector, even an empty selector, is cross-namespace."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {pods: "0"}, scopeSelector: {matchExpressions: [{scopeName: CrossNamespacePodAffinity, operator: Exists}]}}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec:
      containers: [{name: c, image: x}]
      affinity:
        podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: a}}, topologyKey: zone}]}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/b
    spec:
      containers: [{name: c, image: x}]
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: a}}, namespaces: [other], topologyKey: zone}]
    answer: {code: 403, message: 'pods "b" is forbidden: exceeded quota: q, requested: pods=1, used: pods=0, limited: pods=0'}
  - create: Pod/c
    spec:
      containers: [{name: c, image: x}]
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - {labelSelector: {matchLabels: {app: a}}, namespaceSelector: {}, topologyKey: zone}
    answer: {code: 403, message: 'pods "c" is forbidden: exceeded quota: q, requested: pods=1, used: pods=0, limited: pods=0'}
  - create: Pod/d
    spec:
      containers: [{name: c, image: x}]
      affinity:
        podAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - podAffinityTerm: {labelSelector: {matchLabels: {app: a}}, namespaceSelector: {matchLabels: {k: v}}, topologyKey: zone}
              weight: 1
    answer: {code: 403, message: 'pods "d" is forbidden: exceeded quota: q, requested: pods=1, used: pods=0, limited: pods=0'}
  - create: Pod/e
    spec:
      containers: [{name: c, image: x}]
      affinity:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - {podAffinityTerm: {labelSelector: {matchLabels: {app: a}}, namespaces: [other], topologyKey: zone}, weight: 1}
    answer: {code: 403, message: 'pods "e" is forbidden: exceeded quota: q, requested: pods=1, used: pods=0, limited: pods=0'}
  - create: Pod/f
    spec:
      containers: [{name: c, image: x}]
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: a}}, namespaces: [], topologyKey: zone}]
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/g
    spec: {containers: [{name: c, image: x}]}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
---
name: cross-namespace-plain-scope
about: "CrossNamespacePodAffinity works in the scopes list and can limit compute."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {requests.cpu: "1"}, scopes: [CrossNamespacePodAffinity]}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "2"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: "2"}}]}
  - create: Pod/b
    spec:
      containers: [{name: c, image: x, resources: {requests: {cpu: "2"}}}]
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: a}}, namespaces: [other], topologyKey: zone}]
    answer:
      code: 403
      message: 'pods "b" is forbidden: exceeded quota: q, requested: requests.cpu=2, used: requests.cpu=0, limited: requests.cpu=1'
  - create: Pod/c
    spec:
      containers: [{name: c, image: x, resources: {requests: {cpu: "1"}}}]
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: a}}, namespaces: [other], topologyKey: zone}]
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: "1"}}]}
  - get: ResourceQuota/q
    answer: {code: 200, used: {requests.cpu: "1"}}
---
name: attributes-class-in
about: "In matches claims naming a listed volume attributes class."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec:
      hard: {persistentvolumeclaims: "1", requests.storage: 5Gi}
      scopeSelector: {matchExpressions: [{scopeName: VolumeAttributesClass, operator: In, values: [fast]}]}
    answer: {code: 201}
requests:
  - create: PersistentVolumeClaim/fast
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeAttributesClassName: fast}
    answer: {code: 201}
  - create: PersistentVolumeClaim/slow
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeAttributesClassName: slow}
    answer: {code: 201}
  - create: PersistentVolumeClaim/none
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
    answer: {code: 201}
  - create: PersistentVolumeClaim/more
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeAttributesClassName: fast}
    answer:
      code: 403
      message: 'persistentvolumeclaims "more" is forbidden: exceeded quota: q, requested: persistentvolumeclaims=1, used: persistentvolumeclaims=1, limited: persistentvolumeclaims=1'
  - get: ResourceQuota/q
    answer: {code: 200, used: {persistentvolumeclaims: "1", requests.storage: 1Gi}}
---
name: attributes-class-not-in
about: "NotIn on the attributes class also matches claims that name none."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec:
      hard: {persistentvolumeclaims: "0"}
      scopeSelector: {matchExpressions: [{scopeName: VolumeAttributesClass, operator: NotIn, values: [fast]}]}
    answer: {code: 201}
requests:
  - create: PersistentVolumeClaim/fast
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeAttributesClassName: fast}
    answer: {code: 201}
  - create: PersistentVolumeClaim/slow
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeAttributesClassName: slow}
    answer:
      code: 403
      message: 'persistentvolumeclaims "slow" is forbidden: exceeded quota: q, requested: persistentvolumeclaims=1, used: persistentvolumeclaims=0, limited: persistentvolumeclaims=0'
  - create: PersistentVolumeClaim/none
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
    answer:
      code: 403
      message: 'persistentvolumeclaims "none" is forbidden: exceeded quota: q, requested: persistentvolumeclaims=1, used: persistentvolumeclaims=0, limited: persistentvolumeclaims=0'
---
name: attributes-class-exists
about: "Exists matches claims naming any non-empty attributes class."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {persistentvolumeclaims: "0"}, scopes: [VolumeAttributesClass]}
    answer: {code: 201}
requests:
  - create: PersistentVolumeClaim/fast
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeAttributesClassName: fast}
    answer:
      code: 403
      message: 'persistentvolumeclaims "fast" is forbidden: exceeded quota: q, requested: persistentvolumeclaims=1, used: persistentvolumeclaims=0, limited: persistentvolumeclaims=0'
  - create: PersistentVolumeClaim/slow
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeAttributesClassName: slow}
    answer:
      code: 403
      message: 'persistentvolumeclaims "slow" is forbidden: exceeded quota: q, requested: persistentvolumeclaims=1, used: persistentvolumeclaims=0, limited: persistentvolumeclaims=0'
  - create: PersistentVolumeClaim/none
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
    answer: {code: 201}
  - create: PersistentVolumeClaim/empty
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeAttributesClassName: ""}
    answer: {code: 201}
---
name: attributes-class-does-not-exist
about: "DoesNotExist matches claims with no attributes class."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec:
      hard: {persistentvolumeclaims: "0"}
      scopeSelector: {matchExpressions: [{scopeName: VolumeAttributesClass, operator: DoesNotExist}]}
    answer: {code: 201}
requests:
  - create: PersistentVolumeClaim/fast
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeAttributesClassName: fast}
    answer: {code: 201}
  - create: PersistentVolumeClaim/slow
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeAttributesClassName: slow}
    answer: {code: 201}
  - create: PersistentVolumeClaim/none
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
    answer:
      code: 403
      message: 'persistentvolumeclaims "none" is forbidden: exceeded quota: q, requested: persistentvolumeclaims=1, used: persistentvolumeclaims=0, limited: persistentvolumeclaims=0'
  - create: PersistentVolumeClaim/empty
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeAttributesClassName: ""}
    answer:
      code: 403
      message: 'persistentvolumeclaims "empty" is forbidden: exceeded quota: q, requested: persistentvolumeclaims=1, used: persistentvolumeclaims=0, limited: persistentvolumeclaims=0'
---
name: attributes-class-in-status
about: "A claim also matches through the current class in its status."
server: v1.34.3
requests:
  - create: PersistentVolumeClaim/a
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeAttributesClassName: slow}
    answer: {code: 201}
  - patch: PersistentVolumeClaim/a
    subresource: status
    status: {currentVolumeAttributesClassName: fast, phase: Bound}
    answer: {code: 200}
  - create: PersistentVolumeClaim/b
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 2Gi}}}
    answer: {code: 201}
  - patch: PersistentVolumeClaim/b
    subresource: status
    status: {modifyVolumeStatus: {targetVolumeAttributesClassName: fast, status: Pending}, phase: Bound}
    answer: {code: 200}
  - create: ResourceQuota/q
    spec:
      hard: {requests.storage: 9Gi}
      scopeSelector: {matchExpressions: [{scopeName: VolumeAttributesClass, operator: In, values: [fast]}]}
    answer: {code: 201}
  - get: ResourceQuota/q
    answer: {code: 200, used: {requests.storage: 3Gi}}
  - create: ResourceQuota/rest
    spec:
      hard: {requests.storage: 9Gi}
      scopeSelector: {matchExpressions: [{scopeName: VolumeAttributesClass, operator: NotIn, values: [fast]}]}
    answer: {code: 201}
  - get: ResourceQuota/rest
    answer: {code: 200, used: {requests.storage: 1Gi}}
---
name: scope-limits-hard-names
about: "A scope rejects standard hard names that it cannot track."
server: v1.34.3
policy:
  - create: ResourceQuota/q0
    spec: {hard: {cpu: "1"}, scopes: [BestEffort]}
    answer:
      code: 422
      message: 'ResourceQuota "q0" is invalid: spec.scopes: Invalid value: ["BestEffort"]: unsupported scope applied to resource'
  - create: ResourceQuota/q1
    spec: {hard: {services: "1"}, scopes: [Terminating]}
    answer:
      code: 422
      message: 'ResourceQuota "q1" is invalid: spec.scopes: Invalid value: ["Terminating"]: unsupported scope applied to resource'
  - create: ResourceQuota/q2
    spec: {hard: {requests.storage: 1Gi}, scopes: [NotBestEffort]}
    answer:
      code: 422
      message: 'ResourceQuota "q2" is invalid: spec.scopes: Invalid value: ["NotBestEffort"]: unsupported scope applied to resource'
  - create: ResourceQuota/q3
    spec: {hard: {requests.ephemeral-storage: 1Gi}, scopes: [NotTerminating]}
    answer:
      code: 422
      message: 'ResourceQuota "q3" is invalid: spec.scopes: Invalid value: ["NotTerminating"]: unsupported scope applied to resource'
  - create: ResourceQuota/q4
    spec: {hard: {hugepages-2Mi: 2Mi}, scopes: [PriorityClass]}
    answer:
      code: 422
      message: 'ResourceQuota "q4" is invalid: spec.scopes: Invalid value: ["PriorityClass"]: unsupported scope applied to resource'
  - create: ResourceQuota/q5
    spec: {hard: {pods: "1"}, scopes: [VolumeAttributesClass]}
    answer:
      code: 422
      message: 'ResourceQuota "q5" is invalid: spec.scopes: Invalid value: ["VolumeAttributesClass"]: unsupported scope applied to resource'
  - create: ResourceQuota/q6
    spec: {hard: {configmaps: "1"}, scopes: [CrossNamespacePodAffinity]}
    answer:
      code: 422
      message: 'ResourceQuota "q6" is invalid: spec.scopes: Invalid value: ["CrossNamespacePodAffinity"]: unsupported scope applied to resource'
---
name: selector-limits-hard-names
about: "A selector rejects standard hard names that its scope cannot track."
server: v1.34.3
policy:
  - create: ResourceQuota/q0
    spec: {hard: {cpu: "1"}, scopeSelector: {matchExpressions: [{scopeName: BestEffort, operator: Exists}]}}
    answer:
      code: 422
      message: 'ResourceQuota "q0" is invalid: spec.scopeSelector.matchExpressions: Invalid value: {"MatchExpressions":[{"ScopeName":"BestEffort","Operator":"Exists","Values":null}]}: unsupported scope applied to resource'
  - create: ResourceQuota/q1
    spec: {hard: {ephemeral-storage: 1Gi}, scopeSelector: {matchExpressions: [{scopeName: PriorityClass, operator: In, values: [a]}]}}
    answer:
      code: 422
      message: 'ResourceQuota "q1" is invalid: spec.scopeSelector.matchExpressions: Invalid value: {"MatchExpressions":[{"ScopeName":"PriorityClass","Operator":"In","Values":["a"]}]}: unsupported scope applied to resource'
  - create: ResourceQuota/q2
    spec: {hard: {cpu: "1"}, scopeSelector: {matchExpressions: [{scopeName: VolumeAttributesClass, operator: Exists}]}}
    answer:
      code: 422
      message: 'ResourceQuota "q2" is invalid: spec.scopeSelector.matchExpressions: Invalid value: {"MatchExpressions":[{"ScopeName":"VolumeAttributesClass","Operator":"Exists","Values":null}]}: unsupported scope applied to resource'
  - create: ResourceQuota/q3
    spec: {hard: {persistentvolumeclaims: "1"}, scopeSelector: {matchExpressions: [{scopeName: PriorityClass, operator: Exists}]}}
    answer:
      code: 422
      message: 'ResourceQuota "q3" is invalid: spec.scopeSelector.matchExpressions: Invalid value: {"MatchExpressions":[{"ScopeName":"PriorityClass","Operator":"Exists","Values":null}]}: unsupported scope applied to resource'
---
name: scope-allows-qualified-names
about: "Qualified hard names pass scope validation and are enforced for matching pods."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {count/pods: "2", requests.example.com/dongle: "1"}, scopes: [BestEffort]}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x, resources: {limits: {example.com/dongle: "2"}}}]}
    answer:
      code: 403
      message: 'pods "a" is forbidden: exceeded quota: q, requested: requests.example.com/dongle=2, used: requests.example.com/dongle=0, limited: requests.example.com/dongle=1'
  - create: Pod/b
    spec: {containers: [{name: c, image: x, resources: {limits: {cpu: "1", example.com/dongle: "2"}}}]}
    answer:
      code: 201
      qosClass: Burstable
      containers: [{name: c, requests: {cpu: "1", example.com/dongle: "2"}, limits: {cpu: "1", example.com/dongle: "2"}}]
  - create: Pod/c
    spec: {containers: [{name: c, image: x, resources: {limits: {example.com/dongle: "1"}}}]}
    answer:
      code: 201
      qosClass: BestEffort
      containers: [{name: c, requests: {example.com/dongle: "1"}, limits: {example.com/dongle: "1"}}]
  - get: ResourceQuota/q
    answer: {code: 200, used: {count/pods: "1", requests.example.com/dongle: "1"}}
---
name: scoped-count-of-other-kinds
about: "A pod-scoped quota never refuses other kinds of object."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec:
      hard: {count/configmaps: "0", count/deployments.apps: "0", count/persistentvolumeclaims: "0", count/services: "0"}
      scopes: [NotTerminating]
    answer: {code: 201}
requests:
  - create: ConfigMap/a
    answer: {code: 201}
  - create: Service/b
    spec: {type: ClusterIP, ports: [{name: p0, port: 80}]}
    answer: {code: 201}
  - create: PersistentVolumeClaim/c
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
    answer: {code: 201}
  - create: Deployment/d
    spec:
      replicas: 1
      selector: {matchLabels: {app: a}}
      template: {metadata: {labels: {app: a}}, spec: {containers: [{name: c, image: x}]}}
    answer: {code: 201}
  - get: ResourceQuota/q
    answer: {code: 200, used: {count/configmaps: "0", count/deployments.apps: "0", count/persistentvolumeclaims: "0", count/services: "0"}}
---
name: claim-scope-never-matches-pods
about: "A quota scoped by attributes class never matches pods, even with DoesNotExist."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {count/pods: "0"}, scopeSelector: {matchExpressions: [{scopeName: VolumeAttributesClass, operator: DoesNotExist}]}}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x}]}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - get: ResourceQuota/q
    answer: {code: 200, used: {count/pods: "0"}}
---
name: conflicting-scopes
about: "Opposite scopes conflict within the list or within the selector, but not across the two."
server: v1.34.3
policy:
  - create: ResourceQuota/q0
    spec: {hard: {pods: "0"}, scopes: [BestEffort, NotBestEffort]}
    answer:
      code: 422
      message: 'ResourceQuota "q0" is invalid: spec.scopes: Invalid value: ["BestEffort","NotBestEffort"]: conflicting scopes'
  - create: ResourceQuota/q1
    spec: {hard: {pods: "0"}, scopes: [Terminating, NotTerminating]}
    answer:
      code: 422
      message: 'ResourceQuota "q1" is invalid: spec.scopes: Invalid value: ["Terminating","NotTerminating"]: conflicting scopes'
  - create: ResourceQuota/q2
    spec:
      hard: {pods: "0"}
      scopeSelector: {matchExpressions: [{scopeName: Terminating, operator: Exists}, {scopeName: NotTerminating, operator: Exists}]}
    answer:
      code: 422
      message: 'ResourceQuota "q2" is invalid: spec.scopeSelector.matchExpressions: Invalid value: null: conflicting scopes'
  - create: ResourceQuota/q3
    spec: {hard: {pods: "0"}, scopeSelector: {matchExpressions: [{scopeName: NotTerminating, operator: Exists}]}, scopes: [Terminating]}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x}]}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
---
name: unknown-and-repeated-scopes
about: "An unknown scope is invalid while a repeated one is accepted."
server: v1.34.3
policy:
  - create: ResourceQuota/q0
    spec: {hard: {pods: "0"}, scopes: [Guaranteed]}
    answer: {code: 422, message: 'ResourceQuota "q0" is invalid: spec.scopes: Invalid value: ["Guaranteed"]: unsupported scope'}
  - create: ResourceQuota/q1
    spec: {hard: {pods: "0"}, scopeSelector: {matchExpressions: [{scopeName: Guaranteed, operator: Exists}]}}
    answer:
      code: 422
      message: 'ResourceQuota "q1" is invalid: spec.scopeSelector.matchExpressions.scopeName: Invalid value: "Guaranteed": unsupported scope'
  - create: ResourceQuota/q2
    spec: {hard: {count/pods: "0"}, scopes: [besteffort]}
    answer: {code: 422, message: 'ResourceQuota "q2" is invalid: spec.scopes: Invalid value: ["besteffort"]: unsupported scope'}
  - create: ResourceQuota/q3
    spec: {hard: {pods: "0"}, scopes: [BestEffort, BestEffort]}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x}]}
    answer: {code: 403, message: 'pods "a" is forbidden: exceeded quota: q3, requested: pods=1, used: pods=0, limited: pods=0'}
---
name: selector-operator-validation
about: "Only class scopes take operators other than Exists, and values must suit the operator."
server: v1.34.3
policy:
  - create: ResourceQuota/q0
    spec: {hard: {pods: "1"}, scopeSelector: {matchExpressions: [{scopeName: BestEffort, operator: DoesNotExist}]}}
    answer:
      code: 422
      message: 'ResourceQuota "q0" is invalid: spec.scopeSelector.matchExpressions.operator: Invalid value: "DoesNotExist": must be ''Exists'' when scope is any of ResourceQuotaScopeTerminating, ResourceQuotaScopeNotTerminating, ResourceQuotaScopeBestEffort, ResourceQuotaScopeNotBestEffort or ResourceQuotaScopeCrossNamespacePodAffinity'
  - create: ResourceQuota/q1
    spec: {hard: {pods: "1"}, scopeSelector: {matchExpressions: [{scopeName: Terminating, operator: In, values: [a]}]}}
    answer:
      code: 422
      message: 'ResourceQuota "q1" is invalid: spec.scopeSelector.matchExpressions.operator: Invalid value: "In": must be ''Exists'' when scope is any of ResourceQuotaScopeTerminating, ResourceQuotaScopeNotTerminating, ResourceQuotaScopeBestEffort, ResourceQuotaScopeNotBestEffort or ResourceQuotaScopeCrossNamespacePodAffinity'
  - create: ResourceQuota/q2
    spec: {hard: {pods: "1"}, scopeSelector: {matchExpressions: [{scopeName: PriorityClass, operator: In}]}}
    answer:
      code: 422
      message: 'ResourceQuota "q2" is invalid: spec.scopeSelector.matchExpressions.values: Required value: must be at least one value when `operator` is ''In'' or ''NotIn'' for scope selector'
  - create: ResourceQuota/q3
    spec: {hard: {pods: "1"}, scopeSelector: {matchExpressions: [{scopeName: PriorityClass, operator: Exists, values: [a]}]}}
    answer:
      code: 422
      message: 'ResourceQuota "q3" is invalid: spec.scopeSelector.matchExpressions.values: Invalid value: ["a"]: must be no value when `operator` is ''Exist'' or ''DoesNotExist'' for scope selector'
  - create: ResourceQuota/q4
    spec: {hard: {pods: "1"}, scopeSelector: {matchExpressions: [{scopeName: PriorityClass, operator: Equals, values: [a]}]}}
    answer:
      code: 422
      message: 'ResourceQuota "q4" is invalid: spec.scopeSelector.matchExpressions.operator: Invalid value: "Equals": not a valid selector operator'
  - create: ResourceQuota/q5
    spec: {hard: {pods: "1"}, scopeSelector: {matchExpressions: [{scopeName: CrossNamespacePodAffinity, operator: NotIn}]}}
    answer:
      code: 422
      message: 'ResourceQuota "q5" is invalid: [spec.scopeSelector.matchExpressions.operator: Invalid value: "NotIn": must be ''Exists'' when scope is any of ResourceQuotaScopeTerminating, ResourceQuotaScopeNotTerminating, ResourceQuotaScopeBestEffort, ResourceQuotaScopeNotBestEffort or ResourceQuotaScopeCrossNamespacePodAffinity, spec.scopeSelector.matchExpressions.values: Required value: must be at least one value when `operator` is ''In'' or ''NotIn'' for scope selector]'
  - create: ResourceQuota/q6
    spec: {hard: {pods: "1"}, scopeSelector: {matchExpressions: [{scopeName: PriorityClass, operator: DoesNotExist, values: [a]}]}}
    answer:
      code: 422
      message: 'ResourceQuota "q6" is invalid: spec.scopeSelector.matchExpressions.values: Invalid value: ["a"]: must be no value when `operator` is ''Exist'' or ''DoesNotExist'' for scope selector'
  - create: ResourceQuota/q7
    spec: {hard: {persistentvolumeclaims: "1"}, scopeSelector: {matchExpressions: [{scopeName: VolumeAttributesClass, operator: NotIn}]}}
    answer:
      code: 422
      message: 'ResourceQuota "q7" is invalid: spec.scopeSelector.matchExpressions.values: Required value: must be at least one value when `operator` is ''In'' or ''NotIn'' for scope selector'
---
name: empty-selector
about: "An empty selector matches everything."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {configmaps: "0", pods: "0"}, scopeSelector: {matchExpressions: []}}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x}]}
    answer: {code: 403, message: 'pods "a" is forbidden: exceeded quota: q, requested: pods=1, used: pods=0, limited: pods=0'}
  - create: ConfigMap/b
    answer:
      code: 403
      message: 'configmaps "b" is forbidden: exceeded quota: q, requested: configmaps=1, used: configmaps=0, limited: configmaps=0'
---
name: scopes-immutable-selector-mutable
about: "The scopes list cannot change after creation but the selector can."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {pods: "0"}, scopes: [BestEffort]}
    answer: {code: 201}
requests:
  - patch: ResourceQuota/q
    spec: {scopes: [NotBestEffort]}
    answer: {code: 422, message: 'ResourceQuota "q" is invalid: spec.scopes: Invalid value: ["NotBestEffort"]: field is immutable'}
  - patch: ResourceQuota/q
    spec: {scopes: null}
    answer: {code: 422, message: 'ResourceQuota "q" is invalid: spec.scopes: Invalid value: null: field is immutable'}
  - create: Pod/a
    spec: {containers: [{name: c, image: x}]}
    answer: {code: 403, message: 'pods "a" is forbidden: exceeded quota: q, requested: pods=1, used: pods=0, limited: pods=0'}
  - patch: ResourceQuota/q
    spec: {scopeSelector: {matchExpressions: [{scopeName: Terminating, operator: Exists}]}}
    answer: {code: 200}
  - create: Pod/b
    spec: {containers: [{name: c, image: x}]}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
---
name: scoped-and-unscoped-both-charged
about: "A pod is charged to every quota it matches."
server: v1.34.3
policy:
  - create: ResourceQuota/all
    spec: {hard: {pods: "2"}}
    answer: {code: 201}
  - create: ResourceQuota/idle
    spec: {hard: {pods: "1"}, scopes: [BestEffort]}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x}]}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/b
    spec: {containers: [{name: c, image: x}]}
    answer: {code: 403, message: 'pods "b" is forbidden: exceeded quota: idle, requested: pods=1, used: pods=1, limited: pods=1'}
  - create: Pod/c
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "1"}}}]}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c, requests: {cpu: "1"}}]}
  - create: Pod/d
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "1"}}}]}
    answer: {code: 403, message: 'pods "d" is forbidden: exceeded quota: all, requested: pods=1, used: pods=2, limited: pods=2'}
  - get: ResourceQuota/all
    answer: {code: 200, used: {pods: "2"}}
  - get: ResourceQuota/idle
    answer: {code: 200, used: {pods: "1"}}
---
name: supplied-class-decides-scope
about: "A QoS class sent in a new pod's status decides the BestEffort scope."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {pods: "0"}, scopes: [BestEffort]}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x}]}
    status: {qosClass: Burstable}
    answer: {code: 201, qosClass: Burstable, containers: [{name: c}]}
  - create: Pod/b
    spec: {containers: [{name: c, image: x, resources: {requests: {cpu: "1"}}}]}
    status: {qosClass: BestEffort}
    answer: {code: 403, message: 'pods "b" is forbidden: exceeded quota: q, requested: pods=1, used: pods=0, limited: pods=0'}
  - get: ResourceQuota/q
    answer: {code: 200, used: {pods: "0"}}
---
name: default-priority-class-decides-scope
about: "A pod that names no class gets the global default, and is charged under that name."
server: v1.34.3
policy:
  - create: PriorityClass/usual
    globalDefault: true
    value: 5
    answer: {code: 201}
  - create: ResourceQuota/usual
    spec: {hard: {pods: "1"}, scopeSelector: {matchExpressions: [{scopeName: PriorityClass, operator: In, values: [usual]}]}}
    answer: {code: 201}
  - create: ResourceQuota/classless
    spec: {hard: {pods: "0"}, scopeSelector: {matchExpressions: [{scopeName: PriorityClass, operator: DoesNotExist}]}}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x}]}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/b
    spec: {containers: [{name: c, image: x}]}
    answer: {code: 403, message: 'pods "b" is forbidden: exceeded quota: usual, requested: pods=1, used: pods=1, limited: pods=1'}
  - create: Pod/c
    spec: {containers: [{name: c, image: x}], priority: 0}
    answer:
      code: 403
      message: 'pods "c" is forbidden: the integer value of priority (0) must not be provided in pod spec; priority admission controller computed 5 from the given PriorityClass name'
  - get: ResourceQuota/usual
    answer: {code: 200, used: {pods: "1"}}
---
name: deleted-class-refuses-new-pods
about: "Once its PriorityClass is deleted, a pod stays charged and the next is refused."
server: v1.34.3
policy:
  - create: PriorityClass/passing
    value: 5
    answer: {code: 201}
  - create: ResourceQuota/q
    spec: {hard: {pods: "5"}, scopes: [PriorityClass]}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x}], priorityClassName: passing}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - delete: PriorityClass/passing
    answer: {code: 200}
  - create: Pod/b
    spec: {containers: [{name: c, image: x}], priorityClassName: passing}
    answer: {code: 403, message: 'pods "b" is forbidden: no PriorityClass with name passing was found'}
  - get: ResourceQuota/q
    answer: {code: 200, used: {pods: "1"}}
---
name: preemption-policy-must-match-class
about: "A pod's own priority and preemption policy must be those of its class."
server: v1.34.3
policy:
  - create: PriorityClass/adm-low
    value: 10
    answer: {code: 201}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x}], preemptionPolicy: PreemptLowerPriority, priority: 10, priorityClassName: adm-low}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/b
    spec: {containers: [{name: c, image: x}], priority: 11, priorityClassName: adm-low}
    answer:
      code: 403
      message: 'pods "b" is forbidden: the integer value of priority (11) must not be provided in pod spec; priority admission controller computed 10 from the given PriorityClass name'
  - create: Pod/c
    spec: {containers: [{name: c, image: x}], preemptionPolicy: Never, priorityClassName: adm-low}
    answer:
      code: 403
      message: 'pods "c" is forbidden: the string value of PreemptionPolicy (Never) must not be provided in pod spec; priority admission controller computed PreemptLowerPriority from the given PriorityClass name'
  - create: Pod/d
    spec: {containers: [{name: c, image: x}], priority: 0, priorityClassName: system-node-critical}
    answer:
      code: 403
      message: 'pods "d" is forbidden: the integer value of priority (0) must not be provided in pod spec; priority admission controller computed 2000001000 from the given PriorityClass name'
---
name: unknown-supplied-class-is-not-best-effort
about: "A supplied class that is none of the three counts as not BestEffort, whatever the pod asks for."
server: v1.34.3
policy:
  - create: ResourceQuota/q
    spec: {hard: {pods: "0"}, scopes: [NotBestEffort]}
    answer: {code: 201}
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x}]}
    status: {qosClass: Whatever}
    answer: {code: 403, message: 'pods "a" is forbidden: exceeded quota: q, requested: pods=1, used: pods=0, limited: pods=0'}
