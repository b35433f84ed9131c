//! Tests of the engine from outside.

mod api;
mod policy;
