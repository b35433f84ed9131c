---
name: scale-up-with-template-spare
about: "Scaling up and changing the template at once finishes with one slot to spare."
server: v1.34.3
allot: |
  quota team { pods <= 4 }
before:
  - object: ResourceQuota/team
    spec: {hard: {pods: "4"}}
  - object: Deployment/web
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]}
objects:
  - object: Deployment/web
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: app, image: "example.com/app:2", resources: {requests: {cpu: 100m}}}]}
answer: {Deployment/web: {desired: 3, pods: 3, updated: 3, complete: true}}
---
name: scale-up-with-template-short
about: "Scaling past the quota while changing the template."
server: v1.34.3
before:
  - object: ResourceQuota/team
    spec: {hard: {pods: "4"}}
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
      replicas: 8
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: app, image: "example.com/app:2", resources: {requests: {cpu: 100m}}}]}
answer: {Deployment/web: {desired: 8, pods: 4, updated: 0, complete: false}}
---
name: scale-down-with-larger-template
about: "Scaling down frees the room for larger pods."
server: v1.34.3
before:
  - object: ResourceQuota/team
    spec: {hard: {requests.cpu: 600m}}
  - object: Deployment/web
    spec:
      replicas: 6
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]}
objects:
  - object: Deployment/web
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: app, image: "example.com/app:2", resources: {requests: {cpu: 200m}}}]}
answer: {Deployment/web: {desired: 2, pods: 2, updated: 2, complete: true}}
---
name: scale-to-zero-with-template
about: "A template change at zero replicas needs no room."
server: v1.34.3
before:
  - object: ResourceQuota/team
    spec: {hard: {pods: "2"}}
  - object: Deployment/web
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]}
objects:
  - object: Deployment/web
    spec:
      replicas: 0
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: app, image: "example.com/app:2", resources: {requests: {cpu: 100m}}}]}
answer: {Deployment/web: {desired: 0, pods: 0, updated: 0, complete: true}}
---
name: scale-up-from-zero-with-template
about: "From zero replicas, only pods of the new template are made."
server: v1.34.3
before:
  - object: ResourceQuota/team
    spec: {hard: {pods: "3"}}
  - object: Deployment/web
    spec:
      replicas: 0
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]}
objects:
  - object: Deployment/web
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: app, image: "example.com/app:2", resources: {requests: {cpu: 100m}}}]}
answer: {Deployment/web: {desired: 3, pods: 3, updated: 3, complete: true}}
---
name: scale-down-while-stuck
about: "Scaling down a stuck rollout frees it."
server: v1.34.3
before:
  - object: ResourceQuota/team
    spec: {hard: {pods: "3"}}
  - object: Deployment/web
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]}
  - object: Deployment/web
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: app, image: "example.com/app:2", resources: {requests: {cpu: 100m}}}]}
objects:
  - object: Deployment/web
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: app, image: "example.com/app:2", resources: {requests: {cpu: 100m}}}]}
answer: {Deployment/web: {desired: 2, pods: 2, updated: 2, complete: true}}
---
name: scale-up-while-stuck
about: "Scaling up a stuck rollout spreads the replicas over both ReplicaSets."
server: v1.34.3
before:
  - object: LimitRange/limits
    spec: {limits: [{type: Container, max: {cpu: 300m}}]}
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
        metadata: {labels: {app: web}}
        spec: {containers: [{name: app, image: "example.com/app:2", resources: {requests: {cpu: 500m}}}]}
objects:
  - object: Deployment/web
    spec:
      replicas: 8
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: app, image: "example.com/app:2", resources: {requests: {cpu: 500m}}}]}
answer: {Deployment/web: {desired: 8, pods: 6, updated: 0, complete: false}}
---
name: scale-down-while-refused
about: "Scaling down shrinks both ReplicaSets in proportion."
server: v1.34.3
before:
  - object: LimitRange/limits
    spec: {limits: [{type: Container, max: {cpu: 300m}}]}
  - object: Deployment/web
    spec:
      replicas: 10
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]}
  - object: Deployment/web
    spec:
      replicas: 10
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: app, image: "example.com/app:2", resources: {requests: {cpu: 500m}}}]}
objects:
  - object: Deployment/web
    spec:
      replicas: 5
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: app, image: "example.com/app:2", resources: {requests: {cpu: 500m}}}]}
answer: {Deployment/web: {desired: 5, pods: 4, updated: 0, complete: false}}
---
name: third-template-while-stuck
about: "A third template drops the stuck one's missing pods first."
server: v1.34.3
before:
  - object: ResourceQuota/team
    spec: {hard: {requests.cpu: 400m}}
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
        metadata: {labels: {app: web}}
        spec: {containers: [{name: app, image: "example.com/app:2", resources: {requests: {cpu: 200m}}}]}
objects:
  - object: Deployment/web
    spec:
      replicas: 4
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: app, image: "example.com/app:3", resources: {requests: {cpu: 100m}}}]}
answer: {Deployment/web: {desired: 4, pods: 4, updated: 4, complete: true}}
---
name: quota-raised-frees-rollout
about: "A stuck rollout goes on when the quota is raised."
server: v1.34.3
before:
  - object: ResourceQuota/team
    spec: {hard: {pods: "3"}}
  - object: Deployment/web
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]}
  - object: Deployment/web
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: app, image: "example.com/app:2", resources: {requests: {cpu: 100m}}}]}
objects:
  - object: ResourceQuota/team
    spec: {hard: {pods: "4"}}
  - object: Deployment/web
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: app, image: "example.com/app:2", resources: {requests: {cpu: 100m}}}]}
answer: {Deployment/web: {desired: 3, pods: 3, updated: 3, complete: true}}
---
name: recreate-larger-short
about: "Recreate with larger pods ends with those that fit."
server: v1.34.3
before:
  - object: ResourceQuota/team
    spec: {hard: {requests.cpu: 500m}}
  - object: Deployment/web
    spec:
      replicas: 4
      selector: {matchLabels: {app: web}}
      strategy: {type: Recreate}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]}
objects:
  - object: Deployment/web
    spec:
      replicas: 4
      selector: {matchLabels: {app: web}}
      strategy: {type: Recreate}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: app, image: "example.com/app:2", resources: {requests: {cpu: 200m}}}]}
answer: {Deployment/web: {desired: 4, pods: 2, updated: 2, complete: false}}
---
name: unavailable-frees-stuck-rollout
about: "Changing only maxUnavailable frees a stuck rollout."
server: v1.34.3
before:
  - object: ResourceQuota/team
    spec: {hard: {pods: "3"}}
  - object: Deployment/web
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]}
  - object: Deployment/web
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: app, image: "example.com/app:2", resources: {requests: {cpu: 100m}}}]}
objects:
  - object: Deployment/web
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: app, image: "example.com/app:2", resources: {requests: {cpu: 100m}}}]}
answer: {Deployment/web: {desired: 3, pods: 3, updated: 3, complete: true}}
---
name: paused-from-the-start
about: "A Deployment that is created paused makes no ReplicaSet."
server: v1.34.3
objects:
  - object: Deployment/web
    spec:
      paused: true
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]}
answer: {Deployment/web: {desired: 2, pods: 0, updated: 0, complete: false}}
---
name: paused-scales-old-template
about: "A paused Deployment scales its old ReplicaSet."
server: v1.34.3
before:
  - object: Deployment/web
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]}
objects:
  - object: Deployment/web
    spec:
      paused: true
      replicas: 4
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: app, image: "example.com/app:2", resources: {requests: {cpu: 100m}}}]}
answer: {Deployment/web: {desired: 4, pods: 4, updated: 0, complete: false}}
---
name: paused-scale-meets-quota
about: "A paused Deployment's new replicas meet the quota."
server: v1.34.3
before:
  - object: ResourceQuota/team
    spec: {hard: {pods: "3"}}
  - object: Deployment/web
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]}
objects:
  - object: Deployment/web
    spec:
      paused: true
      replicas: 4
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]}
answer: {Deployment/web: {desired: 4, pods: 3, updated: 3, complete: false}}
---
name: resumed-rolls
about: "Resuming rolls out the template that waited."
server: v1.34.3
before:
  - object: ResourceQuota/team
    spec: {hard: {pods: "3"}}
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
        spec: {containers: [{name: app, image: "example.com/app:2", resources: {requests: {cpu: 100m}}}]}
objects:
  - object: Deployment/web
    spec:
      paused: false
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: app, image: "example.com/app:2", resources: {requests: {cpu: 100m}}}]}
answer: {Deployment/web: {desired: 2, pods: 2, updated: 2, complete: true}}
---
name: history-limit-frees-count
about: "With no history kept, two ReplicaSets serve any number of updates."
server: v1.34.3
before:
  - object: ResourceQuota/team
    spec: {hard: {count/replicasets.apps: "2"}}
  - object: Deployment/web
    spec:
      replicas: 2
      revisionHistoryLimit: 0
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]}
  - object: Deployment/web
    spec:
      replicas: 2
      revisionHistoryLimit: 0
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: app, image: "example.com/app:2", resources: {requests: {cpu: 100m}}}]}
objects:
  - object: Deployment/web
    spec:
      replicas: 2
      revisionHistoryLimit: 0
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: app, image: "example.com/app:3", resources: {requests: {cpu: 100m}}}]}
answer: {Deployment/web: {desired: 2, pods: 2, updated: 2, complete: true}}
---
name: history-limit-one-blocks
about: "One kept ReplicaSet and the running one leave no room for a third."
server: v1.34.3
before:
  - object: ResourceQuota/team
    spec: {hard: {count/replicasets.apps: "2"}}
  - object: Deployment/web
    spec:
      replicas: 2
      revisionHistoryLimit: 1
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]}
  - object: Deployment/web
    spec:
      replicas: 2
      revisionHistoryLimit: 1
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: app, image: "example.com/app:2", resources: {requests: {cpu: 100m}}}]}
objects:
  - object: Deployment/web
    spec:
      replicas: 2
      revisionHistoryLimit: 1
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: app, image: "example.com/app:3", resources: {requests: {cpu: 100m}}}]}
answer: {Deployment/web: {desired: 2, pods: 2, updated: 0, complete: false}}
---
name: later-scale-down-feeds-earlier
about: "Room that a later workload frees goes to an earlier one that was short."
server: v1.34.3
before:
  - object: ResourceQuota/team
    spec: {hard: {pods: "4"}}
  - object: Deployment/api
    spec:
      replicas: 3
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]}
objects:
  - object: Deployment/web
    spec:
      replicas: 3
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
answer:
  Deployment/api: {desired: 1, pods: 1, updated: 1, complete: true}
  Deployment/web: {desired: 3, pods: 3, updated: 3, complete: true}
---
name: later-scale-down-frees-rollout
about: "A stuck rollout finishes when another workload is scaled down."
server: v1.34.3
before:
  - object: ResourceQuota/team
    spec: {hard: {pods: "5"}}
  - object: Deployment/web
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]}
  - object: Deployment/api
    spec:
      replicas: 2
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]}
objects:
  - object: Deployment/web
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: app, image: "example.com/app:2", resources: {requests: {cpu: 100m}}}]}
  - object: Deployment/api
    spec:
      replicas: 1
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]}
answer:
  Deployment/api: {desired: 1, pods: 1, updated: 1, complete: true}
  Deployment/web: {desired: 3, pods: 3, updated: 3, complete: true}
---
name: earlier-workload-takes-surge-room
about: "A new workload takes the room that the next one's surge needed."
server: v1.34.3
before:
  - object: ResourceQuota/team
    spec: {hard: {pods: "4"}}
  - object: Deployment/web
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]}
objects:
  - object: Deployment/api
    spec:
      replicas: 1
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]}
  - object: Deployment/web
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: app, image: "example.com/app:2", resources: {requests: {cpu: 100m}}}]}
answer:
  Deployment/api: {desired: 1, pods: 1, updated: 1, complete: true}
  Deployment/web: {desired: 3, pods: 3, updated: 0, complete: false}
---
name: waiting-workload-takes-freed-room
about: "A workload that was short takes freed room before a later one."
server: v1.34.3
before:
  - object: ResourceQuota/team
    spec: {hard: {pods: "3"}}
  - object: Deployment/api
    spec:
      replicas: 2
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]}
  - object: Deployment/web
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]}
objects:
  - object: Deployment/api
    spec:
      replicas: 1
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]}
  - object: Deployment/new
    spec:
      replicas: 2
      selector: {matchLabels: {app: new}}
      template:
        metadata: {labels: {app: new}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]}
answer:
  Deployment/api: {desired: 1, pods: 1, updated: 1, complete: true}
  Deployment/new: {desired: 2, pods: 0, updated: 0, complete: false}
---
name: new-default-outgrows-quota
about: "A raised default makes the same amounts roll out larger."
server: v1.34.3
before:
  - object: LimitRange/limits
    spec: {limits: [{type: Container, defaultRequest: {cpu: 100m}}]}
  - object: ResourceQuota/team
    spec: {hard: {requests.cpu: 500m}}
  - object: Deployment/web
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: "example.com/app:1"}]}}
objects:
  - object: LimitRange/limits
    spec: {limits: [{type: Container, defaultRequest: {cpu: 200m}}]}
  - object: Deployment/web
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: "example.com/app:2"}]}}
answer: {Deployment/web: {desired: 3, pods: 3, updated: 1, complete: false}}
---
name: update-leaves-best-effort-scope
about: "New pods leave a full BestEffort quota, so the surge fits."
server: v1.34.3
before:
  - object: ResourceQuota/team
    spec: {hard: {pods: "3"}, scopes: [BestEffort]}
  - object: Deployment/web
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: "example.com/app:1"}]}}
objects:
  - object: Deployment/web
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: app, image: "example.com/app:2", resources: {requests: {cpu: 100m}}}]}
answer: {Deployment/web: {desired: 3, pods: 3, updated: 3, complete: true}}
---
name: update-enters-scoped-quota
about: "New pods enter a quota that the old ones were not charged to."
server: v1.34.3
before:
  - object: ResourceQuota/team
    spec: {hard: {pods: "2"}, scopes: [NotBestEffort]}
  - object: Deployment/web
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: "example.com/app:1"}]}}
objects:
  - object: Deployment/web
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: app, image: "example.com/app:2", resources: {requests: {cpu: 100m}}}]}
answer: {Deployment/web: {desired: 3, pods: 3, updated: 2, complete: false}}
---
name: update-drops-tracked-request
about: "New pods that lack a tracked request cost the unavailable share."
server: v1.34.3
before:
  - object: ResourceQuota/team
    spec: {hard: {requests.cpu: "2"}}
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
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: "example.com/app:2"}]}}
answer: {Deployment/web: {desired: 4, pods: 3, updated: 0, complete: false}}
---
name: statefulset-partition-scale-up
about: "New ordinals below the partition get the old template."
server: v1.34.3
before:
  - object: StatefulSet/db
    spec:
      replicas: 2
      selector: {matchLabels: {app: db}}
      serviceName: db
      template:
        metadata: {labels: {app: db}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]}
objects:
  - object: StatefulSet/db
    spec:
      replicas: 5
      selector: {matchLabels: {app: db}}
      serviceName: db
      template:
        metadata: {labels: {app: db}}
        spec: {containers: [{name: app, image: "example.com/app:2", resources: {requests: {cpu: 100m}}}]}
      updateStrategy: {type: RollingUpdate, rollingUpdate: {partition: 4}}
answer: {StatefulSet/db: {desired: 5, pods: 5, updated: 1, complete: false}}
---
name: statefulset-partition-lowered
about: "Lowering the partition updates the pods that it uncovers."
server: v1.34.3
before:
  - object: StatefulSet/db
    spec:
      replicas: 4
      selector: {matchLabels: {app: db}}
      serviceName: db
      template:
        metadata: {labels: {app: db}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]}
  - object: StatefulSet/db
    spec:
      replicas: 4
      selector: {matchLabels: {app: db}}
      serviceName: db
      template:
        metadata: {labels: {app: db}}
        spec: {containers: [{name: app, image: "example.com/app:2", resources: {requests: {cpu: 100m}}}]}
      updateStrategy: {type: RollingUpdate, rollingUpdate: {partition: 3}}
objects:
  - object: StatefulSet/db
    spec:
      replicas: 4
      selector: {matchLabels: {app: db}}
      serviceName: db
      template:
        metadata: {labels: {app: db}}
        spec: {containers: [{name: app, image: "example.com/app:2", resources: {requests: {cpu: 100m}}}]}
      updateStrategy: {type: RollingUpdate, rollingUpdate: {partition: 1}}
answer: {StatefulSet/db: {desired: 4, pods: 4, updated: 3, complete: false}}
---
name: statefulset-partition-past-replicas
about: "A partition past the replicas updates nothing."
server: v1.34.3
before:
  - object: StatefulSet/db
    spec:
      replicas: 2
      selector: {matchLabels: {app: db}}
      serviceName: db
      template:
        metadata: {labels: {app: db}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]}
objects:
  - object: StatefulSet/db
    spec:
      replicas: 2
      selector: {matchLabels: {app: db}}
      serviceName: db
      template:
        metadata: {labels: {app: db}}
        spec: {containers: [{name: app, image: "example.com/app:2", resources: {requests: {cpu: 100m}}}]}
      updateStrategy: {type: RollingUpdate, rollingUpdate: {partition: 5}}
answer: {StatefulSet/db: {desired: 2, pods: 2, updated: 0, complete: false}}
---
name: statefulset-partition-at-creation
about: "A new StatefulSet has one revision, whatever its partition."
server: v1.34.3
objects:
  - object: StatefulSet/db
    spec:
      replicas: 3
      selector: {matchLabels: {app: db}}
      serviceName: db
      template:
        metadata: {labels: {app: db}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]}
      updateStrategy: {type: RollingUpdate, rollingUpdate: {partition: 2}}
answer: {StatefulSet/db: {desired: 3, pods: 3, updated: 3, complete: true}}
---
name: statefulset-partition-with-start
about: "The partition counts from the first ordinal."
server: v1.34.3
before:
  - object: StatefulSet/db
    spec:
      ordinals: {start: 5}
      replicas: 3
      selector: {matchLabels: {app: db}}
      serviceName: db
      template:
        metadata: {labels: {app: db}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]}
objects:
  - object: StatefulSet/db
    spec:
      ordinals: {start: 5}
      replicas: 3
      selector: {matchLabels: {app: db}}
      serviceName: db
      template:
        metadata: {labels: {app: db}}
        spec: {containers: [{name: app, image: "example.com/app:2", resources: {requests: {cpu: 100m}}}]}
      updateStrategy: {type: RollingUpdate, rollingUpdate: {partition: 1}}
answer: {StatefulSet/db: {desired: 3, pods: 3, updated: 2, complete: false}}
---
name: statefulset-max-unavailable-dropped
about: "maxUnavailable is behind a feature gate, so a denial still loses one pod."
server: v1.34.3
before:
  - object: LimitRange/limits
    spec: {limits: [{type: Container, max: {cpu: 300m}}]}
  - object: StatefulSet/db
    spec:
      podManagementPolicy: Parallel
      replicas: 4
      selector: {matchLabels: {app: db}}
      serviceName: db
      template:
        metadata: {labels: {app: db}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]}
objects:
  - object: StatefulSet/db
    spec:
      podManagementPolicy: Parallel
      replicas: 4
      selector: {matchLabels: {app: db}}
      serviceName: db
      template:
        metadata: {labels: {app: db}}
        spec: {containers: [{name: app, image: "example.com/app:2", resources: {requests: {cpu: 500m}}}]}
      updateStrategy: {type: RollingUpdate, rollingUpdate: {maxUnavailable: 3, partition: 0}}
answer: {StatefulSet/db: {desired: 4, pods: 3, updated: 0, complete: false}}
---
name: statefulset-on-delete-scale-up
about: "Under OnDelete only the added pods have the new template."
server: v1.34.3
before:
  - object: StatefulSet/db
    spec:
      replicas: 2
      selector: {matchLabels: {app: db}}
      serviceName: db
      template:
        metadata: {labels: {app: db}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]}
      updateStrategy: {type: OnDelete}
objects:
  - object: StatefulSet/db
    spec:
      replicas: 3
      selector: {matchLabels: {app: db}}
      serviceName: db
      template:
        metadata: {labels: {app: db}}
        spec: {containers: [{name: app, image: "example.com/app:2", resources: {requests: {cpu: 100m}}}]}
      updateStrategy: {type: OnDelete}
answer: {StatefulSet/db: {desired: 3, pods: 3, updated: 1, complete: false}}
---
name: statefulset-to-on-delete-refused
about: "The `rollingUpdate` that the server added stays, and is refused under OnDelete."
server: v1.34.3
before:
  - object: StatefulSet/db
    spec:
      replicas: 2
      selector: {matchLabels: {app: db}}
      template: {metadata: {labels: {app: db}}, spec: {containers: [{name: app, image: "example.com/app:1"}]}}
objects:
  - object: StatefulSet/db
    spec:
      replicas: 3
      selector: {matchLabels: {app: db}}
      template: {metadata: {labels: {app: db}}, spec: {containers: [{name: app, image: "example.com/app:1"}]}}
      updateStrategy: {type: OnDelete}
answer: {StatefulSet/db: {desired: 3, pods: 2, updated: 2, complete: false}}
---
name: statefulset-to-on-delete-refused-later
about: "It stays through an update that states the type alone."
server: v1.34.3
before:
  - object: StatefulSet/db
    spec:
      replicas: 2
      selector: {matchLabels: {app: db}}
      template: {metadata: {labels: {app: db}}, spec: {containers: [{name: app, image: "example.com/app:1"}]}}
  - object: StatefulSet/db
    spec:
      replicas: 2
      selector: {matchLabels: {app: db}}
      template: {metadata: {labels: {app: db}}, spec: {containers: [{name: app, image: "example.com/app:1"}]}}
      updateStrategy: {type: RollingUpdate}
objects:
  - object: StatefulSet/db
    spec:
      replicas: 3
      selector: {matchLabels: {app: db}}
      template: {metadata: {labels: {app: db}}, spec: {containers: [{name: app, image: "example.com/app:1"}]}}
      updateStrategy: {type: OnDelete}
answer: {StatefulSet/db: {desired: 3, pods: 2, updated: 2, complete: false}}
---
name: statefulset-to-on-delete-from-type
about: "A stated type gets no `rollingUpdate`, so the change is taken."
server: v1.34.3
before:
  - object: StatefulSet/db
    spec:
      replicas: 2
      selector: {matchLabels: {app: db}}
      template: {metadata: {labels: {app: db}}, spec: {containers: [{name: app, image: "example.com/app:1"}]}}
      updateStrategy: {type: RollingUpdate}
objects:
  - object: StatefulSet/db
    spec:
      replicas: 3
      selector: {matchLabels: {app: db}}
      template: {metadata: {labels: {app: db}}, spec: {containers: [{name: app, image: "example.com/app:1"}]}}
      updateStrategy: {type: OnDelete}
answer: {StatefulSet/db: {desired: 3, pods: 3, updated: 3, complete: true}}
---
name: statefulset-to-on-delete-from-partition
about: "A `rollingUpdate` that was applied goes with the manifest that lacks it."
server: v1.34.3
before:
  - object: StatefulSet/db
    spec:
      replicas: 2
      selector: {matchLabels: {app: db}}
      template: {metadata: {labels: {app: db}}, spec: {containers: [{name: app, image: "example.com/app:1"}]}}
      updateStrategy: {rollingUpdate: {partition: 0}}
objects:
  - object: StatefulSet/db
    spec:
      replicas: 3
      selector: {matchLabels: {app: db}}
      template: {metadata: {labels: {app: db}}, spec: {containers: [{name: app, image: "example.com/app:1"}]}}
      updateStrategy: {type: OnDelete}
answer: {StatefulSet/db: {desired: 3, pods: 3, updated: 3, complete: true}}
---
name: statefulset-scale-down-then-rolls
about: "The surplus is deleted before the update, which then has room."
server: v1.34.3
before:
  - object: ResourceQuota/team
    spec: {hard: {requests.cpu: 400m}}
  - object: StatefulSet/db
    spec:
      replicas: 4
      selector: {matchLabels: {app: db}}
      serviceName: db
      template:
        metadata: {labels: {app: db}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]}
objects:
  - object: StatefulSet/db
    spec:
      replicas: 2
      selector: {matchLabels: {app: db}}
      serviceName: db
      template:
        metadata: {labels: {app: db}}
        spec: {containers: [{name: app, image: "example.com/app:2", resources: {requests: {cpu: 200m}}}]}
answer: {StatefulSet/db: {desired: 2, pods: 2, updated: 2, complete: true}}
---
name: statefulset-start-moves-under-full-quota
about: "New ordinals are made before old ones are deleted, so a full quota stops the move."
server: v1.34.3
before:
  - object: ResourceQuota/team
    spec: {hard: {pods: "3"}}
  - object: StatefulSet/db
    spec:
      replicas: 3
      selector: {matchLabels: {app: db}}
      serviceName: db
      template:
        metadata: {labels: {app: db}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]}
objects:
  - object: StatefulSet/db
    spec:
      ordinals: {start: 1}
      replicas: 3
      selector: {matchLabels: {app: db}}
      serviceName: db
      template:
        metadata: {labels: {app: db}}
        spec: {containers: [{name: app, image: "example.com/app:2", resources: {requests: {cpu: 100m}}}]}
answer: {StatefulSet/db: {desired: 3, pods: 3, updated: 0, complete: false}}
---
name: statefulset-claims-deleted-when-scaled
about: "Claims that are deleted on scale-down free their storage."
server: v1.34.3
before:
  - object: ResourceQuota/team
    spec: {hard: {requests.storage: 3Gi}}
  - object: StatefulSet/db
    spec:
      persistentVolumeClaimRetentionPolicy: {whenScaled: Delete}
      replicas: 3
      selector: {matchLabels: {app: db}}
      serviceName: db
      template:
        metadata: {labels: {app: db}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]}
      volumeClaimTemplates: [{metadata: {name: data0}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}]
  - object: StatefulSet/db
    spec:
      persistentVolumeClaimRetentionPolicy: {whenScaled: Delete}
      replicas: 1
      selector: {matchLabels: {app: db}}
      serviceName: db
      template:
        metadata: {labels: {app: db}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]}
      volumeClaimTemplates: [{metadata: {name: data0}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}]
objects:
  - object: StatefulSet/cache
    spec:
      replicas: 3
      selector: {matchLabels: {app: cache}}
      serviceName: cache
      template:
        metadata: {labels: {app: cache}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]}
      volumeClaimTemplates: [{metadata: {name: data0}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}]
answer: {StatefulSet/cache: {desired: 3, pods: 2, updated: 2, complete: false}}
---
name: statefulset-second-claim-made-anyway
about: "A pod's second claim is made though its first was refused."
server: v1.34.3
before:
  - object: ResourceQuota/team
    spec: {hard: {requests.storage: 9Gi}}
  - object: StatefulSet/db
    spec:
      replicas: 2
      selector: {matchLabels: {app: db}}
      serviceName: db
      template:
        metadata: {labels: {app: db}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]}
      volumeClaimTemplates:
        - {metadata: {name: data0}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}}}
        - {metadata: {name: data1}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
objects:
  - object: StatefulSet/cache
    spec:
      replicas: 3
      selector: {matchLabels: {app: cache}}
      serviceName: cache
      template:
        metadata: {labels: {app: cache}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]}
      volumeClaimTemplates: [{metadata: {name: data0}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}]
answer: {StatefulSet/cache: {desired: 3, pods: 2, updated: 2, complete: false}}
---
name: statefulset-parallel-batch-leaves-claims
about: "A Parallel StatefulSet leaves the claims of the whole batch in which a pod was refused."
server: v1.34.3
before:
  - object: ResourceQuota/team
    spec: {hard: {requests.cpu: 500m, requests.storage: 6Gi}}
  - object: StatefulSet/db
    spec:
      podManagementPolicy: Parallel
      replicas: 5
      selector: {matchLabels: {app: db}}
      serviceName: db
      template:
        metadata: {labels: {app: db}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 300m}}}]}
      volumeClaimTemplates: [{metadata: {name: data0}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}]
objects:
  - object: StatefulSet/cache
    spec:
      replicas: 5
      selector: {matchLabels: {app: cache}}
      serviceName: cache
      template:
        metadata: {labels: {app: cache}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 10m}}}]}
      volumeClaimTemplates: [{metadata: {name: data0}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}]
answer: {StatefulSet/cache: {desired: 5, pods: 3, updated: 3, complete: false}}
---
name: statefulset-history-limit
about: "Revisions past the history limit free their count."
server: v1.34.3
before:
  - object: ResourceQuota/team
    spec: {hard: {count/controllerrevisions.apps: "2"}}
  - object: StatefulSet/db
    spec:
      replicas: 1
      revisionHistoryLimit: 0
      selector: {matchLabels: {app: db}}
      serviceName: db
      template:
        metadata: {labels: {app: db}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]}
  - object: StatefulSet/db
    spec:
      replicas: 1
      revisionHistoryLimit: 0
      selector: {matchLabels: {app: db}}
      serviceName: db
      template:
        metadata: {labels: {app: db}}
        spec: {containers: [{name: app, image: "example.com/app:2", resources: {requests: {cpu: 100m}}}]}
objects:
  - object: StatefulSet/db
    spec:
      replicas: 1
      revisionHistoryLimit: 0
      selector: {matchLabels: {app: db}}
      serviceName: db
      template:
        metadata: {labels: {app: db}}
        spec: {containers: [{name: app, image: "example.com/app:3", resources: {requests: {cpu: 100m}}}]}
answer: {StatefulSet/db: {desired: 1, pods: 1, updated: 1, complete: true}}
---
name: daemonset-surge-one-spare
about: "One spare slot serves a DaemonSet's surge."
server: v1.34.3
before:
  - object: Node/n1
    status: {allocatable: {cpu: "4", memory: 16Gi, pods: "110"}}
  - object: Node/n2
    status: {allocatable: {cpu: "4", memory: 16Gi, pods: "110"}}
  - object: Node/n3
    status: {allocatable: {cpu: "4", memory: 16Gi, pods: "110"}}
  - object: ResourceQuota/team
    spec: {hard: {pods: "4"}}
  - object: DaemonSet/agent
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]}
      updateStrategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 2, maxUnavailable: 0}}
objects:
  - object: DaemonSet/agent
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: app, image: "example.com/app:2", resources: {requests: {cpu: 100m}}}]}
      updateStrategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 2, maxUnavailable: 0}}
answer: {DaemonSet/agent: {desired: 3, pods: 3, updated: 3, complete: true}}
---
name: daemonset-surge-larger
about: "A surging DaemonSet with larger pods sticks midway, and loses none."
server: v1.34.3
before:
  - object: Node/n1
    status: {allocatable: {cpu: "4", memory: 16Gi, pods: "110"}}
  - object: Node/n2
    status: {allocatable: {cpu: "4", memory: 16Gi, pods: "110"}}
  - object: Node/n3
    status: {allocatable: {cpu: "4", memory: 16Gi, pods: "110"}}
  - object: ResourceQuota/team
    spec: {hard: {requests.cpu: 500m}}
  - object: DaemonSet/agent
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]}
      updateStrategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
objects:
  - object: DaemonSet/agent
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: app, image: "example.com/app:2", resources: {requests: {cpu: 200m}}}]}
      updateStrategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
answer: {DaemonSet/agent: {desired: 3, pods: 3, updated: 1, complete: false}}
---
name: daemonset-on-delete
about: "Under OnDelete a DaemonSet keeps its pods."
server: v1.34.3
before:
  - object: Node/n1
    status: {allocatable: {cpu: "4", memory: 16Gi, pods: "110"}}
  - object: Node/n2
    status: {allocatable: {cpu: "4", memory: 16Gi, pods: "110"}}
  - object: Node/n3
    status: {allocatable: {cpu: "4", memory: 16Gi, pods: "110"}}
  - object: DaemonSet/agent
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]}
objects:
  - object: DaemonSet/agent
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: app, image: "example.com/app:2", resources: {requests: {cpu: 100m}}}]}
      updateStrategy: {type: OnDelete}
answer: {DaemonSet/agent: {desired: 3, pods: 3, updated: 0, complete: false}}
---
name: daemonset-selector-narrows
about: "Pods on nodes that no longer fit are deleted, which frees room for the surge."
server: v1.34.3
before:
  - object: Node/n1
    metadata: {labels: {zone: a}}
    status: {allocatable: {cpu: "4", memory: 16Gi, pods: "110"}}
  - object: Node/n2
    metadata: {labels: {zone: a}}
    status: {allocatable: {cpu: "4", memory: 16Gi, pods: "110"}}
  - object: Node/n3
    metadata: {labels: {zone: b}}
    status: {allocatable: {cpu: "4", memory: 16Gi, pods: "110"}}
  - object: ResourceQuota/team
    spec: {hard: {pods: "3"}}
  - object: DaemonSet/agent
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]}
      updateStrategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
objects:
  - object: DaemonSet/agent
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: app, image: "example.com/app:2", resources: {requests: {cpu: 100m}}}], nodeSelector: {zone: a}}
      updateStrategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
answer: {DaemonSet/agent: {desired: 2, pods: 2, updated: 2, complete: true}}
---
name: daemonset-selector-moves
about: "Old pods go with their nodes even if the new ones are refused."
server: v1.34.3
before:
  - object: Node/n1
    metadata: {labels: {zone: a}}
    status: {allocatable: {cpu: "4", memory: 16Gi, pods: "110"}}
  - object: Node/n2
    metadata: {labels: {zone: a}}
    status: {allocatable: {cpu: "4", memory: 16Gi, pods: "110"}}
  - object: Node/n3
    metadata: {labels: {zone: b}}
    status: {allocatable: {cpu: "4", memory: 16Gi, pods: "110"}}
  - object: LimitRange/limits
    spec: {limits: [{type: Container, max: {cpu: 300m}}]}
  - object: DaemonSet/agent
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}], nodeSelector: {zone: a}}
objects:
  - object: DaemonSet/agent
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: app, image: "example.com/app:2", resources: {requests: {cpu: 500m}}}], nodeSelector: {zone: b}}
answer: {DaemonSet/agent: {desired: 1, pods: 0, updated: 0, complete: false}}
---
name: daemonset-tolerates-taint
about: "A toleration adds a tainted node, and PreferNoSchedule excludes none."
server: v1.34.3
before:
  - object: Node/n1
    spec: {taints: [{key: gpu, effect: NoSchedule, value: "yes"}]}
    status: {allocatable: {cpu: "4", memory: 16Gi, pods: "110"}}
  - object: Node/n2
    spec: {taints: [{key: soft, effect: PreferNoSchedule}]}
    status: {allocatable: {cpu: "4", memory: 16Gi, pods: "110"}}
  - object: Node/n3
    spec: {taints: [{key: db, effect: NoExecute}]}
    status: {allocatable: {cpu: "4", memory: 16Gi, pods: "110"}}
objects:
  - object: DaemonSet/agent
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          tolerations: [{key: gpu, operator: Exists}]
answer: {DaemonSet/agent: {desired: 2, pods: 2, updated: 2, complete: true}}
---
name: daemonset-node-affinity
about: "Terms of a node affinity are alternatives."
server: v1.34.3
before:
  - object: Node/n1
    metadata: {labels: {size: "4"}}
    status: {allocatable: {cpu: "4", memory: 16Gi, pods: "110"}}
  - object: Node/n2
    metadata: {labels: {size: "16"}}
    status: {allocatable: {cpu: "4", memory: 16Gi, pods: "110"}}
  - object: Node/n3
    metadata: {labels: {zone: b}}
    status: {allocatable: {cpu: "4", memory: 16Gi, pods: "110"}}
objects:
  - object: DaemonSet/agent
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          affinity:
            nodeAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
                nodeSelectorTerms:
                  - {matchExpressions: [{key: size, operator: Gt, values: ["8"]}]}
                  - {matchExpressions: [{key: zone, operator: Exists}]}
answer: {DaemonSet/agent: {desired: 2, pods: 2, updated: 2, complete: true}}
---
name: daemonset-revision-count
about: "With no room for a ControllerRevision, a DaemonSet keeps its pods."
server: v1.34.3
before:
  - object: Node/n1
    status: {allocatable: {cpu: "4", memory: 16Gi, pods: "110"}}
  - object: Node/n2
    status: {allocatable: {cpu: "4", memory: 16Gi, pods: "110"}}
  - object: Node/n3
    status: {allocatable: {cpu: "4", memory: 16Gi, pods: "110"}}
  - object: ResourceQuota/team
    spec: {hard: {count/controllerrevisions.apps: "1"}}
  - object: DaemonSet/agent
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]}
objects:
  - object: DaemonSet/agent
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: app, image: "example.com/app:2", resources: {requests: {cpu: 100m}}}]}
answer: {DaemonSet/agent: {desired: 3, pods: 3, updated: 0, complete: false}}
---
name: daemonset-empty-node-halts
about: "While a node has no room for its pod, no old pod is replaced, though the new ones would all fit."
server: v1.34.3
before:
  - object: Node/n1
    status: {allocatable: {cpu: "4", memory: 16Gi, pods: "110"}}
  - object: Node/n2
    status: {allocatable: {cpu: "4", memory: 16Gi, pods: "110"}}
  - object: Node/n3
    status: {allocatable: {cpu: "4", memory: 16Gi, pods: "110"}}
  - object: ResourceQuota/team
    spec: {hard: {requests.cpu: 400m}}
  - object: DaemonSet/agent
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 200m}}}]}
      updateStrategy: {rollingUpdate: {maxUnavailable: 3}}
objects:
  - object: DaemonSet/agent
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: app, image: "example.com/app:2", resources: {requests: {cpu: 100m}}}]}
      updateStrategy: {rollingUpdate: {maxUnavailable: 3}}
answer: {DaemonSet/agent: {desired: 3, pods: 2, updated: 0, complete: false}}
---
name: daemonset-empty-node-filled
about: "Once the empty node has its smaller pod, the others are replaced."
server: v1.34.3
before:
  - object: Node/n1
    status: {allocatable: {cpu: "4", memory: 16Gi, pods: "110"}}
  - object: Node/n2
    status: {allocatable: {cpu: "4", memory: 16Gi, pods: "110"}}
  - object: Node/n3
    status: {allocatable: {cpu: "4", memory: 16Gi, pods: "110"}}
  - object: ResourceQuota/team
    spec: {hard: {requests.cpu: 500m}}
  - object: DaemonSet/agent
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 200m}}}]}
      updateStrategy: {rollingUpdate: {maxUnavailable: 1}}
objects:
  - object: DaemonSet/agent
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: app, image: "example.com/app:2", resources: {requests: {cpu: 100m}}}]}
      updateStrategy: {rollingUpdate: {maxUnavailable: 1}}
answer: {DaemonSet/agent: {desired: 3, pods: 3, updated: 3, complete: true}}
---
name: daemonset-empty-node-keeps-unready
about: "An empty node halts the replacement of unready pods too."
server: v1.34.3
before:
  - object: Node/n1
    status: {allocatable: {cpu: "4", memory: 16Gi, pods: "110"}}
  - object: Node/n2
    status: {allocatable: {cpu: "4", memory: 16Gi, pods: "110"}}
  - object: Node/n3
    status: {allocatable: {cpu: "4", memory: 16Gi, pods: "110"}}
  - object: ResourceQuota/team
    spec: {hard: {requests.cpu: 400m}}
  - object: DaemonSet/agent
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent, example.com/ready: "false"}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 200m}}}]}
      updateStrategy: {rollingUpdate: {maxUnavailable: 1}}
objects:
  - object: DaemonSet/agent
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: app, image: "example.com/app:2", resources: {requests: {cpu: 100m}}}]}
      updateStrategy: {rollingUpdate: {maxUnavailable: 1}}
answer: {DaemonSet/agent: {desired: 3, pods: 2, updated: 0, complete: false}}
---
name: daemonset-wave-half-made
about: "A wave of two with room for one pod is the last, though one more pod may be unavailable."
server: v1.34.3
before:
  - object: Node/n1
    status: {allocatable: {cpu: "4", memory: 16Gi, pods: "110"}}
  - object: Node/n2
    status: {allocatable: {cpu: "4", memory: 16Gi, pods: "110"}}
  - object: Node/n3
    status: {allocatable: {cpu: "4", memory: 16Gi, pods: "110"}}
  - object: Node/n4
    status: {allocatable: {cpu: "4", memory: 16Gi, pods: "110"}}
  - object: Node/n5
    status: {allocatable: {cpu: "4", memory: 16Gi, pods: "110"}}
  - object: ResourceQuota/team
    spec: {hard: {requests.cpu: 1000m}}
  - object: DaemonSet/agent
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 200m}}}]}
      updateStrategy: {rollingUpdate: {maxUnavailable: 2}}
objects:
  - object: DaemonSet/agent
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: app, image: "example.com/app:2", resources: {requests: {cpu: 300m}}}]}
      updateStrategy: {rollingUpdate: {maxUnavailable: 2}}
answer: {DaemonSet/agent: {desired: 5, pods: 4, updated: 1, complete: false}}
---
name: daemonset-wave-over-quota
about: "Over its quota, a DaemonSet with smaller pods sticks if the first wave does not fit whole."
server: v1.34.3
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
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 300m}}}]}
      updateStrategy: {rollingUpdate: {maxUnavailable: 1}}
  - object: ResourceQuota/team
    spec: {hard: {requests.cpu: 900m}}
objects:
  - object: DaemonSet/agent
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: app, image: "example.com/app:2", resources: {requests: {cpu: 100m}}}]}
      updateStrategy: {rollingUpdate: {maxUnavailable: 1}}
answer: {DaemonSet/agent: {desired: 4, pods: 3, updated: 0, complete: false}}
---
name: daemonset-wider-wave-over-quota
about: "A wave that ends within the quota lets the update finish."
server: v1.34.3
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
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 300m}}}]}
      updateStrategy: {rollingUpdate: {maxUnavailable: 2}}
  - object: ResourceQuota/team
    spec: {hard: {requests.cpu: 900m}}
objects:
  - object: DaemonSet/agent
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: app, image: "example.com/app:2", resources: {requests: {cpu: 100m}}}]}
      updateStrategy: {rollingUpdate: {maxUnavailable: 2}}
answer: {DaemonSet/agent: {desired: 4, pods: 4, updated: 4, complete: true}}
---
name: daemonset-wave-short-over-quota
about: "Room for a part of the first wave is not enough."
server: v1.34.3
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
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 300m}}}]}
      updateStrategy: {rollingUpdate: {maxUnavailable: 2}}
  - object: ResourceQuota/team
    spec: {hard: {requests.cpu: 700m}}
objects:
  - object: DaemonSet/agent
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec: {containers: [{name: app, image: "example.com/app:2", resources: {requests: {cpu: 100m}}}]}
      updateStrategy: {rollingUpdate: {maxUnavailable: 2}}
answer: {DaemonSet/agent: {desired: 4, pods: 3, updated: 1, complete: false}}
---
name: job-parallelism-lowered
about: "Lowering a Job's parallelism frees room."
server: v1.34.3
before:
  - object: ResourceQuota/team
    spec: {hard: {pods: "3"}}
  - object: Job/batch
    spec:
      parallelism: 3
      template:
        metadata: {labels: {app: batch}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}], restartPolicy: Never}
objects:
  - object: Job/batch
    spec:
      parallelism: 1
      template:
        metadata: {labels: {app: batch}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}], restartPolicy: Never}
  - object: Deployment/web
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]}
answer: {Deployment/web: {desired: 2, pods: 2, updated: 2, complete: true}, Job/batch: {desired: 1, pods: 1, updated: 1, complete: true}}
---
name: job-suspended-frees-room
about: "Suspending a Job deletes its pods."
server: v1.34.3
before:
  - object: ResourceQuota/team
    spec: {hard: {pods: "3"}}
  - object: Job/batch
    spec:
      parallelism: 3
      template:
        metadata: {labels: {app: batch}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}], restartPolicy: Never}
objects:
  - object: Job/batch
    spec:
      parallelism: 3
      suspend: true
      template:
        metadata: {labels: {app: batch}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}], restartPolicy: Never}
  - object: Deployment/web
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]}
answer: {Deployment/web: {desired: 3, pods: 3, updated: 3, complete: true}, Job/batch: {desired: 0, pods: 0, updated: 0, complete: true}}
---
name: ephemeral-claims-take-storage
about: "A pod is made though the claim of its ephemeral volume is refused."
server: v1.34.3
before:
  - object: ResourceQuota/team
    spec: {hard: {requests.storage: 2Gi}}
objects:
  - object: Deployment/web
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]
          volumes:
            - name: scratch
              ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}}
  - object: StatefulSet/db
    spec:
      replicas: 1
      selector: {matchLabels: {app: db}}
      serviceName: db
      template:
        metadata: {labels: {app: db}}
        spec: {containers: [{name: app, image: "example.com/app:1", resources: {requests: {cpu: 100m}}}]}
      volumeClaimTemplates: [{metadata: {name: data0}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}]
answer:
  Deployment/web: {desired: 3, pods: 3, updated: 3, complete: false}
  StatefulSet/db: {desired: 1, pods: 0, updated: 0, complete: false}
