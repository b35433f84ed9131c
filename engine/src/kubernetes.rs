//! What belongs to one version of Kubernetes: its kinds, its rules for names, and the words of its
//! refusals. The words of its validation errors stand beside their checks, in
//! [`validation`](crate::validation).
//!
//! The feature gates that bear on an answer are taken at their defaults for this version, which is
//! on for `PodLevelResources`, `InPlacePodVerticalScaling`, `SidecarContainers`,
//! `VolumeAttributesClass`, `RecoverVolumeExpansionFailure` and `DynamicResourceAllocation`.

pub mod kinds;
pub mod messages;
pub mod names;

/// The version whose answers allot gives.
pub const VERSION: &str = "1.34";
