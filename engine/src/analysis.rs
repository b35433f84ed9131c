//! What is wrong with a policy, with no workload in sight.

mod defaults;
mod inert;
mod pool;
mod rules;
mod unsatisfiable;

use allot_lang::policy::{Budget, Leaf, LimitField, PolicyKind, Quota, Site};
use allot_lang::{Code, Resource};

pub use pool::{PoolMember, pool, pool_shares};
pub(crate) use rules::can_match;
pub use rules::rules;

use crate::findings::{Finding, Place, fractional_amount, invalid_policy};
use crate::kubernetes::names;
use crate::tables::{Meter, Tables};

/// The findings about a namespace's LimitRanges, quotas and budgets.
pub fn natives(tables: &Tables) -> Vec<Finding> {
    let mut found = Vec::new();
    for (object, errors) in &tables.rejected {
        let written = tables.policy.native(object.kind(), &object.meta().name);
        found.extend(invalid_policy(written.as_ref().unwrap_or(object), errors));
    }
    found.extend(tables.quotas.iter().filter_map(unmatchable_scope));
    found.extend(tables.budgets.iter().filter_map(without_bound));
    let unsatisfiable = unsatisfiable::findings(tables);
    // Where no pod passes, it is no news that the defaults do not.
    let refused_defaults =
        if unsatisfiable.is_empty() { defaults::breaking_bounds(tables) } else { Vec::new() };
    found.extend(unsatisfiable.into_iter().chain(refused_defaults));
    found.extend(defaults::from_maximum(tables).chain(defaults::conflicts(tables)));
    found.extend(inert::findings(tables).chain(fractional_bytes(tables)));
    found
}

/// The server stores such a quota, and then fails on each object that it tries to match to it.
fn unmatchable_scope(quota: &Quota) -> Option<Finding> {
    let mut values = quota.scope_selector.iter().flat_map(|it| &it.values);
    let value = values.find(|it| !names::label_value_faults(it).is_empty())?;
    let site = Site::new(PolicyKind::Quota, &quota.meta.name, Leaf::Condition);
    let message = format!(
        "{} makes the server fail every request that it might cover, with a 500",
        site.object()
    );
    let finding = finding_at(
        Code::InvalidPolicy,
        site,
        message,
        format!("{value:?} is not a valid label value"),
    );
    Some(finding.with_help("a class in a scope has at most 63 letters, digits, `-`, `_` and `.`"))
}

fn without_bound(budget: &Budget) -> Option<Finding> {
    (budget.min_available.is_none() && budget.max_unavailable.is_none()).then(|| {
        let site = Site::new(PolicyKind::Budget, &budget.meta.name, Leaf::Name);
        let message = format!("budget `{}` has neither a minimum nor a maximum", site.name);
        finding_at(Code::BudgetWithoutBound, site, message, "it allows no eviction at all")
            .with_help("say how many pods may be unavailable; one is usual")
    })
}

/// A finding about the object that `site` is a part of, which it points at.
fn finding_at(code: Code, site: Site, message: String, label: impl Into<String>) -> Finding {
    Finding::new(code, message).about(site.object()).with_label(site, label)
}

fn fractional_bytes(tables: &Tables) -> Vec<Finding> {
    let mut found = Vec::new();
    let mut check = |of: &Resource, amount, site: &dyn Fn() -> Site| {
        let finding = fractional_amount(of, amount, || Place::Policy(site()));
        found.extend(finding.map(|it| it.about(site().object())));
    };
    for range in &tables.policy.limit_ranges {
        for item in &range.items {
            for field in LimitField::ALL.into_iter().filter(|it| *it != LimitField::MaxRatio) {
                for (of, amount) in item.field(field).iter() {
                    let leaf = || Leaf::Limit(item.limit_type.clone(), field, of.clone());
                    check(of, amount, &|| {
                        Site::new(PolicyKind::LimitRange, &range.meta.name, leaf())
                    });
                }
            }
        }
    }
    for slot in &tables.charges.slots {
        match &slot.meter {
            Meter::PodAmount(_, of) => check(of, slot.hard, &|| slot.site()),
            Meter::Storage(_) => check(&Resource::Storage, slot.hard, &|| slot.site()),
            _ => {}
        }
    }
    found
}
