//! `hakem serve`.
