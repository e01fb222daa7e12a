//! Takes the files of an audit one at a time, and accuses nobody until it has seen them all.

use std::io::Read;
use std::ops::ControlFlow;
use std::sync::Arc;

use serde_json_borrow::Value;

use super::copies::DistinctBets;
use super::extract::{Contents, Extract};
use super::file::FileBets;
use super::judge::{self, Shared};
use super::record::{ArchivedBet, borrowed};
use super::table::{Table, TableChoices};
use super::waiting::Waiting;
use super::{
    Audit, Bet, FileFault, FileProblem, Keyring, MAX_BETS, PayoutCheck, archive, evidence,
};
use crate::Operator;

pub struct AuditReader {
    audit: Audit,
    /// Where the bets in tables were played. An archive's form says that it is Stake's.
    operator: Option<Operator>,
    distinct: DistinctBets,
    shared: Shared,
}

/// Where an archive's records come from.
enum Archive<'a> {
    File(&'a mut dyn Read),
    Extract(&'a str),
}

impl AuditReader {
    pub fn new(keyring: Keyring, operator: Option<Operator>) -> Self {
        let audit = Audit {
            keyring,
            bets: Vec::new(),
            waiting: Waiting::default(),
            files: 0,
            tables: 0,
            problems: Vec::new(),
            operators: Vec::new(),
            hint: None,
        };
        Self { audit, operator, distinct: DistinctBets::default(), shared: Shared::default() }
    }

    /// Reads an archive in any layout, or a table whose columns can be recognised. If it is
    /// damaged, the bets before the damage are kept, and the summary lists the problem.
    pub fn read(&mut self, file: &str, source: impl Read) {
        self.read_as(file, source, &TableChoices::default());
    }

    pub fn read_as(&mut self, file: &str, source: impl Read, choices: &TableChoices) {
        let file = self.shared.label(file);
        let ending = Contents::of(source).and_then(|contents| match contents {
            Contents::Archive(mut source) => self.read_archive(&file, Archive::File(&mut source)),
            Contents::Table(text) => self.read_table(&file, &Table::read(&text, choices)?),
        });
        self.close(file, ending.err());
    }

    /// Reads what was kept of a file, with the same outcome as reading the file.
    pub fn read_extract(&mut self, file: &str, extract: &Extract) {
        let file = self.shared.label(file);
        let ending = match &extract.table {
            Some(table) => self.read_table(&file, table),
            None => self.read_archive(&file, Archive::Extract(&extract.records)),
        };
        self.close(file, ending.err().into_iter().chain(extract.fault.clone()));
    }

    /// Notes a file that could not even be opened, so that the report does not look complete.
    pub fn skip(&mut self, file: &str, cause: impl ToString) {
        let fault = FileFault::Unreadable { cause: cause.to_string() };
        self.audit.problems.push(FileProblem { file: self.shared.label(file), fault });
    }

    pub fn finish(mut self) -> Audit {
        self.audit.bets = self.distinct.into_bets();
        evidence::weigh_seed_pairs(&mut self.audit.bets);
        self.audit.operators.sort_unstable();
        self.audit.operators.dedup();
        self.audit
    }

    fn close(&mut self, file: Arc<str>, faults: impl IntoIterator<Item = FileFault>) {
        let problems = faults.into_iter().map(|fault| FileProblem { file: file.clone(), fault });
        self.audit.problems.extend(problems);
        self.audit.files += 1;
    }

    fn read_archive(&mut self, file: &Arc<str>, source: Archive) -> Result<(), FileFault> {
        let room = MAX_BETS - self.distinct.count();
        let mut found = FileBets::default();
        let mut strangers = Vec::new();
        let mut number = 0;
        // Seeds can come later only to an audit whose files are kept.
        let may_wait = matches!(source, Archive::Extract(_));
        let mut take = |value: &Value| {
            number += 1;
            match ArchivedBet::unwrap(value) {
                _ if number as usize > room => return ControlFlow::Break(()),
                Some(record) => {
                    let keyring = &mut self.audit.keyring;
                    record.revealed_seed().into_iter().for_each(|seed| keyring.learn(seed));
                    let place = (file.clone(), number);
                    let course = judge::archived_course(record);
                    let judged = judge::judge(record, course, keyring, &mut self.shared, place);
                    if may_wait {
                        self.audit.waiting.add(&judged.bet, value, keyring);
                    }
                    found.add(record, judged);
                }
                None => strangers.push(number),
            }
            ControlFlow::Continue(())
        };
        let ending = match source {
            Archive::File(source) => archive::read(source, &mut take),
            Archive::Extract(records) => archive::read_text(records, &mut take),
        };
        self.audit.waiting.close_file(file.clone(), found.style);
        found.settled().into_iter().for_each(|bet| self.distinct.add(bet));
        if let Some(&first) = strangers.first() {
            let fault = FileFault::NotBets { first, count: strangers.len() as u32 };
            self.audit.problems.push(FileProblem { file: file.clone(), fault });
        }
        if number as usize > room { Err(FileFault::ManyBets { limit: MAX_BETS }) } else { ending }
    }

    fn read_table(&mut self, file: &Arc<str>, table: &Table) -> Result<(), FileFault> {
        if table.bets as usize > MAX_BETS - self.distinct.count() {
            return Err(FileFault::ManyBets { limit: MAX_BETS });
        }
        let keyring = &mut self.audit.keyring;
        let survey = table.survey(keyring, self.operator);
        let mut found = FileBets::default();
        for row in table.rows() {
            let fields = row.as_record(keyring);
            let fields = borrowed(&fields);
            let record = ArchivedBet::bare(&fields);
            let place = (file.clone(), row.line);
            let course = survey.course(&row);
            found.add(record, judge::judge(record, course, keyring, &mut self.shared, place));
        }
        let mut bets = found.settled();
        doubt_misread_columns(&mut bets);
        bets.into_iter().for_each(|bet| self.distinct.add(bet));
        self.audit.tables += 1;
        self.audit.operators.extend(survey.operators());
        self.audit.hint = self.audit.hint.take().or(survey.hint);
        Ok(())
    }
}

/// What a table's columns mean is a guess. If most wins seem to be paid wrongly, the guess is more
/// likely wrong than the site, and the payouts are only doubted.
fn doubt_misread_columns(bets: &mut [Bet]) {
    let is_wrong = |bet: &Bet| bet.payout == Some(PayoutCheck::Mismatched);
    let is_right_win = |bet: &&Bet| bet.payout.is_some_and(PayoutCheck::fits) && bet.is_win;
    if bets.iter().filter(|bet| is_wrong(bet)).count() > bets.iter().filter(is_right_win).count() {
        for bet in bets.iter_mut().filter(|bet| is_wrong(bet)) {
            bet.payout = Some(PayoutCheck::UnconfirmedTable);
        }
    }
}
