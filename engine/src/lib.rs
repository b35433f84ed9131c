//! Kubernetes LimitRange, quota and disruption-budget decisions, offline and embeddable.

// What follows serves allot's own programs, and any release may change it.
#[doc(hidden)]
pub mod admission;
#[doc(hidden)]
pub mod analysis;
#[doc(hidden)]
pub mod budget;
#[doc(hidden)]
pub mod check;
#[doc(hidden)]
pub mod emit;
#[doc(hidden)]
pub mod facts;
#[doc(hidden)]
pub mod findings;
#[doc(hidden)]
pub mod import;
#[doc(hidden)]
pub mod kubernetes;
#[doc(hidden)]
pub mod ledger;
#[doc(hidden)]
pub mod lines;
#[doc(hidden)]
pub mod manifest;
#[doc(hidden)]
pub mod namespace;
#[doc(hidden)]
pub mod object;
#[doc(hidden)]
pub mod placement;
#[doc(hidden)]
pub mod replay;
#[doc(hidden)]
pub mod rules;
#[doc(hidden)]
pub mod sheets;
#[doc(hidden)]
pub mod sizing;
#[doc(hidden)]
pub mod table;
#[doc(hidden)]
pub mod tables;
#[doc(hidden)]
pub mod testing;
#[doc(hidden)]
pub mod validation;
#[doc(hidden)]
pub mod workspace;
