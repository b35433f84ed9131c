//! Findings about one namespace. They name the policy by [`Site`], so they stay true while its text
//! moves, and get their spans only when they are shown.

mod amounts;
mod bounds;
mod fractional;
mod invalid;
mod quota;
mod refused;
mod rule;

use allot_lang::Diagnostic;
use allot_lang::diagnostic::Located;
use allot_lang::policy::Site;

pub use amounts::{readable_above, readable_below};
pub use fractional::{fractional_amount, fractional_bytes};
pub use invalid::{CLEAR_ROLLING_UPDATE, invalid_policy};
pub use refused::{Part, Refused, refusal};
pub use rule::{rule, rule_on};

use crate::object::{Field, Object};

pub type Finding = Diagnostic<Place>;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    /// `None` in an object that was read from no text.
    Manifest(Option<Located>),
    Policy(Site),
    /// Where the namespace itself is declared.
    Namespace,
}

impl From<Site> for Place {
    fn from(site: Site) -> Place {
        Place::Policy(site)
    }
}

impl Object {
    pub fn place(&self, field: &Field) -> Place {
        Place::Manifest(self.places.locate(field))
    }
}

/// `a`, `a and b`, `a, b and c`.
pub fn listed(items: impl IntoIterator<Item = impl ToString>) -> String {
    let mut items: Vec<String> = items.into_iter().map(|it| it.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) }
}

/// `1 pod`, `2 pods`.
pub fn counted<N: std::fmt::Display + PartialEq + From<u8>>(number: N, noun: &str) -> String {
    format!("{number} {noun}{}", if number == N::from(1) { "" } else { "s" })
}
