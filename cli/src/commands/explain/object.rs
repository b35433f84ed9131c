//! `allot explain KIND/NAME`

mod text;

use allot_engine::explain::{self, Explanation, Origin};
use allot_engine::{check, workspace};
use allot_lang::diagnostic::near_spelling;
use allot_lang::policy::Leaf;
use allot_project::Project;
use serde_json::{Value, json};

use crate::args::{Format, Inputs};
use crate::error::{Answer, Error, Result};
use crate::locate;
use crate::output::{self, Text};

/// An object of that name, of which each namespace may have one.
struct Found<'a> {
    project: &'a Project,
    namespace: &'a str,
    label: String,
    explanation: Explanation,
}

pub fn run(kind: &str, name: &str, inputs: &Inputs, format: Format) -> Result<Answer> {
    let project = &inputs.open()?;
    let (db, workspace) = (&project.db, project.workspace);
    workspace::read_all(db, workspace);
    let (mut found, mut others) = (Vec::new(), Vec::new());
    for namespace in workspace::namespaces(db, workspace)
        .iter()
        .filter(|it| inputs.surroundings.settings.shows(it))
    {
        let input = workspace::input(db, workspace, namespace.clone());
        let objects = || input.existing.iter().chain(&input.applied);
        match objects().rfind(|it| it.meta.name == name && it.kind.goes_by(kind)) {
            Some(object) => {
                let explanation = explain::explain(&check::settle(&input), object);
                found.push(Found { project, namespace, label: object.label().into(), explanation });
            }
            None => others.extend(objects().cloned()),
        }
    }
    if found.is_empty() {
        let of_kind = others.iter().filter(|it| it.kind.goes_by(kind));
        let near = near_spelling(name, of_kind.clone().map(|it| &it.meta.name))
            .map_or(name, |it| it.as_str());
        let near = of_kind.chain(&others).find(|it| it.meta.name == near);
        let error = Error::new(format!("there is no {kind}/{name} in the input"));
        return Err(match near {
            Some(near) => error.with_help(format!("did you mean `{}`?", near.label())),
            None => error,
        });
    }
    match format {
        Format::Json => {
            output::json(&json!({"objects": found.iter().map(Found::json).collect::<Value>()}))?
        }
        Format::Text => {
            let mut all = Text::new();
            for one in &found {
                if !all.is_empty() {
                    all.end_line();
                }
                all.append(&text::explanation(one));
            }
            output::print(&all)?;
        }
    }
    Ok(Answer::Yes)
}

impl Found<'_> {
    /// Its name in JSON, its words, and its place.
    fn origin(&self, origin: &Origin) -> (&'static str, String, Option<String>) {
        let place = |at: &Option<_>| locate::place(self.project, (*at)?);
        let site = |site| locate::site(self.project, self.namespace, site);
        match origin {
            Origin::Stated(at) => ("stated", "stated".to_owned(), place(at)),
            Origin::OwnLimit(at) => ("limit", "its own limit".to_owned(), place(at)),
            Origin::Default(at) => {
                let entry =
                    if let Leaf::Limit(_, field, _) = &at.leaf { field.words() } else { "default" };
                ("default", format!("the {entry} of {}", at.object()), site(at))
            }
            Origin::PastDefault => {
                ("default", "a LimitRange, when the pod was created".to_owned(), None)
            }
            Origin::Assumed(at) => ("assumed", "an assumed sidecar".to_owned(), site(at)),
        }
    }

    /// Its keys are kept for good.
    fn json(&self) -> Value {
        let Explanation { pod, pods, charges, refusal } = &self.explanation;
        let amount = |it: &explain::Amount| {
            let (from, _, at) = self.origin(&it.origin);
            json!({"side": it.side.as_str(), "resource": it.resource.as_str(), "amount": it.amount.to_string(), "from": from, "at": at})
        };
        let container = |it: &explain::ContainerSummary| {
            json!({
                "name": *it.name,
                "role": it.role.as_str(),
                "amounts": it.amounts.iter().map(amount).collect::<Value>(),
                "cpu_quota_microseconds": it.cpu_quota_micros.and_then(|it| u64::try_from(it).ok()),
                "killed_at": it.memory_limit.map(|it| it.to_string()),
            })
        };
        let total = |it: &explain::Total| {
            let [request, limit] = [it.request, it.limit].map(|it| it.map(|it| it.to_string()));
            json!({"resource": it.resource.as_str(), "request": request, "limit": limit, "remarks": it.remarks})
        };
        let charge = |it: &explain::Charged| {
            let [each, used, hard] = [it.each, it.used, it.slot.hard].map(|it| it.to_string());
            json!({"quota": *it.slot.quota, "key": it.slot.key.as_str(), "each": each, "used": used, "hard": hard})
        };
        let pod = pod.as_ref().map(|it| {
            json!({
                "containers": it.containers.iter().map(container).collect::<Value>(),
                "totals": it.totals.iter().map(total).collect::<Value>(),
                "qos": it.qos.as_str(),
                "priority_class": it.priority_class.as_deref(),
                "priority": it.priority,
                "budgets": it.budgets.iter().map(|it| it.as_str()).collect::<Value>(),
            })
        });
        json!({
            "namespace": self.namespace,
            "object": self.label,
            "pods": pods,
            "pod": pod,
            "charges": charges.iter().map(charge).collect::<Value>(),
            "refused": refusal.as_ref().map(|it| it.reason()),
        })
    }
}
