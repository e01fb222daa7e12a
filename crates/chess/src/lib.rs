//! Chess game review under several scoring models at once.
