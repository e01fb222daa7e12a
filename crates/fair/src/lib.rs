//! A verifier for provably fair game results.
