---
name: budget-invalid-both-bounds
about: "Setting both minAvailable and maxUnavailable is invalid."
server: v1.34.3
policy:
  - create: PodDisruptionBudget/web
    spec: {maxUnavailable: 1, minAvailable: 1, selector: {matchLabels: {app: web}}}
    answer:
      code: 422
      message: 'PodDisruptionBudget.policy "web" is invalid: spec: Invalid value: {"MinAvailable":1,"Selector":{"matchLabels":{"app":"web"}},"MaxUnavailable":1,"UnhealthyPodEvictionPolicy":null}: minAvailable and maxUnavailable cannot be both set'
  - create: PodDisruptionBudget/pct
    spec: {maxUnavailable: "50%", minAvailable: "50%", selector: {matchLabels: {app: web}}, unhealthyPodEvictionPolicy: AlwaysAllow}
    answer:
      code: 422
      message: 'PodDisruptionBudget.policy "pct" is invalid: spec: Invalid value: {"MinAvailable":"50%","Selector":{"matchLabels":{"app":"web"}},"MaxUnavailable":"50%","UnhealthyPodEvictionPolicy":"AlwaysAllow"}: minAvailable and maxUnavailable cannot be both set'
  - create: PodDisruptionBudget/nosel
    spec: {maxUnavailable: 0, minAvailable: 0}
    answer:
      code: 422
      message: 'PodDisruptionBudget.policy "nosel" is invalid: spec: Invalid value: {"MinAvailable":0,"Selector":null,"MaxUnavailable":0,"UnhealthyPodEvictionPolicy":null}: minAvailable and maxUnavailable cannot be both set'
---
name: budget-invalid-negative
about: "A negative integer is invalid for either bound."
server: v1.34.3
policy:
  - create: PodDisruptionBudget/web
    spec: {minAvailable: -1, selector: {matchLabels: {app: web}}}
    answer:
      code: 422
      message: 'PodDisruptionBudget.policy "web" is invalid: spec.minAvailable: Invalid value: -1: must be greater than or equal to 0'
  - create: PodDisruptionBudget/web
    spec: {maxUnavailable: -2, selector: {matchLabels: {app: web}}}
    answer:
      code: 422
      message: 'PodDisruptionBudget.policy "web" is invalid: spec.maxUnavailable: Invalid value: -2: must be greater than or equal to 0'
---
name: budget-invalid-over-100-percent
about: "A percentage above 100 is invalid for either bound, while 100% is accepted."
server: v1.34.3
policy:
  - create: PodDisruptionBudget/web
    spec: {minAvailable: "101%", selector: {matchLabels: {app: web}}}
    answer:
      code: 422
      message: 'PodDisruptionBudget.policy "web" is invalid: spec.minAvailable: Invalid value: "101%": must not be greater than 100%'
  - create: PodDisruptionBudget/web
    spec: {maxUnavailable: "150%", selector: {matchLabels: {app: web}}}
    answer:
      code: 422
      message: 'PodDisruptionBudget.policy "web" is invalid: spec.maxUnavailable: Invalid value: "150%": must not be greater than 100%'
  - create: PodDisruptionBudget/web
    spec: {minAvailable: "100%", selector: {matchLabels: {app: web}}}
    answer: {code: 201}
---
name: budget-invalid-percent-syntax
about: "A string bound must be digits followed by a percent sign."
server: v1.34.3
policy:
  - create: PodDisruptionBudget/web
    spec: {minAvailable: "1", selector: {matchLabels: {app: web}}}
    answer:
      code: 422
      message: 'PodDisruptionBudget.policy "web" is invalid: spec.minAvailable: Invalid value: "1": a valid percent string must be a numeric string followed by an ending ''%'' (e.g. ''1%'',  or ''93%'', regex used for validation is ''[0-9]+%'')'
  - create: PodDisruptionBudget/web
    spec: {minAvailable: "", selector: {matchLabels: {app: web}}}
    answer:
      code: 422
      message: 'PodDisruptionBudget.policy "web" is invalid: spec.minAvailable: Invalid value: "": a valid percent string must be a numeric string followed by an ending ''%'' (e.g. ''1%'',  or ''93%'', regex used for validation is ''[0-9]+%'')'
  - create: PodDisruptionBudget/web
    spec: {minAvailable: "%", selector: {matchLabels: {app: web}}}
    answer:
      code: 422
      message: 'PodDisruptionBudget.policy "web" is invalid: spec.minAvailable: Invalid value: "%": a valid percent string must be a numeric string followed by an ending ''%'' (e.g. ''1%'',  or ''93%'', regex used for validation is ''[0-9]+%'')'
  - create: PodDisruptionBudget/web
    spec: {minAvailable: "-5%", selector: {matchLabels: {app: web}}}
    answer:
      code: 422
      message: 'PodDisruptionBudget.policy "web" is invalid: spec.minAvailable: Invalid value: "-5%": a valid percent string must be a numeric string followed by an ending ''%'' (e.g. ''1%'',  or ''93%'', regex used for validation is ''[0-9]+%'')'
  - create: PodDisruptionBudget/web
    spec: {minAvailable: "12.5%", selector: {matchLabels: {app: web}}}
    answer:
      code: 422
      message: 'PodDisruptionBudget.policy "web" is invalid: spec.minAvailable: Invalid value: "12.5%": a valid percent string must be a numeric string followed by an ending ''%'' (e.g. ''1%'',  or ''93%'', regex used for validation is ''[0-9]+%'')'
  - create: PodDisruptionBudget/web
    spec: {minAvailable: " 5%", selector: {matchLabels: {app: web}}}
    answer:
      code: 422
      message: 'PodDisruptionBudget.policy "web" is invalid: spec.minAvailable: Invalid value: " 5%": a valid percent string must be a numeric string followed by an ending ''%'' (e.g. ''1%'',  or ''93%'', regex used for validation is ''[0-9]+%'')'
  - create: PodDisruptionBudget/web
    spec: {minAvailable: half, selector: {matchLabels: {app: web}}}
    answer:
      code: 422
      message: 'PodDisruptionBudget.policy "web" is invalid: spec.minAvailable: Invalid value: "half": a valid percent string must be a numeric string followed by an ending ''%'' (e.g. ''1%'',  or ''93%'', regex used for validation is ''[0-9]+%'')'
  - create: PodDisruptionBudget/web
    spec: {maxUnavailable: "2", selector: {matchLabels: {app: web}}}
    answer:
      code: 422
      message: 'PodDisruptionBudget.policy "web" is invalid: spec.maxUnavailable: Invalid value: "2": a valid percent string must be a numeric string followed by an ending ''%'' (e.g. ''1%'',  or ''93%'', regex used for validation is ''[0-9]+%'')'
---
name: budget-percent-leading-zeros
about: "A percentage with leading zeros is accepted and read as decimal."
server: v1.34.3
requests:
  - create: ReplicaSet/rs
    spec:
      replicas: 4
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
  - create: PodDisruptionBudget/web
    spec: {minAvailable: "050%", selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 1, desiredHealthy: 2, disruptionsAllowed: 0, expectedPods: 4}
---
name: budget-invalid-policy
about: "An unknown or empty unhealthyPodEvictionPolicy is invalid."
server: v1.34.3
policy:
  - create: PodDisruptionBudget/web
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}, unhealthyPodEvictionPolicy: Never}
    answer:
      code: 422
      message: 'PodDisruptionBudget.policy "web" is invalid: spec.unhealthyPodEvictionPolicy: Unsupported value: "Never": supported values: "AlwaysAllow", "IfHealthyBudget"'
  - create: PodDisruptionBudget/web
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}, unhealthyPodEvictionPolicy: ""}
    answer:
      code: 422
      message: 'PodDisruptionBudget.policy "web" is invalid: spec.unhealthyPodEvictionPolicy: Unsupported value: "": supported values: "AlwaysAllow", "IfHealthyBudget"'
  - create: PodDisruptionBudget/web
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}, unhealthyPodEvictionPolicy: alwaysallow}
    answer:
      code: 422
      message: 'PodDisruptionBudget.policy "web" is invalid: spec.unhealthyPodEvictionPolicy: Unsupported value: "alwaysallow": supported values: "AlwaysAllow", "IfHealthyBudget"'
---
name: budget-invalid-selector-operator
about: "Selector operators and their value lists are validated."
server: v1.34.3
policy:
  - create: PodDisruptionBudget/web
    spec: {minAvailable: 1, selector: {matchExpressions: [{key: app, operator: In}]}}
    answer:
      code: 422
      message: 'PodDisruptionBudget.policy "web" is invalid: spec.selector.matchExpressions[0].values: Required value: must be specified when `operator` is ''In'' or ''NotIn'''
  - create: PodDisruptionBudget/web
    spec: {minAvailable: 1, selector: {matchExpressions: [{key: app, operator: NotIn}]}}
    answer:
      code: 422
      message: 'PodDisruptionBudget.policy "web" is invalid: spec.selector.matchExpressions[0].values: Required value: must be specified when `operator` is ''In'' or ''NotIn'''
  - create: PodDisruptionBudget/web
    spec: {minAvailable: 1, selector: {matchExpressions: [{key: app, operator: Exists, values: [x]}]}}
    answer:
      code: 422
      message: 'PodDisruptionBudget.policy "web" is invalid: spec.selector.matchExpressions[0].values: Forbidden: may not be specified when `operator` is ''Exists'' or ''DoesNotExist'''
  - create: PodDisruptionBudget/web
    spec: {minAvailable: 1, selector: {matchExpressions: [{key: app, operator: Gt, values: ["1"]}]}}
    answer:
      code: 422
      message: 'PodDisruptionBudget.policy "web" is invalid: spec.selector.matchExpressions[0].operator: Invalid value: "Gt": not a valid selector operator'
---
name: budget-invalid-selector-labels
about: "Selector keys and values must be valid labels."
server: v1.34.3
policy:
  - create: PodDisruptionBudget/web
    spec: {minAvailable: 1, selector: {matchLabels: {app: "no good"}}}
    answer:
      code: 422
      message: 'PodDisruptionBudget.policy "web" is invalid: spec.selector.matchLabels: Invalid value: "no good": a valid label must be an empty string or consist of alphanumeric characters, ''-'', ''_'' or ''.'', and must start and end with an alphanumeric character (e.g. ''MyValue'',  or ''my_value'',  or ''12345'', regex used for validation is ''(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])?'')'
  - create: PodDisruptionBudget/web
    spec: {minAvailable: 1, selector: {matchLabels: {"bad key": x}}}
    answer:
      code: 422
      message: 'PodDisruptionBudget.policy "web" is invalid: spec.selector.matchLabels: Invalid value: "bad key": name part must consist of alphanumeric characters, ''-'', ''_'' or ''.'', and must start and end with an alphanumeric character (e.g. ''MyName'',  or ''my.name'',  or ''123-abc'', regex used for validation is ''([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9]'')'
  - create: PodDisruptionBudget/web
    spec: {minAvailable: 1, selector: {matchExpressions: [{key: app, operator: In, values: ["no good"]}]}}
    answer:
      code: 422
      message: 'PodDisruptionBudget.policy "web" is invalid: spec.selector.matchExpressions[0].values[0]: Invalid value: "no good": a valid label must be an empty string or consist of alphanumeric characters, ''-'', ''_'' or ''.'', and must start and end with an alphanumeric character (e.g. ''MyValue'',  or ''my_value'',  or ''12345'', regex used for validation is ''(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])?'')'
---
name: budget-invalid-several-errors
about: "Several mistakes in one budget are reported together."
server: v1.34.3
policy:
  - create: PodDisruptionBudget/web
    spec: {maxUnavailable: "200%", minAvailable: -1, selector: {matchLabels: {app: web}}, unhealthyPodEvictionPolicy: Never}
    answer:
      code: 422
      message: 'PodDisruptionBudget.policy "web" is invalid: [spec: Invalid value: {"MinAvailable":-1,"Selector":{"matchLabels":{"app":"web"}},"MaxUnavailable":"200%","UnhealthyPodEvictionPolicy":"Never"}: minAvailable and maxUnavailable cannot be both set, spec.minAvailable: Invalid value: -1: must be greater than or equal to 0, spec.maxUnavailable: Invalid value: "200%": must not be greater than 100%, spec.unhealthyPodEvictionPolicy: Unsupported value: "Never": supported values: "AlwaysAllow", "IfHealthyBudget"]'
---
name: budget-name-rules
about: "A budget's name need only be a valid path segment, and a duplicate name conflicts."
server: v1.34.3
policy:
  - create: PodDisruptionBudget/Web_Budget
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - create: "PodDisruptionBudget/a%b"
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
    answer: {code: 422, message: 'PodDisruptionBudget.policy "a%b" is invalid: metadata.name: Invalid value: "a%b": may not contain ''%'''}
  - create: PodDisruptionBudget/Web_Budget
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
    answer: {code: 409, message: 'poddisruptionbudgets.policy "Web_Budget" already exists'}
---
name: budget-invalid-update-adds-second-bound
about: "Patching in the other bound is invalid unless the first is removed in the same patch."
server: v1.34.3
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
    spec: {minAvailable: 2, selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - patch: PodDisruptionBudget/web
    spec: {maxUnavailable: 1}
    answer:
      code: 422
      message: 'PodDisruptionBudget.policy "web" is invalid: spec: Invalid value: {"MinAvailable":2,"Selector":{"matchLabels":{"app":"web"}},"MaxUnavailable":1,"UnhealthyPodEvictionPolicy":null}: minAvailable and maxUnavailable cannot be both set'
  - patch: PodDisruptionBudget/web
    spec: {maxUnavailable: 1, minAvailable: null}
    answer: {code: 200}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 2, desiredHealthy: 1, disruptionsAllowed: 1, expectedPods: 2}
  - evict: Pod/a
    answer: {code: 201}
---
name: budget-no-bound
about: "A budget with neither bound is accepted, expects no pods and blocks eviction of ready pods."
server: v1.34.3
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
    spec: {selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 2, desiredHealthy: 0, disruptionsAllowed: 0, expectedPods: 0}
  - evict: Pod/a
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget web needs 0 healthy pods and has 2 currently"]
---
name: budget-min-int-with-slack
about: "An integer minAvailable allows healthy minus minAvailable evictions and then refuses."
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
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: PodDisruptionBudget/web
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 3, desiredHealthy: 1, disruptionsAllowed: 2, expectedPods: 3}
  - evict: Pod/a
    answer: {code: 201}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 2, desiredHealthy: 1, disruptionsAllowed: 1, expectedPods: 3}
  - evict: Pod/b
    answer: {code: 201}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 1, desiredHealthy: 1, disruptionsAllowed: 0, expectedPods: 3}
  - evict: Pod/c
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget web needs 1 healthy pods and has 1 currently"]
---
name: budget-min-int-equal
about: "minAvailable equal to the pod count allows no eviction."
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
    spec: {minAvailable: 2, selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 2, desiredHealthy: 2, disruptionsAllowed: 0, expectedPods: 2}
  - evict: Pod/a
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget web needs 2 healthy pods and has 2 currently"]
---
name: budget-min-int-above-count
about: "minAvailable above the pod count is kept as desiredHealthy and allows nothing."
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
    spec: {minAvailable: 5, selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 2, desiredHealthy: 5, disruptionsAllowed: 0, expectedPods: 2}
  - evict: Pod/a
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget web needs 5 healthy pods and has 2 currently"]
---
name: budget-min-int-zero
about: "minAvailable 0 lets every ready pod go."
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
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 2, desiredHealthy: 0, disruptionsAllowed: 2, expectedPods: 2}
  - evict: Pod/a
    answer: {code: 201}
  - evict: Pod/b
    answer: {code: 201}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 0, desiredHealthy: 0, disruptionsAllowed: 0, expectedPods: 2}
---
name: budget-min-int-ignores-scale
about: "With an integer minAvailable expectedPods counts matching pods, not the owner's replicas."
server: v1.34.3
requests:
  - create: ReplicaSet/rs
    spec:
      replicas: 10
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
    spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 2, desiredHealthy: 1, disruptionsAllowed: 1, expectedPods: 2}
  - evict: Pod/a
    answer: {code: 201}
---
name: budget-min-percent-rounds-up
about: "A minAvailable of 50% of 3 rounds up to 2."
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
    spec: {minAvailable: "50%", selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 3, desiredHealthy: 2, disruptionsAllowed: 1, expectedPods: 3}
  - evict: Pod/a
    answer: {code: 201}
  - evict: Pod/b
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget web needs 2 healthy pods and has 2 currently"]
---
name: budget-min-percent-single-replica
about: "A minAvailable of 1% of one replica rounds up to 1 and blocks."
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
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: PodDisruptionBudget/web
    spec: {minAvailable: "1%", selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 1, desiredHealthy: 1, disruptionsAllowed: 0, expectedPods: 1}
  - evict: Pod/a
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget web needs 1 healthy pods and has 1 currently"]
---
name: budget-min-percent-67-of-3
about: "Of 3 replicas a minAvailable of 67% needs 3 and 66% needs 2."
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
    spec: {minAvailable: "67%", selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 3, desiredHealthy: 3, disruptionsAllowed: 0, expectedPods: 3}
  - evict: Pod/a
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget web needs 3 healthy pods and has 3 currently"]
  - patch: PodDisruptionBudget/web
    spec: {minAvailable: "66%"}
    answer: {code: 200}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 3, desiredHealthy: 2, disruptionsAllowed: 1, expectedPods: 3}
  - evict: Pod/a
    answer: {code: 201}
---
name: budget-min-percent-zero
about: "A minAvailable of 0% lets every owned pod go."
server: v1.34.3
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
    spec: {minAvailable: "0%", selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 2, desiredHealthy: 0, disruptionsAllowed: 2, expectedPods: 2}
  - evict: Pod/a
    answer: {code: 201}
  - evict: Pod/b
    answer: {code: 201}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 0, desiredHealthy: 0, disruptionsAllowed: 0, expectedPods: 2}
---
name: budget-min-percent-hundred
about: "A minAvailable of 100% blocks every ready pod."
server: v1.34.3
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
    spec: {minAvailable: "100%", selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 2, desiredHealthy: 2, disruptionsAllowed: 0, expectedPods: 2}
  - evict: Pod/a
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget web needs 2 healthy pods and has 2 currently"]
---
name: budget-percent-exact-products
about: "Percentages whose product is a whole number, such as 7% of 100 and 28% of 25, are not rounded up further."
server: v1.34.3
requests:
  - create: ReplicaSet/rs
    spec:
      replicas: 100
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
  - create: PodDisruptionBudget/web
    spec: {minAvailable: "7%", selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 1, desiredHealthy: 7, disruptionsAllowed: 0, expectedPods: 100}
  - delete: PodDisruptionBudget/web
    answer: {code: 200}
  - patch: ReplicaSet/rs
    spec: {replicas: 25}
    answer: {code: 200}
  - create: PodDisruptionBudget/web
    spec: {minAvailable: "28%", selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 1, desiredHealthy: 7, disruptionsAllowed: 0, expectedPods: 25}
  - patch: PodDisruptionBudget/web
    spec: {maxUnavailable: "56%", minAvailable: null}
    answer: {code: 200}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 1, desiredHealthy: 11, disruptionsAllowed: 0, expectedPods: 25}
---
name: budget-max-int-one
about: "maxUnavailable 1 allows one eviction until a replacement is ready."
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
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 3, desiredHealthy: 2, disruptionsAllowed: 1, expectedPods: 3}
  - evict: Pod/a
    answer: {code: 201}
  - evict: Pod/b
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget web needs 2 healthy pods and has 2 currently"]
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 2, desiredHealthy: 2, disruptionsAllowed: 0, expectedPods: 3}
  - create: Pod/d
    metadata: {labels: {app: web}, ownerReferences: [{name: rs, apiVersion: apps/v1, kind: ReplicaSet, controller: true}]}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/d
    subresource: status
    status: {conditions: [{type: Ready, status: "False"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - evict: Pod/b
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget web needs 2 healthy pods and has 2 currently"]
  - patch: Pod/d
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 3, desiredHealthy: 2, disruptionsAllowed: 1, expectedPods: 3}
  - evict: Pod/b
    answer: {code: 201}
---
name: budget-max-int-zero
about: "maxUnavailable 0 blocks every ready pod."
server: v1.34.3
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
    spec: {maxUnavailable: 0, selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 2, desiredHealthy: 2, disruptionsAllowed: 0, expectedPods: 2}
  - evict: Pod/a
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget web needs 2 healthy pods and has 2 currently"]
---
name: budget-max-int-above-scale
about: "maxUnavailable above the scale clamps desiredHealthy to 0."
server: v1.34.3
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
    spec: {maxUnavailable: 7, selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 2, desiredHealthy: 0, disruptionsAllowed: 2, expectedPods: 2}
  - evict: Pod/a
    answer: {code: 201}
  - evict: Pod/b
    answer: {code: 201}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 0, desiredHealthy: 0, disruptionsAllowed: 0, expectedPods: 2}
---
name: budget-max-percent-rounds-up
about: "A maxUnavailable of 34% of 3 rounds up to 2 evictions."
server: v1.34.3
allot: |
  budget web when labels.app == "web" { max unavailable 34% }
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
    spec: {maxUnavailable: "34%", selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 3, desiredHealthy: 1, disruptionsAllowed: 2, expectedPods: 3}
  - evict: Pod/a
    answer: {code: 201}
  - evict: Pod/b
    answer: {code: 201}
  - evict: Pod/c
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget web needs 1 healthy pods and has 1 currently"]
---
name: budget-max-percent-single-replica
about: "A maxUnavailable of 1% of one replica rounds up and lets the only pod go."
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
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: PodDisruptionBudget/web
    spec: {maxUnavailable: "1%", selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 1, desiredHealthy: 0, disruptionsAllowed: 1, expectedPods: 1}
  - evict: Pod/a
    answer: {code: 201}
---
name: budget-max-percent-zero
about: "A maxUnavailable of 0% blocks every ready pod."
server: v1.34.3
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
    spec: {maxUnavailable: "0%", selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 2, desiredHealthy: 2, disruptionsAllowed: 0, expectedPods: 2}
  - evict: Pod/a
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget web needs 2 healthy pods and has 2 currently"]
---
name: budget-max-missing-pods-use-budget
about: "Replicas that were never created use up maxUnavailable."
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
  - create: PodDisruptionBudget/web
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 2, desiredHealthy: 2, disruptionsAllowed: 0, expectedPods: 3}
  - evict: Pod/a
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget web needs 2 healthy pods and has 2 currently"]
---
name: budget-max-surplus-pods
about: "Ready pods beyond the owner's scale give room even under maxUnavailable 0."
server: v1.34.3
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
  - create: Pod/c
    metadata: {labels: {app: web}, ownerReferences: [{name: rs, apiVersion: apps/v1, kind: ReplicaSet, controller: true}]}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/c
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: PodDisruptionBudget/web
    spec: {maxUnavailable: 0, selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 3, desiredHealthy: 2, disruptionsAllowed: 1, expectedPods: 2}
  - evict: Pod/a
    answer: {code: 201}
  - evict: Pod/b
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget web needs 2 healthy pods and has 2 currently"]
---
name: budget-owner-scaled-to-zero
about: "An owner with 0 replicas makes expectedPods 0, which blocks its remaining ready pods."
server: v1.34.3
requests:
  - create: ReplicaSet/rs
    spec:
      replicas: 0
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
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 2, desiredHealthy: 0, disruptionsAllowed: 0, expectedPods: 0}
  - evict: Pod/a
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget web needs 0 healthy pods and has 2 currently"]
---
name: budget-no-matching-pods
about: "With no matching pod an integer minAvailable is still desiredHealthy, while other forms give zeros."
server: v1.34.3
requests:
  - create: ReplicaSet/rs
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: c, image: x}]}}
    answer: {code: 201}
  - create: PodDisruptionBudget/web
    spec: {minAvailable: 2, selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - create: PodDisruptionBudget/max
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - create: PodDisruptionBudget/pct
    spec: {minAvailable: "50%", selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 0, desiredHealthy: 2, disruptionsAllowed: 0, expectedPods: 0}
  - get: PodDisruptionBudget/max
    answer: {code: 200, currentHealthy: 0, desiredHealthy: 0, disruptionsAllowed: 0, expectedPods: 0}
  - get: PodDisruptionBudget/pct
    answer: {code: 200, currentHealthy: 0, desiredHealthy: 0, disruptionsAllowed: 0, expectedPods: 0}
---
name: budget-selector-null
about: "A null selector matches no pod."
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
    spec: {minAvailable: 1}
    answer: {code: 201}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 0, desiredHealthy: 1, disruptionsAllowed: 0, expectedPods: 0}
  - evict: Pod/a
    answer: {code: 201}
---
name: budget-selector-empty
about: "An empty selector matches every pod in the namespace, labelled or not."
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
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/b
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: PodDisruptionBudget/web
    spec: {minAvailable: 2, selector: {}}
    answer: {code: 201}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 2, desiredHealthy: 2, disruptionsAllowed: 0, expectedPods: 2}
  - evict: Pod/a
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget web needs 2 healthy pods and has 2 currently"]
  - evict: Pod/b
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget web needs 2 healthy pods and has 2 currently"]
---
name: budget-selector-empty-members
about: "A selector with empty matchLabels and matchExpressions also matches every pod."
server: v1.34.3
requests:
  - create: Pod/a
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/a
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: PodDisruptionBudget/web
    spec: {minAvailable: 1, selector: {matchExpressions: [], matchLabels: {}}}
    answer: {code: 201}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 1, desiredHealthy: 1, disruptionsAllowed: 0, expectedPods: 1}
  - evict: Pod/a
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget web needs 1 healthy pods and has 1 currently"]
---
name: budget-selector-in
about: "In matches any listed value and nothing else."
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
    metadata: {labels: {app: api}}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/b
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/c
    metadata: {labels: {app: db}}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/c
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: PodDisruptionBudget/web
    spec: {minAvailable: 2, selector: {matchExpressions: [{key: app, operator: In, values: [web, api]}]}}
    answer: {code: 201}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 2, desiredHealthy: 2, disruptionsAllowed: 0, expectedPods: 2}
  - evict: Pod/a
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget web needs 2 healthy pods and has 2 currently"]
  - evict: Pod/b
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget web needs 2 healthy pods and has 2 currently"]
  - evict: Pod/c
    answer: {code: 201}
---
name: budget-selector-not-in
about: "NotIn also matches pods that lack the key or have no labels."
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
    metadata: {labels: {tier: x}}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/b
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/c
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/c
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: PodDisruptionBudget/web
    spec: {minAvailable: 2, selector: {matchExpressions: [{key: app, operator: NotIn, values: [web]}]}}
    answer: {code: 201}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 2, desiredHealthy: 2, disruptionsAllowed: 0, expectedPods: 2}
  - evict: Pod/a
    answer: {code: 201}
  - evict: Pod/b
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget web needs 2 healthy pods and has 2 currently"]
  - evict: Pod/c
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget web needs 2 healthy pods and has 2 currently"]
---
name: budget-selector-exists
about: "Exists matches a key with an empty value, and DoesNotExist matches the rest."
server: v1.34.3
requests:
  - create: Pod/a
    metadata: {labels: {app: ""}}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/a
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/b
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/b
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: PodDisruptionBudget/web
    spec: {minAvailable: 1, selector: {matchExpressions: [{key: app, operator: Exists}]}}
    answer: {code: 201}
  - create: PodDisruptionBudget/rest
    spec: {minAvailable: 1, selector: {matchExpressions: [{key: app, operator: DoesNotExist}]}}
    answer: {code: 201}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 1, desiredHealthy: 1, disruptionsAllowed: 0, expectedPods: 1}
  - get: PodDisruptionBudget/rest
    answer: {code: 200, currentHealthy: 1, desiredHealthy: 1, disruptionsAllowed: 0, expectedPods: 1}
  - evict: Pod/a
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget web needs 1 healthy pods and has 1 currently"]
  - evict: Pod/b
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget rest needs 1 healthy pods and has 1 currently"]
---
name: budget-selector-labels-and-expressions
about: "matchLabels and matchExpressions must both hold."
server: v1.34.3
allot: |
  budget web when labels.app == "web" and not has labels.canary { min available 1 }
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
    metadata: {labels: {app: web, canary: "yes"}}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/b
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: PodDisruptionBudget/web
    spec: {minAvailable: 1, selector: {matchExpressions: [{key: canary, operator: DoesNotExist}], matchLabels: {app: web}}}
    answer: {code: 201}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 1, desiredHealthy: 1, disruptionsAllowed: 0, expectedPods: 1}
  - evict: Pod/a
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget web needs 1 healthy pods and has 1 currently"]
  - evict: Pod/b
    answer: {code: 201}
---
name: budget-selector-subset-of-owner
about: "A budget selecting part of an owner's pods still expects the owner's whole scale."
server: v1.34.3
requests:
  - create: ReplicaSet/rs
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: c, image: x}]}}
    answer: {code: 201}
  - create: Pod/a
    metadata: {labels: {app: web, role: x}, ownerReferences: [{name: rs, apiVersion: apps/v1, kind: ReplicaSet, controller: true}]}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/a
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/b
    metadata: {labels: {app: web, role: x}, ownerReferences: [{name: rs, apiVersion: apps/v1, kind: ReplicaSet, controller: true}]}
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
    spec: {maxUnavailable: 1, selector: {matchLabels: {role: x}}}
    answer: {code: 201}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 2, desiredHealthy: 2, disruptionsAllowed: 0, expectedPods: 3}
  - evict: Pod/a
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget web needs 2 healthy pods and has 2 currently"]
  - evict: Pod/c
    answer: {code: 201}
---
name: budget-selector-changed
about: "A budget's selector can be changed, which frees the pods it used to cover."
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
  - patch: PodDisruptionBudget/web
    spec: {selector: {matchLabels: {app: other}}}
    answer: {code: 200}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 0, desiredHealthy: 1, disruptionsAllowed: 0, expectedPods: 0}
  - evict: Pod/a
    answer: {code: 201}
---
name: budget-pod-relabelled-out
about: "A pod relabelled out of the selector can be evicted at once."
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
    spec: {minAvailable: 2, selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - evict: Pod/a
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget web needs 2 healthy pods and has 2 currently"]
  - patch: Pod/a
    metadata: {labels: {app: other}}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - evict: Pod/a
    answer: {code: 201}
---
name: budget-owner-deployment
about: "The Deployment's replicas, not its ReplicaSet's, are expected."
server: v1.34.3
requests:
  - create: Deployment/dep
    spec:
      replicas: 4
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: c, image: x}]}}
    answer: {code: 201}
  - create: ReplicaSet/rs
    metadata: {ownerReferences: [{name: dep, apiVersion: apps/v1, kind: Deployment, controller: true}]}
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
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 2, desiredHealthy: 3, disruptionsAllowed: 0, expectedPods: 4}
  - evict: Pod/a
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget web needs 3 healthy pods and has 2 currently"]
---
name: budget-owner-deployment-two-replicasets
about: "Two ReplicaSets of one Deployment count its replicas once."
server: v1.34.3
requests:
  - create: Deployment/dep
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: c, image: x}]}}
    answer: {code: 201}
  - create: ReplicaSet/rs
    metadata: {ownerReferences: [{name: dep, apiVersion: apps/v1, kind: Deployment, controller: true}]}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: c, image: x}]}}
    answer: {code: 201}
  - create: ReplicaSet/new
    metadata: {ownerReferences: [{name: dep, apiVersion: apps/v1, kind: Deployment, controller: true}]}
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
    metadata: {labels: {app: web}, ownerReferences: [{name: new, apiVersion: apps/v1, kind: ReplicaSet, controller: true}]}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/c
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: PodDisruptionBudget/web
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 3, desiredHealthy: 1, disruptionsAllowed: 2, expectedPods: 2}
  - evict: Pod/a
    answer: {code: 201}
  - evict: Pod/b
    answer: {code: 201}
  - evict: Pod/c
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget web needs 1 healthy pods and has 1 currently"]
---
name: budget-owner-deployment-direct
about: "A pod controlled directly by a Deployment uses its scale."
server: v1.34.3
requests:
  - create: Deployment/dep
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: c, image: x}]}}
    answer: {code: 201}
  - create: Pod/a
    metadata: {labels: {app: web}, ownerReferences: [{name: dep, apiVersion: apps/v1, kind: Deployment, controller: true}]}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/a
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/b
    metadata: {labels: {app: web}, ownerReferences: [{name: dep, apiVersion: apps/v1, kind: Deployment, controller: true}]}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/b
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: PodDisruptionBudget/web
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 2, desiredHealthy: 1, disruptionsAllowed: 1, expectedPods: 2}
  - evict: Pod/a
    answer: {code: 201}
  - evict: Pod/b
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget web needs 1 healthy pods and has 1 currently"]
---
name: budget-owner-deployment-missing
about: "A ReplicaSet whose Deployment is missing supplies its own replicas."
server: v1.34.3
requests:
  - create: ReplicaSet/rs
    metadata: {ownerReferences: [{name: dep, apiVersion: apps/v1, kind: Deployment, controller: true}]}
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
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 2, desiredHealthy: 1, disruptionsAllowed: 1, expectedPods: 2}
  - evict: Pod/a
    answer: {code: 201}
  - evict: Pod/b
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget web needs 1 healthy pods and has 1 currently"]
---
name: budget-owner-replicaset-under-custom-kind
about: "A ReplicaSet controlled by another kind than Deployment supplies its own replicas."
server: v1.34.3
requests:
  - create: ReplicaSet/rs
    metadata: {ownerReferences: [{name: w, apiVersion: example.com/v1, kind: Widget, controller: true}]}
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
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 2, desiredHealthy: 1, disruptionsAllowed: 1, expectedPods: 2}
  - evict: Pod/a
    answer: {code: 201}
  - evict: Pod/b
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget web needs 1 healthy pods and has 1 currently"]
---
name: budget-owner-statefulset
about: "A StatefulSet supplies its replicas."
server: v1.34.3
requests:
  - create: StatefulSet/sts
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: c, image: x}]}}
    answer: {code: 201}
  - create: Pod/a
    metadata: {labels: {app: web}, ownerReferences: [{name: sts, apiVersion: apps/v1, kind: StatefulSet, controller: true}]}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/a
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/b
    metadata: {labels: {app: web}, ownerReferences: [{name: sts, apiVersion: apps/v1, kind: StatefulSet, controller: true}]}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/b
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/c
    metadata: {labels: {app: web}, ownerReferences: [{name: sts, apiVersion: apps/v1, kind: StatefulSet, controller: true}]}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/c
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: PodDisruptionBudget/web
    spec: {minAvailable: "60%", selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 3, desiredHealthy: 2, disruptionsAllowed: 1, expectedPods: 3}
  - evict: Pod/a
    answer: {code: 201}
  - evict: Pod/b
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget web needs 2 healthy pods and has 2 currently"]
---
name: budget-owner-replicationcontroller
about: "A ReplicationController supplies its replicas."
server: v1.34.3
requests:
  - create: ReplicationController/rc
    spec: {replicas: 2, selector: {app: web}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: c, image: x}]}}}
    answer: {code: 201}
  - create: Pod/a
    metadata: {labels: {app: web}, ownerReferences: [{name: rc, apiVersion: v1, kind: ReplicationController, controller: true}]}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/a
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/b
    metadata: {labels: {app: web}, ownerReferences: [{name: rc, apiVersion: v1, kind: ReplicationController, controller: true}]}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/b
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: PodDisruptionBudget/web
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 2, desiredHealthy: 1, disruptionsAllowed: 1, expectedPods: 2}
  - evict: Pod/a
    answer: {code: 201}
  - evict: Pod/b
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget web needs 1 healthy pods and has 1 currently"]
---
name: budget-owner-default-replicas
about: "An owner without replicas counts as 1."
server: v1.34.3
requests:
  - create: StatefulSet/sts
    spec: {selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: c, image: x}]}}}
    answer: {code: 201}
  - create: Pod/a
    metadata: {labels: {app: web}, ownerReferences: [{name: sts, apiVersion: apps/v1, kind: StatefulSet, controller: true}]}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/a
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/b
    metadata: {labels: {app: web}, ownerReferences: [{name: sts, apiVersion: apps/v1, kind: StatefulSet, controller: true}]}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/b
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: PodDisruptionBudget/web
    spec: {maxUnavailable: 0, selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 2, desiredHealthy: 1, disruptionsAllowed: 1, expectedPods: 1}
  - evict: Pod/a
    answer: {code: 201}
  - evict: Pod/b
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget web needs 1 healthy pods and has 1 currently"]
---
name: budget-owner-job-max
about: "A Job has no scale, so maxUnavailable never computes and eviction is refused."
server: v1.34.3
requests:
  - create: Job/job
    spec: {parallelism: 2, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: c, image: x}], restartPolicy: Never}}}
    answer: {code: 201}
  - create: Pod/a
    metadata: {labels: {app: web}, ownerReferences: [{name: job, apiVersion: batch/v1, kind: Job, controller: true}]}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/a
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/b
    metadata: {labels: {app: web}, ownerReferences: [{name: job, apiVersion: batch/v1, kind: Job, controller: true}]}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/b
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: PodDisruptionBudget/web
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 0, desiredHealthy: 0, disruptionsAllowed: 0, expectedPods: 0}
  - evict: Pod/a
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget web is still being processed by the server."]
---
name: budget-owner-job-min-int
about: "An integer minAvailable works for Job pods."
server: v1.34.3
requests:
  - create: Job/job
    spec: {parallelism: 2, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: c, image: x}], restartPolicy: Never}}}
    answer: {code: 201}
  - create: Pod/a
    metadata: {labels: {app: web}, ownerReferences: [{name: job, apiVersion: batch/v1, kind: Job, controller: true}]}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/a
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/b
    metadata: {labels: {app: web}, ownerReferences: [{name: job, apiVersion: batch/v1, kind: Job, controller: true}]}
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
  - evict: Pod/a
    answer: {code: 201}
  - evict: Pod/b
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget web needs 1 healthy pods and has 1 currently"]
---
name: budget-owner-daemonset-percent
about: "A DaemonSet has no scale, so even minAvailable 0% never computes and eviction is refused."
server: v1.34.3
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
    spec: {minAvailable: "0%", selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 0, desiredHealthy: 0, disruptionsAllowed: 0, expectedPods: 0}
  - evict: Pod/a
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget web is still being processed by the server."]
---
name: budget-owner-daemonset-min-int
about: "An integer minAvailable works for DaemonSet pods."
server: v1.34.3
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
  - evict: Pod/a
    answer: {code: 201}
  - evict: Pod/b
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget web needs 1 healthy pods and has 1 currently"]
---
name: budget-owner-missing
about: "A missing controller stops maxUnavailable from computing, but not an integer minAvailable."
server: v1.34.3
requests:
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
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 0, desiredHealthy: 0, disruptionsAllowed: 0, expectedPods: 0}
  - evict: Pod/a
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget web is still being processed by the server."]
  - patch: PodDisruptionBudget/web
    spec: {maxUnavailable: null, minAvailable: 1}
    answer: {code: 200}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 2, desiredHealthy: 1, disruptionsAllowed: 1, expectedPods: 2}
  - evict: Pod/a
    answer: {code: 201}
---
name: budget-owner-unknown-kind
about: "A controller of an unknown kind stops maxUnavailable from computing."
server: v1.34.3
requests:
  - create: Pod/a
    metadata: {labels: {app: web}, ownerReferences: [{name: w, apiVersion: example.com/v1, kind: Widget, controller: true}]}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/a
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: PodDisruptionBudget/web
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 0, desiredHealthy: 0, disruptionsAllowed: 0, expectedPods: 0}
  - evict: Pod/a
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget web is still being processed by the server."]
---
name: budget-owner-not-controller
about: "An owner reference that is not the controller leaves the pod unmanaged."
server: v1.34.3
requests:
  - create: ReplicaSet/rs
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: c, image: x}]}}
    answer: {code: 201}
  - create: Pod/a
    metadata: {labels: {app: web}, ownerReferences: [{name: rs, apiVersion: apps/v1, kind: ReplicaSet, controller: false}]}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/a
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/b
    metadata: {labels: {app: web}, ownerReferences: [{name: rs, apiVersion: apps/v1, kind: ReplicaSet, controller: false}]}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/b
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: PodDisruptionBudget/web
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 2, desiredHealthy: 0, disruptionsAllowed: 0, expectedPods: 0}
  - evict: Pod/a
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget web needs 0 healthy pods and has 2 currently"]
---
name: budget-bare-max
about: "Bare pods under maxUnavailable are healthy but not expected, so nothing may be evicted."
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
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 2, desiredHealthy: 0, disruptionsAllowed: 0, expectedPods: 0}
  - evict: Pod/a
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget web needs 0 healthy pods and has 2 currently"]
---
name: budget-bare-min-percent
about: "Bare pods under a percentage minAvailable are not expected, so nothing may be evicted."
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
    spec: {minAvailable: "50%", selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 2, desiredHealthy: 0, disruptionsAllowed: 0, expectedPods: 0}
  - evict: Pod/a
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget web needs 0 healthy pods and has 2 currently"]
---
name: budget-mixed-bare-and-owned
about: "Bare pods add to currentHealthy but not expectedPods, which widens the budget."
server: v1.34.3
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
  - create: Pod/c
    metadata: {labels: {app: web}}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/c
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: PodDisruptionBudget/web
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 3, desiredHealthy: 1, disruptionsAllowed: 2, expectedPods: 2}
  - evict: Pod/a
    answer: {code: 201}
  - evict: Pod/b
    answer: {code: 201}
  - evict: Pod/c
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget web needs 1 healthy pods and has 1 currently"]
---
name: budget-mixed-two-owners
about: "The scales of different owners are summed before rounding."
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
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: StatefulSet/sts
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: c, image: x}]}}
    answer: {code: 201}
  - create: Pod/b
    metadata: {labels: {app: web}, ownerReferences: [{name: sts, apiVersion: apps/v1, kind: StatefulSet, controller: true}]}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/b
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/c
    metadata: {labels: {app: web}, ownerReferences: [{name: sts, apiVersion: apps/v1, kind: StatefulSet, controller: true}]}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/c
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/d
    metadata: {labels: {app: web}, ownerReferences: [{name: sts, apiVersion: apps/v1, kind: StatefulSet, controller: true}]}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/d
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: PodDisruptionBudget/web
    spec: {minAvailable: "50%", selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 4, desiredHealthy: 2, disruptionsAllowed: 2, expectedPods: 4}
  - evict: Pod/b
    answer: {code: 201}
  - evict: Pod/c
    answer: {code: 201}
  - evict: Pod/d
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget web needs 2 healthy pods and has 2 currently"]
---
name: budget-mixed-owner-drops-out
about: "When an owner's last pod is gone its scale leaves expectedPods and the budget reopens."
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
    spec: {containers: [{name: c, image: x}]}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/a
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: StatefulSet/sts
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: c, image: x}]}}
    answer: {code: 201}
  - create: Pod/b
    metadata: {labels: {app: web}, ownerReferences: [{name: sts, apiVersion: apps/v1, kind: StatefulSet, controller: true}]}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/b
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: Pod/c
    metadata: {labels: {app: web}, ownerReferences: [{name: sts, apiVersion: apps/v1, kind: StatefulSet, controller: true}]}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/c
    subresource: status
    status: {conditions: [{type: Ready, status: "True"}], phase: Running}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: PodDisruptionBudget/web
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 3, desiredHealthy: 2, disruptionsAllowed: 1, expectedPods: 3}
  - evict: Pod/a
    answer: {code: 201}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 2, desiredHealthy: 1, disruptionsAllowed: 1, expectedPods: 2}
  - evict: Pod/b
    answer: {code: 201}
  - evict: Pod/c
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget web needs 1 healthy pods and has 1 currently"]
---
name: budget-mixed-job-poisons
about: "One finished Job pod under the selector blocks the whole budget until it is deleted."
server: v1.34.3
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
  - create: Pod/j
    metadata: {labels: {app: web}, ownerReferences: [{name: job, apiVersion: batch/v1, kind: Job, controller: true}]}
    spec: {containers: [{name: c, image: x}], nodeName: n1, terminationGracePeriodSeconds: 3600}
    answer: {code: 201, qosClass: BestEffort, containers: [{name: c}]}
  - patch: Pod/j
    subresource: status
    status: {phase: Succeeded}
    answer: {code: 200, qosClass: BestEffort, containers: [{name: c}]}
  - create: PodDisruptionBudget/web
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}
    answer: {code: 201}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 0, desiredHealthy: 0, disruptionsAllowed: 0, expectedPods: 0}
  - evict: Pod/a
    answer:
      code: 429
      message: "Cannot evict pod as it would violate the pod's disruption budget."
      causes: ["The disruption budget web is still being processed by the server."]
  - delete: Pod/j
    answer: {code: 200}
  - get: PodDisruptionBudget/web
    answer: {code: 200, currentHealthy: 2, desiredHealthy: 1, disruptionsAllowed: 1, expectedPods: 2}
  - evict: Pod/a
    answer: {code: 201}
