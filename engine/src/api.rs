//! The embedding API, which the crate's root exports and which is kept for good.
//!
//! It decides nothing itself. It reads requests, hands them to admission, the rules and the ledger,
//! and words their answers only when it is asked to.

#![warn(missing_docs)]

mod decision;
mod error;
mod finding;
mod ledger;
mod object;
mod patch;
mod policy;
mod request;
mod review;
mod setting;
mod sources;

pub use decision::Decision;
pub use error::{CompileError, RequestError};
pub use finding::{Finding, Severity};
pub use ledger::{Ledger, Usage};
pub use object::Object;
pub use policy::Policy;
pub use request::Request;
pub use sources::Sources;
