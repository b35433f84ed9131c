//! `allot explain`

mod object;

use clap::Args;

use crate::args::{Format, Inputs};
use crate::error::{Answer, Error, Result};

const EXAMPLES: &str = "\
Examples:
  allot explain deployment/web manifests/ -p policy.allot
  allot explain pod/web-7d748d7d77-fqrnl --live -n shop";

/// Say where a workload's amounts come from, and what they mean on a node
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Explain {
    /// An object, such as deployment/web
    #[arg(value_name = "KIND/NAME")]
    subject: String,

    #[command(flatten)]
    inputs: Inputs,

    /// How to print the result
    #[arg(short, long, value_name = "FORMAT", value_enum, default_value_t)]
    output: Format,
}

impl Explain {
    pub fn run(self) -> Result<Answer> {
        match self.subject.split_once('/') {
            Some((kind, name)) => object::run(kind, name, &self.inputs, self.output),
            None => Err(Error::new(format!("`{}` is not of the form KIND/NAME", self.subject))),
        }
    }
}
