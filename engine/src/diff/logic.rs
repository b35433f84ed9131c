//! Whether one condition implies another, by the classes of a decision table's columns.

use allot_lang::policy::{Condition, Fact, Test, Value};
use smol_str::SmolStr;

use crate::analysis::can_match;
use crate::facts::NAME_LABEL;
use crate::namespace::Namespace;
use crate::table::Table;

/// `true` is a proof. `false` may only mean that facts were taken to be more independent than they
/// are.
pub(super) fn implies(premise: &Condition, conclusion: &Condition) -> bool {
    let exception = || Condition::All(vec![premise.clone(), !conclusion.clone()]);
    premise == conclusion || !can_match(&Table::compile([(exception(), ())]), 0)
}

/// `condition`, with what is sure of the namespace's name and labels.
pub(super) fn within(namespace: &Namespace, condition: &Condition) -> Condition {
    let one_of = |fact: &Fact, texts: Vec<SmolStr>| {
        Condition::Test(fact.clone(), Test::In(texts.into_iter().map(Value::Text).collect()))
    };
    let known = atoms(condition).into_iter().filter_map(|(fact, _)| match fact.own() {
        Fact::Namespace => Some(one_of(fact, vec![namespace.name.clone()])),
        Fact::NamespaceLabel(key) if key == NAME_LABEL => {
            Some(one_of(fact, vec![namespace.name.clone()]))
        }
        Fact::NamespaceLabel(key) => Some(match namespace.labels.as_ref()?.get(key) {
            Some(value) => one_of(fact, vec![value.clone()]),
            None => !Condition::Has(fact.clone()),
        }),
        _ => None,
    });
    Condition::All(known.chain([condition.clone()]).collect())
}

/// The tests that a condition is made of, in order, each with its fact.
pub(super) fn atoms(condition: &Condition) -> Vec<(&Fact, &Condition)> {
    match condition {
        Condition::Always(_) => Vec::new(),
        Condition::Has(fact) | Condition::Is(fact) | Condition::Test(fact, _) => {
            vec![(fact, condition)]
        }
        Condition::Not(inner) => atoms(inner),
        Condition::All(parts) | Condition::Any(parts) => parts.iter().flat_map(atoms).collect(),
    }
}

/// How many atoms must turn for the condition to come out as `wanted`. `truths` has one for each.
pub(super) fn distance(
    condition: &Condition,
    wanted: bool,
    truths: &mut impl Iterator<Item = bool>,
) -> usize {
    match condition {
        Condition::Always(truth) => usize::from(*truth != wanted),
        Condition::Has(_) | Condition::Is(_) | Condition::Test(..) => {
            usize::from(truths.next() != Some(wanted))
        }
        Condition::Not(inner) => distance(inner, !wanted, truths),
        Condition::All(parts) | Condition::Any(parts) => {
            let each = parts.iter().map(|part| distance(part, wanted, truths));
            let needs_all = matches!(condition, Condition::All(_)) == wanted;
            if needs_all { each.sum() } else { each.min().unwrap_or(1) }
        }
    }
}
