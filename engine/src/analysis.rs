//! What is wrong with a policy, with no workload in sight.

mod defaults;
mod inert;
mod pool;
mod rules;
mod unsatisfiable;

use allot_lang::Resource;
use allot_lang::policy::{Leaf, LimitField, PolicyKind, Site};

pub use pool::{PoolMember, pool, pool_shares};
pub use rules::rules;

use crate::findings::{Finding, Place, fractional_amount, invalid_policy};
use crate::tables::{Meter, Tables};

/// The findings about a namespace's LimitRanges, quotas and budgets.
pub fn natives(tables: &Tables) -> Vec<Finding> {
    let mut found = Vec::new();
    for (object, errors) in &tables.rejected {
        let written = tables.policy.native(object.kind(), &object.meta().name);
        found.extend(invalid_policy(written.as_ref().unwrap_or(object), errors));
    }
    let unsatisfiable = unsatisfiable::findings(tables);
    // Where no pod passes, it is no news that the defaults do not.
    let refused_defaults =
        if unsatisfiable.is_empty() { defaults::breaking_bounds(tables) } else { Vec::new() };
    found.extend(unsatisfiable.into_iter().chain(refused_defaults));
    found.extend(defaults::from_maximum(tables).chain(defaults::conflicts(tables)));
    found.extend(inert::findings(tables).chain(fractional_bytes(tables)));
    found
}

/// A finding about the object that `site` is a part of, which it points at.
fn finding_at(
    code: allot_lang::Code,
    site: Site,
    message: String,
    label: impl Into<String>,
) -> Finding {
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
