//! `hakem okey`.
