//! The revealed seeds and saved hashes that a player brings to an audit.
//!
//! Bets are paired with seeds by hash, so a wrong guess at what a line means can only miss. That
//! makes it safe to try each line as it is, without its spaces, and word by word.

use std::collections::{HashMap, HashSet};
use std::fmt;

use serde::Serialize;
use ts_rs::TS;

use crate::commitment::{Hashed, is_blank};
use crate::name::named_enum;
use crate::play::{MAX_SEED_BYTES, trim};
use crate::{Commitment, Error};

/// The words of a line that are tried whatever their length. A spreadsheet's row has a handful.
const MAX_SHORT_WORDS: usize = 32;
/// Words as long as a real seed are all tried, so that a whole list can be on one line.
const REAL_SEED_BYTES: usize = 32;
/// The lines that are taken, of both lists together. A player has one for each seed pair.
const MAX_LINES: usize = 100_000;

/// Revealed server seeds, and the hashes that the player saved before betting.
#[derive(Default)]
pub struct Keyring {
    seeds: HashMap<Commitment, String>,
    /// The seeds that the files themselves reveal, unless they were given too.
    learned: HashMap<Commitment, String>,
    saved: HashSet<Commitment>,
    entries: Vec<Entry>,
    only_seed: Option<String>,
}

/// One line of a list, or one value given on its own.
struct Entry {
    source: String,
    line: Option<usize>,
    content: Content,
}

enum Content {
    Seed {
        /// The hash of each way to read it, with the remark that this spelling calls for.
        spellings: Vec<(Commitment, Option<Remark>)>,
        /// What it would be if it were hashes, pasted by mistake.
        as_hashes: Vec<Commitment>,
    },
    SavedHashes(Vec<Commitment>),
    Overflow,
}

named_enum! {
    /// What there is to say about a seed or a saved hash.
    pub enum Remark {
        /// The seed fits its bets only without the spaces around it.
        Trimmed = "trimmed",
        /// The seed fits its bets only in lower case.
        LowerCased = "lower_cased",
        /// What was given as a seed is the hash of one.
        IsHash = "is_hash",
        /// What was given as a saved hash is a revealed seed.
        IsSeed = "is_seed",
        /// No bet has this seed's hash.
        UnusedSeed = "unused_seed",
        /// What was given as a saved hash is not a hash, and was not checked.
        MalformedHash = "malformed_hash",
        /// No bet has this saved hash.
        UnusedHash = "unused_hash",
        /// The lists are too long; this line and those after it were not read.
        Overflow = "overflow",
    }
}

/// A remark on one seed or saved hash. `Display` words it in English.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct KeyringNote {
    /// The list or argument that it came from.
    pub source: String,
    /// Its line in that list, from 1.
    pub line: Option<usize>,
    pub remark: Remark,
}

impl Keyring {
    /// Adds one seed, whatever characters it holds.
    pub fn add_seed(&mut self, source: &str, seed: &str) {
        self.add(source, None, seed, Self::seed_content);
    }

    /// Adds a list with a seed on each line. Labels and other columns beside it do no harm.
    pub fn add_seeds(&mut self, source: &str, list: &str) {
        self.add_lines(source, list, Self::seed_content);
    }

    /// Adds one hash that the player saved before betting.
    pub fn add_saved_hash(&mut self, source: &str, hash: &str) {
        self.add(source, None, hash, Self::hash_content);
    }

    /// Adds a list with a saved hash on each line.
    pub fn add_saved_hashes(&mut self, source: &str, list: &str) {
        self.add_lines(source, list, Self::hash_content);
    }

    /// Refuses lists that were too long to be read to their end.
    pub fn check_length(&self) -> Result<(), Error> {
        if self.entries.len() > MAX_LINES {
            Err(Error::ManySeeds { limit: MAX_LINES })
        } else {
            Ok(())
        }
    }

    /// Adds a seed that an archive holds.
    pub(super) fn learn(&mut self, seed: &str) {
        // A seed comes with each of its bets, and the second hash would double the work.
        if self.seed(Commitment::of(seed)).is_none() {
            self.learned.extend(commitments(seed).map(|hash| (hash, seed.to_owned())));
        }
    }

    /// Takes the player's lists from `other`, and keeps what the files revealed.
    pub(super) fn replace_lists(&mut self, other: Self) {
        *self = Self { learned: std::mem::take(&mut self.learned), ..other };
    }

    /// The hashes whose seeds only one of the two was given.
    pub(super) fn differences(&self, other: &Self) -> HashSet<Commitment> {
        let is_in_both =
            |hash: &&Commitment| [self, other].iter().all(|k| k.seeds.contains_key(hash));
        self.seeds
            .keys()
            .chain(other.seeds.keys())
            .filter(|hash| !is_in_both(hash))
            .copied()
            .collect()
    }

    /// The seed, if the player gave exactly one, and as one word.
    pub(super) fn only_seed(&self) -> Option<&str> {
        self.only_seed.as_deref()
    }

    fn add_lines(&mut self, source: &str, list: &str, read: fn(&mut Self, &str) -> Content) {
        let list = list.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        for (line, text) in (1..).zip(list.split(['\n', '\r'])) {
            if !trim(text).is_empty() {
                self.add(source, Some(line), text, read);
            }
        }
    }

    fn add(
        &mut self,
        source: &str,
        line: Option<usize>,
        text: &str,
        read: fn(&mut Self, &str) -> Content,
    ) {
        let content = match self.entries.len() {
            ..MAX_LINES => read(self, text),
            MAX_LINES => Content::Overflow,
            _ => return,
        };
        self.entries.push(Entry { source: source.to_owned(), line, content });
    }

    fn seed_content(&mut self, text: &str) -> Content {
        let is_first = self.seeds.is_empty() && !trim(text).contains(is_blank);
        self.only_seed = is_first.then(|| trim(text).to_owned());
        let mut candidates =
            vec![(text.to_owned(), None), (trim(text).into(), Some(Remark::Trimmed))];
        for word in words(text) {
            candidates.push((word.to_owned(), None));
            candidates.push((word.to_ascii_lowercase(), Some(Remark::LowerCased)));
        }
        let mut spellings = Vec::new();
        let mut tried = HashSet::new();
        for (seed, remark) in candidates {
            if seed.len() <= MAX_SEED_BYTES && tried.insert(seed.clone()) {
                for hash in commitments(&seed) {
                    spellings.push((hash, remark));
                    self.seeds.entry(hash).or_insert_with(|| seed.clone());
                }
            }
        }
        Content::Seed { spellings, as_hashes: hashes_in(text) }
    }

    fn hash_content(&mut self, text: &str) -> Content {
        let hashes = hashes_in(text);
        self.saved.extend(&hashes);
        Content::SavedHashes(hashes)
    }

    pub(super) fn seed(&self, hash: Commitment) -> Option<&str> {
        self.seeds.get(&hash).or_else(|| self.learned.get(&hash)).map(String::as_str)
    }

    pub(super) fn was_saved(&self, hash: Commitment) -> bool {
        self.saved.contains(&hash)
    }

    /// Remarks on the entries, given the hashes that the bets have.
    pub(super) fn notes(&self, in_use: &HashSet<Commitment>) -> Vec<KeyringNote> {
        let note = |entry: &Entry| {
            let remark = self.remark(&entry.content, in_use)?;
            Some(KeyringNote { source: entry.source.clone(), line: entry.line, remark })
        };
        self.entries.iter().filter_map(note).collect()
    }

    fn remark(&self, content: &Content, in_use: &HashSet<Commitment>) -> Option<Remark> {
        match content {
            Content::Seed { spellings, as_hashes } => {
                let paired = spellings.iter().find(|(hash, _)| in_use.contains(hash));
                match (paired, as_hashes.iter().find(|hash| in_use.contains(hash))) {
                    (Some(&(_, remark)), _) => remark,
                    // A hash that is listed beside its seed is no mistake.
                    (None, Some(hash)) => self.seed(*hash).is_none().then_some(Remark::IsHash),
                    (None, None) => Some(Remark::UnusedSeed),
                }
            }
            Content::SavedHashes(hashes) if hashes.is_empty() => Some(Remark::MalformedHash),
            Content::SavedHashes(hashes) if hashes.iter().any(|hash| in_use.contains(hash)) => None,
            Content::SavedHashes(hashes) => {
                let is_seed =
                    hashes.iter().any(|hash| in_use.contains(&hash.hashed_again(Hashed::Text)));
                Some(if is_seed { Remark::IsSeed } else { Remark::UnusedHash })
            }
            Content::Overflow => Some(Remark::Overflow),
        }
    }
}

/// The hashes that any operator makes of a seed.
fn commitments(seed: &str) -> impl Iterator<Item = Commitment> {
    [Hashed::Text, Hashed::Bytes].into_iter().filter_map(|hashed| hashed.commit(seed))
}

/// The cells of a line, then their words, which may be those of a link.
fn words(line: &str) -> impl Iterator<Item = &str> {
    let is_edge = |c: char| is_blank(c) || "\"'“”‘’`[]()".contains(c);
    let cells = line.split([',', ';', '\t', '|']).map(move |cell| cell.trim_matches(is_edge));
    let words = line.split(move |c| is_edge(c) || ",;|:=&?#/{}".contains(c));
    worth_trying(cells).chain(worth_trying(words))
}

fn worth_trying<'a>(parts: impl Iterator<Item = &'a str>) -> impl Iterator<Item = &'a str> {
    let parts = parts.filter(|part| !part.is_empty()).enumerate();
    parts.filter(|(i, part)| *i < MAX_SHORT_WORDS || part.len() >= REAL_SEED_BYTES).map(|(_, p)| p)
}

fn hashes_in(line: &str) -> Vec<Commitment> {
    std::iter::once(line).chain(words(line)).filter_map(|text| text.parse().ok()).collect()
}

impl fmt::Display for KeyringNote {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.source)?;
        if let Some(line) = self.line {
            write!(f, ", line {line}")?;
        }
        f.write_str(match self.remark {
            Remark::Trimmed => ": the seed fits only without the spaces around it, and was used so",
            Remark::LowerCased => ": the seed fits only in lower case, and was used so",
            Remark::IsHash => {
                ": this is the hash, not the seed. Rotate the seed pair on the site, then copy the \
                 previous, unhashed server seed"
            }
            Remark::IsSeed => ": this is a revealed seed, not the hash that was shown before play",
            Remark::UnusedSeed => ": no bet here was made with this seed",
            Remark::MalformedHash => ": not checked, because a hash has 64 digits of 0-9 and a-f",
            Remark::UnusedHash => {
                ": no bet here has this saved hash. If you bet under it, files are missing or the \
                 seed was replaced"
            }
            Remark::Overflow => ": the lists are too long, and were not read from here on",
        })
    }
}
