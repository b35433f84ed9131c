//! What belongs to one version of Kubernetes: its kinds and its rules for names.

pub mod kinds;

/// The version whose answers allot gives, with its default feature gates.
pub const VERSION: &str = "1.34";
