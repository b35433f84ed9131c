//! Tests of the engine from outside.

mod api;
mod check;
mod diff;
mod policy;
mod random;
mod suggest;
mod texts;
