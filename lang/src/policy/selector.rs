//! Kubernetes' selectors, as written.

use smol_str::SmolStr;

use super::{Condition, Fact, Test, Value};
use crate::Labels;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Selector {
    pub match_labels: Labels,
    pub expressions: Vec<Requirement>,
}

impl Selector {
    /// What the selector asks of an object's labels.
    pub fn condition(&self) -> Condition {
        let labels = self.match_labels.iter().map(|(key, value)| {
            Condition::Test(Fact::Label(key.clone()), Test::In(vec![Value::Text(value.clone())]))
        });
        let expressions =
            self.expressions.iter().map(|it| it.condition(Fact::Label(it.key.clone())));
        Condition::All(labels.chain(expressions).collect())
    }

    /// Each key that it asks about, with the values that it names for it.
    pub fn terms(&self) -> impl Iterator<Item = (&SmolStr, &[SmolStr])> {
        let labels = self.match_labels.iter().map(|(key, it)| (key, std::slice::from_ref(it)));
        labels.chain(self.expressions.iter().map(|it| (&it.key, &it.values[..])))
    }
}

/// One of the `matchExpressions` of a label, scope or node selector.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Requirement {
    pub key: SmolStr,
    pub operator: Operator,
    pub values: Vec<SmolStr>,
}

impl Requirement {
    /// What the requirement asks of `fact`. An operator that is not a selector's matches nothing.
    pub fn condition(&self, fact: Fact) -> Condition {
        let listed = |fact| {
            Condition::Test(fact, Test::In(self.values.iter().cloned().map(Value::Text).collect()))
        };
        match self.operator {
            Operator::In => listed(fact),
            Operator::NotIn => !listed(fact),
            Operator::Exists => Condition::Has(fact),
            Operator::DoesNotExist => !Condition::Has(fact),
            Operator::Other(_) => Condition::Always(false),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Operator {
    In,
    NotIn,
    Exists,
    DoesNotExist,
    /// `Gt` and `Lt` in a node selector, and otherwise a mistake.
    Other(SmolStr),
}

impl Operator {
    pub fn new(name: &str) -> Operator {
        match name {
            "In" => Operator::In,
            "NotIn" => Operator::NotIn,
            "Exists" => Operator::Exists,
            "DoesNotExist" => Operator::DoesNotExist,
            _ => Operator::Other(name.into()),
        }
    }

    pub fn as_str(&self) -> &str {
        match self {
            Operator::In => "In",
            Operator::NotIn => "NotIn",
            Operator::Exists => "Exists",
            Operator::DoesNotExist => "DoesNotExist",
            Operator::Other(name) => name,
        }
    }
}
