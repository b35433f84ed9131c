//! `--live`: a dump that is taken from the cluster itself. No other module makes a client.

mod api;
mod dump;

use std::collections::BTreeSet;

use allot_engine::kubernetes::names;
use allot_engine::object::{Body, Kind};
use allot_engine::tables::Meter;
use allot_engine::workspace;
use allot_lang::{Diagnostic, queries};
use allot_project::Project;
use clap::Args;
use tokio::runtime::Runtime;

use self::api::Api;
use self::dump::Dump;
use crate::error::{Error, Result};

/// What the cluster is called in findings.
const NAME: &str = "<live>";

#[derive(Args)]
pub struct Live {
    /// Read what exists from the cluster of the current kubeconfig context; never writes
    #[arg(long)]
    live: bool,

    /// With --live, the kubeconfig context to use
    #[arg(long, value_name = "NAME", requires = "live")]
    context: Option<String>,
}

pub struct Cluster {
    runtime: Runtime,
    api: Api,
}

impl Live {
    pub fn is_wanted(&self) -> bool {
        self.live
    }

    /// Reads the kubeconfig, and asks the cluster nothing yet.
    pub fn connect(&self) -> Result<Option<Cluster>> {
        if !self.live {
            return Ok(None);
        }
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
        let runtime = runtime.map_err(Error::new)?;
        let api = runtime.block_on(Api::connect(self.context.clone()))?;
        Ok(Some(Cluster { runtime, api }))
    }
}

/// For `allot serve`, which keeps a watch open.
pub async fn client(context: Option<String>) -> Result<kube::Client> {
    Ok(Api::connect(context).await?.client)
}

impl Cluster {
    /// Where kubectl would put an object that has no namespace.
    pub fn namespace(&self) -> &str {
        self.api.namespace()
    }

    /// Gives a note for each sort of thing that the user may not see.
    pub fn read_into(&self, project: &mut Project) -> Result<Vec<Diagnostic>> {
        let (namespaces, custom) = touched(project);
        let mut dump = Dump::new(&self.api, namespaces);
        self.runtime.block_on(dump.read_standard())?;
        self.runtime.block_on(dump.read_custom(&custom))?;
        project.add_dump(NAME.to_owned(), dump.take_text());

        // Only now is it known what the quotas count.
        for namespace in dump.namespaces().clone() {
            let tables =
                workspace::tables(&project.db, project.workspace, namespace.as_str().into());
            let counted = tables.charges.slots.iter().filter_map(|slot| match &slot.meter {
                Meter::Objects(resource) => Some(resource.as_str()),
                _ => None,
            });
            self.runtime.block_on(dump.read_names(&namespace, counted.collect()))?;
        }
        project.add_dump(NAME.to_owned(), dump.take_text());
        Ok(dump.unknowns())
    }
}

/// The namespaces that the change speaks of, or else the default one, and its custom kinds. Both
/// become parts of URLs, so a name that no server would have is left out.
fn touched(Project { db, workspace, .. }: &Project) -> (BTreeSet<String>, Vec<Kind>) {
    let default = workspace.default_namespace(db);
    let mut namespaces: BTreeSet<_> =
        queries::namespaces(db, workspace.program(db)).iter().collect();
    let mut custom = Vec::new();
    let objects =
        workspace.changes(db).iter().flat_map(|it| &workspace::objects_in(db, *it).objects);
    for object in objects {
        match (&object.body, object.kind.built_in()) {
            (Body::Namespace, _) => drop(namespaces.insert(&object.meta.name)),
            (_, Some(kind)) if !kind.is_namespaced => {}
            (_, built_in) => {
                namespaces.insert(object.meta.namespace.as_ref().unwrap_or(default));
                if built_in.is_none() && !custom.contains(&object.kind) {
                    custom.push(object.kind.clone());
                }
            }
        }
    }
    if namespaces.is_empty() {
        namespaces.insert(default);
    }
    let is_name = |text: &str| names::subdomain_faults(text).is_empty();
    custom.retain(|kind| is_name(&kind.group));
    (namespaces.into_iter().filter(|it| is_name(it)).map(ToString::to_string).collect(), custom)
}
