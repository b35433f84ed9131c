//! A request in its namespace: the questions that are put to admission and to the rules.

use std::sync::LazyLock;

use allot_lang::Labels;
use allot_lang::policy::{Effect, Subject};
use smallvec::SmallVec;

use super::Request;
use super::request::Action;
use crate::admission::{Admission, Classes, Refusal, Route, ShapedPod};
use crate::ledger::Ledger;
use crate::object::{Body, Kind, Object};
use crate::rules::{Judge, RuleHit};
use crate::tables::Tables;

/// Where in the server's chain the host stands, which settles what it knows and what it enforces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    /// After the server's own admission: a pod or a claim has all the defaults that it will get.
    Validator,
    /// In place of that admission, with no memory of other objects.
    Stateless,
    /// In place of it, with all that the namespace holds.
    Counting,
}

#[derive(Clone, Copy)]
pub(super) struct Setting<'a> {
    pub request: &'a Request,
    pub role: Role,
    pub admission: Admission<'a>,
    pub namespace: &'a str,
    /// What is known of them without the request.
    pub labels: Option<&'a Labels>,
}

/// A rule that holds for the object as it would be, or might.
pub(super) struct Hit<'a> {
    pub hit: RuleHit<'a>,
    /// The object that is replaced had the violation too, or might have had.
    pub is_inherited: bool,
}

impl Hit<'_> {
    pub fn denies(&self) -> bool {
        self.hit.is_certain && !self.is_inherited && self.hit.rule.effect == Effect::Deny
    }
}

type RuleHits<'a> = SmallVec<[RuleHit<'a>; 8]>;

/// What the rules come to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Ruling {
    Silent,
    /// Some rule might hold, and none does for certain.
    Unsure,
    Warns,
    Denies,
}

impl Ruling {
    fn of<'a>(hits: impl Iterator<Item = Hit<'a>>) -> Ruling {
        let each = hits.map(|it| match it.hit.is_certain {
            _ if it.denies() => Ruling::Denies,
            true => Ruling::Warns,
            false => Ruling::Unsure,
        });
        each.max().unwrap_or(Ruling::Silent)
    }
}

impl<'a> Setting<'a> {
    /// The server's own answer given this `usage`, and the rules'. Nothing is charged.
    #[inline]
    pub fn weigh(&self, usage: &Ledger) -> (Result<(), Refusal>, Ruling) {
        let Admission { tables, .. } = self.admission;
        let admitted = match &self.request.action {
            Action::Create(new) => match &new.facts.body {
                // The common case: the pod is shaped once, and no stored copy of it is made.
                Body::Pod(pod) => {
                    let shaped = self.admission.shape(&pod.spec);
                    let charge = self.admission.admit_pod(&shaped, pod.status.qos);
                    let mut hits = RuleHits::new();
                    self.judge_pod(&new.facts, &shaped, &mut hits);
                    let hits = hits.drain(..).map(|hit| Hit { hit, is_inherited: false });
                    return (charge.and_then(|it| usage.check(tables, &it)), Ruling::of(hits));
                }
                _ if !self.admission.classes.is_namespaced(&new.facts.kind) => {
                    return (Ok(()), self.ruling());
                }
                _ => self.admission.create(new.facts.clone()),
            },
            Action::Update { new, old, route } => {
                self.admission.update(&new.facts, &old.facts, *route)
            }
            _ => return (Ok(()), self.ruling()),
        };
        (admitted.and_then(|it| usage.check(tables, it.increase())), self.ruling())
    }

    pub fn ruling(&self) -> Ruling {
        Ruling::of(self.hits())
    }

    pub fn hits(&self) -> impl Iterator<Item = Hit<'a>> + use<'a> {
        let (new, old) = match &self.request.action {
            _ if self.tables().policy.rules.is_empty() => Default::default(),
            // Kubelets and controllers must always be able to report.
            Action::Update { route: Route::Unchecked, .. } => Default::default(),
            Action::Create(new) => (self.judge_object(&new.facts, true), RuleHits::new()),
            Action::Update { new, old, route } => (
                self.judge_object(&new.facts, *route == Route::Resize),
                self.judge_object(&old.facts, false),
            ),
            Action::Scale { new, old } => (self.judge_scale(*new), self.judge_scale(*old)),
            Action::Delete | Action::Evict | Action::Other => Default::default(),
        };
        new.into_iter().map(move |hit| Hit { is_inherited: hit.is_among(&old), hit })
    }

    /// The pod of the request with the defaults that it takes, if it is one that takes any.
    pub fn shaped_pod(&self) -> Option<ShapedPod<'a>> {
        let (Action::Create(new) | Action::Update { new, route: Route::Resize, .. }) =
            &self.request.action
        else {
            return None;
        };
        match &new.facts.body {
            Body::Pod(pod) if self.role != Role::Validator => Some(self.admission.shape(&pod.spec)),
            _ => None,
        }
    }

    pub fn tables(&self) -> &'a Tables {
        self.admission.tables
    }

    pub fn judge(&self) -> Judge<'a> {
        Judge {
            admission: self.admission,
            namespace: self.namespace,
            namespace_labels: self.request.namespace_labels.as_ref().or(self.labels),
            sees_native_policy: self.role == Role::Counting,
        }
    }

    fn judge_object(&self, object: &'a Object, takes_defaults: bool) -> RuleHits<'a> {
        static NO_CLASSES: LazyLock<Classes> = LazyLock::new(Classes::default);
        let (judge, meta) = (self.judge(), &object.meta);
        let takes_defaults = takes_defaults && self.role != Role::Validator;
        let mut hits = RuleHits::new();
        match &object.body {
            Body::Pod(pod) if takes_defaults => {
                self.judge_pod(object, &self.admission.shape(&pod.spec), &mut hits);
            }
            Body::Pod(pod) => self.judge_pod(object, &ShapedPod::as_stored(&pod.spec), &mut hits),
            Body::Claim(_) if !takes_defaults => {
                let admission = Admission { classes: &NO_CLASSES, ..self.admission };
                hits.extend(Judge { admission, ..judge }.object(object, None));
            }
            Body::Namespace => {
                hits.extend(Judge { namespace_labels: Some(&meta.labels), ..judge }.namespace());
            }
            _ if object.kind == Kind::BUDGET => {
                hits.extend(judge.budget(&meta.name, &meta.labels, None, None));
            }
            _ => hits.extend(judge.object(object, None)),
        }
        if is_helper(object) {
            hits.retain(|it| it.rule.subject != Subject::Workload);
        }
        hits
    }

    #[inline]
    fn judge_pod(&self, object: &Object, pod: &ShapedPod<'_>, hits: &mut RuleHits<'a>) {
        if !self.tables().policy.rules.is_empty() {
            let judge = self.judge();
            judge.pod(&pod.facts(judge.identity(&object.meta.name, &object.meta.labels)), hits);
        }
    }

    fn judge_scale(&self, replicas: i32) -> RuleHits<'a> {
        let Request { kind, name, .. } = self.request;
        self.judge().scale(&kind.name, name, replicas.try_into().unwrap_or(0)).into()
    }
}

/// Whether another workload made it, and was judged in its stead. A rollout takes each ReplicaSet
/// through every count down to zero, so a rule on `replicas` would stop it half way.
fn is_helper(object: &Object) -> bool {
    let made_by = |kind| object.meta.controller.as_ref().is_some_and(|it| it.kind == kind);
    (object.kind == Kind::REPLICA_SET && made_by(Kind::DEPLOYMENT))
        || (object.kind == Kind::JOB && made_by(Kind::CRON_JOB))
}
