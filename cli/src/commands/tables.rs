//! `allot tables`

use allot_engine::admission::Admission;
use allot_engine::check::Input;
use allot_engine::rules::Judge;
use allot_engine::sheets::{self, Grid, Hits, Sheet, TableId};
use allot_engine::workspace;
use allot_lang::diagnostic::near_spelling;
use allot_project::Project;
use clap::Args;
use serde::Serialize;

use crate::args::{Format, Inputs};
use crate::error::{Answer, Error, Result};
use crate::locate;
use crate::output::{self, Table, Text, style};

const EXAMPLES: &str = "\
Examples:
  allot tables policy.allot
  allot tables policy.allot web.yaml                      # marks the rows that web.yaml hits
  allot tables policy.allot manifests/ --for Deployment/web";

/// A row names no more of those who hit it.
const MAX_HITS_SHOWN: usize = 3;

/// Print the decision tables that a policy compiles to
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Tables {
    #[command(flatten)]
    inputs: Inputs,

    /// Show this object's namespace alone, and mark its rows [default: mark those of every object]
    #[arg(long = "for", value_name = "KIND/NAME")]
    object: Option<String>,

    /// How to print the result
    #[arg(short, long, value_name = "FORMAT", value_enum, default_value_t)]
    output: Format,
}

#[derive(Serialize)]
struct Report {
    tables: Vec<Shown>,
}

#[derive(Serialize)]
struct Shown {
    /// `*` for the tables of a namespace that is not named.
    namespace: String,
    table: String,
    hit_policy: &'static str,
    columns: Vec<String>,
    rows: Vec<Row>,
}

#[derive(Serialize)]
struct Row {
    cells: Vec<Option<String>>,
    outcome: String,
    /// `file:line`
    source: Option<String>,
    hit_by: Vec<String>,
}

impl Tables {
    pub fn run(self) -> Result<Answer> {
        let project = self.inputs.open()?;
        let Project { db, workspace, .. } = &project;
        let names = workspace::namespaces(db, *workspace)
            .iter()
            .cloned()
            .chain([workspace::unnamed_namespace()]);
        let mut inputs: Vec<Input> =
            names.map(|name| workspace::input(db, *workspace, name)).collect();
        if let Some(wanted) = &self.object {
            inputs = only(inputs, wanted)?;
        }
        let report = Report { tables: inputs.iter().flat_map(|it| shown(&project, it)).collect() };
        match self.output {
            Format::Json => output::json(&report)?,
            Format::Text => output::print(&report.to_text())?,
        }
        Ok(Answer::Yes)
    }
}

/// The namespaces that have the object, with nothing else to apply.
fn only(mut inputs: Vec<Input>, wanted: &str) -> Result<Vec<Input>> {
    let labels: Vec<_> = inputs
        .iter()
        .flat_map(|it| it.applied.iter().chain(&it.existing))
        .map(|it| it.label())
        .collect();
    inputs.retain_mut(|input| {
        let found = input
            .existing
            .iter()
            .chain(&input.applied)
            .rfind(|it| it.label().eq_ignore_ascii_case(wanted));
        input.applied = found.cloned().into_iter().collect();
        !input.applied.is_empty()
    });
    if !inputs.is_empty() {
        return Ok(inputs);
    }
    let help = near_spelling(wanted, labels)
        .map_or("name it as in Deployment/web".to_owned(), |it| format!("did you mean {it}?"));
    Err(Error::new(format!("there is no {wanted} in these files")).with_help(help))
}

fn shown(project: &Project, input: &Input) -> Vec<Shown> {
    let admission = Admission { tables: &input.tables, classes: &input.cluster.classes };
    let judge = Judge {
        admission,
        namespace: &input.name,
        namespace_labels: input.labels.as_ref(),
        sees_native_policy: true,
    };
    let traces = Vec::from_iter(input.applied.iter().map(|object| {
        let mut hits = Hits::default();
        sheets::trace(judge, object, &mut hits);
        (object.label(), hits)
    }));
    let hit_by = |id: TableId, row: usize| {
        let hitters =
            traces.iter().filter_map(|(object, hits)| Some((object, hits.0.get(&(id, row))?)));
        Vec::from_iter(hitters.map(|(object, parts)| match parts.is_empty() {
            true => object.to_string(),
            false => format!("{object} ({})", parts.join(", ")),
        }))
    };
    let namespace = if input.name == workspace::unnamed_namespace() { "*" } else { &input.name };
    let show = |table: String, hit_policy, grid: &Grid, id: Option<TableId>| {
        let rows = grid.rows.iter().enumerate().map(|(index, row)| Row {
            cells: row.cells.clone(),
            outcome: row.outcome.clone(),
            source: row.site.as_ref().and_then(|site| locate::site(project, &input.name, site)),
            hit_by: id.map(|id| hit_by(id, index)).unwrap_or_default(),
        });
        Shown {
            namespace: namespace.to_owned(),
            table,
            hit_policy,
            columns: grid.columns.clone(),
            rows: rows.collect(),
        }
    };
    let with_derived = |sheet: &Sheet| {
        let own = show(sheet.id.to_string(), sheet.hit_policy(), &sheet.grid, Some(sheet.id));
        let derived =
            sheet.derived_grids().into_iter().map(|(name, grid)| show(name, "any", grid, None));
        Vec::from_iter([own].into_iter().chain(derived))
    };
    sheets::sheets(&input.tables).iter().flat_map(with_derived).collect()
}

impl Report {
    fn to_text(&self) -> Text {
        let mut text = Text::new();
        if self.tables.is_empty() {
            text.line("There are no tables: no policy applies here.");
        }
        for Shown { namespace, table, hit_policy, columns, rows } in &self.tables {
            if !text.is_empty() {
                text.end_line();
            }
            text.styled(style::ASIDE, format_args!("{namespace}: {table}"))
                .line(format_args!(" (hit policy: {hit_policy})"));
            let is_marked = rows.iter().any(|it| !it.hit_by.is_empty());
            let last = ["THEN", "SOURCE"].into_iter().chain(is_marked.then_some("HIT BY"));
            let mut table = Table::new(
                ["  #"].into_iter().chain(columns.iter().map(String::as_str)).chain(last),
            );
            for (number, Row { cells, outcome, source, hit_by }) in (1..).zip(rows) {
                let (style, mark) =
                    if hit_by.is_empty() { (style::PLAIN, ' ') } else { (style::DOUBTFUL, '>') };
                let mut hitters = hit_by[..hit_by.len().min(MAX_HITS_SHOWN)].join(", ");
                if hit_by.len() > MAX_HITS_SHOWN {
                    hitters += &format!(" and {} more", hit_by.len() - MAX_HITS_SHOWN);
                }
                let cells = cells.iter().map(|cell| cell.as_deref().unwrap_or("-").to_owned());
                let last = [outcome.clone(), source.clone().unwrap_or_default(), hitters];
                let all = [format!("{mark}{number:>2}")].into_iter().chain(cells).chain(last);
                table.styled_row(all.map(|cell| (style, cell)));
            }
            text.append(&table.to_text());
        }
        text
    }
}
