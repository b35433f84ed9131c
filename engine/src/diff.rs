//! Two policies for one namespace, compared by meaning.
//!
//! `entries` finds what one policy says that the other does not imply, so a renamed, split or
//! respelt object is no change, and no change is missed. `search` then looks for a small object
//! that shows each difference. Only admission's own `answer`s decide whether one does.

mod answer;
mod draft;
mod entries;
mod hits;
mod logic;
mod moves;
mod search;

use std::sync::Arc;

use allot_lang::Labels;
use allot_lang::policy::Site;

pub use answer::{Answer, Evictions};
pub use hits::{Hit, hits};

use crate::namespace::Namespace;
use crate::object::Object;

#[derive(Clone, Debug)]
pub struct Change {
    pub effect: Effect,
    /// What changed, such as `container max memory`.
    pub topic: String,
    pub old: Option<Entry>,
    pub new: Option<Entry>,
    /// `None` if no object was found that shows it, as when another bound hides it.
    pub example: Option<Example>,
}

/// What the new policy does that the old one did not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effect {
    Refused,
    Warned,
    Defaulted,
    Unwarned,
    Allowed,
    /// An assumption, or a budget that was not seen to be tighter or looser.
    Other,
}

impl Effect {
    pub fn as_str(self) -> &'static str {
        match self {
            Effect::Refused => "newly-refused",
            Effect::Warned => "newly-warned",
            Effect::Defaulted => "defaulted-differently",
            Effect::Unwarned => "no-longer-warned",
            Effect::Allowed => "newly-allowed",
            Effect::Other => "changed",
        }
    }
}

/// What one of the policies says on a topic.
#[derive(Clone, Debug)]
pub struct Entry {
    pub site: Site,
    pub value: String,
}

#[derive(Clone, Debug)]
pub struct Example {
    /// In the manner of a `test` block: `pod { limits.memory 257Mi }`.
    pub text: String,
    pub object: Arc<Object>,
    /// How many are created in the empty namespace.
    pub copies: u64,
    /// Those that it takes the namespace to have, if the namespace's own were not given.
    pub namespace_labels: Option<Labels>,
    pub old: Answer,
    pub new: Answer,
}

impl Example {
    /// The old answer and the new, in the respect that they differ.
    pub fn contrast(&self) -> [String; 2] {
        match (self.old.evictions, self.new.evictions) {
            (Some(old), Some(new)) if old != new => [old.unlike(new), new.unlike(old)],
            _ => [&self.old, &self.new].map(Answer::to_string),
        }
    }
}

/// The changes from `old` to `new`, which are one empty namespace under each policy.
pub fn compare(old: &Namespace, new: &Namespace) -> Vec<Change> {
    if old.tables().policy == new.tables().policy && old.labels == new.labels {
        return Vec::new();
    }
    let differences = entries::differences(old, new);
    let changed: Vec<Site> = (differences.iter())
        .flat_map(|it| it.change.old.iter().chain(&it.change.new))
        .map(|entry| entry.site.clone())
        .collect();
    let search = search::Search { old, new, changed: &changed };
    let mut changes: Vec<Change> = differences.into_iter().flat_map(|it| search.show(it)).collect();
    changes.sort_by_key(|change| change.effect);
    changes
}
