//! Affinity, anti-affinity and spread: how many pods of some kind each zone or node has.
//!
//! Each distinct question has one counter, which moves by deltas as pods come and go.

use allot_lang::Labels;
use allot_lang::policy::{Operator, Requirement, Selector};
use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::SmallVec;
use smol_str::SmolStr;

use super::pools::Needs;
use super::{Host, NodeId, Obstacle, PodId, Tenant};
use crate::object::{AffinityTerm, Spread};
use crate::placement::matches;

#[derive(Default)]
pub(super) struct Topology {
    counters: IndexMap<Question, Counter, FxBuildHasher>,
    /// Counters by a tag that every pod they count has. `None` is for those that span namespaces.
    watching: FxHashMap<Option<Tag>, Vec<usize>>,
    tagged: FxHashMap<Tag, Vec<PodId>>,
    /// For each pod with anti-affinity, the counters of its terms.
    repels: FxHashMap<PodId, Vec<usize>>,
    fields: IndexMap<Field, Domains, FxBuildHasher>,
}

/// A namespace, and one label or none.
type Tag = (SmolStr, Option<(SmolStr, SmolStr)>);
/// By the value of a topology key. No entry is zero.
type Tally = FxHashMap<SmolStr, i64>;

#[derive(PartialEq, Eq, Hash)]
struct Question {
    /// A pod is counted if it matches all.
    matchers: Vec<Matcher>,
    key: SmolStr,
    /// Only the pods on the nodes of this field are counted.
    field: Option<usize>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Matcher {
    namespaces: Vec<SmolStr>,
    namespace_selector: Option<Selector>,
    selector: Option<Selector>,
}

#[derive(Default)]
struct Counter {
    matching: Tally,
    /// The pods that have this question as an anti-affinity term.
    repelling: Tally,
}

/// The nodes that a spread constraint spreads over.
#[derive(PartialEq, Eq, Hash)]
struct Field {
    needs: Needs,
    key: SmolStr,
    /// Those of all the pod's constraints. A node must have each.
    keys: Vec<SmolStr>,
    honors_selector: bool,
    honors_taints: bool,
}

struct Domains {
    is_member: Vec<bool>,
    drops_cordoned: bool,
    nodes: Tally,
}

/// One pod's terms, by counter.
#[derive(Default)]
pub(super) struct Constraints {
    /// Each with the most pods that a domain may have already.
    spreads: Vec<(usize, i64)>,
    affinity: Vec<usize>,
    /// The first of a group of pods that need one another may go to any domain.
    is_first_of_its_kind: bool,
    anti_affinity: Vec<usize>,
    repelled_by: SmallVec<[usize; 4]>,
}

impl Topology {
    /// Takes note of a new pod.
    pub fn index(&mut self, pod: PodId, tenants: &[Tenant], hosts: &[Host]) {
        let tenant = &tenants[pod];
        tags(tenant).for_each(|tag| self.tagged.entry(tag).or_default().push(pod));
        for term in &tenant.placement().anti_affinity {
            let matchers = vec![Matcher::of_term(term, tenant)];
            let question = Question { matchers, key: term.topology_key.clone(), field: None };
            let counter = self.counter(question, tenants, hosts);
            self.repels.entry(pod).or_default().push(counter);
        }
    }

    /// Counts a pod onto a node, or off it.
    pub fn count(&mut self, pod: PodId, tenant: &Tenant, node: NodeId, host: &Host, delta: i64) {
        for index in self.counting(tenant) {
            let Some((question, counter)) = self.counters.get_index_mut(index) else { continue };
            if question.field.is_none_or(|field| self.fields[field].include(node, host)) {
                add(&mut counter.matching, host.label(&question.key), delta);
            }
        }
        for &index in self.repels.get(&pod).into_iter().flatten() {
            let Some((question, counter)) = self.counters.get_index_mut(index) else { continue };
            add(&mut counter.repelling, host.label(&question.key), delta);
        }
    }

    /// Counts a node and its pods in, or out.
    pub fn count_node(&mut self, node: NodeId, host: &Host, tenants: &[Tenant], delta: i64) {
        for (field, domains) in &mut self.fields {
            if domains.include(node, host) {
                add(&mut domains.nodes, host.label(&field.key), delta);
            }
        }
        host.pods.iter().for_each(|&pod| self.count(pod, &tenants[pod], node, host, delta));
    }

    pub fn constraints(&mut self, pod: PodId, tenants: &[Tenant], hosts: &[Host]) -> Constraints {
        let tenant = &tenants[pod];
        let placement = tenant.placement();
        let matchers: Vec<_> =
            placement.affinity.iter().map(|it| Matcher::of_term(it, tenant)).collect();
        let affinity: Vec<usize> = (placement.affinity.iter())
            .map(|term| Question {
                matchers: matchers.clone(),
                key: term.topology_key.clone(),
                field: None,
            })
            .map(|question| self.counter(question, tenants, hosts))
            .collect();
        let mut repelled_by = self.counting(tenant);
        repelled_by.retain(|it| !self.counters[*it].repelling.is_empty());
        Constraints {
            spreads: placement
                .spreads
                .iter()
                .map(|it| self.spread(it, tenant, tenants, hosts))
                .collect(),
            is_first_of_its_kind: affinity.iter().all(|it| self.counters[*it].matching.is_empty())
                && matchers.iter().all(|it| it.matches(tenant)),
            affinity,
            anti_affinity: self.repels.get(&pod).cloned().unwrap_or_default(),
            repelled_by,
        }
    }

    pub fn obstacle(&self, constraints: &Constraints, host: &Host) -> Option<Obstacle> {
        // The counter's key, and what it has for the node's domain if the node is in one.
        let read = |index: usize, tally: fn(&Counter) -> &Tally| {
            let (question, counter) = self.counters.get_index(index)?;
            let count =
                host.label(&question.key).map(|it| tally(counter).get(it).copied().unwrap_or(0));
            Some((&question.key, count))
        };
        let matching = |index: &usize| read(*index, |it| &it.matching);
        for (index, most) in &constraints.spreads {
            match matching(index)? {
                (key, None) => return Some(Obstacle::NoTopologyLabel(key.clone())),
                (key, Some(count)) if count > *most => return Some(Obstacle::Spread(key.clone())),
                _ => {}
            }
        }
        for (key, count) in constraints.affinity.iter().filter_map(matching) {
            if count.is_none_or(|count| count == 0 && !constraints.is_first_of_its_kind) {
                return Some(Obstacle::Affinity(key.clone()));
            }
        }
        let is_met = |(_, count): &(&SmolStr, Option<i64>)| count.is_some_and(|it| it > 0);
        if let Some((key, _)) = constraints.anti_affinity.iter().filter_map(matching).find(is_met) {
            return Some(Obstacle::AntiAffinity(key.clone()));
        }
        let mut repelling =
            constraints.repelled_by.iter().filter_map(|it| read(*it, |it| &it.repelling));
        repelling.find(is_met).map(|(key, _)| Obstacle::Repelled(key.clone()))
    }

    fn spread(
        &mut self,
        spread: &Spread,
        tenant: &Tenant,
        tenants: &[Tenant],
        hosts: &[Host],
    ) -> (usize, i64) {
        let placement = tenant.placement();
        let entry = self.fields.entry(Field {
            needs: Needs::of(placement),
            key: spread.topology_key.clone(),
            keys: placement.spreads.iter().map(|it| it.topology_key.clone()).collect(),
            honors_selector: !spread.ignores_node_affinity,
            honors_taints: spread.honors_taints,
        });
        let field = entry.index();
        let domains = entry.or_insert_with_key(|field| Domains::of(field, hosts)).nodes.len();

        let labels = &tenant.object.meta.labels;
        let selector = narrowed(&spread.selector, labels, &spread.match_label_keys, &[]);
        let counts_itself = selector.as_ref().is_some_and(|it| matches(it, labels));
        let matcher = Matcher {
            namespaces: vec![tenant.namespace.name.clone()],
            namespace_selector: None,
            // Here the scheduler counts no pod for an empty selector.
            selector: selector.filter(|it| *it != Selector::default()),
        };
        let question = Question {
            matchers: vec![matcher],
            key: spread.topology_key.clone(),
            field: Some(field),
        };
        let counter = self.counter(question, tenants, hosts);

        let tally = &self.counters[counter].matching;
        let has_too_few = spread.min_domains.is_some_and(|least| i64::from(least) > domains as i64);
        let has_empty = tally.len() < domains || has_too_few;
        let least = if has_empty { 0 } else { tally.values().copied().min().unwrap_or(0) };
        (counter, least + i64::from(spread.max_skew) - i64::from(counts_itself))
    }

    /// A question that is new is answered once from the pods that exist.
    fn counter(&mut self, question: Question, tenants: &[Tenant], hosts: &[Host]) -> usize {
        if let Some(index) = self.counters.get_index_of(&question) {
            return index;
        }
        let tag = question.matchers.first().and_then(Matcher::tag);
        let candidates: Vec<PodId> = match &tag {
            Some(tag) => self.tagged.get(tag).cloned().unwrap_or_default(),
            None => (0..tenants.len()).collect(),
        };
        let mut counter = Counter::default();
        for tenant in candidates.into_iter().map(|pod| &tenants[pod]) {
            if let Some(node) = tenant.node
                && question.matches(tenant)
                && question.field.is_none_or(|field| self.fields[field].include(node, &hosts[node]))
            {
                add(&mut counter.matching, hosts[node].label(&question.key), 1);
            }
        }
        let (index, _) = self.counters.insert_full(question, counter);
        self.watching.entry(tag).or_default().push(index);
        index
    }

    /// The counters whose matchers the pod meets.
    fn counting(&self, tenant: &Tenant) -> SmallVec<[usize; 4]> {
        if self.counters.is_empty() {
            return SmallVec::new();
        }
        let watching =
            tags(tenant).map(Some).chain([None]).filter_map(|tag| self.watching.get(&tag));
        let matches =
            |index: &usize| self.counters.get_index(*index).is_some_and(|it| it.0.matches(tenant));
        watching.flatten().copied().filter(matches).collect()
    }
}

fn tags(tenant: &Tenant) -> impl Iterator<Item = Tag> {
    let labels =
        tenant.object.meta.labels.iter().map(|(key, value)| Some((key.clone(), value.clone())));
    labels.chain([None]).map(|label| (tenant.namespace.name.clone(), label))
}

fn add(tally: &mut Tally, domain: Option<&SmolStr>, delta: i64) {
    let Some(domain) = domain else { return };
    let count = tally.entry(domain.clone()).or_default();
    *count += delta;
    if *count == 0 {
        tally.remove(domain);
    }
}

impl Question {
    fn matches(&self, tenant: &Tenant) -> bool {
        self.matchers.iter().all(|it| it.matches(tenant))
    }
}

impl Matcher {
    fn of_term(term: &AffinityTerm, holder: &Tenant) -> Matcher {
        let names_none = term.namespaces.is_empty() && term.namespace_selector.is_none();
        let labels = &holder.object.meta.labels;
        Matcher {
            namespaces: if names_none {
                vec![holder.namespace.name.clone()]
            } else {
                term.namespaces.clone()
            },
            namespace_selector: term.namespace_selector.clone(),
            selector: narrowed(
                &term.selector,
                labels,
                &term.match_label_keys,
                &term.mismatch_label_keys,
            ),
        }
    }

    fn matches(&self, tenant: &Tenant) -> bool {
        let holds = |selector: &Option<Selector>, labels| {
            selector.as_ref().is_some_and(|it| matches(it, labels))
        };
        let home = &tenant.namespace;
        (self.namespaces.contains(&home.name) || holds(&self.namespace_selector, &home.labels))
            && holds(&self.selector, &tenant.object.meta.labels)
    }

    fn tag(&self) -> Option<Tag> {
        let ([namespace], None) = (self.namespaces.as_slice(), &self.namespace_selector) else {
            return None;
        };
        let label = self.selector.as_ref().and_then(|selector| {
            let is_one_value =
                |it: &&Requirement| it.operator == Operator::In && it.values.len() == 1;
            let listed =
                selector.expressions.iter().filter(is_one_value).map(|it| (&it.key, &it.values[0]));
            selector.match_labels.iter().chain(listed).next()
        });
        Some((namespace.clone(), label.map(|(key, value)| (key.clone(), value.clone()))))
    }
}

/// The selector with `matchLabelKeys` and `mismatchLabelKeys` filled in from the pod's own labels.
fn narrowed(
    selector: &Option<Selector>,
    own: &Labels,
    same: &[SmolStr],
    other: &[SmolStr],
) -> Option<Selector> {
    let mut selector = selector.clone()?;
    for (keys, operator) in [(same, Operator::In), (other, Operator::NotIn)] {
        selector.expressions.extend(keys.iter().filter_map(|key| {
            let values = vec![own.get(key)?.clone()];
            Some(Requirement { key: key.clone(), operator: operator.clone(), values })
        }));
    }
    Some(selector)
}

impl Domains {
    fn of(field: &Field, hosts: &[Host]) -> Domains {
        let is_member = |host: &Host| {
            field.keys.iter().all(|key| host.label(key).is_some())
                && (!field.honors_selector || field.needs.selects(host))
                && (!field.honors_taints || field.needs.untolerated(host).is_none())
        };
        let mut domains = Domains {
            is_member: hosts.iter().map(is_member).collect(),
            drops_cordoned: field.honors_taints && !field.needs.tolerates_cordon(),
            nodes: Tally::default(),
        };
        for (node, host) in hosts.iter().enumerate() {
            if domains.include(node, host) {
                add(&mut domains.nodes, host.label(&field.key), 1);
            }
        }
        domains
    }

    fn include(&self, node: NodeId, host: &Host) -> bool {
        self.is_member[node] && !(self.drops_cordoned && host.is_cordoned)
    }
}
