//! The allot language: syntax, names, types, and evaluation to a [`Policy`].
//!
//! This crate is internal to allot, and any release may change it. To embed allot, depend on
//! `allot-engine`.

pub mod code;
mod db;
pub mod diagnostic;
pub mod labels;
pub mod policy;
pub mod pool;
pub mod quantity;
pub mod resource;
pub mod span;
pub mod test_block;

pub use code::Code;
pub use db::{Database, Db, Program, SourceFile};
pub use diagnostic::{Diagnostic, Severity};
pub use labels::Labels;
pub use policy::Policy;
pub use quantity::Quantity;
pub use resource::{Amounts, Resource, Side};
pub use span::{FileId, Span};
