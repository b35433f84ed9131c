//! What a namespace's policy says, whether it was written in `.allot` or in YAML.
//!
//! A [`Policy`] holds no position, so moving text changes none, and namespaces that say the same
//! have equal ones. A [`Site`] names a part of one, and [`Origins`] knows where it was written.
//!
//! The three native objects are kept as written: without the server's defaults, and with room for
//! values that the server refuses, since the engine must refuse them in the server's words.

mod assumption;
mod condition;
mod native;
mod rule;
mod selector;
mod site;

pub use assumption::{AssumedContainer, AssumedSidecar, AssumedWorkload, FieldPath};
pub use condition::{Comparison, Condition, Fact, Test, Value};
pub use native::{Budget, IntOrText, LimitField, LimitItem, LimitRange, LimitType, Meta, Quota};
pub use rule::{Effect, Rule, Subject};
pub use selector::{Operator, Requirement, Selector};
pub use site::{Leaf, Origin, Origins, PolicyKind, Site};

/// One namespace's policy. Each list is sorted by name and has no name twice.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Policy {
    pub limit_ranges: Vec<LimitRange>,
    pub quotas: Vec<Quota>,
    pub budgets: Vec<Budget>,
    pub rules: Vec<Rule>,
    pub sidecars: Vec<AssumedSidecar>,
    pub workloads: Vec<AssumedWorkload>,
}

/// A native policy object of any kind.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Native {
    LimitRange(LimitRange),
    Quota(Quota),
    Budget(Budget),
}

impl Native {
    pub fn kind(&self) -> PolicyKind {
        match self {
            Native::LimitRange(_) => PolicyKind::LimitRange,
            Native::Quota(_) => PolicyKind::Quota,
            Native::Budget(_) => PolicyKind::Budget,
        }
    }

    pub fn meta(&self) -> &Meta {
        match self {
            Native::LimitRange(range) => &range.meta,
            Native::Quota(quota) => &quota.meta,
            Native::Budget(budget) => &budget.meta,
        }
    }

    pub fn site(&self, leaf: Leaf) -> Site {
        Site::new(self.kind(), &self.meta().name, leaf)
    }
}

impl Policy {
    pub fn is_empty(&self) -> bool {
        *self == Policy::default()
    }

    /// Adds an object, and returns the one of its kind and name that it replaces.
    pub fn put(&mut self, object: Native) -> Option<Native> {
        match object {
            Native::LimitRange(new) => {
                put(&mut self.limit_ranges, new, |it| &it.meta.name).map(Native::LimitRange)
            }
            Native::Quota(new) => put(&mut self.quotas, new, |it| &it.meta.name).map(Native::Quota),
            Native::Budget(new) => {
                put(&mut self.budgets, new, |it| &it.meta.name).map(Native::Budget)
            }
        }
    }

    /// Lays `other` over this policy, replacing whatever has the same kind and name.
    pub fn overlay(&mut self, other: &Policy) {
        for object in other.natives() {
            self.put(object);
        }
        for rule in &other.rules {
            put(&mut self.rules, rule.clone(), |it| &it.name);
        }
        for sidecar in &other.sidecars {
            put(&mut self.sidecars, sidecar.clone(), |it| &it.name);
        }
        for workload in &other.workloads {
            put(&mut self.workloads, workload.clone(), |it| &it.kind);
        }
    }

    pub fn remove(&mut self, kind: PolicyKind, name: &str) {
        match kind {
            PolicyKind::LimitRange => self.limit_ranges.retain(|it| it.meta.name != name),
            PolicyKind::Quota => self.quotas.retain(|it| it.meta.name != name),
            PolicyKind::Budget => self.budgets.retain(|it| it.meta.name != name),
            PolicyKind::Rule => self.rules.retain(|it| it.name != name),
            PolicyKind::Sidecar => self.sidecars.retain(|it| it.name != name),
            PolicyKind::Workload => self.workloads.retain(|it| it.kind != name),
        }
    }

    pub fn native(&self, kind: PolicyKind, name: &str) -> Option<Native> {
        fn find<T: Clone>(sorted: &[T], name: &str, meta: fn(&T) -> &Meta) -> Option<T> {
            let at = sorted.binary_search_by(|it| meta(it).name.as_str().cmp(name)).ok()?;
            Some(sorted[at].clone())
        }
        match kind {
            PolicyKind::LimitRange => {
                find(&self.limit_ranges, name, |it| &it.meta).map(Native::LimitRange)
            }
            PolicyKind::Quota => find(&self.quotas, name, |it| &it.meta).map(Native::Quota),
            PolicyKind::Budget => find(&self.budgets, name, |it| &it.meta).map(Native::Budget),
            PolicyKind::Rule | PolicyKind::Sidecar | PolicyKind::Workload => None,
        }
    }

    /// The LimitRanges, then the quotas, then the budgets.
    pub fn natives(&self) -> impl Iterator<Item = Native> {
        let ranges = self.limit_ranges.iter().cloned().map(Native::LimitRange);
        let quotas = self.quotas.iter().cloned().map(Native::Quota);
        ranges.chain(quotas).chain(self.budgets.iter().cloned().map(Native::Budget))
    }
}

fn put<T>(sorted: &mut Vec<T>, new: T, name: impl Fn(&T) -> &str) -> Option<T> {
    match sorted.binary_search_by(|it| name(it).cmp(name(&new))) {
        Ok(at) => Some(std::mem::replace(&mut sorted[at], new)),
        Err(at) => {
            // Most lists stay short, and a fleet holds many.
            if sorted.len() < 4 {
                sorted.reserve_exact(1);
            }
            sorted.insert(at, new);
            None
        }
    }
}
