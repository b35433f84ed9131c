//! Values and their types.

use std::fmt;
use std::sync::Arc;

use smol_str::SmolStr;

use super::amount::Amount;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scalar {
    Cpu,
    Bytes,
    Count,
    Percent,
    Number,
    Text,
}

impl Scalar {
    pub(crate) const ALL: [Scalar; 6] =
        [Scalar::Cpu, Scalar::Bytes, Scalar::Count, Scalar::Percent, Scalar::Number, Scalar::Text];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Scalar::Cpu => "Cpu",
            Scalar::Bytes => "Bytes",
            Scalar::Count => "Count",
            Scalar::Percent => "Percent",
            Scalar::Number => "Number",
            Scalar::Text => "Text",
        }
    }

    pub(crate) fn from_name(name: &str) -> Option<Scalar> {
        Scalar::ALL.into_iter().find(|it| it.name() == name)
    }

    /// Some values of the type.
    pub(crate) fn examples(self) -> &'static str {
        match self {
            Scalar::Cpu => "cores or thousandths of one, such as `2` or `500m`",
            Scalar::Bytes => "whole bytes, such as `512Mi` or `2Gi`",
            Scalar::Count => "a whole number, such as `20`",
            Scalar::Percent => "a share, such as `25%`",
            Scalar::Number => "a number with no unit, such as `1.5`",
            Scalar::Text => "a string, such as `\"web\"`",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Type {
    One(Scalar),
    List(Scalar),
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Type::One(scalar) => f.write_str(scalar.name()),
            Type::List(scalar) => write!(f, "[{}]", scalar.name()),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Value {
    Amount(Amount),
    /// `None` while a profile is checked without arguments. Until a string is given the type `Text`
    /// it `may_be_amount`, as `"512m"` is.
    Text {
        text: Option<SmolStr>,
        may_be_amount: bool,
    },
    /// No element is a list.
    List(Arc<[Value]>),
}

/// Why a value is not of a type.
pub(super) enum Misfit {
    Type,
    Quantity(SmolStr, crate::quantity::QuantityError),
}

impl Value {
    /// Stands for any value of a type.
    pub(super) fn unknown(of: Type) -> Value {
        match of {
            Type::One(Scalar::Text) => Value::Text { text: None, may_be_amount: false },
            Type::One(scalar) => Value::Amount(Amount::unknown(Some(scalar))),
            Type::List(scalar) => Value::List(Arc::new([Value::unknown(Type::One(scalar))])),
        }
    }

    pub(crate) fn is_known(&self) -> bool {
        match self {
            Value::Amount(amount) => amount.exact.is_some(),
            Value::Text { text, .. } => text.is_some(),
            Value::List(elements) => elements.iter().all(Value::is_known),
        }
    }

    pub(crate) fn type_name(&self) -> String {
        match self {
            Value::Amount(amount) => amount.unit.map_or("Number", Scalar::name).to_owned(),
            Value::Text { .. } => "Text".to_owned(),
            Value::List(elements) => {
                format!("[{}]", elements.first().map(Value::type_name).unwrap_or_default())
            }
        }
    }

    /// The value as an amount of any unit.
    pub(super) fn to_amount(&self) -> Result<Amount, Misfit> {
        match self {
            Value::Amount(amount) => Ok(*amount),
            Value::Text { text: None, may_be_amount: true } => Ok(Amount::unknown(None)),
            Value::Text { text: Some(text), may_be_amount: true } => {
                text.parse().map(Amount::quoted).map_err(|why| Misfit::Quantity(text.clone(), why))
            }
            Value::Text { .. } | Value::List(_) => Err(Misfit::Type),
        }
    }

    pub(super) fn convert(&self, to: Type) -> Result<Value, Misfit> {
        match (self, to) {
            (Value::List(elements), Type::List(scalar)) => {
                let elements = elements.iter().map(|it| it.convert(Type::One(scalar)));
                elements.collect::<Result<_, _>>().map(Value::List)
            }
            (Value::Text { text, .. }, Type::One(Scalar::Text)) => {
                Ok(Value::Text { text: text.clone(), may_be_amount: false })
            }
            (_, Type::List(_) | Type::One(Scalar::Text))
            | (Value::Text { .. }, Type::One(Scalar::Percent)) => Err(Misfit::Type),
            (_, Type::One(scalar)) => {
                self.to_amount()?.convert(scalar).map(Value::Amount).ok_or(Misfit::Type)
            }
        }
    }
}

/// As it would be written.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Value::Amount(amount) => amount.fmt(f),
            Value::Text { text, .. } => write!(f, "{:?}", text.as_deref().unwrap_or("…")),
            Value::List(elements) => {
                let elements: Vec<_> = elements.iter().map(Value::to_string).collect();
                write!(f, "[{}]", elements.join(", "))
            }
        }
    }
}
