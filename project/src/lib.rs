//! The one place that finds and reads files and `allot.toml`, so that the command line and the
//! editor see the same repository.
//!
//! This crate is internal to allot, and any release may change it.

mod config;
mod error;
mod files;
mod find;
mod on_disk;
mod project;
mod read;
mod reading;

pub use allot_engine::lines::Position;
pub use config::{CONFIG_FILE, Config, Threshold, namespace_name};
pub use error::ReadError;
pub use files::Files;
pub use find::{Filter, Found, decides_what_is_found, find};
pub use project::{Project, Request};
pub use read::{Language, STDIN, path_text, read_identified, read_regular, read_text};
