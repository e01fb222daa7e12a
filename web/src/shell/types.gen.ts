// Generated from the Rust types by src/server/typescript.rs. Do not edit.

/**
 * Why a request failed.
 */
export type Failure = {
/**
 * The key of the page's translation.
 */
code: string,
/**
 * What the translation fills in.
 */
params: { [key in string]: string },
/**
 * The same in English, for scripts and for codes that the page does not know.
 */
message: string, };

/**
 * How good a move was, from best to worst.
 */
export type Label = "best" | "excellent" | "good" | "inaccuracy" | "mistake" | "blunder";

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
