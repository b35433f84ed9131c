//! Kubernetes LimitRange, quota and disruption-budget decisions, offline and embeddable.

// What follows serves allot's own programs, and any release may change it.
#[doc(hidden)]
pub mod emit;
#[doc(hidden)]
pub mod kubernetes;
#[doc(hidden)]
pub mod manifest;
#[doc(hidden)]
pub mod object;
#[doc(hidden)]
pub mod sizing;
