//! What lies among a repository's manifests and is no whole object.

use allot_lang::{Code, Diagnostic, Span};

use super::node::Node;
use super::tree::Shape;
use crate::object::{Body, Controller, Kind, Object};

/// A document that was not read. Whether that is a fault depends on how its file was come by.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Skipped {
    pub reason: Reason,
    /// The error to show if the file was asked for by name. Its help says what to run instead.
    pub diagnostic: Diagnostic,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Reason {
    /// Some other program's YAML or JSON.
    NotKubernetes,
    /// A Helm or Go template that has not been rendered.
    Template,
    Kustomization,
    /// A part of an object, as a Kustomize patch is.
    Patch,
    /// An object with nearly all its parts. Only beside a Kustomization is it taken for a patch.
    Incomplete,
}

const RUN_KUSTOMIZE: &str = "check what Kustomize makes of it: kustomize build DIR | allot check -";

impl Skipped {
    fn new(reason: Reason, span: Span, message: &str, label: &str) -> Skipped {
        let diagnostic = Diagnostic::new(Code::UnreadableManifest, message).with_label(span, label);
        Skipped { reason, diagnostic }
    }

    fn with_help(self, help: &str) -> Skipped {
        Skipped { diagnostic: self.diagnostic.with_help(help), ..self }
    }

    pub(super) fn not_kubernetes(span: Span, lacks: &str) -> Skipped {
        let message = format!("this is not a Kubernetes object: it has no {lacks}");
        Skipped::new(Reason::NotKubernetes, span, &message, "the document starts here")
    }

    pub(super) fn template(span: Span) -> Skipped {
        Skipped::new(Reason::Template, span, "this is a template, not a manifest", "not rendered")
            .with_help("check what it renders to: helm template CHART | allot check -")
    }

    pub(super) fn kustomization(span: Span) -> Skipped {
        let message = "this is a Kustomization, not a manifest";
        Skipped::new(Reason::Kustomization, span, message, "read by Kustomize")
            .with_help(RUN_KUSTOMIZE)
    }

    pub(super) fn part(span: Span, object: &Object, gap: &Gap) -> Skipped {
        let message = format!("{} is not a whole object: {}", object.label(), gap.lacks);
        let (reason, help) = match gap.mending {
            Some(mending) => (Reason::Incomplete, format!("{mending}; or if it is a patch")),
            None => (Reason::Patch, "if it is a patch".to_owned()),
        };
        Skipped::new(reason, span, &message, "the server would refuse it as it stands")
            .with_help(&format!("{help}, {RUN_KUSTOMIZE}"))
    }
}

/// A Kustomization need not say that it is one.
pub(super) fn is_kustomization(root: Node<'_>) -> bool {
    let is_list = |key| root.find(key).shape() == Shape::List;
    let lists_paths =
        |key| is_list(key) && root.find(key).items().next().is_some_and(|it| it.as_str().is_some());
    match root.find("kind").as_str() {
        Some("Kustomization" | "Component") => {
            root.find("apiVersion").as_str().is_none_or(|it| it.starts_with("kustomize.config."))
        }
        Some(_) => false,
        None => {
            ["resources", "bases", "components"].into_iter().any(lists_paths)
                || ["patches", "patchesStrategicMerge", "patchesJson6902"].into_iter().any(is_list)
        }
    }
}

/// The files that a Kustomization applies as patches.
pub(super) fn patch_paths(root: Node<'_>) -> Vec<String> {
    let lists = ["patches", "patchesStrategicMerge", "patchesJson6902"].map(|key| root.find(key));
    let paths = lists
        .into_iter()
        .flat_map(Node::items)
        .filter_map(|it| it.as_str().or(it.find("path").as_str()));
    // A patch may also be written in place.
    paths.filter(|it| !it.contains('\n')).map(str::to_owned).collect()
}

/// A part of an object's identity that is still a template's action. Elsewhere `{{` is only text,
/// as in an alerting rule.
pub(super) fn unrendered_identity(root: Node<'_>) -> Option<Node<'_>> {
    let metadata = root.find("metadata");
    [root.find("apiVersion"), root.find("kind"), metadata.find("name"), metadata.find("namespace")]
        .into_iter()
        .find(|it| is_action(*it))
}

pub(super) fn is_action(value: Node<'_>) -> bool {
    value.literal().as_bytes().windows(2).any(|it| it == b"{{")
}

/// What keeps `object` from being whole.
pub(super) struct Gap {
    pub lacks: &'static str,
    /// What to add, if it has so much else that it was likely meant to be whole.
    mending: Option<&'static str>,
}

pub(super) fn gap(root: Node<'_>, object: &Object) -> Option<Gap> {
    let gap = |lacks, mending| Some(Gap { lacks, mending });
    let spec = root.find("spec");
    let pod_spec = match &object.body {
        _ if root.find("$patch").exists() => return gap("it has a `$patch` directive", None),
        Body::Autoscaler(it) if it.target_name.is_empty() => return gap("it has no target", None),
        Body::Pod(_) => spec,
        Body::Workload(_) if object.kind == Kind::CRON_JOB => {
            spec.find("jobTemplate").find("spec").find("template").find("spec")
        }
        Body::Workload(_) => spec.find("template").find("spec"),
        _ => return None,
    };
    let workload = object.as_workload();
    let is_labelled = workload.is_some_and(|it| !it.template.labels.is_empty());
    let has_selector = workload.is_some_and(|it| it.selector.is_some());
    let if_framed = |mending| (is_labelled && has_selector).then_some(mending);
    let containers = pod_spec.find("containers").items();
    if containers.len() == 0 {
        return gap("it has no containers", if_framed("give its pods `containers`"));
    }
    if containers
        .chain(pod_spec.find("initContainers").items())
        .any(|it| it.find("image").is_empty())
    {
        return gap("a container has no image", if_framed("give each container an `image`"));
    }
    match workload?.controller {
        Controller::Job(_) | Controller::CronJob { .. } => {
            let mending = "give its pods `restartPolicy: Never` or `OnFailure`";
            gap("its pods have no restartPolicy", Some(mending))
                .filter(|_| !pod_spec.find("restartPolicy").exists())
        }
        _ if has_selector => None,
        _ => gap("it has no selector", is_labelled.then_some("select its template's labels")),
    }
}
