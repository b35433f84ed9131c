//! Keys about resources that are misspelt or indented to the wrong place. The server drops them,
//! and the pod then runs on defaults that nobody chose.

use allot_lang::diagnostic::near_spelling;

use super::fault::Problem;
use super::node::Node;

/// Faults the keys of `block` that belong in or under a container's `resources`. `own` is the key
/// of that family, if any, that `block` does take.
pub(super) fn check(block: Node<'_>, own: &'static [&'static str]) {
    for (key, value) in block.entries() {
        if is_about_resources(key) && !own.contains(&key) {
            value.fault(Problem::UnknownKey(own));
        }
    }
}

fn is_about_resources(key: &str) -> bool {
    match key {
        "resources" | "requests" | "request" | "limits" | "limit" | "cpu" | "memory" => true,
        "ephemeral-storage" => true,
        // No real field this long starts so, which keeps the search for spellings off the usual path.
        _ if (7..=10).contains(&key.len()) && key.starts_with(['r', 'R']) && key != "replicas" => {
            near_spelling(key, ["resources"]).is_some()
        }
        _ => false,
    }
}

/// Where the last of `keys` was meant to stand.
pub(super) fn proper_place(keys: &[&str]) -> Option<&'static str> {
    Some(match keys {
        ["spec", "limits", "cpu" | "memory" | "storage" | "ephemeral-storage"] => {
            "under `min`, `max`, `default` or `defaultRequest`"
        }
        ["spec", key] if key.starts_with("requests.") || key.starts_with("limits.") => {
            "under `hard`"
        }
        [.., "resources", key] if key.contains('/') || key.starts_with("hugepages-") => {
            "under `requests` or `limits`"
        }
        [.., "resources", "cpu" | "memory" | "ephemeral-storage" | "storage"] => {
            "under `requests` or `limits`"
        }
        [.., "resources"] => "in a container, beside its `image`",
        [.., "containers" | "initContainers", "requests" | "limits"] => "under `resources`",
        [.., "containers" | "initContainers", "cpu" | "memory" | "ephemeral-storage"] => {
            "under `resources`, in `requests` or `limits`"
        }
        _ => return None,
    })
}
