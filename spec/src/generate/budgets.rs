//! Pods in every state under every kind of owner, budgets over them, and evictions.

use serde_json::{Value, json};

use super::Draw;
use crate::case::kind::{self, Kind};
use crate::case::{Object, Verb};

pub(super) fn evictions(draw: &mut Draw) {
    if draw.chance(15) {
        draw.create(
            kind::QUOTA,
            "pods",
            json!({"spec": {"hard": {"pods": "9", "count/pods": "9"}}}),
        );
    }
    for app in draw.several(&["web", "api"], 1, 2) {
        draw.create_app(app);
    }
    let most = draw.pick(&[1, 1, 2]);
    for name in draw.several(&["first", "second"], 1, most) {
        let spec = draw.budget();
        draw.create(kind::BUDGET, name, json!({"spec": spec}));
    }
    draw.get_all(kind::BUDGET);
    let pods = draw.created(kind::POD);
    for pod in draw.several(&pods, 2, 6) {
        match draw.rng.u8(..12) {
            0 => draw.send(Verb::Delete, kind::POD, &pod.name),
            1 => draw.set_state(&pod.name),
            2 => draw.rescale(),
            3 | 4 if draw.all_owners_scale() => draw.change_selection(&pod.name),
            _ => {}
        }
        draw.send(Verb::Evict, kind::POD, &pod.name);
    }
    draw.get_all(kind::BUDGET);
    draw.get_all(kind::QUOTA);
}

impl Draw {
    fn create_app(&mut self, app: &str) {
        let pods = self.rng.u8(1..=4);
        let owner = self.create_owner(app, pods);
        for number in 0..pods {
            let name = format!("{app}-{number}");
            let mut pod = Object::minimal(kind::POD, &name).body;
            pod["metadata"]["labels"] = json!({"app": app, "team": "shop"});
            if self.chance(30) {
                pod["metadata"]["labels"]["tier"] = self.pick(&["gold", "iron"]).into();
            }
            if !owner.is_null() && self.chance(93) {
                pod["metadata"]["ownerReferences"] = json!([owner]);
            }
            if self.chance(90) {
                pod["spec"]["nodeName"] = "n1".into();
            }
            pod["spec"]["terminationGracePeriodSeconds"] = self.pick(&[3600, 3600, 3600, 0]).into();
            self.create(kind::POD, &name, pod);
            if self.chance(94) {
                self.set_state(&name);
            }
        }
    }

    /// Returns the reference to it; null for bare pods.
    fn create_owner(&mut self, app: &str, pods: u8) -> Value {
        let reference = |kind: &Kind, name: &str| json!({"apiVersion": kind.api_version, "kind": kind.name, "name": name, "controller": true});
        let kind = match self.rng.u8(..20) {
            0 | 1 => return Value::Null,
            2 => return reference(kind::REPLICA_SET, "gone"),
            3 => self.pick(&[kind::JOB, kind::DAEMON_SET]),
            4 | 5 => kind::REPLICATION_CONTROLLER,
            6..=9 => kind::STATEFUL_SET,
            _ => kind::REPLICA_SET,
        };
        let mut owner = Object::minimal(kind, app).body;
        if ![kind::JOB, kind::DAEMON_SET].contains(&kind) {
            owner["spec"]["replicas"] = self.replicas(pods);
        }
        if kind == kind::REPLICA_SET && self.chance(50) {
            let mut deployment = Object::minimal(kind::DEPLOYMENT, app).body;
            deployment["spec"]["replicas"] = self.replicas(pods);
            if self.chance(85) {
                self.create(kind::DEPLOYMENT, app, deployment);
            }
            owner["metadata"]["ownerReferences"] = json!([reference(kind::DEPLOYMENT, app)]);
        }
        self.create(kind, app, owner);
        let mut reference = reference(kind, app);
        reference["controller"] = self.chance(96).into();
        reference
    }

    /// Otherwise a budget that works could begin to fail, and keep its old counts.
    fn all_owners_scale(&self) -> bool {
        self.created(kind::POD).iter().all(|pod| {
            let owner = &pod.body["metadata"]["ownerReferences"][0];
            owner["name"] != "gone" && owner["kind"] != "Job" && owner["kind"] != "DaemonSet"
        })
    }

    fn change_selection(&mut self, pod: &str) {
        if self.chance(50) {
            let labels = self.pick(&[
                json!({"tier": "gold"}),
                json!({"tier": null}),
                json!({"team": "other"}),
            ]);
            return self.patch(kind::POD, pod, None, json!({"metadata": {"labels": labels}}));
        }
        let mut spec = self.budget();
        for bound in ["minAvailable", "maxUnavailable"] {
            // Indexing leaves a null where there is no bound, which removes the old one.
            spec[bound] = spec[bound].take();
        }
        let budgets = self.created(kind::BUDGET);
        let budget = self.pick(&budgets);
        self.patch(kind::BUDGET, &budget.name, None, json!({"spec": spec}));
    }

    fn replicas(&mut self, pods: u8) -> Value {
        self.pick(&[pods, pods, pods, pods, pods + 1, pods + 3, pods - 1]).into()
    }

    fn rescale(&mut self) {
        let scalable = [kind::DEPLOYMENT, kind::REPLICA_SET, kind::STATEFUL_SET];
        let owners: Vec<_> = scalable.iter().flat_map(|kind| self.created(kind)).collect();
        if let Some(owner) = self.rng.choice(owners) {
            let replicas = self.rng.u8(..6);
            self.patch(owner.kind, &owner.name, None, json!({"spec": {"replicas": replicas}}));
        }
    }

    fn set_state(&mut self, pod: &str) {
        let (phase, ready) = match self.rng.u8(..20) {
            0 => (self.pick(&["Succeeded", "Failed"]), "False"),
            1 => (self.pick(&["Pending", "Unknown", "Succeeded"]), self.pick(&["True", "False"])),
            2..=5 => ("Running", self.pick(&["False", "False", "Unknown"])),
            _ => ("Running", "True"),
        };
        let status = json!({"phase": phase, "conditions": [{"type": "Ready", "status": ready}]});
        self.patch(kind::POD, pod, Some("status"), json!({"status": status}));
    }

    pub(super) fn budget(&mut self) -> Value {
        let mut spec = json!({});
        let bound = if self.chance(50) {
            json!(self.pick(&[0, 1, 1, 1, 2, 2, 3, 5]))
        } else {
            json!(format!("{}%", self.pick(&[0, 1, 25, 33, 34, 50, 51, 66, 67, 75, 99, 100])))
        };
        if self.chance(96) {
            spec[self.pick(&["minAvailable", "maxUnavailable"])] = bound;
        }
        if self.chance(96) {
            spec["selector"] = self.selector();
        }
        if self.chance(35) {
            spec["unhealthyPodEvictionPolicy"] =
                self.pick(&["AlwaysAllow", "IfHealthyBudget"]).into();
        }
        spec
    }

    fn selector(&mut self) -> Value {
        let expression = self.pick(&[
            json!({"key": "app", "operator": "In", "values": ["web", "api"]}),
            json!({"key": "app", "operator": "NotIn", "values": ["api"]}),
            json!({"key": "tier", "operator": "NotIn", "values": ["gold"]}),
            json!({"key": "tier", "operator": "Exists"}),
            json!({"key": "tier", "operator": "DoesNotExist"}),
        ]);
        self.pick(&[
            json!({}),
            json!({"matchLabels": {"team": "shop"}}),
            json!({"matchLabels": {"team": "shop"}}),
            json!({"matchLabels": {"app": "web"}}),
            json!({"matchExpressions": [expression]}),
            json!({"matchLabels": {"team": "shop"}, "matchExpressions": [expression]}),
        ])
    }
}
