//! Tests that run the real program.

mod examples;
mod frame;
mod harness;
