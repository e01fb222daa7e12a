// Generated from the Rust types by crates/app/src/typescript.rs. Do not edit.

/**
 * One of the 24 cards. It is written as `b1` to `b8`, `y1` to `y8` or `r1` to `r8`.
 */
export type Card = string;

export type ChessFault = { "code": "not_text", file: string, } | { "code": "bad_depth", max: number, } | { "code": "bad_thresholds", detail: string, cause: ThresholdsCause, } | { "code": "unknown_engine" } | { "code": "engine_unusable", path: string, detail: string, } | { "code": "engines_busy" } | { "code": "illegal_move" } | { "code": "no_bridge" } | { "code": "service", error: ServiceError, };

/**
 * The faults that belong to no part.
 */
export type CommonFault = { "code": "bad_request", status: number, } | { "code": "not_found" } | { "code": "too_large", bytes: number, } | { "code": "too_fast" } | { "code": "foreign" } | { "code": "disk_full" } | { "code": "store_busy" } | { "code": "store_newer" } | { "code": "store_failed" } | { "code": "bad_backup" } | { "code": "newer_backup" } | { "code": "would_replace" } | { "code": "offline" } | { "code": "unfetched" } | { "code": "interrupted" } | { "code": "cancelled" } | { "code": "internal" };

/**
 * Why a use case failed.
 */
export type Failure = {
/**
 * What the page words in the player's language.
 */
fault: Fault,
/**
 * The line of the user's file at which the fault is.
 */
line: number | null,
/**
 * The same in English, for the command line and for scripts.
 */
message: string, };

export type FairFault = { "code": "fair_input", cause: InputError, } | { "code": "large_nonce", limit: number, } | { "code": "audit_closed" };

/**
 * What went wrong, with the facts that a sentence about it needs. Released codes never change.
 */
export type Fault = CommonFault | OkeyFault | ChessFault | FairFault;

/**
 * A game whose result follows from a server seed, a client seed and a nonce.
 */
export type Game = "dice" | "limbo" | "plinko" | "roulette" | "keno" | "mines" | "wheel" | "diamonds" | "diamond-poker" | "blackjack" | "baccarat" | "hilo" | "video-poker" | "dragon-tower" | "moles" | "pump" | "chicken" | "flip" | "rock-paper-scissors" | "snakes" | "slots" | "okey" | "bars" | "cases" | "darts" | "drill" | "tarot" | "packs" | "blue-samurai";

/**
 * Why a bet, a chain or a range of nonces cannot be computed as it was asked for.
 */
export type InputError = { "kind": "unknown_game", text: string, } | { "kind": "empty_seed" } | { "kind": "long_seed", limit: number, } | { "kind": "seed_is_hash" } | { "kind": "seed_and_hash_swapped" } | { "kind": "nonce", text: string, } | { "kind": "nonces", text: string, } | { "kind": "many_bets", limit: number, } | { "kind": "number", text: string, } | { "kind": "ambiguous_number", text: string, } | { "kind": "setting", setting: Setting, text: string, allowed: string, } | { "kind": "missing_setting", setting: Setting, } | { "kind": "result", text: string, example: string, } | { "kind": "no_figure", game: Game, } | { "kind": "hash", text: string, } | { "kind": "rounds", limit: number, } | { "kind": "date", text: string, } | { "kind": "empty_bounds" } | { "kind": "empty_salt" } | { "kind": "many_seeds", limit: number, } | { "kind": "absent_game", text: string, games: Array<string>, };

/**
 * How good a move was, from best to worst.
 */
export type Label = "best" | "excellent" | "good" | "inaccuracy" | "mistake" | "blunder";

export type OkeyFault = { "code": "seen", card: Card, } | { "code": "not_seen", card: Card, } | { "code": "not_held", card: Card, } | { "code": "hand_full" } | { "code": "no_combination", cards: string,
/**
 * The move that a correction would break: its number, and its cards as entered.
 */
breaks?: [number, string], } | { "code": "impossible_score", score: number, nearest: string, } | { "code": "game_over" } | { "code": "not_now" } | { "code": "stale" } | { "code": "client_seed", most: number, } | { "code": "practice_in_progress" } | { "code": "unknown_rules", name: string, } | { "code": "bad_rules", why: RulesFault, } | { "code": "rules_name_taken", name: string, } | { "code": "rules_exist", name: string, } | { "code": "bad_prices" } | { "code": "bad_okey_thresholds" } | { "code": "bad_file", cause: string, } | { "code": "book_piece" } | { "code": "not_a_book" } | { "code": "book_for_other_rules", name: string, } | { "code": "solve_too_large" } | { "code": "solve_running" } | { "code": "unknown_event", text: string, } | { "code": "unknown_card", text: string, } | { "code": "malformed_line", text: string, } | { "code": "misplaced_line", text: string, } | { "code": "record_version", text: string, } | { "code": "record_rules", name: string, } | { "code": "empty_record" };

/**
 * Why some rules cannot be played. Names in it are cut short and hold no control characters.
 */
export type RulesFault = { "kind": "name", name: string, most: number, } | { "kind": "table_length", table: string, needed: number, given: number, } | { "kind": "score_too_high", table: string, score: number, most: number, } | { "kind": "nothing_scores" } | { "kind": "too_many_chests", given: number, most: number, } | { "kind": "no_lowest_chest" } | { "kind": "chest_name", chest: string, } | { "kind": "same_name", chest: string, } | { "kind": "reward", chest: string, } | { "kind": "same_score", lower: string, higher: string, from: number, } | { "kind": "worth_less", lower: string, higher: string, };

/**
 * Why games could not be fetched, or not all of them.
 */
export type ServiceError = { "kind": "bad_name", name: string, } | { "kind": "bad_address" } | { "kind": "bad_count", most: number, } | { "kind": "needs_name" } | { "kind": "computer_game" } | { "kind": "unknown_player", site: Site, name: string, } | { "kind": "closed_account", site: Site, name: string, } | { "kind": "unknown_game" } | { "kind": "unknown_study" } | { "kind": "not_in_archive", name: string, } | { "kind": "limited", site: Site, seconds: number, } | { "kind": "busy", site: Site, } | { "kind": "turned_away", site: Site, status: number, } | { "kind": "down", site: Site, status: number, } | { "kind": "unreachable", site: Site, detail: string, } | { "kind": "cut_short", site: Site, } | { "kind": "not_games", site: Site, } | { "kind": "too_large", site: Site, megabytes: number, };

/**
 * A choice that changes a game's result or its payout.
 */
export type Setting = "rows" | "mines" | "segments" | "moles" | "count" | "formula" | "difficulty" | "risk" | "selected" | "condition" | "target" | "tiles";

/**
 * A site on which games are played.
 */
export type Site = "lichess.org" | "chess.com";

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
 * What is wrong with a thresholds file.
 */
export type ThresholdsCause = { "kind": "syntax" } | { "kind": "best" } | { "kind": "out_of_range", table: string, key: string, } | { "kind": "out_of_order", table: string, key: string, milder: string, };

/**
 * The figures of games that were all measured in the same way.
 */
export type Trend = {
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
