//! Findings about one namespace. They name the policy by [`Site`], so they stay true while its text
//! moves, and get their spans only when they are shown.

use allot_lang::Diagnostic;
use allot_lang::diagnostic::Located;
use allot_lang::policy::Site;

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
