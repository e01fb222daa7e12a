//! Turns tags and written moves into a [`Game`], whichever format they came in.

use hakem_text::excerpt;
use shakmaty::uci::UciMove;
use shakmaty::{Chess, Position};

use super::letters::{self, Translation};
use super::notation::{is_king_to_centre, lone_square, looks_like_move, read_move};
use super::start::start;
use crate::game::{Annotation, ImportNote, Place, Ply, Tags, move_number};
use crate::skipped::Fault;
use crate::{Game, PieceLetters, Problem, Side};

/// The longest game on record has 538 plies.
const MAX_PLIES: usize = 3000;
const USUAL_PLIES: usize = 100;

pub(super) struct Builder {
    pub game: Game,
    letters: PieceLetters,
    /// The moves as written, a line each, while they may still turn out to be in other letters.
    written: Option<String>,
    /// An illegal move that does no harm if the game ends with it.
    board_signal: Option<String>,
    position: Chess,
    before_last_move: Chess,
}

impl Builder {
    pub(super) fn new(tags: Tags, letters: PieceLetters) -> Result<Self, Fault> {
        let start = start(&tags)?;
        let game = Game {
            place: Place::default(),
            tags,
            start: start.clone(),
            start_score: None,
            plies: Vec::with_capacity(USUAL_PLIES),
            left_out: None,
            notes: Vec::new(),
        };
        let written =
            (letters == PieceLetters::English).then(|| String::with_capacity(5 * USUAL_PLIES));
        Ok(Self {
            game,
            letters,
            written,
            board_signal: None,
            position: start.clone(),
            before_last_move: start,
        })
    }

    pub(super) fn play(&mut self, word: &str) -> Result<(), Fault> {
        let Err(problem) = self.play_as_written(word) else { return Ok(()) };
        match &self.board_signal {
            _ if matches!(problem, Problem::TooLarge { .. }) => Err(problem.into()),
            // An electronic board is told the result by putting both kings in the centre, so a
            // second such move may follow the first.
            Some(_) if is_king_to_centre(word, self.letters) => Ok(()),
            Some(signal) => Err(self.fault(signal, Problem::IllegalMove)),
            None => self.recover(word, problem),
        }
    }

    /// Changes nothing unless `word` is a legal move as it stands.
    pub(super) fn play_as_written(&mut self, word: &str) -> Result<(), Problem> {
        if self.game.plies.len() == MAX_PLIES {
            return Err(Problem::TooLarge { limit: format!("{} moves", MAX_PLIES / 2) });
        }
        if self.has_stopped() {
            return Err(Problem::IllegalMove);
        }
        let played = read_move(word, &self.position, self.letters)?;
        if let Some(written) = &mut self.written {
            written.push_str(word);
            written.push('\n');
        }
        self.before_last_move = self.position.clone();
        self.position.play_unchecked(played);
        self.game.plies.push(Ply { played, annotation: Annotation::default() });
        Ok(())
    }

    /// Finds another meaning for a move that cannot be played as it stands.
    fn recover(&mut self, word: &str, problem: Problem) -> Result<(), Fault> {
        let with_word = self.written.as_ref().map(|written| format!("{written}{word}\n"));
        let translations =
            with_word.iter().flat_map(|all| letters::translations(all, &self.game.start));
        if let Some(translation) = translations.into_iter().next() {
            self.written = with_word;
            self.adopt(&translation);
            return Ok(());
        }
        if problem == Problem::IllegalMove && is_king_to_centre(word, self.letters) {
            self.board_signal = Some(excerpt(word));
            return Ok(());
        }
        let tags = &self.game.tags;
        if problem == Problem::IllegalMove
            && tags.get("SetUp") == Some("1")
            && tags.get("FEN").is_none()
        {
            return Err(self.fault(word, Problem::NoSetUp));
        }
        let is_foreign = problem == Problem::NotAMove && looks_like_move(word);
        Err(self.fault(word, if is_foreign { Problem::OtherLetters } else { problem }))
    }

    fn adopt(&mut self, translation: &Translation) {
        self.letters = translation.languages[0];
        self.position = self.game.start.clone();
        for (at, &played) in translation.moves.iter().enumerate() {
            match self.game.plies.get_mut(at) {
                Some(ply) => ply.played = played,
                None => self.game.plies.push(Ply { played, annotation: Annotation::default() }),
            }
            self.before_last_move = self.position.clone();
            self.position.play_unchecked(played);
        }
    }

    /// Letters other than English are taken only if they give one game, and the reader is told.
    fn settle_letters(&mut self) -> Result<(), Problem> {
        let Some(written) = self.written.take() else { return Ok(()) };
        // English has a P for the pawn, but hardly anyone writes it. Where a knight can make the
        // move, it is read as the Dutch paard.
        let has_p = written.contains('P') && written.lines().any(|word| word.starts_with('P'));
        if self.letters == PieceLetters::English && !has_p {
            return Ok(());
        }
        match &letters::translations(&written, &self.game.start)[..] {
            [] => {}
            [only] => {
                self.adopt(only);
                self.game.notes.push(ImportNote::Letters { languages: only.languages.clone() });
            }
            several => {
                let languages =
                    several.iter().map(|translation| translation.languages[0]).collect();
                return Err(Problem::AmbiguousLetters { languages });
            }
        }
        Ok(())
    }

    /// Whether the moves have ended with an electronic board's signal.
    pub(super) fn has_stopped(&self) -> bool {
        self.board_signal.is_some()
    }

    /// Whether `word` names a square on which the mover has a piece, so that a move can start there.
    pub(super) fn names_own_piece(&self, word: &str) -> bool {
        lone_square(word).is_some_and(|square| self.position.us().contains(square))
    }

    /// A problem with `word`, which stands where the next move should.
    pub(super) fn fault(&self, word: &str, problem: Problem) -> Fault {
        let at = format!("{} {}", move_number(&self.position), excerpt(word));
        Fault { r#move: Some(at.trim_end().to_owned()), problem }
    }

    /// The number that the next move should have.
    pub(super) fn number(&self) -> u32 {
        self.position.fullmoves().get()
    }

    pub(super) fn can_play(&self, word: &str) -> bool {
        read_move(word, &self.position, self.letters).is_ok()
    }

    pub(super) fn just_moved(&self) -> Side {
        self.position.turn().other().into()
    }

    /// What the file says about the latest move.
    pub(super) fn annotation(&mut self) -> Option<&mut Annotation> {
        self.game.plies.last_mut().map(|ply| &mut ply.annotation)
    }

    /// Notes a line that was better than the latest move, as far as it is legal.
    pub(super) fn prefer(&mut self, line: &str) {
        let mut position = self.before_last_move.clone();
        let legal = line.split_whitespace().map_while(|word| {
            let next = read_move(word, &position, self.letters).ok()?;
            position.play_unchecked(next);
            Some(self.game.uci(next))
        });
        let better: Vec<UciMove> = legal.take(MAX_PLIES).collect();
        if let Some(annotation) = self.annotation() {
            annotation.better = better;
        }
    }

    pub(super) fn finish(mut self) -> Result<Game, Fault> {
        if is_running(&self.game) && !self.position.is_game_over() {
            return Err(Problem::StillPlaying.into());
        }
        if self.game.plies.is_empty() {
            return Err(match &self.board_signal {
                Some(signal) => self.fault(signal, Problem::IllegalMove),
                None => Problem::NoMoves.into(),
            });
        }
        self.settle_letters()?;
        self.game.notes.extend(self.board_signal.map(|word| ImportNote::BoardSignal { word }));
        let unread = self.game.unread_date().map(str::to_owned);
        self.game.notes.extend(unread.map(|written| ImportNote::UnreadDate { written }));
        if self.game.written_result() == "*" && self.position.is_checkmate() {
            self.game.tags.set("Result", self.position.turn().fold_wb("0-1", "1-0"));
        }
        Ok(self.game)
    }
}

/// Whether Lichess wrote this game out before its end. Elsewhere `*` only means "unknown".
fn is_running(game: &Game) -> bool {
    let tags = &game.tags;
    let is_from_lichess = tags.get("Site").is_some_and(|site| site.contains("lichess.org"));
    let is_unterminated = is_from_lichess && tags.get("Termination") == Some("Unterminated");
    game.written_result() == "*" && (is_unterminated || tags.contains("BroadcastURL"))
}
