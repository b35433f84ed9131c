//! The update of a DaemonSet that does not surge.
//!
//! Its controller removes old pods only when every node has a pod. So they go in waves of
//! `maxUnavailable`, and the first wave that is not made up in full is the last.

use super::{Batch, Roll, Rolled};
use crate::ledger::{Charge, Ledger};

impl Roll<'_> {
    pub(super) fn play_in_waves(&self, ledger: &mut Ledger) -> Rolled {
        let (mut rolled, mut old_left) = (Rolled::default(), self.old_pods());
        let width = self.pace.unavailable;
        self.add_pods(ledger, old_left, &mut rolled);
        for batch in &self.old {
            let end = old_left - batch.pods;
            while old_left > end && rolled.first_full.is_none() {
                let step = match rolled.removed % width {
                    0 => width * self.fitting_waves(ledger, batch, (old_left - end) / width).max(1),
                    begun => width - begun,
                };
                let step = step.min(old_left - end);
                ledger.release(&batch.charge, step);
                (old_left, rolled.removed) = (old_left - step, rolled.removed + step);
                if old_left == 0 || rolled.removed % width == 0 {
                    self.add_pods(ledger, old_left, &mut rolled);
                }
            }
        }
        rolled
    }

    /// The most that is in use at the end of a wave, or with the empty nodes filled before the first.
    pub(super) fn needs_in_waves(&self, ledger: &Ledger) -> Charge {
        let (all, width) = (self.old_pods(), self.pace.unavailable);
        let stops = |old_left: u64, last: u64| {
            let first = (width - (all - old_left) % width) % width;
            [first, first + width, first + last.saturating_sub(first) / width * width]
        };
        self.most_used(ledger, stops, |old_left| self.allowed(old_left))
    }

    /// How many of the next waves are made up, if each takes only pods of this batch.
    fn fitting_waves(&self, ledger: &Ledger, batch: &Batch, most: u64) -> u64 {
        let fits = |waves: u64| {
            let (mut ledger, pods) = (ledger.clone(), waves * self.pace.unavailable);
            ledger.release(&batch.charge, pods);
            self.room(&ledger) >= pods
        };
        // Over a quota, later waves may fit though the first does not.
        if most == 0 || !fits(1) {
            return 0;
        }
        super::last_that_holds(1, most + 1, fits)
    }
}
