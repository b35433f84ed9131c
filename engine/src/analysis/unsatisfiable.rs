//! Bounds that the server stores one by one, and that nothing can meet together.

use std::collections::BTreeSet;

use allot_lang::policy::{LimitField, LimitType};
use allot_lang::{Code, Resource};

use super::finding_at;
use crate::findings::Finding;
use crate::tables::{Bound, Tables};

pub(super) fn findings(tables: &Tables) -> Vec<Finding> {
    let limits = &tables.limits;
    let [containers, pods, claims] =
        [&limits.container_bounds, &limits.pod_bounds, &limits.claim_bounds]
            .map(|it| it.outcomes());
    let resources: BTreeSet<&Resource> =
        containers.iter().chain(pods).chain(claims).map(|it| &it.resource).collect();
    let mut found = Vec::new();
    for of in resources {
        // A pod holds at least one container, but may hold many: its minimum binds no container.
        let of_pods = clash(of, containers, containers.iter().chain(pods))
            .or_else(|| clash(of, pods, pods.iter()));
        found.extend(of_pods.into_iter().chain(clash(of, claims, claims.iter())));
    }
    found
}

fn clash<'a>(
    of: &Resource,
    floors: &[Bound],
    ceilings: impl Iterator<Item = &'a Bound>,
) -> Option<Finding> {
    let is = |bound: &Bound, field| bound.resource == *of && bound.field == field;
    let ceiling =
        ceilings.filter(|it| is(it, LimitField::Max)).min_by_key(|it| it.amount.nanos())?;
    let minimum =
        floors.iter().filter(|it| is(it, LimitField::Min)).max_by_key(|it| it.amount.nanos());
    let (floor, need) = match minimum.filter(|it| it.amount.exceeds(ceiling.amount)) {
        Some(minimum) => (minimum, format!("at least {}", minimum.amount)),
        None if ceiling.amount.is_positive() => return None,
        None => (
            floors.iter().find(|it| is(it, LimitField::MaxRatio))?,
            "more than 0 to have a ratio".to_owned(),
        ),
    };
    let subject = if floor.limit_type == LimitType::Claim {
        "claim".to_owned()
    } else {
        floor.limit_type.as_str().to_lowercase()
    };
    let message = format!(
        "no {subject} can be admitted: its {of} must be {need} and at most {}",
        ceiling.amount
    );
    let finding = finding_at(
        Code::LimitsUnsatisfiable,
        floor.site(),
        message,
        format!("LimitRange `{}` wants {need}", floor.range),
    );
    let most = format!("LimitRange `{}` wants at most {}", ceiling.range, ceiling.amount);
    Some(
        finding
            .with_label(ceiling.site(), most)
            .with_help("all of a namespace's bounds hold at once: make them overlap"),
    )
}
