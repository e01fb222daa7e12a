//! The chess tables.
