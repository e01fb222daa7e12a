//! `hakem fair`.
