//! Keys of a quota that the server accepts and never charges.

use allot_lang::Code;
use allot_lang::diagnostic::near_spelling;
use allot_lang::policy::Leaf;

use super::finding_at;
use super::rules::can_match;
use crate::findings::Finding;
use crate::kubernetes::{kinds, names};
use crate::tables::{Meter, Slot, Tables};

pub(super) fn findings(tables: &Tables) -> impl Iterator<Item = Finding> {
    tables.charges.slots.iter().enumerate().filter_map(|(index, slot)| {
        let Slot { quota, key, meter, .. } = slot;
        let message = format!("nothing is ever charged to {key} of quota `{quota}`");
        if *meter == Meter::Nothing {
            let finding = finding_at(
                Code::QuotaKeyInert,
                slot.site(),
                message,
                "the server accepts this key, and measures nothing by it",
            );
            return Some(match likely_key(key.as_str()) {
                Some(meant) => finding.with_help(format!("did you mean {meant}?")),
                None => finding,
            });
        }
        (!is_reached(tables, index)).then(|| {
            let scopes =
                tables.quotas.iter().any(|it| it.meta.name == *quota && !it.scopes.is_empty());
            let mut scope = slot.site();
            scope.leaf = if scopes { Leaf::Scopes } else { Leaf::Condition };
            finding_at(Code::QuotaKeyInert, slot.site(), message, "this key")
                .with_label(scope, "nothing that it measures is within these scopes")
                .with_help("move the key to a quota with no scopes, or mend the scopes")
        })
    })
}

fn is_reached(tables: &Tables, slot: usize) -> bool {
    let charges = &tables.charges;
    match &charges.slots[slot].meter {
        _ if charges.unscoped.iter().any(|it| it.contains(&slot)) => true,
        Meter::Claims(_) | Meter::Storage(_) => {
            charges.claims.iter().any(|it| it.0.contains(&slot))
        }
        meter if meter.measures_pods() => {
            let entry = charges.pods.outcomes().iter().position(|it| it.contains(&slot));
            entry.is_some_and(|entry| can_match(&charges.pods, entry))
        }
        _ => false,
    }
}

fn likely_key(key: &str) -> Option<String> {
    let Some(counted) = key.strip_prefix("count/") else {
        if let Some((class, what)) = key.split_once(".storageclass.storage.k8s.io/") {
            let meant = if what.contains("storage") {
                "requests.storage"
            } else {
                "persistentvolumeclaims"
            };
            return Some(format!("{class}.storageclass.storage.k8s.io/{meant}"));
        }
        let resource = key.strip_prefix("limits.").unwrap_or(key);
        return names::is_extended(resource).then(|| format!("requests.{resource}"));
    };
    if names::COUNT_KEYS.contains(&counted) {
        return Some(counted.to_owned());
    }
    let namespaced = || kinds::BUILT_IN.iter().filter(|it| it.is_namespaced);
    let plural = near_spelling(counted.split('.').next()?, namespaced().map(|it| it.plural))?;
    let kind = namespaced().find(|it| it.plural == plural)?;
    let meant = format!("count/{plural}.{}", kind.group).trim_end_matches('.').to_owned();
    (Meter::of(&meant) != Meter::Nothing).then_some(meant)
}
