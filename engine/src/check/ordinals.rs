//! The ordinals of a StatefulSet's pods, in their names and in their labels.

use std::collections::BTreeSet;
use std::ops::Range;

use allot_lang::Labels;
use smol_str::{SmolStr, format_smolstr};

use crate::namespace::Namespace;
use crate::object::Object;

pub(super) const POD_NAME: &str = "statefulset.kubernetes.io/pod-name";
pub(super) const POD_INDEX: &str = "apps.kubernetes.io/pod-index";

/// `db-2` is `db` and 2.
pub(super) fn split_ordinal(name: &str) -> Option<(&str, u64)> {
    let (prefix, digits) = name.rsplit_once('-')?;
    let ordinal: u32 = digits.parse().ok().filter(|it: &u32| it.to_string() == digits)?;
    Some((prefix, ordinal.into()))
}

/// Adds the labels that the controller gives to one pod of the StatefulSet named `set`.
pub fn label_ordinal(labels: &mut Labels, set: &str, ordinal: u64) {
    labels.set(SmolStr::new_static(POD_NAME), format_smolstr!("{set}-{ordinal}"));
    labels.set(SmolStr::new_static(POD_INDEX), format_smolstr!("{ordinal}"));
}

/// A namespace's budgets, with the ordinals that their selectors name. They treat all others alike.
pub struct BudgetsByOrdinal<'a> {
    namespace: &'a Namespace,
    named: BTreeSet<u64>,
}

impl BudgetsByOrdinal<'_> {
    pub fn of(namespace: &Namespace) -> BudgetsByOrdinal<'_> {
        let ordinal = |key: &str, value: &str| match key {
            POD_NAME => split_ordinal(value).map(|it| it.1),
            POD_INDEX => value.parse().ok(),
            _ => None,
        };
        let selectors = namespace.tables().budgets.iter().flat_map(|it| &it.selector);
        let terms = selectors.flat_map(|it| it.terms());
        let values = terms.flat_map(|(key, values)| values.iter().map(move |it| (key, it)));
        let named = values.filter_map(|(key, value)| ordinal(key, value)).collect();
        BudgetsByOrdinal { namespace, named }
    }

    /// For the pods of `set` that are made like `pod`, the budgets over each run of `ordinals`, and
    /// the run's length.
    pub fn runs(
        &self,
        set: &str,
        pod: &Object,
        ordinals: Range<u64>,
    ) -> impl Iterator<Item = (Vec<usize>, u64)> {
        let cuts = self.named.range(ordinals.clone()).flat_map(|it| [*it, it + 1]);
        let (mut from, mut labels) = (ordinals.start, pod.meta.labels.clone());
        let runs = cuts.chain([ordinals.end]).map(move |to| std::mem::replace(&mut from, to)..to);
        runs.filter(|it| !it.is_empty()).map(move |run| {
            label_ordinal(&mut labels, set, run.start);
            (self.namespace.budgets_on(&labels), run.end - run.start)
        })
    }
}
