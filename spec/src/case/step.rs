//! One API request, with the answer that the server gave.

use std::fmt;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::{Answer, Object};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    /// An owner reference needs no `uid`: it means the object of that kind and name.
    Create,
    /// A JSON merge patch.
    Patch,
    /// With no grace period.
    Delete,
    Evict,
    Get,
}

impl Verb {
    const ALL: [Self; 5] = [Self::Create, Self::Patch, Self::Delete, Self::Evict, Self::Get];

    fn word(self) -> &'static str {
        match self {
            Self::Create => "create",
            Self::Patch => "patch",
            Self::Delete => "delete",
            Self::Evict => "evict",
            Self::Get => "get",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Map<String, Value>", into = "Value")]
pub struct Step {
    pub verb: Verb,
    /// Its body is what is created, or the patch.
    pub object: Object,
    pub subresource: Option<String>,
    /// Absent until it is recorded.
    pub answer: Option<Answer>,
}

impl Step {
    pub fn new(verb: Verb, object: Object) -> Self {
        Self { verb, object, subresource: None, answer: None }
    }

    /// The request as `allot replay` reads it.
    pub fn to_replay(&self) -> Value {
        let Object { kind, name, body } = &self.object;
        let op = self.verb.word();
        let mut request = match self.verb {
            Verb::Create => json!({"op": op, "object": self.object.manifest()}),
            Verb::Patch => json!({"op": op, "kind": kind.name, "name": name, "patch": body}),
            Verb::Evict => json!({"op": op, "name": name}),
            Verb::Delete | Verb::Get => json!({"op": op, "kind": kind.name, "name": name}),
        };
        if let Some(subresource) = &self.subresource {
            request["subresource"] = subresource.as_str().into();
        }
        request
    }

    /// Whether the server was asked, and accepted it.
    pub fn was_accepted(&self) -> bool {
        self.answer.as_ref().is_some_and(Answer::is_success)
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.verb.word(), self.object)
    }
}

impl TryFrom<Map<String, Value>> for Step {
    type Error = anyhow::Error;

    fn try_from(mut fields: Map<String, Value>) -> Result<Self> {
        let verb = Verb::ALL.into_iter().find(|verb| fields.contains_key(verb.word()));
        let verb = verb.context("a step has none of create, patch, delete, evict and get")?;
        let answer = fields.remove("answer").map(serde_json::from_value).transpose()?;
        let subresource = fields.remove("subresource").map(serde_json::from_value).transpose()?;
        Ok(Self { verb, object: Object::from_yaml(verb.word(), fields)?, subresource, answer })
    }
}

impl From<Step> for Value {
    fn from(step: Step) -> Self {
        let mut fields = step.object.to_yaml(step.verb.word());
        if let Some(subresource) = step.subresource {
            fields["subresource"] = subresource.into();
        }
        if let Some(answer) = step.answer {
            fields["answer"] = json!(answer);
        }
        fields
    }
}
