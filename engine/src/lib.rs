//! Kubernetes LimitRange, quota and disruption-budget decisions, offline and embeddable.
