//! What happens to pods and their policy after admission: resizes, status, deadlines and deletion.

use serde_json::{Value, json};

use super::Draw;
use super::policy::push;
use crate::case::{Object, Verb, kind, list};

pub(super) fn pods(draw: &mut Draw) {
    // Pods that are older than the policy are sure to exist, and may well break it.
    for _ in 0..draw.pick(&[0, 2, 2, 3]) {
        draw.add_pod();
    }
    draw.limit_ranges(35);
    for name in draw.several(&["team", "compute"], 1, 2) {
        draw.pod_quota(name, 5);
    }
    while draw.created(kind::POD).len() < 2 {
        draw.add_pod();
    }
    for _ in 0..draw.rng.u8(4..=8) {
        let pods = draw.created(kind::POD);
        let pod = draw.pick(&pods[..pods.len().min(3)]);
        match draw.rng.u8(..20) {
            0..=5 => draw.resize(&pod),
            6..=8 => draw.report_resources(&pod),
            9 | 10 => {
                let phase = draw.pick(&["Succeeded", "Failed", "Running", "Unknown"]);
                draw.patch(
                    kind::POD,
                    &pod.name,
                    Some("status"),
                    json!({"status": {"phase": phase}}),
                );
            }
            11 | 12 => {
                let seconds = draw.pick(&[1800, 3600, 3600, 7200]);
                draw.patch(
                    kind::POD,
                    &pod.name,
                    None,
                    json!({"spec": {"activeDeadlineSeconds": seconds}}),
                );
            }
            13 => draw.send(Verb::Delete, kind::POD, &pod.name),
            14 => draw.send(Verb::Evict, kind::POD, &pod.name),
            15 => draw.create(kind::POD, &pod.name, pod.body),
            16 => draw.edit_policy(),
            _ => draw.add_pod(),
        }
        if draw.chance(30) {
            draw.get_all(kind::QUOTA);
        }
    }
    draw.add_pod();
    draw.get_all(kind::QUOTA);
}

/// Resizes that only grow. They need no recount, so their formats may mix.
pub(super) fn growth(draw: &mut Draw) {
    let (resource, side) = (draw.pick(&["cpu", "memory"]), draw.pick(&["requests", "limits"]));
    let hard = json!({format!("{side}.{resource}"): draw.amount(resource, &[8, 12, 16])});
    draw.create(kind::QUOTA, "team", json!({"spec": {"hard": hard}}));
    let sized = |draw: &mut Draw, multiple| {
        let resources = json!({side: {resource: draw.amount(resource, &[multiple])}});
        json!({"spec": {"containers": [{"name": "c", "image": "x", "resources": resources}]}})
    };
    for name in ["a", "b"] {
        let pod = sized(draw, 1);
        draw.create(kind::POD, name, pod);
    }
    for multiple in [2, 4, 6, 8, 11, 15] {
        let (name, patch) = (draw.pick(&["a", "b"]), sized(draw, multiple));
        draw.patch(kind::POD, name, Some("resize"), patch);
    }
    draw.get_all(kind::QUOTA);
}

impl Draw {
    fn add_pod(&mut self) {
        let mut pod = self.pod(97);
        if self.chance(50) {
            pod["spec"]["nodeName"] = "n1".into();
            pod["spec"]["terminationGracePeriodSeconds"] = 3600.into();
        }
        if self.chance(15) {
            pod["metadata"]["finalizers"] = json!(["example.com/hold"]);
        }
        self.create(kind::POD, &format!("p{}", self.created(kind::POD).len()), pod);
    }

    /// A merge patch replaces a list whole, so this sends every container with one changed.
    fn resize(&mut self, pod: &Object) {
        let has_init = pod.body["spec"]["initContainers"].is_array();
        let key = if has_init && self.chance(35) { "initContainers" } else { "containers" };
        let mut containers = list(&pod.body["spec"][key]).to_vec();
        let index = self.rng.usize(..containers.len());
        let resources = &mut containers[index]["resources"];
        if self.chance(5) {
            *resources = json!({});
        }
        for resource in self.several(&["cpu", "memory"], 1, 2) {
            let equal = resources["requests"][resource] == resources["limits"][resource];
            self.set_amounts(resources, resource, equal, &[1, 2, 3, 4, 6, 8, 12]);
        }
        self.patch(kind::POD, &pod.name, Some("resize"), json!({"spec": {key: containers}}));
    }

    /// The status that a kubelet writes, whose amounts need not be those of the spec.
    fn report_resources(&mut self, pod: &Object) {
        let mut status = json!({"phase": "Running"});
        for (spec_key, key) in
            [("containers", "containerStatuses"), ("initContainers", "initContainerStatuses")]
        {
            for container in list(&pod.body["spec"][spec_key]) {
                let mut report = json!({
                    "name": container["name"], "image": "x", "imageID": "x", "ready": true,
                    "restartCount": 0, "state": {"running": {}},
                });
                for resource in self.several(&["cpu", "memory"], 0, 2) {
                    self.set_amounts(&mut report["resources"], resource, false, &[1, 2, 4, 6]);
                }
                if self.chance(25) {
                    report["allocatedResources"]["cpu"] = self.amount("cpu", &[1, 4, 8]);
                }
                push(&mut status[key], report);
            }
        }
        if self.chance(30) {
            let reason = self.pick(&["Infeasible", "Infeasible", "Deferred"]);
            status["conditions"] =
                json!([{"type": "PodResizePending", "status": "True", "reason": reason}]);
        }
        self.patch(kind::POD, &pod.name, Some("status"), json!({"status": status}));
    }

    fn edit_policy(&mut self) {
        let quotas = self.created(kind::QUOTA);
        let quota = self.pick(&quotas);
        match self.rng.u8(..6) {
            0 => self.send(Verb::Delete, kind::LIMIT_RANGE, "defaults"),
            1 => {
                let limits = self.limit_items();
                self.patch(
                    kind::LIMIT_RANGE,
                    "defaults",
                    None,
                    json!({"spec": {"limits": limits}}),
                );
            }
            2 => self.send(Verb::Delete, kind::QUOTA, &quota.name),
            3 => {
                let mut spec = json!({});
                self.add_scope(&mut spec, "PriorityClass", &super::policy::PRIORITY_CLASSES);
                self.patch(kind::QUOTA, &quota.name, None, json!({"spec": spec}));
            }
            _ => {
                let (name, resource) =
                    self.pick(&[("requests.cpu", "cpu"), ("limits.memory", "memory")]);
                let amount =
                    if self.chance(20) { Value::Null } else { self.hard_amount(name, resource, 2) };
                self.patch(
                    kind::QUOTA,
                    &quota.name,
                    None,
                    json!({"spec": {"hard": {name: amount}}}),
                );
            }
        }
    }
}
