//! From many namespaces' objects to one `.allot` text that a person would be glad to own.
//!
//! Namespaces that hold the same objects share a block. An object that several blocks hold, or
//! nearly, becomes a profile: amounts that often differ are its parameters, and rare differences are
//! overrides. The text is compiled before it is handed out, so nothing can be lost unseen.

mod family;

use std::collections::BTreeMap;
use std::hash::Hash;

use rustc_hash::FxHashMap;
use smol_str::SmolStr;

use crate::policy::Native;
use crate::print::{self, Template, Unwritable};
use crate::queries::{self, NamespaceMeta};
use crate::setting::{metadata_settings, settings_of, with_stored_amounts};
use crate::{Database, FileId, Policy};
use family::Families;

/// What is known of one namespace.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Namespace {
    pub meta: NamespaceMeta,
    /// Its native objects alone are read.
    pub policy: Policy,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportError {
    /// The server would refuse the object too.
    Unwritable { namespace: SmolStr, object: Box<Native>, part: Unwritable },
    /// The text would not give the objects back, for this reason.
    NotFaithful(String),
}

/// Namespaces that hold the same objects.
struct Group<'a> {
    names: Vec<&'a SmolStr>,
    objects: Vec<Native>,
}

/// The objects of the namespace with the empty name stand outside any block, as they had none.
pub fn import(namespaces: &BTreeMap<SmolStr, Namespace>) -> Result<String, ImportError> {
    let groups =
        grouped(namespaces.iter().map(|(name, it)| ((name.is_empty(), objects(&it.policy)), name)));
    let groups: Vec<_> =
        groups.into_iter().map(|((_, objects), names)| Group { names, objects }).collect();
    let families = Families::find(&groups);

    let mut blocks = Vec::new();
    for group in &groups {
        let metas = grouped(group.names.iter().map(|name| (&namespaces[*name].meta, *name)));
        let mut entries = if let [(shared, _)] = metas[..] { metadata(shared) } else { Vec::new() };
        for object in &group.objects {
            let written = Template::default().object(
                object.kind(),
                &object.meta().name,
                &settings_of(object),
            );
            let written = written.map_err(|part| ImportError::Unwritable {
                namespace: group.names[0].clone(),
                object: Box::new(object.clone()),
                part,
            })?;
            entries.extend(families.uses_of(object).map_or(vec![written], <[_]>::to_vec));
        }
        blocks.push(namespace_block(&group.names, &entries));
        // Blocks add up, so labels that differ need not part namespaces that share their policy.
        let labelled =
            metas.iter().filter(|(meta, _)| metas.len() > 1 && **meta != NamespaceMeta::default());
        blocks.extend(labelled.map(|(meta, names)| namespace_block(names, &metadata(meta))));
    }

    let text = [families.profiles, blocks].concat().join("\n\n");
    let text = crate::format(FileId::default(), &text)
        .map_err(|errors| ImportError::NotFaithful(errors[0].message.clone()))?;
    verify(&text, namespaces).map_err(ImportError::NotFaithful)?;
    Ok(text)
}

fn objects(policy: &Policy) -> Vec<Native> {
    policy.natives().map(with_stored_amounts).collect()
}

fn metadata(meta: &NamespaceMeta) -> Vec<String> {
    Template::default().metadata(&metadata_settings(&meta.labels, &meta.annotations))
}

fn namespace_block(names: &[&SmolStr], entries: &[String]) -> String {
    if names.iter().all(|it| it.is_empty()) {
        return entries.join("\n\n");
    }
    let names: Vec<_> = names.iter().map(|it| print::name(it)).collect();
    format!("namespace {} {{\n{}\n}}", names.join(", "), entries.join("\n"))
}

/// The values of each key, with the keys in the order in which they first come.
fn grouped<K: Clone + Eq + Hash, V>(pairs: impl IntoIterator<Item = (K, V)>) -> Vec<(K, Vec<V>)> {
    let (mut groups, mut positions) = (Vec::new(), FxHashMap::default());
    for (key, value) in pairs {
        let at = *positions.entry(key).or_insert_with_key(|key| {
            groups.push((key.clone(), Vec::new()));
            groups.len() - 1
        });
        groups[at].1.push(value);
    }
    groups
}

fn verify(text: &str, namespaces: &BTreeMap<SmolStr, Namespace>) -> Result<(), String> {
    let mut db = Database::default();
    let program = db.program(&[("import", text)], 1);
    salsa::Setter::to(program.set_default_namespace(&mut db), SmolStr::default());
    if let Some(error) = queries::diagnostics(&db, program).iter().find(|it| it.is_error()) {
        return Err(error.message.clone());
    }
    for (name, namespace) in namespaces {
        let policy = queries::policy(&db, program, name.clone());
        if objects(policy) != objects(&namespace.policy)
            || *queries::namespace_meta(&db, program, name.clone()) != namespace.meta
        {
            return Err(format!("the namespace `{name}` would change"));
        }
    }
    Ok(())
}
