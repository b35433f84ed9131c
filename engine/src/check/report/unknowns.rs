//! `not-understood`: what may make or change pods, and was not played. Each cause has one note,
//! however many workloads it bears on.

use allot_lang::diagnostic::near_spelling;
use allot_lang::policy::{Leaf, PolicyKind, Site};
use allot_lang::{Code, Severity};
use indexmap::IndexMap;

use super::counted;
use super::signs::{injection_mark, is_operated};
use crate::check::pods::{assumed_sidecars, pod_of};
use crate::check::running::{Running, Standing};
use crate::check::{Input, Settled};
use crate::findings::{CLEAR_ROLLING_UPDATE, Finding};
use crate::namespace::Key;
use crate::object::{Body, Claim, Controller, Field, Kind, Lingering, Object};
use crate::tables::{Meter, Slot};

#[derive(Default)]
pub(super) struct Unknowns {
    pub findings: Vec<Finding>,
    /// Something may make pods whose labels are not known.
    pub hides_pods: bool,
}

/// By cause, its note and how many more objects it bears on.
#[derive(Default)]
struct Notes(IndexMap<String, (Finding, u64)>);

impl Notes {
    fn add(&mut self, cause: String, object: &Object, word: impl FnOnce(Finding) -> Finding) {
        let first = || (word(Finding::new(Code::NotUnderstood, "").about(object.label())), 0);
        self.0.entry(cause).and_modify(|it| it.1 += 1).or_insert_with(first);
    }
}

fn saying(mut finding: Finding, message: String) -> Finding {
    finding.message = message;
    finding
}

impl Unknowns {
    pub fn of(settled: &Settled, input: &Input) -> Unknowns {
        let (mut notes, mut hides_pods) = (Notes::default(), false);
        for running in settled.workloads() {
            let template =
                running.object.as_workload().filter(|it| it.controller == Controller::Assumed);
            hides_pods |= template.is_some_and(|it| it.template.labels.is_empty());
            nodes(&mut notes, running);
            // What a dump holds has its classes, and its pods show their sidecars.
            if matches!(running.standing, Standing::Applied | Standing::Existing) {
                classes(&mut notes, settled, &running.object);
                sidecars(&mut notes, settled, &running.object);
                remade_job(&mut notes, running);
                on_delete(&mut notes, &running.object);
            }
        }
        let undumped = input.existing.iter().filter(|it| it.meta.uid.is_none());
        for object in undumped.chain(&input.applied) {
            if settled.assumption(&object.kind).is_none() && is_operated(object) {
                hides_pods = true;
                operator(&mut notes, object);
            }
            storage_class(&mut notes, settled, object);
            misspelt_target(&mut notes, settled, object);
        }
        let findings = notes.0.into_values().map(|(note, others)| match others {
            0 => note,
            _ => note.with_note(format!("the same holds for {}", counted(others, "other object"))),
        });
        Unknowns { findings: findings.collect(), hides_pods }
    }
}

fn nodes(notes: &mut Notes, running: &Running) {
    let object = &running.object;
    if object.kind == Kind::DAEMON_SET && running.desired.is_none() && running.rejected.is_none() {
        notes.add(object.label().into(), object, |note| {
            saying(
                note,
                format!(
                    "the pods of {} are not counted, since no nodes were given",
                    object.label()
                ),
            )
            .with_label(object.place(&Field::Name), "one pod was checked, and none was charged")
            .with_help("give `--nodes N`, or the nodes with `--cluster`")
        });
    }
}

fn classes(notes: &mut Notes, settled: &Settled, object: &Object) {
    let Some((_, spec)) = pod_of(object) else { return };
    let classes = settled.namespace.classes();
    let priority = spec.priority_class.as_ref().filter(|it| classes.priority_class(it).is_none());
    let runtime = spec.runtime_class.as_ref().filter(|it| classes.runtime_class(it).is_none());
    for (name, kind, field, guess) in [
        (priority, "PriorityClass", Field::PriorityClass, "exist"),
        (runtime, "RuntimeClass", Field::RuntimeClass, "exist and to add no overhead"),
    ] {
        let Some(name) = name.filter(|it| !it.is_empty()) else { continue };
        notes.add(format!("{kind}/{name}"), object, |note| {
            saying(note, format!("{kind} `{name}` was not given, and is taken to {guess}"))
                .with_label(object.place(&field), "the server refuses the pods if it does not")
                .with_help("give its manifest too, or the cluster with `--cluster`")
        });
    }
}

/// A target that is merely absent may well be in another repository.
fn misspelt_target(notes: &mut Notes, settled: &Settled, object: &Object) {
    let Body::Autoscaler(autoscaler) = &object.body else { return };
    let (kind, name) = (&autoscaler.target_kind, &autoscaler.target_name);
    if settled.workload(&Key::new(kind, name)).is_some() {
        return;
    }
    let unscaled = settled
        .workloads()
        .filter(|it| it.object.kind == *kind && settled.autoscaler(it).is_none());
    let Some(meant) = near_spelling(name, unscaled.map(|it| &it.object.meta.name)) else { return };
    notes.add(object.label().into(), object, |note| {
        let message =
            format!("{} scales {}/{name}, which was not given", object.label(), kind.name);
        saying(note, message)
            .with_label(object.place(&Field::Name), "its maximum was not tried")
            .with_help(format!("did you mean `{meant}`?"))
    });
}

/// Most clusters have a default class, and a quota on that one would be charged.
fn storage_class(notes: &mut Notes, settled: &Settled, object: &Object) {
    let namespace = &settled.namespace;
    let is_classless = |claim: &Claim| {
        namespace.classes().with_default_storage_class(claim).storage_class.is_none()
    };
    let field = match (&object.body, object.as_workload().map(|it| &it.controller)) {
        (Body::Claim(claim), _) if is_classless(claim) => Some(Field::Storage),
        (_, Some(Controller::StatefulSet { claims, .. })) => claims
            .iter()
            .position(|it| is_classless(&it.claim))
            .map(|it| Field::ClaimTemplate(it as u32)),
        _ => None,
    };
    let Some(field) = field else { return };
    let is_of_a_class =
        |it: &&Slot| matches!(it.meter, Meter::Claims(Some(_)) | Meter::Storage(Some(_)));
    let Some(slot) = namespace.tables().charges.slots.iter().find(is_of_a_class) else { return };
    notes.add("default StorageClass".to_owned(), object, |note| {
        saying(
            note,
            format!("{} names no storage class, and no default one was given", object.label()),
        )
        .with_label(object.place(&field), "this is charged to no class")
        .with_label(slot.site(), "it would count here, if this class is the default")
        .with_help("state `storageClassName`, or give the StorageClass manifests too")
    });
}

fn sidecars(notes: &mut Notes, settled: &Settled, object: &Object) {
    let assumed = assumed_sidecars(&settled.namespace, object);
    for (sidecar, _) in assumed.iter().filter(|it| !it.1) {
        notes.add(format!("sidecar/{}", sidecar.name), object, |note| {
            let message = format!(
                "sidecar `{}` is not counted for {}: its condition needs the namespace's labels",
                sidecar.name,
                object.label()
            );
            saying(note, message)
                .with_label(object.place(&Field::Name), "")
                .with_label(
                    Site::new(PolicyKind::Sidecar, &sidecar.name, Leaf::Condition),
                    "this was not decided",
                )
                .with_help("give the Namespace manifest, or a `labels` block")
        });
    }
    let Some((mark, injector)) = injection_mark(settled, object).filter(|_| assumed.is_empty())
    else {
        return;
    };
    notes.add(format!("injector/{injector}"), object, |note| {
        saying(
            note,
            format!(
                "{injector} may add a sidecar to the pods of {}, which is not counted",
                object.label()
            ),
        )
        .with_label(object.place(&Field::Name), format!("`{mark}` asks for it"))
        .with_help("say what it adds with `assume sidecar`")
    });
}

fn remade_job(notes: &mut Notes, running: &Running) {
    let (object, before) =
        (&running.object, running.before.as_ref().and_then(|it| it.as_workload()));
    if object.kind == Kind::JOB
        && before.is_some_and(|it| it.template.fingerprint != running.fingerprint())
    {
        notes.add(object.label().into(), object, |note| {
            saying(
                note,
                format!(
                    "{} exists with another template, and is taken to be deleted first",
                    object.label()
                ),
            )
            .with_label(
                object.place(&Field::Name),
                "the server does not let a Job's template change",
            )
            .with_help("delete the old Job before applying this one, or give it a new name")
        });
    }
}

fn on_delete(notes: &mut Notes, object: &Object) {
    let settings = object.as_workload().and_then(|it| it.settings.as_deref());
    if settings
        .is_some_and(|it| it.strategy_type == "OnDelete" && it.lingering == Lingering::Perhaps)
    {
        notes.add(object.label().into(), object, |note| {
            saying(note, format!("{} may be refused its change to `OnDelete`", object.label()))
                .with_severity(Severity::Warning)
                .with_label(object.place(&Field::Setting("type")), "this allows no `rollingUpdate`")
                .with_note("the live one has a `rollingUpdate`, which stays unless the last manifest stated it")
                .with_help(CLEAR_ROLLING_UPDATE)
        });
    }
}

fn operator(notes: &mut Notes, object: &Object) {
    let Kind { group, name } = &object.kind;
    notes.add(object.kind.qualified().into(), object, |note| {
        saying(
            note,
            format!(
                "an operator may make or resize pods for {}, which is not counted",
                object.label()
            ),
        )
        .with_label(object.place(&Field::Name), "")
        .with_help(format!("if it makes pods, say how with `assume workload \"{group}/{name}\"`"))
    });
}
