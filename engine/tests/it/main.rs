//! Tests of the engine from outside.

mod api;
mod diff;
mod policy;
mod random;
mod suggest;
mod texts;
