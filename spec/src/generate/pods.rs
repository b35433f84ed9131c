//! Pods of every shape that admission tells apart.

use serde_json::{Value, json};

use super::Draw;
use super::amounts::{EPHEMERAL, GPU, HUGE_PAGES, Spelling, is_indivisible};
use super::policy::{PRIORITY_CLASSES, push};
use crate::case::kind;

/// Policy, then pods until the quotas fill.
pub(super) fn admission(draw: &mut Draw) {
    // A quota that comes late counts existing pods, in an order that decides the sum's format.
    if draw.spelling != Spelling::Any && draw.chance(20) {
        for name in ["old-a", "old-b"] {
            draw.create_pod(name, 80);
        }
    }
    draw.limit_ranges(65);
    for name in draw.several(&["team", "compute", "burst"], 0, 3) {
        draw.pod_quota(name, 3);
    }
    let diligence = draw.pick(&[40, 80, 97]);
    for number in 0..draw.rng.u8(3..=7) {
        draw.create_pod(&format!("p{number}"), diligence);
    }
    draw.get_all(kind::QUOTA);
}

impl Draw {
    fn create_pod(&mut self, name: &str, diligence: u8) {
        let mut pod = self.pod(diligence);
        self.add_rarities(&mut pod);
        self.create(kind::POD, name, pod);
    }

    /// `diligence` is the chance, in percent, that a container sets each of CPU and memory.
    pub(super) fn pod(&mut self, diligence: u8) -> Value {
        let diligence = if self.chance(10) { 0 } else { diligence };
        let guaranteed = self.chance(15);
        let mut spec = json!({});
        let apps = self.pick(&[1, 1, 2, 3]);
        for name in self.several(&["web", "app", "proxy"], 1, apps) {
            push(&mut spec["containers"], self.container(name, diligence, guaranteed));
        }
        let inits = self.pick(&[0, 0, 1, 3, 3]);
        for name in self.several(&["setup", "mesh", "migrate"], inits / 3, inits) {
            let mut container = self.container(name, diligence, guaranteed);
            if self.chance(45) {
                container["restartPolicy"] = "Always".into();
            }
            push(&mut spec["initContainers"], container);
        }
        if self.chance(25) {
            spec["activeDeadlineSeconds"] = 3600.into();
        }
        if self.chance(30) {
            spec["priorityClassName"] = self.priority_class().into();
        }
        if self.chance(15) {
            spec["affinity"] = self.affinity();
        }
        if self.chance(12) {
            self.add_runtime_class(&mut spec);
        }
        if self.chance(if diligence == 0 { 35 } else { 10 }) {
            spec["resources"] = self.pod_level_resources();
        }
        json!({"spec": spec})
    }

    fn container(&mut self, name: &str, diligence: u8, guaranteed: bool) -> Value {
        let mut container = json!({"name": name, "image": "x"});
        let chances =
            [("cpu", diligence), ("memory", diligence), (EPHEMERAL, 10), (HUGE_PAGES, 5), (GPU, 7)];
        for (resource, percent) in chances {
            if self.chance(percent) {
                self.set_amounts(
                    &mut container["resources"],
                    resource,
                    guaranteed,
                    &[1, 1, 2, 2, 3, 4],
                );
            }
        }
        container
    }

    /// Sets a request that is one of `multiples`, a limit that suits it, or both.
    pub(super) fn set_amounts(
        &mut self,
        resources: &mut Value,
        resource: &str,
        equal: bool,
        multiples: &[i64],
    ) {
        let request = if self.chance(3) { 0 } else { self.size(resource, multiples) };
        let limit = match self.rng.u8(..100) {
            0 => request * 2 * i64::from(is_indivisible(resource)),
            _ if equal || is_indivisible(resource) => request,
            1..15 => self.size(resource, &[4, 6, 8, 12]).max(request),
            _ => request * self.pick(&[1, 2, 2, 2, 3]),
        };
        let (has_request, has_limit) = match self.rng.u8(..10) {
            0 if !is_indivisible(resource) || self.chance(20) => (true, false),
            0..=1 => (false, true),
            _ => (true, true),
        };
        if has_request {
            resources["requests"][resource] = self.spell(resource, request);
        }
        if has_limit {
            resources["limits"][resource] = self.spell(resource, limit);
        }
    }

    fn pod_level_resources(&mut self) -> Value {
        let mut resources = json!({});
        let equal = self.chance(30);
        for (resource, percent) in [("cpu", 65), ("memory", 65), (HUGE_PAGES, 12), (EPHEMERAL, 2)] {
            if self.chance(percent) {
                self.set_amounts(&mut resources, resource, equal, &[2, 4, 6, 8, 8, 12]);
            }
        }
        resources
    }

    fn priority_class(&mut self) -> &'static str {
        if self.chance(12) {
            return self.pick(&["absent", "system-cluster-critical", "system-node-critical"]);
        }
        let name = self.pick(&PRIORITY_CLASSES);
        self.need_class(
            kind::PRIORITY_CLASS,
            name,
            json!({"value": if name == "low" { 10 } else { 1000 }}),
        );
        name
    }

    fn add_runtime_class(&mut self, spec: &mut Value) {
        let memory = if self.spelling == Spelling::Decimal { "125M" } else { "128Mi" };
        let (name, overhead) = self.pick(&[
            ("light".to_owned(), json!({"cpu": "125m"})),
            (format!("vm-{}", memory.to_lowercase()), json!({"cpu": "250m", "memory": memory})),
            ("plain".to_owned(), Value::Null),
        ]);
        let mut class = json!({"handler": "h"});
        if !overhead.is_null() {
            class["overhead"]["podFixed"] = overhead;
        }
        self.need_class(kind::RUNTIME_CLASS, &name, class);
        spec["runtimeClassName"] = name.into();
    }

    fn affinity(&mut self) -> Value {
        let mut term =
            json!({"topologyKey": "zone", "labelSelector": {"matchLabels": {"app": "db"}}});
        match self.rng.u8(..5) {
            0 => {}
            1 => term["namespaces"] = json!([]),
            2 => term["namespaces"] = json!(["other"]),
            3 => term["namespaceSelector"] = json!({}),
            _ => term["namespaceSelector"] = json!({"matchLabels": {"team": "a"}}),
        }
        let terms = self.pick(&[
            json!({"requiredDuringSchedulingIgnoredDuringExecution": [term]}),
            json!({"preferredDuringSchedulingIgnoredDuringExecution": [{"weight": 1, "podAffinityTerm": term}]}),
        ]);
        json!({self.pick(&["podAffinity", "podAntiAffinity"]): terms})
    }

    /// Now and then, something that exported or mistaken manifests have.
    pub(super) fn add_rarities(&mut self, pod: &mut Value) {
        let first = "/spec/containers/0";
        let mut set_limit = |name: &str, amount: &str| {
            if let Some(container) = pod.pointer_mut(first) {
                container["resources"]["limits"][name] = amount.into();
            }
        };
        match self.rng.u8(..100) {
            0 => set_limit(GPU, "500m"),
            1 => set_limit(HUGE_PAGES, "3Mi"),
            2 => set_limit(
                self.pick(&[
                    "gpu",
                    "storage",
                    "requests.cpu",
                    "kubernetes.io/widget",
                    "requests.a.io/b",
                ]),
                "1",
            ),
            3 => set_limit(self.pick(&["cpu", "memory", GPU]), "-1"),
            4..=6 => {
                pod["status"]["qosClass"] =
                    self.pick(&["BestEffort", "Burstable", "Guaranteed"]).into()
            }
            7 => pod["status"]["phase"] = "Succeeded".into(),
            8 | 9 => pod["spec"]["overhead"] = json!({"cpu": "125m"}),
            10 => pod["spec"]["runtimeClassName"] = "absent".into(),
            11 => pod["spec"]["priority"] = self.pick(&[0, 10, 1000]).into(),
            12 => pod["metadata"]["annotations"]["kubernetes.io/limit-ranger"] = "stale".into(),
            _ => {}
        }
    }
}
