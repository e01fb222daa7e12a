//! Turns tags and written moves into a [`Game`], whichever format they came in.

use shakmaty::fen::Fen;
use shakmaty::uci::UciMove;
use shakmaty::{
    Bitboard, CastlingMode, Chess, Color, Piece, Position, PositionError, Rank, Role, Square,
};

use super::PieceLetters;
use super::notation::{is_dash, read_move};
use crate::game::{Annotation, Ply, Tags, move_number};
use crate::skipped::Fault;
use crate::{Game, Place, Problem, Side};

/// The longest game on record has 538 plies.
const MAX_PLIES: usize = 3000;
/// How much of a user's word a message repeats.
const MAX_QUOTED: usize = 40;

pub struct Builder {
    pub game: Game,
    letters: PieceLetters,
    position: Chess,
    before_last_move: Chess,
}

impl Builder {
    pub fn new(tags: Tags, letters: PieceLetters) -> Result<Self, Fault> {
        let start = start(&tags)?;
        let game = Game {
            place: Place::default(),
            tags,
            start: start.clone(),
            start_score: None,
            plies: Vec::new(),
            left_out: None,
        };
        Ok(Self { game, letters, position: start.clone(), before_last_move: start })
    }

    pub fn play(&mut self, word: &str) -> Result<(), Fault> {
        if self.game.plies.len() == MAX_PLIES {
            return Err(Problem::TooLarge { limit: format!("{} moves", MAX_PLIES / 2) }.into());
        }
        let played = read_move(word, &self.position, self.letters)
            .map_err(|problem| self.fault(word, problem))?;
        self.before_last_move = self.position.clone();
        self.position.play_unchecked(played);
        self.game.plies.push(Ply { played, annotation: Annotation::default() });
        Ok(())
    }

    /// A problem with `word`, which stands where the next move should.
    pub fn fault(&self, word: &str, problem: Problem) -> Fault {
        let at = format!("{} {}", move_number(&self.position), quote(word));
        Fault { r#move: Some(at.trim_end().to_owned()), problem }
    }

    /// The number that the next move should have.
    pub fn number(&self) -> u32 {
        self.position.fullmoves().get()
    }

    pub fn can_play(&self, word: &str) -> bool {
        read_move(word, &self.position, self.letters).is_ok()
    }

    pub fn just_moved(&self) -> Side {
        self.position.turn().other().into()
    }

    /// What the file says about the latest move.
    pub fn annotation(&mut self) -> Option<&mut Annotation> {
        self.game.plies.last_mut().map(|ply| &mut ply.annotation)
    }

    /// Notes a line that was better than the latest move, as far as it is legal.
    pub fn prefer(&mut self, line: &str) {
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

    pub fn finish(self) -> Result<Game, Fault> {
        if self.game.plies.is_empty() { Err(Problem::NoMoves.into()) } else { Ok(self.game) }
    }
}

/// The start of a user's word, safe to print.
pub fn quote(word: &str) -> String {
    word.chars().filter(|next| !next.is_control()).take(MAX_QUOTED).collect()
}

fn start(tags: &Tags) -> Result<Chess, Problem> {
    let bad_start = |detail: &dyn ToString| Problem::BadStart { detail: detail.to_string() };
    let is_chess960 = tags.get("Variant").map_or(Ok(false), is_chess960)?;
    let Some(text) = tags.get("FEN") else {
        return Ok(Chess::default());
    };
    // A position from a test suite has remarks where the move counters would be.
    let mut fields: Vec<&str> = text.split_whitespace().collect();
    if fields.get(4).is_some_and(|field| field.starts_with(char::is_alphabetic)) {
        fields.truncate(4);
    }
    let fen: Fen = fields.join(" ").replace(is_dash, "-").parse().map_err(|e| bad_start(&e))?;
    // Some programs write a Chess960 start and leave the variant out.
    let names_rooks = fields.get(2).is_some_and(|rights| {
        rights.contains(|file: char| matches!(file.to_ascii_lowercase(), 'a'..='h'))
    });
    let is_shuffled = fen.clone().into_position::<Chess>(CastlingMode::Standard).is_err()
        && fen
            .clone()
            .into_position(CastlingMode::Chess960)
            .is_ok_and(|p| names_rooks || is_opening_array(&p));
    fen.into_position(CastlingMode::from_chess960(is_chess960 || is_shuffled))
        .or_else(PositionError::ignore_invalid_castling_rights)
        .or_else(PositionError::ignore_invalid_ep_square)
        .map_err(|error| bad_start(&error))
}

pub fn is_chess960(variant: &str) -> Result<bool, Problem> {
    let key = variant.to_lowercase().replace('ı', "i").replace(|c: char| !c.is_alphanumeric(), "");
    match key.replace("chess", "").replace("satranç", "").as_str() {
        "" | "standard" | "standart" | "normal" | "regular" | "orthodox" | "none" | "odds"
        | "fromposition" | "classical" | "rapid" | "blitz" | "bullet" => Ok(false),
        "960" | "fischerandom" | "fischerrandom" | "960fischerrandom" | "frc" | "dfrc"
        | "wildfr" | "freestyle" => Ok(true),
        _ => Err(Problem::Variant { name: quote(variant) }),
    }
}

/// Whether this is the usual start or one of Chess960's, which are all about level.
pub fn is_opening_array(position: &Chess) -> bool {
    let board = position.board();
    let is_mirrored = |square: Square| {
        let facing = |role: Role| Piece { color: Color::Black, role };
        board.piece_at(square.flip_vertical()) == board.role_at(square).map(facing)
    };
    let pawn_ranks = Bitboard::from(Rank::Second) | Rank::Seventh;
    position.turn() == Color::White
        && board.pawns() == pawn_ranks
        && board.occupied() == pawn_ranks | Bitboard::BACKRANKS
        && board.white().into_iter().all(is_mirrored)
}
