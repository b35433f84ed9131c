//! A change of policy: the one event after which a namespace is counted afresh.

use std::sync::Arc;

use allot_lang::policy::{Native, PolicyKind};
use allot_lang::{Policy, Quantity, Resource};
use smol_str::SmolStr;

use super::{Key, Namespace};
use crate::admission::Refusal;
use crate::budget::Selection;
use crate::ledger::{Charge, Ledger};
use crate::object::Kind;
use crate::tables::{Slot, Tables};

impl Namespace {
    /// Puts another policy in force. What exists stays, though it might not be admitted again.
    pub fn set_tables(&mut self, tables: Arc<Tables>) {
        let (old_tables, old_ledger) =
            (std::mem::replace(&mut self.tables, tables), self.ledger.clone());
        self.recount();
        // A total that did not change is not written again, so it keeps its spelling.
        for (index, slot) in self.tables.charges.slots.iter().enumerate() {
            if let Some(old) = find_slot(&old_tables.charges.slots, &slot.quota, &slot.key) {
                self.ledger.respell(index, old_ledger.used(old));
            }
        }
    }

    /// Starts a key of a quota from `amount`, for objects that were not given.
    pub fn add_unlisted(&mut self, quota: &SmolStr, key: &Resource, amount: Quantity) {
        self.ledger.add(&self.unlisted_charge(quota, key, amount), 1);
        self.unlisted.push((quota.clone(), key.clone(), amount));
    }

    /// Makes the ledger and the budgets' selections from nothing but the objects.
    pub fn recount(&mut self) {
        self.ledger = Ledger::new(&self.tables);
        self.selections = vec![Selection::default(); self.tables.budgets.len()];
        for (kind, copies) in [
            (Kind::LIMIT_RANGE, self.tables.limit_ranges.len()),
            (Kind::QUOTA, self.tables.quotas.len()),
            (Kind::BUDGET, self.tables.budgets.len()),
        ] {
            self.ledger.add(&self.admission().measure_count(&kind), copies as u64);
        }
        for (quota, key, amount) in &self.unlisted {
            self.ledger.add(&self.unlisted_charge(quota, key, *amount), 1);
        }
        for (_, entry) in std::mem::take(&mut self.entries) {
            let charge = self.admission().measure(&entry.object);
            self.insert(entry.object, &charge, entry.copies);
        }
    }

    fn unlisted_charge(&self, quota: &str, key: &Resource, amount: Quantity) -> Charge {
        find_slot(&self.tables.charges.slots, quota, key)
            .map(|it| (it, amount))
            .into_iter()
            .collect()
    }

    pub(super) fn create_policy(&mut self, object: &Native) -> Result<(), Refusal> {
        if Policy::clone(&self.tables.policy).put(object.clone()).is_some() {
            return Err(Refusal::Exists { is_being_deleted: false });
        }
        self.put_policy(object.clone());
        Ok(())
    }

    pub fn put_policy(&mut self, object: Native) {
        self.edit_policy(|policy| _ = policy.put(object));
    }

    pub(super) fn remove_policy(&mut self, key: &Key) {
        let kinds = [
            (Kind::LIMIT_RANGE, PolicyKind::LimitRange),
            (Kind::QUOTA, PolicyKind::Quota),
            (Kind::BUDGET, PolicyKind::Budget),
        ];
        if let Some((_, kind)) = kinds.into_iter().find(|(kind, _)| *kind == key.kind) {
            self.edit_policy(|policy| policy.remove(kind, &key.name));
        }
    }

    fn edit_policy(&mut self, edit: impl FnOnce(&mut Policy)) {
        let mut policy = Policy::clone(&self.tables.policy);
        edit(&mut policy);
        self.set_tables(Arc::new(Tables::compile(Arc::new(policy))));
    }
}

fn find_slot(slots: &[Slot], quota: &str, key: &Resource) -> Option<usize> {
    slots.binary_search_by(|slot| (slot.quota.as_str(), &slot.key).cmp(&(quota, key))).ok()
}
