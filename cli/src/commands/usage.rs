//! `allot usage`

mod metrics;
mod text;

use allot_engine::check::Outlook;
use allot_engine::usage::{self, KeyUsage, Share};
use allot_engine::workspace;
use clap::{Args, ValueEnum};
use serde_json::{Value, json};

use crate::args::{Inputs, basis_points};
use crate::error::{Answer, Error, Result};
use crate::output;

const EXAMPLES: &str = "\
Examples:
  allot usage --live
  allot usage manifests/ -p policy.allot
  allot usage --live -n shop --fail-above 80%
  allot usage --cluster dump.json -o prometheus > allot.prom

Exit status: 0, or 1 if a key is above --fail-above; 2 the input could not be read.";

/// Show how full each quota is, who fills it, and the room left for a rollout
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Usage {
    #[command(flatten)]
    inputs: Inputs,

    /// Exit with 1 if any key is fuller than this; without it, keys above 80% are only marked
    #[arg(long, value_name = "PERCENT", value_parser = basis_points)]
    fail_above: Option<u64>,

    /// How many of the largest consumers to name for each key
    #[arg(long, value_name = "N", default_value_t = 3)]
    top: usize,

    /// How to print the result
    #[arg(short, long, value_name = "FORMAT", value_enum, default_value_t)]
    output: Format,
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum Format {
    #[default]
    Text,
    Json,
    /// The text format, as for node_exporter's textfile collector
    Prometheus,
}

/// By namespace.
type Report = Vec<(String, usage::Usage)>;

impl Usage {
    pub fn run(self) -> Result<Answer> {
        let project = self.inputs.open()?;
        let settled = workspace::settle_all(&project.db, project.workspace);
        let shown =
            settled.iter().filter(|it| self.inputs.surroundings.settings.shows(&it.namespace.name));
        let mut report: Report =
            shown.map(|it| (it.namespace.name.to_string(), usage::usage(it))).collect();
        report.retain(|(_, usage)| !usage.keys.is_empty());
        if report.is_empty() {
            return Err(Error::new("there is no quota to measure against").with_help(
                "give one with -p, --cluster or --live; `allot suggest` writes a first one",
            ));
        }
        let keys = report.iter_mut().flat_map(|(_, usage)| &mut usage.keys);
        keys.for_each(|key| key.consumers.truncate(self.top));
        match self.output {
            Format::Text => output::print(&text::report(&report, self.fail_above))?,
            Format::Json => output::json(&self.json(&report))?,
            Format::Prometheus => output::data(metrics::report(&report).map_err(Error::new)?)?,
        }
        Ok(Answer::no_if(report.iter().flat_map(|it| &it.1.keys).any(|it| self.fails(it))))
    }

    fn fails(&self, key: &KeyUsage) -> bool {
        self.fail_above.is_some_and(|most| key.is_above(most))
    }

    /// Its keys are kept for good.
    fn json(&self, report: &Report) -> Value {
        let share = |it: &Share| json!({"object": *it.object, "amount": it.amount.to_string()});
        let (mut keys, mut rollouts) = (Vec::new(), Vec::new());
        for (namespace, usage) in report {
            keys.extend(usage.keys.iter().map(|key| {
                json!({
                    "namespace": namespace,
                    "quota": *key.slot.quota,
                    "key": key.slot.key.as_str(),
                    "used": key.used.to_string(),
                    "hard": key.slot.hard.to_string(),
                    "free": key.free().to_string(),
                    "fraction": key.fraction(),
                    "above": self.fails(key),
                    "consumers": key.consumers.iter().map(share).collect::<Value>(),
                    "largest_rollout": key.largest_rollout.as_ref().map(share),
                })
            }));
            rollouts.extend(usage.cramped.iter().map(|(object, outlook)| {
                let outlook = if *outlook == Outlook::Stuck { "stuck" } else { "slowed" };
                json!({"namespace": namespace, "object": **object, "outlook": outlook})
            }));
        }
        json!({"keys": keys, "rollouts": rollouts})
    }
}
