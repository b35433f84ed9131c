//! Tests that run the real program.

mod examples;
mod fmt;
mod frame;
mod harness;
mod import;
mod lsp;
mod tables;
