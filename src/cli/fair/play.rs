//! The arguments that `verify` and `replay` share: a game, a seed pair and the game's settings.

use anyhow::{Result, ensure};
use hakem_fair::chain::ChainGame;
use hakem_fair::{Game, HashCheck, Play, Setting, Settings};

use crate::cli::output::note;

const SETTINGS: &str = "Game settings";

#[derive(clap::Args)]
pub struct PlayArgs {
    #[arg(help = format!("One of: {}", game_names()))]
    game: String,
    /// The revealed server seed, exactly as the site shows it
    #[arg(long, value_name = "SEED", allow_hyphen_values = true)]
    server_seed: String,
    /// The client seed
    #[arg(long, value_name = "SEED", allow_hyphen_values = true)]
    client_seed: String,
    /// The server seed's hash, as it was shown before play
    #[arg(long)]
    hash: Option<String>,

    /// Plinko: 8 to 16
    #[arg(long, value_name = "N", help_heading = SETTINGS, allow_negative_numbers = true)]
    rows: Option<String>,
    /// Mines: 1 to 24
    #[arg(long, value_name = "N", help_heading = SETTINGS, allow_negative_numbers = true)]
    mines: Option<String>,
    /// Plinko, keno and wheel: low, medium or high; also expert (plinko) and classic (keno)
    #[arg(long, help_heading = SETTINGS)]
    risk: Option<String>,
    /// Limbo: live (the default, which real bets follow), published or 2020
    #[arg(long, help_heading = SETTINGS)]
    formula: Option<String>,
    /// Dice and limbo: the target, for the payout
    #[arg(long, value_name = "X", help_heading = SETTINGS)]
    target: Option<String>,
    /// Dice: above or below the target
    #[arg(long, help_heading = SETTINGS)]
    condition: Option<String>,
    /// Keno: the numbers chosen, 1 to 40. Mines: the tiles opened, 0 to 24
    #[arg(long, value_name = "LIST", help_heading = SETTINGS)]
    selected: Option<String>,
    /// Wheel: 10, 20, 30, 40 or 50
    #[arg(long, value_name = "N", help_heading = SETTINGS)]
    segments: Option<String>,
    /// Dragon tower, pump, chicken, bars, cases, darts and tarot: easy, medium, hard or expert;
    /// also master (dragon tower)
    #[arg(long, help_heading = SETTINGS)]
    difficulty: Option<String>,
    /// Moles: 1 to 6
    #[arg(long, value_name = "N", help_heading = SETTINGS)]
    moles: Option<String>,
    /// Bars: how many were chosen, 1 to 5
    #[arg(long, value_name = "N", help_heading = SETTINGS)]
    tiles: Option<String>,
    /// Blackjack, hilo, baccarat, slots and rock paper scissors: how many draws to show
    #[arg(long, value_name = "N", help_heading = SETTINGS)]
    count: Option<String>,
}

impl PlayArgs {
    pub fn into_play(self) -> Result<Play> {
        ensure!(
            !ChainGame::ALL.iter().any(|game| game.name().eq_ignore_ascii_case(&self.game)),
            "crash and slide have a hash for each round, not a seed pair: see `hakem fair crash -h`"
        );
        ensure!(
            !self.game.eq_ignore_ascii_case("zoo"),
            "zoo has no seed pair: see `hakem fair zoo -h`"
        );
        let mut play = Play::new(self.game.parse()?, self.server_seed, self.client_seed);
        play.hash = self.hash.unwrap_or_default();
        let settings = [
            (Setting::Rows, self.rows),
            (Setting::Mines, self.mines),
            (Setting::Risk, self.risk),
            (Setting::Formula, self.formula),
            (Setting::Target, self.target),
            (Setting::Condition, self.condition),
            (Setting::Selected, self.selected),
            (Setting::Segments, self.segments),
            (Setting::Difficulty, self.difficulty),
            (Setting::Moles, self.moles),
            (Setting::Tiles, self.tiles),
            (Setting::Count, self.count),
        ];
        for (setting, value) in settings {
            play.settings = play.settings.with(setting, value.unwrap_or_default());
        }
        Ok(play)
    }
}

fn game_names() -> String {
    Game::ALL.iter().map(|game| game.name()).collect::<Vec<_>>().join(", ")
}

/// `plinko (rows 8, risk low)`
pub fn title(game: Game, settings: &Settings) -> String {
    let settings: Vec<_> = settings.iter().map(|(name, value)| format!("{name} {value}")).collect();
    if settings.is_empty() { game.to_string() } else { format!("{game} ({})", settings.join(", ")) }
}

pub fn hash_verdict(check: HashCheck) -> &'static str {
    match check {
        HashCheck::Match => "matches the hash you gave",
        HashCheck::Mismatch => "MISMATCH: the hash you gave is not this seed's",
        HashCheck::NotChecked => "not checked: what you gave is not 64 digits of 0-9 and a-f",
        _ => "compare it with the hash that you saved, or give that as --hash",
    }
}

/// Warns on standard error, so that a reader of the JSON's result alone still hears of it.
pub fn warn(notes: &[hakem_fair::Note], check: HashCheck, output: super::Output) {
    for remark in notes {
        note(format_args!("note: {remark}"));
    }
    if output.is_json() && check == HashCheck::NotChecked {
        note(format_args!("note: the hash was {}", hash_verdict(check)));
    }
}
