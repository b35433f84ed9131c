//! How full a namespace's quotas are, who fills them, and whether a rollout has room.

use allot_lang::Quantity;
use indexmap::IndexMap;
use smol_str::{SmolStr, format_smolstr};

use crate::check::{Outlook, Settled};
use crate::object::Object;
use crate::tables::Slot;

#[derive(Clone, Debug, Default)]
pub struct Usage {
    /// By quota, and then by key.
    pub keys: Vec<KeyUsage>,
    /// The workloads whose next update would not go at full speed, as `Kind/name`.
    pub cramped: Vec<(SmolStr, Outlook)>,
}

#[derive(Clone, Debug)]
pub struct KeyUsage {
    pub slot: Slot,
    pub used: Quantity,
    /// The largest first. A workload answers for its pods and its ReplicaSets.
    pub consumers: Vec<Share>,
    /// The workload whose next update needs the most beside what is in use.
    pub largest_rollout: Option<Share>,
}

#[derive(Clone, Debug)]
pub struct Share {
    /// `Kind/name`
    pub object: SmolStr,
    pub amount: Quantity,
}

impl KeyUsage {
    pub fn free(&self) -> Quantity {
        (self.slot.hard - self.used).max(Quantity::ZERO)
    }

    /// `None` for a key that forbids something, and that nothing uses.
    pub fn fraction(&self) -> Option<f64> {
        let is_moot = self.slot.hard.is_zero() && self.used.is_zero();
        (!is_moot).then(|| self.used.nanos() as f64 / self.slot.hard.nanos() as f64)
    }

    /// Exactly, for a share in hundredths of a percent.
    pub fn is_above(&self, basis_points: u64) -> bool {
        self.used.times(10_000).exceeds(self.slot.hard.times(basis_points))
    }
}

pub fn usage(settled: &Settled) -> Usage {
    let (namespace, ledger) = (&settled.namespace, settled.namespace.ledger());
    let slots = &namespace.tables().charges.slots;
    if slots.is_empty() {
        return Usage::default();
    }
    let mut shares = vec![IndexMap::<SmolStr, Quantity>::new(); slots.len()];
    for entry in namespace.entries() {
        let consumer = consumer(settled, &entry.object);
        for (slot, each) in entry.charge().lines() {
            let share = shares[slot].entry(consumer.clone()).or_default();
            *share = *share + each.times(entry.copies);
        }
    }
    let key = |(at, (slot, shares)): (usize, (&Slot, IndexMap<_, _>))| {
        let mut consumers: Vec<_> =
            shares.into_iter().map(|(object, amount)| Share { object, amount }).collect();
        consumers.sort_by(|a, b| b.amount.compare(a.amount).then_with(|| a.object.cmp(&b.object)));
        KeyUsage { slot: slot.clone(), used: ledger.used(at), consumers, largest_rollout: None }
    };
    let mut usage = Usage {
        keys: slots.iter().zip(shares).enumerate().map(key).collect(),
        cramped: Vec::new(),
    };

    for running in settled.workloads() {
        let Some(update) = settled.next_update(running) else { continue };
        for (slot, total) in update.at_full_speed.lines() {
            let (key, object) = (&mut usage.keys[slot], running.object.label());
            let (amount, most) =
                (total - key.used, key.largest_rollout.as_ref().map(|it| it.amount));
            if amount.exceeds(most.unwrap_or_default()) {
                key.largest_rollout = Some(Share { object, amount });
            }
        }
        if update.outlook != Outlook::Finishes {
            usage.cramped.push((running.object.label(), update.outlook));
        }
    }
    usage
}

/// The claims that were made from a template go by the template's name.
fn consumer(settled: &Settled, object: &Object) -> SmolStr {
    let object = settled.workload_of(object).map_or(object, |it| &it.object);
    let name = object.meta.name.split('#').next().unwrap_or_default();
    format_smolstr!("{}/{name}", object.kind.name)
}
