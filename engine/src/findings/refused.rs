//! From a refusal to findings: one for each cause, with its line and what would pass.

use allot_lang::{Code, Side};

use super::amounts::Amounts;
use super::{Finding, bounds, invalid, quota};
use crate::admission::{Admission, ClassFault, Refusal};
use crate::ledger::{Charge, Ledger};
use crate::object::{Body, Field, Kind, Object, PodSpec};
use crate::sizing::Sizing;

/// What was refused, as the author of a manifest sees it.
#[derive(Clone, Debug)]
pub struct Refused<'a> {
    /// The manifest.
    pub object: &'a Object,
    pub part: Part<'a>,
    /// How many of the pods or claims exist, of those that should.
    pub fitting: u64,
    pub wanted: u64,
    /// The usage at the refusal. With it, a finding also names the keys that would run out next.
    pub ledger: Option<&'a Ledger>,
    /// By slot, the usage once the workload is whole, with its other claims and what came after it.
    pub needs: Option<&'a Charge>,
}

#[derive(Clone, Debug)]
pub enum Part<'a> {
    Itself,
    /// Its pods, with this spec before any LimitRange's defaults.
    Pods(&'a PodSpec),
    /// The claims of the template at this field.
    Claims(Field),
    /// Something else that its controller makes, such as a ReplicaSet.
    Helper(Kind),
}

impl<'a> Refused<'a> {
    pub fn itself(object: &'a Object) -> Refused<'a> {
        Refused { object, part: Part::Itself, fitting: 0, wanted: 1, ledger: None, needs: None }
    }

    /// The first half of a message.
    pub(super) fn outcome(&self) -> String {
        let (object, Refused { fitting, wanted, .. }) = (self.object.label(), self);
        let made = match &self.part {
            Part::Itself => return format!("{object} is refused"),
            Part::Helper(kind) => return format!("{object} gets no new {}", kind.name),
            Part::Pods(_) => "pod",
            Part::Claims(_) => "claim",
        };
        match (fitting, wanted) {
            (0, 0 | 1) => format!("{object} gets no {made}"),
            (0, _) => format!("{object} gets none of its {wanted} {made}s"),
            _ => format!("{object} gets {fitting} of its {wanted} {made}s"),
        }
    }

    pub(super) fn finding(&self, code: Code, cause: impl std::fmt::Display) -> Finding {
        Finding::new(code, format!("{}: {cause}", self.outcome())).about(self.object.label())
    }

    /// The pod that admission saw, if it saw one.
    pub(super) fn pod(&self) -> Option<&'a PodSpec> {
        match (&self.part, &self.object.body) {
            (Part::Pods(spec), _) => Some(spec),
            (Part::Itself, Body::Pod(pod)) => Some(&pod.spec),
            _ => None,
        }
    }

    /// Where the size of the refused claim is written.
    pub(super) fn storage_field(&self) -> Field {
        if let Part::Claims(field) = &self.part { field.clone() } else { Field::Storage }
    }
}

pub fn refusal(admission: Admission<'_>, refused: &Refused<'_>, refusal: &Refusal) -> Vec<Finding> {
    let sizing = match (refused.pod(), &refused.object.body) {
        (Some(spec), _) => Some(admission.shape(spec).sizing),
        // A template is validated as written.
        (None, Body::Workload(workload)) => Some(Sizing::stated(&workload.template.spec)),
        _ => None,
    };
    let amounts = Amounts { admission, object: refused.object, sizing };
    let whole = |code, cause: &str, field: Field, label: &str| {
        let finding = refused.finding(code, cause).with_server(refusal.reason());
        finding.with_label(refused.object.place(&field), label)
    };
    match refusal {
        Refusal::Invalid(errors) => invalid::findings(refused, &amounts, errors),
        Refusal::Bounds(all) => {
            all.iter().map(|it| bounds::finding(refused, &amounts, it)).collect()
        }
        Refusal::Unspecified(all) => {
            let quotas = all.chunk_by(|a, b| a.quota == b.quota);
            quotas.map(|it| quota::unspecified(refused, &amounts, it)).collect()
        }
        Refusal::Exceeded(all) => quota::exceeded(admission, refused, &amounts, all),
        Refusal::Class(fault) => {
            let (cause, field, help) = describe(fault);
            vec![whole(Code::InvalidResources, cause, field, "").with_help(help)]
        }
        Refusal::Expansion => vec![
            whole(
                Code::InvalidResources,
                "its storage class does not let it grow",
                refused.storage_field(),
                Side::Requests.noun(),
            )
            .with_help(
                "keep the old size, or set `allowVolumeExpansion: true` on the StorageClass",
            ),
        ],
        Refusal::Exists { .. } => {
            vec![whole(Code::InvalidResources, "the name is taken", Field::Name, "")]
        }
    }
}

fn describe(fault: &ClassFault) -> (&'static str, Field, &'static str) {
    match fault {
        ClassFault::NoPriorityClass(_) => {
            ("its PriorityClass does not exist", Field::PriorityClass, "create the class first")
        }
        ClassFault::NoRuntimeClass(_) => {
            ("its RuntimeClass does not exist", Field::RuntimeClass, "create the class first")
        }
        ClassFault::Priority { .. } | ClassFault::Preemption { .. } => (
            "it contradicts its PriorityClass",
            Field::PriorityClass,
            "take out `priority` and `preemptionPolicy`: the server fills them in",
        ),
        ClassFault::OverheadDiffers | ClassFault::OverheadWithoutClass => (
            "its overhead is not that of its RuntimeClass",
            Field::Overhead,
            "take out `overhead`: the server fills it in",
        ),
        ClassFault::NodeSelector { .. } => (
            "its node selector contradicts its RuntimeClass",
            Field::RuntimeClass,
            "take that key out of `nodeSelector`",
        ),
    }
}
