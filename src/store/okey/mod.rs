//! The okey tables.
