// Generated from the Rust types by crates/app/src/typescript.rs. Do not edit.

/**
 * A side's accuracy, and how far other reasonable choices move it.
 */
export type Accuracy = {
/**
 * By Lichess's model, from 0 to 100.
 */
figure: number,
/**
 * The lowest under any model, any engine, and any depth in the last third of the search.
 */
low: number,
/**
 * The highest under the same choices.
 */
high: number, };

/**
 * A move tried in place of one that was played.
 */
export type Attempt = {
/**
 * The move.
 */
step: Step,
/**
 * How it went.
 */
outcome: AttemptOutcome,
/**
 * The score after it, if it was searched or the rules give one.
 */
after: Score | null,
/**
 * Why it is an error, if it is one.
 */
reason: Reason | null,
/**
 * The best line, if the review has none and the search of this move found one.
 */
better: Array<Step>, };

/**
 * How an [`Attempt`] went.
 */
export type AttemptOutcome = "best" | "sound" | "played" | "error" | "unknown";

/**
 * The way from one figure to another.
 */
export type Bridge = {
/**
 * Whose accuracy it is.
 */
side: Side,
/**
 * The first figure, from 0 to 100.
 */
from: number,
/**
 * The second.
 */
to: number,
/**
 * They add up to `to - from`. The largest cause is first, and the unexplained rest is last.
 */
parts: Array<Part>,
/**
 * The moves whose price differs most between the two.
 */
moves: Array<BridgeMove>,
/**
 * The parts in English.
 */
text: string, };

/**
 * A move that two figures price differently.
 */
export type BridgeMove = {
/**
 * Its place in the game, from 1.
 */
ply: number,
/**
 * The points that it costs the first figure: that would be so much higher were the move perfect.
 */
from_cost: number,
/**
 * The points that it costs the second.
 */
to_cost: number,
/**
 * `12.` for White and `12...` for Black.
 */
number: string,
/**
 * Such as `Nf3`.
 */
san: string,
/**
 * Such as `g1f3`.
 */
uci: string,
/**
 * The position after the move.
 */
fen: string, };

/**
 * Two figures of one side, to be bridged.
 */
export type BridgeRequest = { side: Side, from: string, to: string,
/**
 * A thresholds file, or nothing for the review's own.
 */
thresholds: string, };

/**
 * Something that each [`Model`] has one of.
 */
export type ByModel<T> = { lichess: T, wdl: T, chesscom: T, cp50: T, cp100: T, };

/**
 * Something that each side has one of.
 */
export type BySide<T> = { white: T, black: T, };

/**
 * The main reason for a difference between the models.
 */
export type Cause = "mate" | "decided" | "still_drawn" | "tipping" | "thresholds";

/**
 * Something that limits what a review can tell.
 */
export type Caveat = { "kind": "file_scores", origin: string, } | { "kind": "missing_scores", moves: number, } | { "kind": "unknown_start" } | { "kind": "null_move" } | { "kind": "trailing_text", word: string, } | { "kind": "import", note: ImportNote, } | { "kind": "not_rechecked" } | { "kind": "few_moves", side: Side, moves: number, } | { "kind": "decided", side: Side, decided: number, moves: number, } | { "kind": "generous", side: Side, model: Model, high: number, low: number, } | { "kind": "second_choice" } | { "kind": "unclaimed_draw", rule: Draw, at: string, };

/**
 * One move in a [`Comparison`].
 */
export type ComparedMove = {
/**
 * Its place in the game, from 1.
 */
ply: number,
/**
 * This engine's score before the move.
 */
before: Score,
/**
 * Its score after it.
 */
after: Score,
/**
 * The move that it would have played.
 */
best: string | null,
/**
 * Each model's label and loss from its scores.
 */
verdicts: ByModel<Verdict>,
/**
 * For each model, whether one of the two engines finds an error that the other labels otherwise.
 */
differs: ByModel<boolean>, };

/**
 * What another engine says under the same limits and models.
 */
export type Comparison = {
/**
 * Its name and version.
 */
engine: string,
/**
 * Its figures.
 */
models: ByModel<ModelFigures>,
/**
 * Its view of every move.
 */
moves: Array<ComparedMove>, };

/**
 * A day of the calendar, written `2024-05-17`.
 */
export type Day = string;

/**
 * The accuracies at one depth of the first search.
 */
export type DepthFigures = {
/**
 * The depth, from 1.
 */
depth: number,
/**
 * Each side's accuracy under each model.
 */
accuracy: ByModel<BySide<number | null>>, };

/**
 * The plies at which the later phases begin.
 */
export type Division = {
/**
 * The first ply of the middlegame, if the game has one.
 */
middle: number | null,
/**
 * The first ply of the endgame, if the game has one.
 */
end: number | null, };

/**
 * The rule by which a position is drawn.
 */
export type Draw = "stalemate" | "insufficient_material" | "repetition" | "fifty_moves";

/**
 * The player's errors, by how well they are known.
 */
export type DrillCounts = { untried: number, due: number,
/**
 * Solved, and to come back on a later day.
 */
resting: number, learnt: number, };

/**
 * Who an engine says it is.
 */
export type EngineId = {
/**
 * Such as `Stockfish`.
 */
name: string,
/**
 * Such as `18`. Empty if the engine gives none.
 */
version: string,
/**
 * The file names of its neural networks.
 */
network: string | null,
/**
 * Whether it reports its own chances of a win, a draw and a loss.
 */
has_wdl: boolean,
/**
 * Whether it plays Chess960.
 */
has_chess960: boolean,
/**
 * Whether it grows a tree, as Lc0 does. Its nodes are slow, and its depth is only an average.
 */
searches_tree?: boolean, };

/**
 * Some of a side's moves, and the errors among them.
 */
export type ErrorCount = {
/**
 * The moves that were graded.
 */
moves: number,
/**
 * The inaccuracies, mistakes and blunders.
 */
errors: number, };

/**
 * Why the models differ on a move.
 */
export type Explanation = {
/**
 * The reason, for programs.
 */
cause: Cause,
/**
 * The losses and the reason, in English.
 */
text: string, };

/**
 * Something in which two accuracies can differ.
 */
export type Factor = "averaging" | "curve" | "counting" | "depth" | "engine" | "unexplained";

/**
 * What a player has typed.
 */
export type FetchRequest = {
/**
 * Whose name it is. An address says so itself.
 */
site: Site,
/**
 * A user name or an address.
 */
text: string,
/**
 * For a game on Chess.com: one of its players.
 */
player: string | null, wanted: Wanted,
/**
 * Leave out an account's games that have a review.
 */
only_new: boolean, };

/**
 * A step of a fetch.
 */
export type FetchUpdate = { "kind": "arrived", games: number, } | { "kind": "done", fetched: Fetched, };

/**
 * Games ready to be reviewed.
 */
export type Fetched = {
/**
 * What to call them, as a file has a name.
 */
name: string,
/**
 * The account's name, if they are an account's.
 */
player: string | null,
/**
 * The games, newest first, with those among them that will be skipped.
 */
text: string,
/**
 * How many of them can be reviewed.
 */
games: number,
/**
 * How many were left out because they have a review.
 */
reviewed: number,
/**
 * Why there are fewer than were asked for.
 */
interruption: ServiceError | null, };

/**
 * One of the files in a request's body.
 */
export type FilePart = { name: string, bytes: number, };

/**
 * What a list of games shows of each.
 */
export type GameInfo = {
/**
 * White's name, or `?`.
 */
white: string,
/**
 * Black's name, or `?`.
 */
black: string,
/**
 * `1-0`, `0-1`, `1/2-1/2`, `*`, or an arbiter's score such as `1/2-0`.
 */
result: string,
/**
 * `2024-05-17`, or as much of it as is known.
 */
date: string | null,
/**
 * How many moves both sides made together.
 */
plies: number,
/**
 * Whether the file holds evaluations of this game.
 */
has_evals: boolean,
/**
 * The name of the file.
 */
file: string,
/**
 * The game's number in that file, from 1.
 */
game: number,
/**
 * The line on which it starts, from 1.
 */
line: number, };

/**
 * Errors that keep coming back.
 */
export type Habit = {
/**
 * What they have in common.
 */
what: HabitKind,
/**
 * How many there are.
 */
count: number,
/**
 * In how many games.
 */
games: number,
/**
 * The expected score lost, where a win is 1. Errors happen everywhere, so a phase, an opening or
 * the clock is charged only what was lost beyond the player's usual rate, and a phase only
 * beyond the opponents' rate there too.
 */
cost: number,
/**
 * For a phase, an opening or the clock: how often the player errs there, and elsewhere.
 */
rates: Rates | null,
/**
 * The errors, the most costly first.
 */
positions: Array<Slip>, };

/**
 * What the errors of a habit have in common.
 */
export type HabitKind = { "kind": "allows", motif: Motif, } | { "kind": "misses", motif: Motif, } | { "kind": "phase", phase: Phase, } | { "kind": "opening", name: string, side: Side, } | { "kind": "time_trouble" };

/**
 * Something that the import had to decide about a game.
 */
export type ImportNote = { "kind": "letters", languages: Array<PieceLetters>, } | { "kind": "board_signal", word: string, } | { "kind": "comma_scores", example: string, as_pawns: boolean, } | { "kind": "unread_date", written: string, };

/**
 * The scores around a move, and what the models make of them.
 */
export type Judgement = {
/**
 * The score before the move.
 */
before: Score,
/**
 * The score after it.
 */
after: Score,
/**
 * White's chance of winning after it on Lichess's curve, from 0 to 1.
 */
white_chance: number,
/**
 * The engine's line from the position before, as far as it is known.
 */
best_line: Array<string>,
/**
 * Each model's label and loss.
 */
verdicts: ByModel<Verdict>,
/**
 * What it allows and what it missed, if some model calls it an error or mate follows.
 */
reason: Reason | null,
/**
 * Why the labels differ, if they do.
 */
explanation: Explanation | null,
/**
 * Whether the scores come from the deeper, second search.
 */
rechecked: boolean,
/**
 * The score after the move at depth 1, 2 and so on.
 */
by_depth: Array<Score>,
/**
 * The labels that depend on the depth.
 */
label_changes: Array<LabelChange>, };

/**
 * A program that may be an engine.
 */
export type KnownEngine = { path: string,
/**
 * Whether the user added it. The others were found.
 */
added: boolean,
/**
 * Who it is, if it answered.
 */
id: EngineId | null,
/**
 * Whether a newer version is recommended.
 */
outdated: boolean,
/**
 * Why it did not answer.
 */
problem: string | null, };

/**
 * How good a move was, from best to worst.
 */
export type Label = "best" | "excellent" | "good" | "inaccuracy" | "mistake" | "blunder";

/**
 * A move becomes an error, stops being one, or becomes another kind, as the search goes deeper.
 */
export type LabelChange = {
/**
 * The model whose label changes.
 */
model: Model,
/**
 * The first depth with the new label. There is none if the deeper, second search changed it.
 */
depth: number | null,
/**
 * The label until then.
 */
from: Label,
/**
 * The label from then on.
 */
to: Label, };

/**
 * How many moves earned each label.
 */
export type LabelCounts = { best: number, excellent: number, good: number, inaccuracy: number, mistake: number, blunder: number, };

/**
 * A position of the game, ready to be tried again on a board.
 */
export type Lesson = {
/**
 * The move's place in the game, from 1.
 */
ply: number,
/**
 * Who made it.
 */
side: Side,
/**
 * Whether it is one of the errors that decided the game.
 */
decisive: boolean,
/**
 * The position before it.
 */
fen: string,
/**
 * The line that was better, as far as it is known.
 */
better: Array<Step>,
/**
 * Every legal move, in coordinates.
 */
legal: Array<string>, };

/**
 * Where a search stops. Time is no choice, because its results cannot be repeated.
 */
export type Limit = { "depth": number } | { "nodes": number };

/**
 * A line in the list of stored reviews. The accuracies are those of the Lichess model.
 */
export type ListedReview = { id: number, white: string, black: string, result: string, date: string | null, white_accuracy: number | null, black_accuracy: number | null,
/**
 * How many lessons it had when it was stored.
 */
lessons: number, stamp: Stamp, method: Method,
/**
 * Whether the game has a later review.
 */
superseded: boolean, };

/**
 * What an upload holds.
 */
export type Listing = {
/**
 * The first of the selected games.
 */
games: Array<GameInfo>, selected: number, unselected: number,
/**
 * The first of the games that cannot be read.
 */
skipped: Array<Skipped>, skipped_count: number,
/**
 * The most frequent names in the files, among those that contain the name chosen so far.
 */
players: Array<string>,
/**
 * The names of the files that hold no game.
 */
empty_files: Array<string>, };

/**
 * A kind of chessman.
 */
export type Man = "pawn" | "knight" | "bishop" | "rook" | "queen" | "king";

/**
 * How a figure was made: the facts of its [`Stamp`], with no English in them.
 */
export type Method = {
/**
 * The engine's name and version. There is none if the scores came from the file.
 */
engine: string | null,
/**
 * The model, if this version knows it.
 */
model: Model | null,
/**
 * Each setting's name in the stamp, and its value.
 */
settings: Array<[string, Term]>, };

/**
 * A way to measure what a move lost. `docs/chess-models.md` has the formulas.
 */
export type Model = "lichess" | "wdl" | "chesscom" | "cp50" | "cp100";

/**
 * One model's figures for a game.
 */
export type ModelFigures = {
/**
 * How they were made.
 */
stamp: Stamp,
/**
 * The stamp as data.
 */
method: Method,
/**
 * For a fitted model, how many points its accuracy is from the site's own, on average.
 */
error: number | null,
/**
 * White's.
 */
white: SideFigures,
/**
 * Black's.
 */
black: SideFigures, };

/**
 * A kind of tactic, named as Lichess names the themes of its puzzles.
 */
export type Motif = "mate" | "backRankMate" | "hangingPiece" | "fork" | "pin" | "skewer" | "discoveredAttack" | "trappedPiece";

/**
 * One move of a [`Review`](crate::Review).
 */
export type MoveReview = {
/**
 * Its place in the game, from 1.
 */
ply: number,
/**
 * Who made it.
 */
side: Side,
/**
 * The part of the game.
 */
phase: Phase,
/**
 * The mover's seconds left after it.
 */
clock: number | null,
/**
 * Whether that is under a tenth of the mover's starting time.
 */
short_of_time: boolean,
/**
 * Whether it is theory, or forced.
 */
routine: Routine | null,
/**
 * What the models say. There is none if a score is missing.
 */
judgement: Judgement | null,
/**
 * `12.` for White and `12...` for Black.
 */
number: string,
/**
 * Such as `Nf3`.
 */
san: string,
/**
 * Such as `g1f3`.
 */
uci: string,
/**
 * The position after the move.
 */
fen: string, };

/**
 * A [`Caveat`] with its wording.
 */
export type Note = {
/**
 * What there is to know, for programs.
 */
caveat: Caveat,
/**
 * The same in English.
 */
text: string, };

/**
 * The last position of a game that Lichess's list of openings names.
 */
export type Opening = {
/**
 * Its code in the Encyclopaedia of Chess Openings, such as `C33`.
 */
eco: string,
/**
 * Such as `King's Gambit Accepted: Bishop's Gambit`.
 */
name: string,
/**
 * The move that reached it, from 1.
 */
ply: number, };

/**
 * One cause's share of a gap.
 */
export type Part = {
/**
 * The cause.
 */
factor: Factor,
/**
 * Negative if it lowers the figure.
 */
points: number, };

/**
 * A part of a game.
 */
export type Phase = "opening" | "middlegame" | "endgame";

/**
 * A side's play in one phase.
 */
export type PhaseFigures = {
/**
 * Which phase.
 */
phase: Phase,
/**
 * The phase scored as a game of its own, from the score before it.
 */
accuracy: number | null,
/**
 * The moves that were graded.
 */
moves: number,
/**
 * The inaccuracies, mistakes and blunders.
 */
errors: number, };

/**
 * The letters that stand for the pieces. Figurines are read under any.
 */
export type PieceLetters = "en" | "tr" | "de" | "nl" | "fr" | "es" | "it" | "pl" | "ro";

export type PlayerTrend = { method: Method,
/**
 * The method of every point.
 */
stamp: Stamp,
/**
 * The plain mean: each game counts once, however long it was.
 */
mean: number,
/**
 * How many games each moving mean covers at most.
 */
window: number,
/**
 * The games, oldest first.
 */
points: Array<TrendPoint>, };

/**
 * A player's accuracy over time.
 */
export type PlayerTrends = {
/**
 * Every name that counts as this player.
 */
names: Array<string>, model: Model,
/**
 * One for each stamp. The `game` of a point is the number of its review.
 */
trends: Array<PlayerTrend>,
/**
 * The index of the trend with the most games, and of equals the one reviewed last.
 */
main: number,
/**
 * How many different games all the trends have.
 */
games: number,
/**
 * When the game of each review was played, as far as that is known.
 */
dates: { [key in number]: string }, };

/**
 * The point of a line.
 */
export type Point = { "kind": "mate", moves: number, back_rank: boolean, } | { "kind": "hanging", piece: Man, } | { "kind": "fork", targets: [Man, Man], } | { "kind": "pin", piece: Man, behind: Man, is_new: boolean, } | { "kind": "skewer", front: Man, behind: Man, } | { "kind": "discovery", target: Man, } | { "kind": "trap", piece: Man, } | { "kind": "promotion" } | { "kind": "material", won: Array<Man>, given: Array<Man>, } | { "kind": "draw", rule: Draw, };

/**
 * What a player's latest games show.
 */
export type Practice = {
/**
 * How many games were looked at.
 */
games: number,
/**
 * With fewer games than this, no habit is named.
 */
least_games: number,
/**
 * The reviews that are damaged, and were left out.
 */
unreadable: Array<number>,
/**
 * The most costly first.
 */
habits: Array<Habit>,
/**
 * The positions to drill now: those that have come back, then the most costly new ones.
 */
drill: Array<Slip>, positions: DrillCounts, };

/**
 * Why a game was skipped.
 */
export type Problem = { "kind": "variant", name: string, } | { "kind": "bad_start", detail: string, } | { "kind": "no_start", number: number, } | { "kind": "no_variant_start", name: string, } | { "kind": "still_playing" } | { "kind": "no_moves" } | { "kind": "not_a_move" } | { "kind": "turkish_letters" } | { "kind": "other_letters" } | { "kind": "ambiguous_letters", languages: Array<PieceLetters>, } | { "kind": "illegal_move" } | { "kind": "ambiguous_move" } | { "kind": "unclosed_comment" } | { "kind": "unclosed_variation" } | { "kind": "too_large", limit: string, } | { "kind": "bad_json", detail: string, } | { "kind": "archive_list" } | { "kind": "error_answer", message: string, } | { "kind": "no_evaluations" } | { "kind": "no_chess960", engine: string, } | { "kind": "engine_failed", detail: string, };

/**
 * The shares of moves that are errors, from 0 to 1.
 */
export type Rates = {
/**
 * Where the habit is.
 */
here: number,
/**
 * In the player's other moves; for an opening, in as many first moves of the other games.
 */
elsewhere: number, };

/**
 * How to read an upload, and which of its games to take.
 */
export type Reading = { name: string,
/**
 * The files whose bytes follow one another in the body, if it holds several.
 */
files: Array<FilePart>, pieces: PieceLetters, selection: Selection, };

/**
 * Why a move is an error, or how its player is mated.
 */
export type Reason = {
/**
 * The tactics that the move allows.
 */
motifs: Array<Motif>,
/**
 * The best reply and what follows it, as far as that is known.
 */
refutation: Array<string>,
/**
 * The same moves, for a board.
 */
refutation_steps: Array<Step>,
/**
 * The line that was better, for a board.
 */
better_steps: Array<Step>,
/**
 * What the reply achieves.
 */
allows: Tactic | null,
/**
 * Whether that is a mate which no other move would have stopped.
 */
unavoidable: boolean,
/**
 * What the better line would have achieved.
 */
missed: Tactic | null,
/**
 * Both in English, such as "allows Nc7+, forking king and rook".
 */
text: string | null, };

/**
 * A review with its number in the store.
 */
export type Report = {
/**
 * There is none if the review was not stored.
 */
id: number | null,
/**
 * The review as annotated PGN, from which its JSON is read back. It comes early, since a reader
 * looks only a little ahead to tell a game from a list of games.
 */
pgn: string,
/**
 * There if the review was stored by another method than it is now scored by. It lists the stored
 * figures that differ, which lists and trends keep.
 */
rescored: Array<StoredFigures> | null,
/**
 * The starting position, as FEN.
 */
start: string,
/**
 * The opening, if the game reaches a named one.
 */
opening: Opening | null,
/**
 * The side of the player whose review this is, if that is known.
 */
own_side: Side | null,
/**
 * The errors to learn from: the player's own first, then those that decided the game, then the worst.
 */
lessons: Array<Lesson>,
/**
 * Each side's accuracy with its range. There is none if scores are missing.
 */
accuracy: BySide<Accuracy | null>,
/**
 * The figures of the site where the game was played, if the source has them.
 */
site_accuracy: SiteAccuracy | null,
/**
 * The figures under each model.
 */
models: ByModel<ModelFigures>,
/**
 * What a reader should know before trusting the figures.
 */
notes: Array<Note>,
/**
 * Where the phases begin.
 */
division: Division,
/**
 * The accuracies had the first search stopped at each depth.
 */
depths: Array<DepthFigures>,
/**
 * The shallowest depth that the range of the accuracy covers.
 */
range_from_depth: number | null,
/**
 * Every move.
 */
moves: Array<MoveReview>,
/**
 * What each further engine says.
 */
comparisons: Array<Comparison>,
/**
 * White's name, or `?`.
 */
white: string,
/**
 * Black's name, or `?`.
 */
black: string,
/**
 * `1-0`, `0-1`, `1/2-1/2`, `*`, or an arbiter's score such as `1/2-0`.
 */
result: string,
/**
 * `2024-05-17`, or as much of it as is known.
 */
date: string | null,
/**
 * How many moves both sides made together.
 */
plies: number,
/**
 * Whether the file holds evaluations of this game.
 */
has_evals: boolean,
/**
 * The name of the file.
 */
file: string,
/**
 * The game's number in that file, from 1.
 */
game: number,
/**
 * The line on which it starts, from 1.
 */
line: number, };

/**
 * A position to try again.
 */
export type RetryPuzzle = {
/**
 * False where neither the review nor an engine could ever call a move right.
 */
can_be_solved: boolean,
/**
 * The move of the game.
 */
played: MoveReview,
/**
 * Every legal move.
 */
choices: Array<Step>,
/**
 * The move's place in the game, from 1.
 */
ply: number,
/**
 * Who made it.
 */
side: Side,
/**
 * Whether it is one of the errors that decided the game.
 */
decisive: boolean,
/**
 * The position before it.
 */
fen: string,
/**
 * The line that was better, as far as it is known.
 */
better: Array<Step>,
/**
 * Every legal move, in coordinates.
 */
legal: Array<string>, };

/**
 * Why a move says little about its player. It says nothing of the move's worth: the list of
 * openings has Fool's Mate.
 */
export type Routine = "theory" | "forced";

/**
 * The value of a position, from White's side.
 */
export type Score = { "cp": number } | { "mate": number } | { "checkmate": Side };

/**
 * Which games to take. The default takes all.
 */
export type Selection = {
/**
 * Only games in which one of these names played.
 */
players: Array<string>,
/**
 * Only games of this day or later.
 */
since: Day | null,
/**
 * Only games of this day or earlier.
 */
until: Day | null,
/**
 * Only the games with these numbers in their file.
 */
games: Array<number>,
/**
 * Of the games that remain, only the latest so many.
 */
last: number | null, };

/**
 * Why games could not be fetched, or not all of them.
 */
export type ServiceError = { "kind": "bad_name", name: string, } | { "kind": "bad_address" } | { "kind": "bad_count", most: number, } | { "kind": "needs_name" } | { "kind": "computer_game" } | { "kind": "unknown_player", site: Site, name: string, } | { "kind": "closed_account", site: Site, name: string, } | { "kind": "unknown_game" } | { "kind": "unknown_study" } | { "kind": "not_in_archive", name: string, } | { "kind": "limited", site: Site, seconds: number, } | { "kind": "busy", site: Site, } | { "kind": "turned_away", site: Site, status: number, } | { "kind": "down", site: Site, status: number, } | { "kind": "unreachable", site: Site, detail: string, } | { "kind": "cut_short", site: Site, } | { "kind": "not_games", site: Site, } | { "kind": "too_large", site: Site, megabytes: number, };

/**
 * How to analyse games.
 */
export type Settings = {
/**
 * The paths of one or two known engines. With none, the file's own evaluations are used.
 */
engines: Array<string>,
/**
 * Without one, the search is the quick one.
 */
depth: number | null,
/**
 * The depth for searching errors again.
 */
recheck: number | null,
/**
 * The text of a thresholds file.
 */
thresholds: string, };

/**
 * What there is to choose from.
 */
export type Setup = {
/**
 * The default comes first.
 */
engines: Array<KnownEngine>,
/**
 * The default thresholds, as a file to edit.
 */
thresholds: string,
/**
 * The file that the player has made of them, or empty.
 */
own_thresholds: string, };

/**
 * White or Black.
 */
export type Side = "white" | "black";

/**
 * One side's figures under one model. No average is given for a game that lacks scores.
 */
export type SideFigures = {
/**
 * From 0 to 100.
 */
accuracy: number | null,
/**
 * The average centipawn loss, with scores capped at ten pawns.
 */
acpl: number | null,
/**
 * The same without the moves made beyond that cap, which cannot lose anything.
 */
acpl_within_cap: number | null,
/**
 * How many moves earned each label.
 */
labels: LabelCounts,
/**
 * The phases in which the side moved.
 */
phases: Array<PhaseFigures>,
/**
 * The moves made with under a tenth of the starting time, if the file has clocks.
 */
time_pressure: ErrorCount | null, };

/**
 * A site on which games are played.
 */
export type Site = "lichess.org" | "chess.com";

/**
 * The accuracies that a site itself gave to a game, from 0 to 100.
 */
export type SiteAccuracy = {
/**
 * Whose figures they are.
 */
site: Site,
/**
 * White's.
 */
white: number,
/**
 * Black's.
 */
black: number, };

/**
 * A game that could not be reviewed.
 */
export type Skipped = {
/**
 * The move at fault, such as `12... Nf6`.
 */
move: string | null,
/**
 * What is wrong, for programs.
 */
problem: Problem,
/**
 * What is wrong, in English.
 */
reason: string,
/**
 * The name of the file.
 */
file: string,
/**
 * The game's number in that file, from 1.
 */
game: number,
/**
 * The line on which it starts, from 1.
 */
line: number, };

/**
 * One of a player's own errors.
 */
export type Slip = {
/**
 * The caller's number for the review.
 */
review: number,
/**
 * The move's place in the game, from 1.
 */
ply: number,
/**
 * Such as `12... Nf6`.
 */
played: string,
/**
 * The position before it.
 */
fen: string,
/**
 * Who made it.
 */
side: Side,
/**
 * The other player.
 */
opponent: string,
/**
 * When the game was played, as far as that is known.
 */
date: string | null,
/**
 * The expected score that it lost on Lichess's curve, where a win is 1.
 */
cost: number, };

/**
 * How a figure was made. Two figures are comparable only if their stamps are equal.
 */
export type Stamp = {
/**
 * What valued the positions.
 */
engine: string,
/**
 * The engine's version.
 */
version: string,
/**
 * What turned the values into losses and an accuracy.
 */
model: string,
/**
 * Everything else that moves the figure, such as a search limit or the thresholds.
 */
settings: { [key in string]: string }, };

/**
 * A move, written in the ways that a reader and a board need.
 */
export type Step = {
/**
 * `12.` for White and `12...` for Black.
 */
number: string,
/**
 * Such as `Nf3`.
 */
san: string,
/**
 * Such as `g1f3`.
 */
uci: string,
/**
 * The position after the move.
 */
fen: string, };

/**
 * One model's accuracies as lists and trends keep them.
 */
export type StoredFigures = { model: Model, white: number | null, black: number | null, };

/**
 * What a line achieves, and how.
 */
export type Tactic = {
/**
 * Every tactic in the line.
 */
motifs: Array<Motif>,
/**
 * The moves up to the one that makes the point.
 */
moves: Array<string>,
/**
 * The first of the tactics, or else the material won.
 */
point: Point, };

/**
 * The value of a setting. It is displayed as stamps store it, so no wording here may change:
 * trends are split wherever two stamps differ.
 */
export type Term = { "kind": "text", text: string, } | { "kind": "limit", limit: Limit, } | { "kind": "none" } | { "kind": "unknown" } | { "kind": "unknown_source" } | { "kind": "quick" } | { "kind": "top_move" } | { "kind": "within", centipawns: number, } | { "kind": "own_wdl" } | { "kind": "estimated_wdl" };

/**
 * A game in a [`Trend`].
 */
export type TrendPoint = {
/**
 * The caller's number for the game.
 */
game: number,
/**
 * When the game was played, in seconds since 1970.
 */
time: number,
/**
 * The game's own figure.
 */
value: number,
/**
 * The plain mean of this game and those just before it.
 */
moving_mean: number, };

/**
 * A step of a batch.
 */
export type Update = { "kind": "progress", games: number, fraction: number, seconds_left: number | null, } | { "kind": "provisional", report: Report, } | { "kind": "reviewed", summary: ListedReview, } | { "kind": "skipped", skipped: Skipped, } | { "kind": "damaged", reviews: Array<number>, };

/**
 * What one model says of one move.
 */
export type Verdict = {
/**
 * How good the move was.
 */
label: Label,
/**
 * What it lost: centipawns under the centipawn models, and otherwise points of a hundred.
 */
loss: number, };

/**
 * Which of an account's games to fetch.
 */
export type Wanted = {
/**
 * The latest so many that can be reviewed. Without it or `since`, [`Wanted::USUAL`].
 */
last: number | null,
/**
 * Only games of this day or later.
 */
since: Day | null,
/**
 * Only games of this day or earlier.
 */
until: Day | null, };
