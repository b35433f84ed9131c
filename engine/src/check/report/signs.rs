//! The signs that a webhook will inject a sidecar, or that an operator will make pods.

use allot_lang::Labels;
use serde_json::Value;

use crate::check::Settled;
use crate::object::{Body, Kind, Object};

/// The label or annotation of a pod that asks for a sidecar, and who injects it.
const INJECTION_MARKS: [(&str, &str); 11] = [
    ("sidecar.istio.io/inject", "Istio"),
    ("istio.io/rev", "Istio"),
    ("linkerd.io/inject", "Linkerd"),
    ("kuma.io/sidecar-injection", "Kuma"),
    ("consul.hashicorp.com/connect-inject", "Consul"),
    ("vault.hashicorp.com/agent-inject", "Vault"),
    ("dapr.io/enabled", "Dapr"),
    ("sidecar.opentelemetry.io/inject", "OpenTelemetry"),
    ("sidecar.jaegertracing.io/inject", "Jaeger"),
    ("appmesh.k8s.aws/sidecarInjectorWebhook", "App Mesh"),
    ("gke-gcsfuse/volumes", "Cloud Storage FUSE"),
];

/// The same, on a namespace.
const NAMESPACE_MARKS: [(&str, &str); 5] = [
    ("istio-injection", "Istio"),
    ("istio.io/rev", "Istio"),
    ("linkerd.io/inject", "Linkerd"),
    ("kuma.io/sidecar-injection", "Kuma"),
    ("appmesh.k8s.aws/sidecarInjectorWebhook", "App Mesh"),
];

/// Kinds that make or resize pods though they may state neither replicas nor resources.
const OPERATED_KINDS: [(&str, &[&str]); 13] = [
    ("monitoring.coreos.com", &["Prometheus", "PrometheusAgent", "Alertmanager", "ThanosRuler"]),
    ("argoproj.io", &["Rollout", "Workflow", "CronWorkflow"]),
    ("serving.knative.dev", &["Service"]),
    ("keda.sh", &["ScaledObject", "ScaledJob"]),
    ("autoscaling.k8s.io", &["VerticalPodAutoscaler"]),
    ("helm.toolkit.fluxcd.io", &["HelmRelease"]),
    ("tekton.dev", &["PipelineRun", "TaskRun"]),
    ("kafka.strimzi.io", &["Kafka", "KafkaConnect"]),
    ("elasticsearch.k8s.elastic.co", &["Elasticsearch"]),
    ("kibana.k8s.elastic.co", &["Kibana"]),
    ("rabbitmq.com", &["RabbitmqCluster"]),
    ("opentelemetry.io", &["OpenTelemetryCollector"]),
    ("kubevirt.io", &["VirtualMachine", "VirtualMachineInstance"]),
];

/// How far below `spec` a custom resource is searched for replicas or resources.
const MAX_SIGN_DEPTH: usize = 4;

/// The mark that asks for a sidecar in the object's pods, and its injector.
pub(super) fn injection_mark(
    settled: &Settled,
    object: &Object,
) -> Option<(&'static str, &'static str)> {
    let (labels, annotations) = match &object.body {
        Body::Workload(workload) => (&workload.template.labels, &workload.template.annotations),
        _ => (&object.meta.labels, &object.meta.annotations),
    };
    // The first mark of an injector decides, and a pod's own overrules its namespace's.
    let mut declined = Vec::new();
    let is_mark = |key: &str| INJECTION_MARKS.iter().any(|it| it.0 == key);
    let is_marked = labels.iter().chain(annotations.iter()).any(|(key, _)| is_mark(key));
    let own = INJECTION_MARKS.iter().filter(|_| is_marked);
    let own = own.map(|it| (it, labels.get(it.0).or(annotations.get(it.0))));
    let of_namespace = |key| settled.namespace.labels.as_ref().and_then(|it: &Labels| it.get(key));
    for (&(mark, injector), value) in
        own.chain(NAMESPACE_MARKS.iter().map(|it| (it, of_namespace(it.0))))
    {
        match value.map(|it| it.as_str()) {
            Some("false" | "disabled") => declined.push(injector),
            Some(_) if !declined.contains(&injector) => return Some((mark, injector)),
            _ => {}
        }
    }
    None
}

pub(super) fn is_operated(object: &Object) -> bool {
    let Body::Custom(json) = &object.body else { return false };
    let Kind { group, name } = &object.kind;
    if OPERATED_KINDS.iter().any(|it| it.0 == group && it.1.contains(&name.as_str())) {
        // A VerticalPodAutoscaler that only recommends changes nothing.
        return !json.contains(r#""updateMode":"Off""#);
    }
    let value: Value = serde_json::from_str(json).unwrap_or_default();
    describes_pods(&value["spec"], MAX_SIGN_DEPTH)
}

/// Lists are not searched: a policy engine's rules hold patterns of pods, and make none.
fn describes_pods(fields: &Value, depth: usize) -> bool {
    fields.as_object().filter(|_| depth > 0).into_iter().flatten().any(|(key, value)| {
        match key.as_str() {
            "replicas" | "instances" | "numberOfInstances" => value.is_number(),
            "containers" => value.is_array(),
            "resources" => ["requests", "limits"].iter().any(|side| {
                ["cpu", "memory"].iter().any(|resource| !value[side][resource].is_null())
            }),
            _ => describes_pods(value, depth - 1),
        }
    })
}
