//! Holds allot against Kubernetes itself: the golden suite, and the means to record it again.

pub mod control_plane;
