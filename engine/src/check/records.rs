//! The object that a workload makes for each template: a ReplicaSet, a ControllerRevision or a Job.

use std::sync::Arc;

use smol_str::SmolStr;

use super::running::{Made, Obstacle, Revision};
use crate::namespace::{Key, Namespace};
use crate::object::{Body, Controller, Kind, Metadata, Object, Owner, PodTemplate, Workload};

pub(super) const TEMPLATE_HASH: &str = "pod-template-hash";

pub(super) fn record_kind(workload: &Workload) -> Option<Kind> {
    match workload.controller {
        Controller::Deployment { .. } => Some(Kind::REPLICA_SET),
        Controller::StatefulSet { .. } | Controller::DaemonSet { .. } => {
            Some(Kind::CONTROLLER_REVISION)
        }
        Controller::CronJob { .. } => Some(Kind::JOB),
        _ => None,
    }
}

pub(super) fn record_obstacle(namespace: &Namespace, kind: &Kind) -> Option<Box<Obstacle>> {
    let charge = namespace.admission().measure_count(kind);
    Obstacle::of(namespace, namespace.ledger(), &Made::Helper(kind.clone()), Ok(&charge))
}

/// The revision of a workload's present template. Its record is stored, unasked, under `name` or
/// under one that is made up.
pub(super) fn new_revision(
    namespace: &mut Namespace,
    object: &Arc<Object>,
    record: Option<Kind>,
    name: Option<&SmolStr>,
) -> Revision {
    let fingerprint = object.as_workload().map_or(0, |it| it.template.fingerprint);
    let (Some(kind), Some(workload)) = (record, object.as_workload()) else {
        return Revision::new(fingerprint, object.clone(), None);
    };
    let digit = |at: u32| char::from_digit((fingerprint >> (60 - 4 * at)) as u32 & 15, 16);
    let hash: SmolStr = (0..10).filter_map(digit).collect();
    let Metadata { name: own_name, uid, .. } = &object.meta;
    let owner = Owner { kind: object.kind.clone(), name: own_name.clone(), uid: uid.clone() };
    let meta = Metadata {
        name: name.cloned().unwrap_or_else(|| [own_name, "-", &hash].into_iter().collect()),
        controller: Some(Box::new(owner)),
        ..Metadata::default()
    };
    let holding = |controller, template| {
        Body::Workload(Box::new(Workload::new(controller, workload.replicas, template)))
    };
    let body = match &workload.controller {
        Controller::Deployment { .. } => {
            let PodTemplate { labels, annotations, spec, .. } = &workload.template;
            let labels = labels.with(SmolStr::new_static(TEMPLATE_HASH), hash);
            let (annotations, spec) = (annotations.clone(), spec.clone());
            holding(Controller::ReplicaSet, PodTemplate { labels, annotations, spec, fingerprint })
        }
        Controller::CronJob { job, .. } => {
            holding(Controller::Job(job.clone()), workload.template.clone())
        }
        _ => Body::Counted,
    };
    let record = Arc::new(Object::new(kind, meta, body));
    namespace.load(record.clone(), 1);
    let key = Key::of(&record);
    let owner = if record.as_workload().is_some() { record } else { object.clone() };
    Revision::new(fingerprint, owner, Some(key))
}
