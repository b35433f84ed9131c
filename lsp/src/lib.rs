//! The allot language server. Internal to allot.
