//! `hakem chess`.
