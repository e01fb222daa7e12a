//! A first look over a table: which scheme dealt each of its games, and what each result is
//! usually paid. Each row is then judged by those.

use std::collections::{BTreeMap, HashMap};

use super::Table;
use super::row::Row;
use crate::audit::check::{self, BetDealer, Comparison, Owed, State, Unchecked};
use crate::audit::evidence::Evidence;
use crate::audit::judge::Course;
use crate::audit::luck::Sample;
use crate::audit::odds::Odds;
use crate::audit::record::borrowed;
use crate::audit::{Hint, Keyring, PayoutCheck, Reason};
use crate::draw::Plan;
use crate::game::{Due, Shape};
use crate::label::Column;
use crate::scheme::{Dealer, Scheme, Seeds};
use crate::seen::{Part, Seen};
use crate::{Game, Operator, Outcome, Settings, number};

/// The rows of each game, and of each seed pair, that the schemes are tried on.
const TRIED_OF_A_GAME: usize = 400;
const TRIED_OF_A_PAIR: usize = 40;

/// Plinko bets that must be paid alike: by rows, risk, distance from the edge and stake.
type Likeness = (u32, String, u32, u64);

pub(in crate::audit) struct Survey {
    operator: Option<Operator>,
    fits: BTreeMap<Game, Fit>,
    /// How many bets got each payout, by the payout's bits.
    payouts: HashMap<Likeness, BTreeMap<u64, u32>>,
    pub hint: Option<Hint>,
}

/// The schemes to judge a game's rows by. Several can differ in only a few results of a thousand.
#[derive(Clone, Default)]
struct Fit {
    schemes: Vec<&'static Scheme>,
    /// Whether the rows show that it is these, so that one which differs is worth an accusation.
    is_shown: bool,
}

impl Table {
    pub(in crate::audit) fn survey(
        &self,
        keyring: &mut Keyring,
        operator: Option<Operator>,
    ) -> Survey {
        let mut survey =
            Survey { operator, fits: BTreeMap::new(), payouts: HashMap::new(), hint: None };
        let mut samples = BTreeMap::<Game, Vec<Row>>::new();
        let mut per_pair = HashMap::new();
        for row in self.rows() {
            row.revealed_seed().into_iter().for_each(|seed| keyring.learn(seed));
            if let Some((likeness, paid)) = likeness(&row).zip(row.paid()) {
                *survey.payouts.entry(likeness).or_default().entry(paid.to_bits()).or_default() +=
                    1;
            }
            let Some(game) = row.game() else { continue };
            let sample = samples.entry(game).or_default();
            if sample.len() < TRIED_OF_A_GAME && row.seeds(keyring).is_some() {
                let tried = per_pair.entry((game, row.hash(keyring))).or_insert(0);
                *tried += 1;
                sample.extend((*tried <= TRIED_OF_A_PAIR).then_some(row));
            }
        }
        for (game, sample) in samples {
            let fit = survey.find_schemes(game, &sample, keyring);
            survey.fits.insert(game, fit);
        }
        survey
    }
}

impl Survey {
    fn find_schemes(&mut self, game: Game, sample: &[Row], keyring: &Keyring) -> Fit {
        let is_own = |scheme: &&Scheme| self.operator.is_none_or(|named| named == scheme.operator);
        let (own, others): (Vec<_>, Vec<_>) = Scheme::all(game).partition(is_own);
        let shown = |schemes: &[&'static Scheme], shift| shown_by(sample, keyring, schemes, shift);
        let schemes = shown(&own, 0);
        if !schemes.is_empty() {
            return Fit { schemes, is_shown: true };
        }
        let elsewhere = shown(&others, 0);
        let shift = [1, -1].into_iter().find(|&shift| !shown(&own, shift).is_empty());
        let hint = match (elsewhere.first(), shift) {
            (Some(scheme), _) => Some(Hint::OtherSite { title: scheme.operator.title() }),
            (None, shift) => shift.map(|by| Hint::NoncesShifted { by }),
        };
        self.hint = self.hint.take().or(hint);
        // Too few rows to show a scheme can still agree with that of the site which was named.
        let agrees = |scheme: &&'static Scheme| evidence(sample, keyring, scheme, 0).differing == 0;
        let schemes = own.into_iter().filter(|_| self.operator.is_some()).filter(agrees).collect();
        Fit { schemes, is_shown: false }
    }

    pub(in crate::audit) fn operators(&self) -> impl Iterator<Item = Operator> {
        let shown = self.fits.values().filter(|fit| fit.is_shown);
        shown.flat_map(|fit| &fit.schemes).map(|scheme| scheme.operator)
    }

    pub(in crate::audit) fn course(&self, row: &Row) -> Course {
        let fit = row.game().and_then(|game| self.fits.get(&game)).cloned().unwrap_or_default();
        let named = row.game().zip(self.operator);
        let named = named.and_then(|(game, operator)| Scheme::of(Some(operator), game).ok());
        let scheme = fit.schemes.first().copied().or(named);
        let as_stake = row.game().and_then(check::reader).zip(row.as_state());
        let as_stake = as_stake.and_then(|(read, state)| read(&borrowed(&state)).ok());
        let has_payouts = named.is_some_and(Scheme::has_payouts);
        let curve =
            scheme.filter(|scheme| scheme.game == Game::Limbo).and_then(|s| s.shape.curve());
        let target = row.number(Column::Target).filter(|target| (1.000_1..1e9).contains(target));
        // Duel takes its edge from the target, by a table that is not known.
        let limbo = curve.filter(|curve| curve.returns < 1.0).zip(target);

        let by_rules = as_stake.as_ref().filter(|_| has_payouts || limbo.is_some());
        let owed = by_rules.map(|state| state.owed()).filter(|owed| owed.multiplier().is_some());
        let odds = match limbo {
            Some((curve, target)) => {
                Some(Odds::all_or_nothing(curve.chance_of_reaching(target), target))
            }
            None => by_rules.and_then(|state| state.odds()),
        };
        let is_spread_as_stakes = match (row.game(), scheme.map(|scheme| scheme.shape)) {
            (Some(Game::Limbo), _) => curve.is_some_and(|curve| curve.returns == 0.99),
            (Some(Game::Roulette), shape) => matches!(shape, Some(Shape::Usual)),
            _ => true,
        };
        let chance = scheme.and_then(|scheme| Shown::of(row).under(scheme).ok());
        Ok(Box::new(RowState {
            shown: Shown::of(row),
            chance: chance.map_or(1.0, |(_, seen)| seen.chance),
            lack: lack(row, named.is_none() && self.operator.is_some()),
            owed: owed.unwrap_or_else(|| self.owed_without_rules(row, as_stake.as_deref())),
            odds,
            leverage: by_rules.map_or(0.0, |state| state.leverage()),
            prizes: by_rules.and_then(|state| state.prizes()),
            sample: as_stake.as_ref().filter(|_| is_spread_as_stakes).and_then(|s| s.sample()),
            figure: row.number(Column::Result).filter(|_| row.game() != Some(Game::Plinko)),
            fit,
        }))
    }

    fn owed_without_rules(&self, row: &Row, as_stake: Option<&dyn State>) -> Owed {
        let payouts = likeness(row).and_then(|likeness| self.payouts.get(&likeness));
        let all: u32 = payouts.into_iter().flat_map(BTreeMap::values).sum();
        let usual = payouts.into_iter().flatten().find(|&(_, &bets)| bets >= 2 && 2 * bets > all);
        if let Some(((&paid, _), stake)) = usual.zip(row.number(Column::Amount)) {
            return Owed::Usual(f64::from_bits(paid) / stake);
        }
        // Whatever a site's edge is, a roll on the right side of the target wins something.
        let roll = as_stake.filter(|_| row.game() == Some(Game::Dice)).map(State::owed);
        match roll.and_then(Owed::multiplier) {
            Some(pays) if pays > 0.0 && row.paid() == Some(0.0) => {
                Owed::Due(Due::by_unconfirmed_table(pays))
            }
            Some(0.0) if row.paid() == Some(0.0) => Owed::Unknown(PayoutCheck::Consistent),
            _ if row.stated_multiplier().is_some() => Owed::Unknown(PayoutCheck::Consistent),
            _ => Owed::Unknown(PayoutCheck::NotCovered),
        }
    }
}

fn likeness(row: &Row) -> Option<Likeness> {
    let rows = row.rows().filter(|_| row.game() == Some(Game::Plinko))?;
    let bucket = row.bucket()?;
    let risk = row.get(Column::Risk)?.to_lowercase();
    let stake = row.number(Column::Amount).filter(|&stake| stake > 0.0)?;
    Some((rows, risk, bucket.min(rows.checked_sub(bucket)?), stake.to_bits()))
}

/// Why no seed could prove a row.
fn lack(row: &Row, is_foreign_game: bool) -> Option<Unchecked> {
    let is_lacking = |&column: &Column| match column {
        Column::Game => row.get(column).is_none(),
        Column::Rows => row.game() == Some(Game::Plinko) && row.rows().is_none(),
        _ => !row.has_column(column) && !row.can_lack(column),
    };
    let needed = [Column::Game, Column::Result, Column::ClientSeed, Column::Nonce, Column::Rows];
    match needed.into_iter().find(is_lacking) {
        Some(column) if column == Column::Game || row.game().is_some() => {
            Some(Unchecked { reason: Reason::MissingColumn, detail: Some(column.to_string()) })
        }
        _ if row.game().is_none() || is_foreign_game => Some(Reason::UnknownGame.into()),
        _ if row.get(Column::Result).is_none() => Some(Reason::NoResult.into()),
        _ if !row.has_column(Column::Hash) && !row.has_column(Column::ServerSeed) => {
            Some(Reason::SeedUnnamed.into())
        }
        _ => None,
    }
}

/// Those of the schemes that give a sample's results more often than chance, the best first.
fn shown_by(
    sample: &[Row],
    keyring: &Keyring,
    schemes: &[&'static Scheme],
    shift: i64,
) -> Vec<&'static Scheme> {
    let weighed = schemes.iter().map(|&scheme| (scheme, evidence(sample, keyring, scheme, shift)));
    let mut shown: Vec<_> = weighed.filter(|(_, e)| e.is_beyond_chance(schemes.len())).collect();
    shown.sort_by_key(|(_, evidence)| evidence.differing);
    // One that shares the best one's source but not its return agrees only on results of 1.
    let best = shown.first().map_or(0, |(_, evidence)| evidence.agreeing);
    shown.retain(|(_, evidence)| 10 * evidence.agreeing >= 9 * best);
    shown.into_iter().map(|(scheme, _)| scheme).collect()
}

fn evidence(sample: &[Row], keyring: &Keyring, scheme: &'static Scheme, shift: i64) -> Evidence {
    let mut evidence = Evidence::default();
    for row in sample {
        let nonce = row.nonce().and_then(|nonce| nonce.checked_add_signed(shift));
        let Some((seeds, nonce)) = row.seeds(keyring).zip(nonce) else { continue };
        let committed = scheme.commitment.and_then(|hashed| hashed.commit(seeds.server));
        let is_other_hash = row.stated_hash().zip(committed).is_some_and(|(one, own)| one != own);
        match Shown::of(row).compare(scheme, seeds, nonce) {
            Ok((comparison, chance)) => evidence.add(comparison.agrees && !is_other_hash, chance),
            Err(_) => evidence.add(false, 1.0),
        }
    }
    evidence
}

/// The result that a row shows, with the settings that it depends on.
struct Shown {
    result: String,
    settings: Settings,
}

impl Shown {
    fn of(row: &Row) -> Self {
        Self { result: row.get(Column::Result).unwrap_or("").to_owned(), settings: row.settings() }
    }

    fn under(&self, scheme: &Scheme) -> Result<(Box<dyn crate::game::Rules>, Seen), Unchecked> {
        let rules = scheme.rules(&self.settings)?;
        let seen = Seen::of_table(scheme, &*rules, &self.result)?;
        Ok((rules, seen))
    }

    /// The comparison, and the chance that wrong seeds would agree.
    fn compare(
        &self,
        scheme: &'static Scheme,
        seeds: Seeds,
        nonce: u64,
    ) -> Result<(Comparison, f64), Unchecked> {
        let (rules, seen) = self.under(scheme)?;
        let values = Dealer::new(scheme, seeds)?.deal(&Plan::new(rules.draws()), nonce);
        let outcome = rules.outcome(&values);
        let is_rounded =
            |exact| self.result.parse().is_ok_and(|r| number::is_rounding_of(r, exact));
        let (recomputed, is_rounded) = match outcome {
            Outcome::Plinko { bucket, .. } if seen.summary.is_some() => (bucket.to_string(), false),
            Outcome::Dice { roll: exact, .. } | Outcome::Limbo { raw: exact, .. } => {
                (outcome.to_string(), is_rounded(exact))
            }
            _ => (outcome.to_string(), false),
        };
        let agrees = (seen.fits)(&values) || is_rounded;
        if agrees
            && seen.summary.is_none()
            && Part::of(scheme.game, &outcome, &self.result).is_some()
        {
            return Err(Unchecked::unreadable("only a part of the result"));
        }
        let comparison = Comparison::new(agrees, hakem_text::excerpt(&self.result), recomputed);
        Ok((Comparison { scheme: Some(scheme), ..comparison }, seen.chance))
    }
}

struct RowState {
    shown: Shown,
    fit: Fit,
    chance: f64,
    lack: Option<Unchecked>,
    owed: Owed,
    odds: Option<Odds>,
    leverage: f64,
    prizes: Option<String>,
    sample: Option<Sample>,
    figure: Option<f64>,
}

impl State for RowState {
    fn check_provable(&self, has_hash: bool) -> Result<(), Unchecked> {
        let stands = |lack: &Unchecked| lack.reason != Reason::SeedUnnamed || !has_hash;
        self.lack.clone().filter(stands).map_or(Ok(()), Err)
    }

    fn compare(&self, dealer: &BetDealer) -> Result<Comparison, Unchecked> {
        let (best, rivals) = self.fit.schemes.split_first().ok_or(Reason::SeedsDoNotFit)?;
        let compare = |scheme| self.shown.compare(scheme, dealer.seeds, dealer.nonce);
        let (comparison, _) = compare(best)?;
        if comparison.agrees {
            return Ok(comparison);
        }
        let mut rivals = rivals.iter().filter_map(|&scheme| compare(scheme).ok());
        match rivals.find(|(rival, _)| rival.agrees) {
            Some((rival, _)) => Ok(rival),
            None if !self.fit.is_shown => Err(Reason::SeedsDoNotFit.into()),
            None if !best.can_accuse() => Err(Reason::UnconfirmedScheme.into()),
            None => Ok(comparison),
        }
    }

    fn chance(&self) -> f64 {
        self.chance
    }

    fn owed(&self) -> Owed {
        self.owed
    }

    fn leverage(&self) -> f64 {
        self.leverage
    }

    fn prizes(&self) -> Option<String> {
        self.prizes.clone()
    }

    fn odds(&self) -> Option<Odds> {
        self.odds.clone()
    }

    fn sample(&self) -> Option<Sample> {
        self.sample
    }

    fn figure(&self) -> Option<f64> {
        self.figure
    }
}
