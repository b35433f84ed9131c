//! The way back from a fact to the line of the manifest that states it.

use allot_lang::diagnostic::Located;
use allot_lang::{FileId, Resource, Side, Span};

/// A part of a manifest that a finding can point at. In a workload, the parts of a pod are those of
/// its template, and an index is into [`PodSpec::containers`](super::PodSpec::containers).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Field {
    /// The object's name, or else its first line.
    Name,
    /// `replicas`, a Job's `parallelism`, or an autoscaler's `maxReplicas`.
    Replicas,
    /// `strategy` or `updateStrategy`.
    Strategy,
    MaxSurge,
    MaxUnavailable,
    /// A container's name.
    Container(u32),
    Amount(u32, Side, Resource),
    /// The `resources` key of the pod itself.
    PodResources,
    PodAmount(Side, Resource),
    Overhead,
    PriorityClass,
    RuntimeClass,
    /// A claim's requested storage.
    Storage,
    /// The requested storage in one of a StatefulSet's claim templates.
    ClaimTemplate(u32),
    /// The requested storage in one of a pod's ephemeral volumes.
    EphemeralClaim(u32),
    ServiceType,
}

impl Field {
    fn parent(&self) -> Option<Field> {
        match self {
            Field::Name => None,
            Field::Amount(container, ..) => Some(Field::Container(*container)),
            Field::PodAmount(..) => Some(Field::PodResources),
            Field::MaxSurge | Field::MaxUnavailable => Some(Field::Strategy),
            _ => Some(Field::Name),
        }
    }
}

/// Where an object's fields were written. A scalar's span is its value; a block's is its key.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Places {
    pub file: FileId,
    fields: Vec<(Field, u32, u32)>,
}

impl Places {
    pub fn new(file: FileId) -> Places {
        Places { file, ..Places::default() }
    }

    pub fn set(&mut self, field: Field, span: Span) {
        self.fields.push((field, span.start, span.end));
    }

    /// A fleet holds many of these for as long as it is checked.
    pub fn shrunk(mut self) -> Places {
        self.fields.shrink_to_fit();
        self
    }

    /// Where `field` is, or else the nearest part that would hold it.
    pub fn locate(&self, field: &Field) -> Option<Located> {
        match self.fields.iter().find(|(other, ..)| other == field) {
            Some(&(_, start, end)) => Some(Located::At(Span { file: self.file, start, end })),
            None => self.locate(&field.parent()?).map(|near| Located::Near(near.span())),
        }
    }
}
