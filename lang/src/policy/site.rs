//! The way back from a part of a policy to the text that set it.

use std::collections::BTreeMap;
use std::sync::Arc;

use smol_str::SmolStr;

use super::{LimitField, LimitType};
use crate::diagnostic::{Label, Located};
use crate::{Code, Resource};

/// A part of a namespace's policy, named without a position.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Site {
    pub kind: PolicyKind,
    pub name: SmolStr,
    pub leaf: Leaf,
}

impl Site {
    pub fn new(kind: PolicyKind, name: &SmolStr, leaf: Leaf) -> Site {
        Site { kind, name: name.clone(), leaf }
    }

    /// This site, then each part that holds it.
    pub fn outwards(&self) -> impl Iterator<Item = Site> {
        std::iter::successors(Some(self.leaf.clone()), Leaf::parent)
            .map(|leaf| Site::new(self.kind, &self.name, leaf))
    }

    /// `Kind/name`
    pub fn object(&self) -> SmolStr {
        smol_str::format_smolstr!("{}/{}", self.kind.as_str(), self.name)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum PolicyKind {
    LimitRange,
    Quota,
    Budget,
    Rule,
    Sidecar,
    Workload,
}

impl PolicyKind {
    /// The word in `.allot`.
    pub fn keyword(self) -> &'static str {
        match self {
            PolicyKind::LimitRange => "limits",
            PolicyKind::Quota => "quota",
            PolicyKind::Budget => "budget",
            PolicyKind::Rule | PolicyKind::Sidecar | PolicyKind::Workload => self.as_str(),
        }
    }

    pub fn as_str(self) -> &'static str {
        match self {
            PolicyKind::LimitRange => "LimitRange",
            PolicyKind::Quota => "ResourceQuota",
            PolicyKind::Budget => "PodDisruptionBudget",
            PolicyKind::Rule => "rule",
            PolicyKind::Sidecar => "sidecar",
            PolicyKind::Workload => "workload",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Leaf {
    /// The object's name.
    Name,
    /// An item of a LimitRange.
    Item(LimitType),
    Limit(LimitType, LimitField, Resource),
    Hard(Resource),
    Scopes,
    /// A `when`, a `selector` or a `scopeSelector`.
    Condition,
    MinAvailable,
    MaxUnavailable,
    UnhealthyEviction,
}

impl Leaf {
    fn parent(&self) -> Option<Leaf> {
        match self {
            Leaf::Name => None,
            Leaf::Limit(limit_type, ..) => Some(Leaf::Item(limit_type.clone())),
            _ => Some(Leaf::Name),
        }
    }
}

/// Where a part of a policy was written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Origin {
    /// `At` only if replacing this text changes this one value, in this one namespace.
    pub place: Located,
    /// The `apply`s that brought it into the namespace, innermost first.
    pub via: Vec<Label>,
    /// The warnings that are silenced here.
    pub silenced: Vec<Code>,
}

impl From<Located> for Origin {
    fn from(place: Located) -> Origin {
        Origin { place, via: Vec::new(), silenced: Vec::new() }
    }
}

/// The origins of one namespace's policy, object by object, so that an overlay copies none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Origins(BTreeMap<(PolicyKind, SmolStr), Arc<Leaves>>);

/// Sorted by leaf.
type Leaves = Vec<(Site, Origin)>;

impl Origins {
    pub fn set(&mut self, site: Site, origin: impl Into<Origin>) {
        let leaves = Arc::make_mut(self.0.entry((site.kind, site.name.clone())).or_default());
        match leaves.binary_search_by(|(other, _)| other.leaf.cmp(&site.leaf)) {
            Ok(at) => leaves[at].1 = origin.into(),
            Err(at) => leaves.insert(at, (site, origin.into())),
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (&Site, &Origin)> {
        self.0.values().flat_map(|leaves| leaves.iter()).map(|(site, origin)| (site, origin))
    }

    fn get(&self, site: &Site) -> Option<&Origin> {
        let leaves = self.0.get(&(site.kind, site.name.clone()))?;
        leaves
            .binary_search_by(|(other, _)| other.leaf.cmp(&site.leaf))
            .ok()
            .map(|at| &leaves[at].1)
    }

    /// The origin of `site`, or of the nearest part that holds it.
    pub fn nearest(&self, site: &Site) -> Option<&Origin> {
        site.outwards().find_map(|site| self.get(&site))
    }

    pub fn locate(&self, site: &Site) -> Option<Located> {
        match self.get(site) {
            Some(origin) => Some(origin.place),
            None => self.nearest(site).map(|origin| Located::Near(origin.place.span())),
        }
    }

    /// Whether `code` is silenced at `site` or at a part that holds it.
    pub fn silences(&self, site: &Site, code: Code) -> bool {
        site.outwards().filter_map(|it| self.get(&it)).any(|it| it.silenced.contains(&code))
    }

    /// Lays `other` over these, as [`Policy::overlay`](super::Policy::overlay) does: whole objects
    /// are replaced.
    pub fn overlay(&mut self, other: &Origins) {
        self.0.extend(other.0.iter().map(|(object, leaves)| (object.clone(), leaves.clone())));
    }

    /// Forgets an object and all its parts.
    pub fn remove(&mut self, kind: PolicyKind, name: &SmolStr) {
        self.0.remove(&(kind, name.clone()));
    }
}
