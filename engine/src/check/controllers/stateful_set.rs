//! The StatefulSet controller. It makes the missing pods, then deletes the surplus, then updates
//! from the highest ordinal down, and the first refusal stops all that would follow.

use std::ops::Range;

use smol_str::{SmolStr, format_smolstr};

use super::{Play, history_limit};
use crate::check::pods::Request;
use crate::check::rolling::{self, Pace};
use crate::check::running::{Health, Obstacle};
use crate::object::{ClaimTemplate, Controller, Field, Kind, Object, Strategy, Workload};

/// A Parallel StatefulSet tries its ordinals in batches that double up to this size.
const MAX_BATCH: u64 = 500;

/// What one round of the controller works from.
struct Set {
    ordinals: Range<u64>,
    /// The first ordinal that gets the latest template.
    partition: u64,
    is_parallel: bool,
    /// For each claim template, the prefix of its claims' names.
    claims: Vec<(SmolStr, Request)>,
}

/// The pods of one group, and where the group is.
struct Run {
    ordinals: Range<u64>,
    revision: usize,
    group: usize,
}

pub(in crate::check) fn claim_prefix(set: &Object, template: &ClaimTemplate) -> SmolStr {
    format_smolstr!("{}-{}", template.name, set.meta.name)
}

impl Play<'_> {
    pub(super) fn stateful_set(&mut self, workload: &Workload, replicas: u64) {
        let Controller::StatefulSet {
            strategy,
            is_parallel,
            claims,
            deletes_claims_when_scaled,
            ..
        } = &workload.controller
        else {
            return;
        };
        if !self.open_revision(Some(Kind::CONTROLLER_REVISION)) {
            return;
        }
        let first = workload.first_ordinal();
        let partition = match strategy {
            Strategy::Rolling { partition, .. } => {
                Some(first + u64::try_from(*partition).unwrap_or(0))
            }
            _ => None,
        };
        let request = |(template, at)| {
            let request = Request::claim(self.namespace, template, Field::ClaimTemplate(at));
            (claim_prefix(&self.running.object, template), request)
        };
        let mut set = Set {
            ordinals: first..first + replicas,
            partition: partition.unwrap_or(first),
            is_parallel: *is_parallel,
            claims: claims.iter().zip(0..).map(request).collect(),
        };
        self.running.stable = self.running.stable.or(Some(self.running.fingerprint()));

        if self.fill_gaps(&mut set) {
            self.delete_condemned(&set, *deletes_claims_when_scaled);
            if partition.is_some() {
                self.update_pods(&mut set);
            }
        }
        self.tidy();
        if self.running.is_complete() {
            self.running.stable = Some(self.running.fingerprint());
        }
        self.prune_history(history_limit(workload));
    }

    /// In the order of their ordinals.
    fn runs(&self) -> Vec<Run> {
        let mut runs = Vec::new();
        for (revision, groups) in self.running.revisions.iter().map(|it| &it.groups).enumerate() {
            runs.extend(groups.iter().enumerate().filter(|it| it.1.pods > 0).map(|(group, it)| {
                Run { ordinals: it.ordinal..it.ordinal + it.pods, revision, group }
            }));
        }
        runs.sort_by_key(|it| it.ordinals.start);
        runs
    }

    /// Returns whether every pod is there, so that the controller goes on.
    fn fill_gaps(&mut self, set: &mut Set) -> bool {
        let (latest, ordinals) = (self.running.revisions.len() - 1, set.ordinals.clone());
        let mut next = ordinals.start;
        for run in self.runs() {
            if !self.fill(set, next..run.ordinals.start.min(ordinals.end)) {
                return false;
            }
            next = next.max(run.ordinals.end);
            let group = &self.running.revisions[run.revision].groups[run.group];
            let is_in_the_way = run.revision != latest && ordinals.contains(&group.ordinal);
            if group.health == Health::Unready && is_in_the_way && !set.is_parallel {
                self.running.waits_for = Some(group.key.name.clone());
                return false;
            }
        }
        self.fill(set, next..ordinals.end)
    }

    /// Below the partition, a pod is made from the template that was last rolled out in full.
    fn fill(&mut self, set: &mut Set, gap: Range<u64>) -> bool {
        let revisions = &self.running.revisions;
        let latest = revisions.len() - 1;
        let stable = revisions.iter().position(|it| Some(it.fingerprint) == self.running.stable);
        self.make_pods(set, stable.unwrap_or(latest), gap.start..gap.end.min(set.partition))
            && self.make_pods(set, latest, gap.start.max(set.partition)..gap.end)
    }

    /// Makes pods in order, each after its claims. Returns whether all were made.
    fn make_pods(&mut self, set: &mut Set, revision: usize, ordinals: Range<u64>) -> bool {
        let blueprint = (!ordinals.is_empty()).then(|| self.blueprint(revision)).flatten();
        let Some(mut blueprint) = blueprint else { return true };
        let mut next = ordinals.start;
        while next < ordinals.end {
            // Up to `end`, each ordinal lacks the same claims.
            let (mut end, mut each) = (ordinals.end, blueprint.charge.clone());
            for (prefix, request) in &set.claims {
                let (exists, until) = self.books.claims.extent(prefix, next);
                end = end.min(until);
                if !exists {
                    let both = each.as_ref().zip(request.charge().ok());
                    each = both.map(|(others, claim)| rolling::total([others, claim]));
                }
            }
            let (ledger, tables) = (self.namespace.ledger(), self.namespace.tables());
            let fitting = each.map_or(0, |it| ledger.room_for(tables, &it)).min(end - next);
            self.make_claims(set, next..next + fitting);
            self.add_pods(revision, &mut blueprint, fitting, Health::Ready, next);
            next += fitting;
            if next == end {
                continue;
            }

            // The claims of the refused pod stay, and so do those of the others in its batch.
            self.running.obstacle = self.make_claims(set, next..next + 1);
            if self.running.obstacle.is_none() {
                let obstacle = blueprint.obstacle(self.namespace, self.namespace.ledger());
                let stalled = if set.is_parallel { end - next } else { 1 };
                self.add_pods(revision, &mut blueprint, stalled, Health::Stalled, next);
                self.blame(obstacle);
            }
            if set.is_parallel {
                let batch_end = set.ordinals.start + batch_end(next - set.ordinals.start);
                self.make_claims(set, next + 1..batch_end.min(set.ordinals.end));
            }
            return false;
        }
        true
    }

    /// Makes the claims that these ordinals lack. Returns what refused the first that was not made.
    fn make_claims(&mut self, set: &mut Set, ordinals: Range<u64>) -> Option<Box<Obstacle>> {
        let mut first_obstacle = None;
        for (prefix, request) in &mut set.claims {
            for gap in self.books.claims.gaps(prefix, ordinals.clone()) {
                let wanted = gap.end - gap.start;
                let created = self.books.create(self.namespace, request, wanted, true);
                let made = created.as_ref().map_or(0, |it| it.1);
                if let Some((key, _)) = created {
                    self.books.claims.insert(prefix, gap.start..gap.start + made, key);
                }
                if made < wanted && first_obstacle.is_none() {
                    first_obstacle = request.obstacle(self.namespace, self.namespace.ledger());
                    if let Some(obstacle) = &mut first_obstacle {
                        let lacking = self.books.claims.gaps(prefix, set.ordinals.clone());
                        obstacle.wanted = set.ordinals.end - set.ordinals.start;
                        obstacle.fitting = obstacle.wanted
                            - lacking.iter().map(|it| it.end - it.start).sum::<u64>();
                    }
                }
            }
        }
        first_obstacle
    }

    fn delete_condemned(&mut self, set: &Set, with_claims: bool) {
        for Run { ordinals: Range { start, end }, revision, group } in self.runs() {
            let below = start..set.ordinals.start.clamp(start, end);
            let above = set.ordinals.end.clamp(below.end, end)..end;
            self.running.revisions[revision].groups[group].ordinal = below.end;
            for gone in [below, above].into_iter().filter(|it| !it.is_empty()) {
                self.delete_pods(revision, group, gone.end - gone.start);
                for (prefix, _) in set.claims.iter().filter(|_| with_claims) {
                    for (key, copies) in self.books.claims.take(prefix, gone.clone()) {
                        self.books.delete(self.namespace, &key, copies);
                    }
                }
            }
        }
    }

    fn update_pods(&mut self, set: &mut Set) {
        let latest = self.running.revisions.len() - 1;
        for Run { ordinals, revision, group } in self.runs().into_iter().rev() {
            let kept = set.partition.clamp(ordinals.start, ordinals.end) - ordinals.start;
            if revision == latest || ordinals.start + kept == ordinals.end {
                continue;
            }
            // The pods below the partition stand aside while the others roll.
            let pods = |play: &mut Self, change: &dyn Fn(u64) -> u64| {
                let group = &mut play.running.revisions[revision].groups[group];
                group.pods = change(group.pods);
                group.pods
            };
            let rolling = pods(self, &|all| all - kept);
            // With no surge, there may be as many new pods as old ones were removed.
            let removed = self.replace(&[(revision, Some(group))], 0, rolling, Pace::ONE_BY_ONE);
            pods(self, &|left| left + kept);

            // The last to be removed is the one that may not come back.
            let last = ordinals.end - removed;
            if !(self.make_pods(set, latest, last + 1..ordinals.end)
                && self.make_pods(set, latest, last..last + 1))
            {
                return;
            }
        }
    }
}

/// The end of the batch that the replica at `index` is tried in.
fn batch_end(index: u64) -> u64 {
    let (mut end, mut size) = (1, 1);
    while end <= index && size < MAX_BATCH {
        size = (size * 2).min(MAX_BATCH);
        end += size;
    }
    end + (index + 1).saturating_sub(end).div_ceil(MAX_BATCH) * MAX_BATCH
}
