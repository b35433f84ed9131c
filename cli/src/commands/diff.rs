//! `allot diff`

use std::collections::BTreeSet;
use std::path::PathBuf;

use allot_engine::diff::{self, Effect};
use allot_engine::namespace::Namespace;
use allot_engine::workspace;
use allot_lang::Code;
use allot_project::{Project, path_text};
use anstyle::Style;
use clap::Args;
use rayon::prelude::*;
use serde::Serialize;

use crate::args::{Format, Surroundings};
use crate::error::{Answer, Error, Result};
use crate::open::require_readable;
use crate::output::{self, Text, count, style};
use crate::{locate, report};

const EXAMPLES: &str = "\
Examples:
  allot diff old.allot new.allot
  allot diff <(git show main:policy.allot) policy.allot manifests/
  allot diff quotas.yaml policy.allot --exit-code      # does the rewrite mean the same?

Exit status: 0, or 1 if a workload that was given is newly refused; 2 the input could not be read.";

/// Compare two policies by what they do, with an example of each change
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Diff {
    /// The policy before: .allot or YAML, a file or a folder
    old: PathBuf,

    /// The policy after
    new: PathBuf,

    /// Manifests to try under both
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,

    /// Exit with 1 on any change
    #[arg(long)]
    exit_code: bool,

    #[command(flatten)]
    surroundings: Surroundings,

    /// How to print the result
    #[arg(short, long, value_name = "FORMAT", value_enum, default_value_t)]
    output: Format,
}

/// The fields of these are the keys of `-o json`, and so are kept for good.
#[derive(Default, Serialize)]
struct Report {
    changes: Vec<Change>,
    hits: Vec<Hit>,
}

#[derive(PartialEq, Serialize)]
struct Change {
    effect: &'static str,
    /// `*` stands for any namespace that neither policy names.
    namespaces: Vec<String>,
    topic: String,
    old: Option<Entry>,
    new: Option<Entry>,
    example: Option<Example>,
}

#[derive(PartialEq, Serialize)]
struct Entry {
    value: String,
    at: Option<String>,
}

#[derive(PartialEq, Serialize)]
struct Example {
    object: String,
    old: String,
    new: String,
}

#[derive(Serialize)]
struct Hit {
    effect: &'static str,
    namespace: String,
    object: String,
    message: String,
}

impl Diff {
    pub fn run(self) -> Result<Answer> {
        let [old, new] = [self.open(&self.old)?, self.open(&self.new)?];
        let real = self.surroundings.open(&self.paths)?;
        let report =
            Report { changes: self.changes(&old, &new, &real)?, hits: hits(&old, &new, &real) };
        match self.output {
            Format::Text => output::print(&text(&report))?,
            Format::Json => output::json(&report)?,
        }
        let refuses = report.hits.iter().any(|it| it.effect == Effect::Refused.as_str());
        Ok(Answer::no_if(refuses || self.exit_code && !report.changes.is_empty()))
    }

    /// An object that the server would refuse has no meaning to compare.
    fn open(&self, path: &PathBuf) -> Result<Project> {
        let project = self.surroundings.settings.open(std::slice::from_ref(path))?;
        require_readable(&project)?;
        let Project { db, workspace, .. } = &project;
        // A first policy has no old side, so this is no error. But a failed `git show` looks alike.
        let shared = workspace::tables(db, *workspace, workspace::unnamed_namespace());
        if workspace::namespaces(db, *workspace).is_empty() && shared.policy.is_empty() {
            let remark = format!("note: `{}` holds no policy", allot_project::path_text(path));
            output::eprint(Text::new().line(remark));
        }
        let has_rejected =
            |name: &&_| !workspace::tables(db, *workspace, Clone::clone(*name)).rejected.is_empty();
        let names = workspace::namespaces(db, *workspace).iter().filter(has_rejected);
        let findings = names.flat_map(|it| workspace::policy_findings(db, *workspace, it.clone()));
        let invalid =
            report::resolve(&project, findings.filter(|it| it.code == Code::InvalidPolicy));
        if invalid.is_empty() { Ok(project) } else { Err(invalid.into()) }
    }

    fn changes(&self, old: &Project, new: &Project, real: &Project) -> Result<Vec<Change>> {
        let unnamed = workspace::unnamed_namespace();
        let named =
            [old, new].into_iter().flat_map(|it| workspace::namespaces(&it.db, it.workspace));
        let names: BTreeSet<_> = named.chain([&unnamed]).collect();
        let pair = |name: &_| {
            [old, new].map(|Project { db, workspace, .. }| {
                let labels = |it: &Project| {
                    workspace::labels(&it.db, it.workspace, Clone::clone(name)).clone()
                };
                let tables = workspace::tables(db, *workspace, Clone::clone(name)).clone();
                let classes = workspace::cluster(db, *workspace).classes.clone();
                let mut namespace = Namespace::new(name, tables, classes);
                namespace.labels = workspace::labels(db, *workspace, name.clone())
                    .clone()
                    .or_else(|| labels(real));
                namespace
            })
        };
        let pairs: Vec<[Namespace; 2]> = names.into_iter().map(pair).collect();
        if pairs.iter().flatten().all(|it| it.tables().policy.is_empty()) {
            let (old, new) = (path_text(&self.old), path_text(&self.new));
            return Err(Error::new(format!("there is no policy in `{old}` or in `{new}`")));
        }
        let compared: Vec<_> = pairs.par_iter().map(|[old, new]| diff::compare(old, new)).collect();

        // A change to a profile is one change, however many namespaces apply it.
        let mut changes: Vec<(Effect, Change, Vec<String>)> = Vec::new();
        for ([namespace, _], found) in pairs.iter().zip(compared) {
            let name = if namespace.name == unnamed { "*" } else { &namespace.name };
            for change in found {
                let shown = shown([old, new], &namespace.name, &change);
                match changes.iter_mut().find(|it| it.1 == shown) {
                    Some((.., names)) => names.push(name.to_owned()),
                    None => changes.push((change.effect, shown, vec![name.to_owned()])),
                }
            }
        }
        changes.sort_by_key(|it| it.0);
        Ok(changes
            .into_iter()
            .map(|(_, change, namespaces)| Change { namespaces, ..change })
            .collect())
    }
}

fn shown([old, new]: [&Project; 2], namespace: &str, change: &diff::Change) -> Change {
    let entry = |project, it: &diff::Entry| Entry {
        value: it.value.clone(),
        at: locate::site(project, namespace, &it.site),
    };
    let example = |it: &diff::Example| {
        let [old, new] = it.contrast();
        Example { object: it.text.clone(), old, new }
    };
    Change {
        effect: change.effect.as_str(),
        namespaces: Vec::new(),
        topic: change.topic.clone(),
        old: change.old.as_ref().map(|it| entry(old, it)),
        new: change.new.as_ref().map(|it| entry(new, it)),
        example: change.example.as_ref().map(example),
    }
}

fn hits(old: &Project, new: &Project, Project { db, workspace, .. }: &Project) -> Vec<Hit> {
    let question = |name: &_| {
        let policy = |it: &Project| {
            workspace::tables(&it.db, it.workspace, Clone::clone(name)).policy.clone()
        };
        (workspace::input(db, *workspace, Clone::clone(name)), policy(old), policy(new))
    };
    let mut questions: Vec<_> =
        workspace::namespaces(db, *workspace).iter().map(question).collect();
    questions.retain(|(_, old, new)| old != new);
    let answers = questions.par_iter().flat_map_iter(|(input, old, new)| {
        diff::hits(input, old, new).into_iter().map(|it| Hit {
            effect: it.effect.as_str(),
            namespace: input.name.to_string(),
            object: it.object.to_string(),
            message: it.message,
        })
    });
    answers.collect()
}

fn text(Report { changes, hits }: &Report) -> Text {
    let mut text = Text::new();
    for change in changes {
        let [old, new] =
            [&change.old, &change.new].map(|it| it.as_ref().map_or("none", |it| &it.value));
        let values = if old == new { String::new() } else { format!(": {old} → {new}") };
        let at = change.new.iter().chain(&change.old).find_map(|it| it.at.as_ref());
        let at = at.map(|it| format!(" ({it})")).unwrap_or_default();
        let (color, title) = title(change.effect);
        text.paragraph(0, (color.bold(), &title), &format!("{}{values}{at}", change.topic));
        text.paragraph(2, (style::DIM, "in       "), &namespaces(&change.namespaces));
        match &change.example {
            Some(Example { object, old, new }) => text
                .paragraph(2, (style::DIM, "example  "), object)
                .paragraph(2, (style::DIM, "before   "), old)
                .paragraph(2, (style::DIM, "after    "), new),
            None => text.paragraph(
                2,
                (style::DIM, "example  "),
                "none was found; another entry may hide this one",
            ),
        };
        text.end_line();
    }
    for hit in hits {
        let (color, title) = title(hit.effect);
        text.paragraph(0, (color, &title), &format!("in {}, {}", hit.namespace, hit.message));
    }
    if !hits.is_empty() {
        text.end_line();
    }
    let objects: BTreeSet<_> = hits.iter().map(|it| (&it.namespace, &it.object)).collect();
    let verdict = match (changes.len(), objects.len()) {
        (0, 0) => "The two policies mean the same.".to_owned(),
        (changes, 0) => format!("{}.", count(changes, "change")),
        (changes, objects) => {
            format!("{}, and {} hit.", count(changes, "change"), count(objects, "object"))
        }
    };
    text.styled(style::BOLD, verdict).end_line();
    text
}

fn title(effect: &str) -> (Style, String) {
    let color = match effect {
        _ if effect == Effect::Refused.as_str() => style::BAD,
        _ if effect == Effect::Allowed.as_str() => style::GOOD,
        _ => style::DOUBTFUL,
    };
    (color, effect.replace('-', " ") + ": ")
}

fn namespaces(names: &[String]) -> String {
    const MOST: usize = 8;
    let shown =
        names.iter().take(MOST).map(|it| if it == "*" { "any namespace not named" } else { it });
    let more =
        names.len().checked_sub(MOST).filter(|it| *it > 0).map(|it| format!(" and {it} more"));
    shown.collect::<Vec<_>>().join(", ") + &more.unwrap_or_default()
}
