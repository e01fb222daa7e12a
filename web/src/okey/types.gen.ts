// Generated from the Rust types by crates/app/src/typescript.rs. Do not edit.

/**
 * Every legal move of a position, ranked.
 */
export type Advice = {
/**
 * Whether the figures are exact rather than estimated.
 */
exact: boolean,
/**
 * How the figures were made.
 */
method: Method,
/**
 * How many cards to draw first. If any, there are no `moves`.
 */
draw: number,
/**
 * How many cards are in the deck.
 */
deck: number,
/**
 * The highest final score that the unplayed cards allow.
 */
ceiling: number,
/**
 * How many cards can be discarded without losing a combination.
 */
free_discards: number,
/**
 * The name of the chest that the score has already won.
 */
secured: string,
/**
 * The name of the highest chest that the ceiling allows.
 */
reachable: string,
/**
 * The moves, by expected reward and then by expected points.
 */
moves: Array<RankedMove>,
/**
 * Why the first move is best, if the moves have their chances.
 */
why?: Why,
/**
 * The name of the chest that `plan` wins. No order of the deck allows a higher one.
 */
certain?: string,
/**
 * The combinations to collect, on any order: play each once it is whole, and discard every
 * other card. There are none if the score is enough already.
 */
plan?: Array<CardSet>, };

export type Backlog = { done: number, total: number, };

/**
 * How well a book serves some rules, best first.
 */
export type BookFit = "exact" | "bound" | "similar";

export type BookInUse = {
/**
 * The name of the rules that it was solved for.
 */
solved_for: string, fit: BookFit, is_own: boolean, };

/**
 * What the first moves under some rules rest on, and what can be done about it.
 */
export type BookStatus = { book: BookInUse | null,
/**
 * Whether this host can solve. The site cannot.
 */
can_solve: boolean,
/**
 * Whether an ordinary computer can solve these rules.
 */
is_within_reach: boolean,
/**
 * The rules, for a program on another computer to solve.
 */
rules_file: string, };

/**
 * One of the 24 cards. It is written as `b1` to `b8`, `y1` to `y8` or `r1` to `r8`.
 */
export type Card = string;

/**
 * A set of cards. In JSON it is a list.
 */
export type CardSet = Array<string>;

/**
 * A fraction from 0 to 1 for each chest. In JSON it maps names to fractions, highest chest first.
 */
export type Chances = Record<string, number>;

/**
 * A prize for the final score.
 */
export type Chest = {
/**
 * What the chest is called.
 */
name: string,
/**
 * The least score that wins it.
 */
from: number,
/**
 * What it is worth to the player.
 */
reward: number, };

export type ChestCount = { name: string, won: number,
/**
 * The sum of its chances under best play, at the start of each game.
 */
expected: number, };

export type ChestsWon = { name: string, won: number,
/**
 * What best play wins on average in as many games, if that is known for all their rules.
 */
expected: number | null, };

/**
 * What the player may know of a deal.
 */
export type DealView = { hash: string, nonce: number,
/**
 * Null until the cards are dealt.
 */
client_seed: string | null,
/**
 * Null until the game is over.
 */
server_seed: string | null, };

/**
 * What a better move gains over a worse one.
 */
export type Edge = { "kind": "chest",
/**
 * The chest's name.
 */
chest: string,
/**
 * Whether higher chests can come too. The chances include them.
 */
or_better: boolean,
/**
 * The chance after the better move.
 */
better: number,
/**
 * The chance after the worse move.
 */
worse: number, } | { "kind": "points",
/**
 * The expected final score after the better move.
 */
better: number,
/**
 * The same after the worse move.
 */
worse: number, };

/**
 * Something that the player does at the table.
 */
export type Edit = { "kind": "draw", card: Card, } | { "kind": "discard", card: Card, } | { "kind": "play", cards: Array<Card>, } | { "kind": "return", card: Card, } | { "kind": "replace", wrong: Card, right: Card, } | { "kind": "join", gone: Array<Card>, score: number, } | { "kind": "deal", client_seed: string, } | { "kind": "collect", plan: Array<Array<Card>>, } | { "kind": "rescore" } | { "kind": "finish" } | { "kind": "abandon" } | { "kind": "undo" } | { "kind": "redo" };

export type EditRequest = { seen: Version, edit: Edit, };

/**
 * Advice, with a look at the next card.
 */
export type Foresight = {
/**
 * After the first move, or now if there is a card to draw. Left out where they are not known.
 */
next_cards?: Array<NextCard>,
/**
 * Whether the figures are exact rather than estimated.
 */
exact: boolean,
/**
 * How the figures were made.
 */
method: Method,
/**
 * How many cards to draw first. If any, there are no `moves`.
 */
draw: number,
/**
 * How many cards are in the deck.
 */
deck: number,
/**
 * The highest final score that the unplayed cards allow.
 */
ceiling: number,
/**
 * How many cards can be discarded without losing a combination.
 */
free_discards: number,
/**
 * The name of the chest that the score has already won.
 */
secured: string,
/**
 * The name of the highest chest that the ceiling allows.
 */
reachable: string,
/**
 * The moves, by expected reward and then by expected points.
 */
moves: Array<RankedMove>,
/**
 * Why the first move is best, if the moves have their chances.
 */
why?: Why,
/**
 * The name of the chest that `plan` wins. No order of the deck allows a higher one.
 */
certain?: string,
/**
 * The combinations to collect, on any order: play each once it is whole, and discard every
 * other card. There are none if the score is enough already.
 */
plan?: Array<CardSet>, };

/**
 * What the history keeps of a finished game's review.
 */
export type GameFigures = { stamp: Stamp,
/**
 * Highest chest first.
 */
start_chances: Array<[string, number]> | null, start: number, luck: number, regret: number, reward: number, accuracy: number | null, };

export type History = {
/**
 * One page of the games, newest first.
 */
games: Array<Listed>,
/**
 * Counted from 0.
 */
page: number, pages: number,
/**
 * One for each method stamp; that of the latest game comes first.
 */
totals: Array<Totals>, };

export type Imported = { added: number,
/**
 * The games that were in the history already.
 */
known: number,
/**
 * Those of `known` that the file had in a newer state, which replaced the older, if any.
 */
updated?: number, };

/**
 * How good a move was, from best to worst.
 */
export type Label = "best" | "excellent" | "good" | "inaccuracy" | "mistake" | "blunder";

export type Listed = {
/**
 * The name of its rules.
 */
rules: string, id: number,
/**
 * In seconds since 1970.
 */
started: number, status: Status, score: number,
/**
 * The chest of that score, which only a finished game has won.
 */
chest: string, summary: GameFigures | null,
/**
 * Whether it is the game that the assistant or the practice table shows.
 */
on_table: boolean, };

export type Market = { game_cost: number,
/**
 * What a card set sells for.
 */
set_price: number | null, sets_held: number, };

/**
 * Where the figures of some [`Advice`] come from.
 */
export type Method = { "name": "rules" } | { "name": "book" } | { "name": "live" } | { "name": "montecarlo",
/**
 * How many orders were solved.
 */
samples: number,
/**
 * The points taken off each order's score, since a player does not know the order.
 */
shift: number,
/**
 * Whether the shift was measured under other rules than these.
 */
borrowed_shift: boolean, } | { "name": "bound" } | { "name": "similar" } | { "name": "coarse" };

/**
 * Who supplies the cards: the player, who copies them from the real game, or our own dealer.
 */
export type Mode = "assistant" | "practice";

export type NextCard = { card: Card,
/**
 * With best play, once it is drawn.
 */
chances: Chances, };

/**
 * The hand, the cards that are gone and the score. The deck is every other card.
 *
 * A position is legal under the rules that it was made with.
 */
export type Position = { hand: CardSet, gone: CardSet, score: number, };

export type PricedChest = { name: string, price: number | null, };

/**
 * A move and what it leads to under best play.
 */
export type RankedMove = {
/**
 * The points that it scores at once.
 */
gain: number,
/**
 * Whether it has more expected points than the first move, though less reward.
 */
more_points: boolean,
/**
 * For an estimate, the mean final score before the shift.
 */
raw_points?: number,
/**
 * For an estimate, the chest chances before the shift.
 */
raw_chances?: Chances, action: "play" | "discard", cards: Array<string>,
/**
 * The expected reward.
 */
utility: number,
/**
 * The expected final score. [`Detail::Ranking`] may leave it out.
 */
points?: number,
/**
 * The chance of each chest. [`Detail::Ranking`] may leave it out.
 */
chances?: Chances, };

/**
 * What the best move does that its rival does not.
 */
export type Reason = { "kind": "keeps_combination",
/**
 * What that scores.
 */
points: number, } | { "kind": "keeps_pair",
/**
 * The least that they then score.
 */
least: number,
/**
 * The most that they then score.
 */
most: number, } | { "kind": "scores",
/**
 * What that scores.
 */
points: number, } | { "kind": "dead_card" } | { "kind": "figures" };

/**
 * A game held against best play. Always `start + luck - regret + ungraded = value`.
 */
export type Review = {
/**
 * Whether and how the game ended.
 */
status: Status,
/**
 * The score reached.
 */
score: number,
/**
 * The name of the chest won, if the game is finished.
 */
chest: string | null,
/**
 * That chest's reward.
 */
reward: number | null,
/**
 * The reward of a finished game, or else the last expected reward that is known.
 */
value: number,
/**
 * The expected reward at the start, or at the first position that could be valued.
 */
start: number,
/**
 * The chest chances at the start, if the start itself could be valued.
 */
start_chances: Chances | null,
/**
 * How the draws changed the expected reward.
 */
luck: number,
/**
 * The expected reward lost by moves and by finishing early.
 */
regret: number,
/**
 * The part of `regret` that came from finishing early.
 */
finish_regret: number,
/**
 * The change of value across moves that could not be valued, their draws included.
 */
ungraded: number,
/**
 * The sum of the moves' `points_lost`.
 */
points_lost: number,
/**
 * The mean accuracy of the moves with something at stake. A costly early finish counts as 0.
 */
accuracy: number | null,
/**
 * The best score possible on the cards that were drawn, had their order been known.
 */
hindsight: number,
/**
 * Each play and discard.
 */
moves: Array<ReviewedMove>,
/**
 * The places in `moves` of those that were not the best, costliest first.
 */
costliest: Array<number>,
/**
 * The regrets at which the labels change.
 */
thresholds: Thresholds,
/**
 * How the figures were made.
 */
stamp: Stamp, };

export type ReviewView = {
/**
 * In seconds since 1970.
 */
started: number, shelf: Shelf, rules: Rules, deal: DealView | null, review: Review, };

/**
 * One play or discard of a reviewed game. An ungraded move has no figures.
 */
export type ReviewedMove = {
/**
 * The position in which it was made.
 */
position: Position,
/**
 * Whether there were still cards to draw. Then the best was to draw first.
 */
before_drawing: boolean,
/**
 * What was at stake.
 */
stakes: Stakes,
/**
 * The best move, unless that was to draw.
 */
best: { action: "play" | "discard", cards: Array<string>, } | null,
/**
 * The expected reward under best play, before the move.
 */
before: number | null,
/**
 * The same after the move.
 */
after: number | null,
/**
 * How the draws since the previous move changed the expected reward.
 */
luck: number | null,
/**
 * The expected reward lost: `before - after`.
 */
regret: number | null,
/**
 * The same loss as the one chance, or else the score, that shows it best.
 */
cost: Edge | null,
/**
 * The best move's expected points minus this one's. A worse move can have more.
 */
points_lost: number | null,
/**
 * The label of the regret. Only a move with something at stake has one.
 */
label: Label | null,
/**
 * From 100 for the best move to 0 for one no better than a legal move picked at random. Only a
 * move with something at stake has one, and on the last hand only if it lost that.
 */
accuracy: number | null, action: "play" | "discard", cards: Array<string>, };

export type RuleSet = { rules: Rules, has_book: boolean,
/**
 * Whether it is in the store, so that the page can change it.
 */
is_own: boolean, };

export type RuleSets = { sets: Array<RuleSet>,
/**
 * The name of the rule set of new games.
 */
chosen: string,
/**
 * What is wrong with each rules file that is left out.
 */
broken: Array<string>,
/**
 * The site has none.
 */
data_folder: string | null, };

/**
 * A checked rule set: three score tables, and chests from the lowest to the highest.
 */
export type Rules = { name: string, points: ScoreTables, chests: Array<Chest>, };

/**
 * Unchecked rules, such as those of a form or a link. They have the fields of [`Rules`].
 */
export type RulesDraft = { name: string, points: ScoreTables, chests: Array<Chest>, };

export type Sale = {
/**
 * Of one set.
 */
price: number,
/**
 * The chance that playing all the sets brings more than selling them.
 */
beaten: number, };

export type SavePrices = { chests: Array<[string, number]>, market: Market,
/**
 * Whether new games are to be advised by these prices.
 */
advise: boolean, };

export type SaveRules = { rules: RulesDraft,
/**
 * Whether other rules of the player's that have this name may go.
 */
replace: boolean, };

export type SaveThresholds = {
/**
 * From best to blunder, or null for the defaults.
 */
losses: Array<number> | null, };

/**
 * The points of each kind of combination, from the lowest numbers to the highest.
 */
export type ScoreTables = {
/**
 * Three of a number, from 1-1-1 to 8-8-8.
 */
set: Array<number>,
/**
 * Runs in one colour, from 1-2-3 to 6-7-8.
 */
one_colour_run: Array<number>,
/**
 * Runs in mixed colours, from 1-2-3 to 6-7-8.
 */
mixed_run: Array<number>, };

export type ScoredMove = { gain: number, action: "play" | "discard", cards: Array<string>, };

/**
 * The kinds of game that the history keeps apart.
 */
export type Shelf = "real" | "practice" | "assisted";

/**
 * What a solve would take.
 */
export type SolvePlan = { gigabytes: number,
/**
 * How much memory it may have. With too little, `gigabytes` is the least that would do.
 */
allowed_gigabytes: number, seconds: number, };

/**
 * Whether a move says anything about the player.
 */
export type Stakes = "open" | "decided" | "forced" | "ungraded";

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

export type StartRequest = { seen: Version | null,
/**
 * A name, or null for the chosen rules. It may not be left out.
 */
rules: string | null, };

/**
 * Whether and how a game has ended.
 */
export type Status = "in_progress" | "finished" | "abandoned";

export type TableView = { version: Version, shelf: Shelf, rules: Rules,
/**
 * The name of the rules of new games, if those are not these.
 */
chosen_instead: string | null, status: Status,
/**
 * Whether nothing has been entered or dealt.
 */
blank: boolean, slots: Array<Card | null>,
/**
 * Where the next card goes.
 */
next_slot: number | null, start: Position, position: Position, deck: CardSet, to_draw: number, ceiling: number, free_discards: number,
/**
 * The chest that the present score wins.
 */
safe_chest: string,
/**
 * The chests that even the ceiling does not reach.
 */
impossible_chests: Array<string>, announced: boolean, moves_made: Array<ScoredMove>, can_undo: boolean, can_redo: boolean, deal: DealView | null, };

export type Takings = { won: number,
/**
 * On the games' fees.
 */
spent: number, };

/**
 * The losses at which the labels change, in the unit of the model that measured the loss.
 *
 * A loss up to and including `best` is best. `good`, `inaccuracy`, `mistake` and `blunder` are each
 * the least loss that earns that label, and what lies between `best` and `good` is excellent.
 *
 * ```
 * use hakem_grade::{Label, Thresholds};
 *
 * let centipawns = Thresholds::new([10.0, 25.0, 50.0, 100.0, 300.0])?;
 * assert_eq!(centipawns.label(10.0), Label::Best);
 * assert_eq!(centipawns.label(100.0), Label::Mistake);
 * # Ok::<(), hakem_grade::ThresholdsError>(())
 * ```
 */
export type Thresholds = { best: number, good: number, inaccuracy: number, mistake: number, blunder: number, };

export type Tonight = {
/**
 * The real games that were finished at the table.
 */
games: number,
/**
 * Highest first.
 */
chests: Array<ChestsWon>,
/**
 * Null unless every chest that was won has a price.
 */
takings: Takings | null,
/**
 * The chests of the chosen rules, highest first.
 */
priced: Array<PricedChest>, market: Market,
/**
 * Whether these prices are the rewards that advice goes by.
 */
advised_by_prices: boolean,
/**
 * Null without prices, or if the chances of a new game are unknown.
 */
worth: Worth | null,
/**
 * Whether those chances are exact.
 */
exact: boolean, };

/**
 * What the finished games that were reviewed by one method add up to.
 */
export type Totals = {
/**
 * The name of their rules.
 */
rules: string, regret: Trend, mean_score: number, mean_accuracy: number | null, mean_luck: number,
/**
 * Highest chest first.
 */
chests: Array<ChestCount>,
/**
 * How many of the games have known starting chances, and so count as `expected`.
 */
games_with_chances: number, };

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

/**
 * One state of one game. A request names the state that it was made for, and fails on any other.
 */
export type Version = { game: number, revision: number, };

/**
 * Why the first move of some [`Advice`](crate::Advice) is better than the most tempting other one.
 */
export type Why = {
/**
 * The other fields as one English sentence.
 */
text: string,
/**
 * The held cards that the move keeps for a purpose. `rival` would spend one of them, unless
 * it only breaks up the combination that is played.
 */
keeps: CardSet,
/**
 * The cards of the deck that they wait for.
 */
awaits: CardSet,
/**
 * What the move does that `rival` does not.
 */
reason: Reason,
/**
 * The worse move that it is compared with. There is none if every move is as good.
 */
rival: { action: "play" | "discard", cards: Array<string>, } | null,
/**
 * What it gains over `rival`.
 */
edge: Edge | null, };

/**
 * Card sets played with best play, against the same sets sold. Amounts are Yang, after fees.
 */
export type Worth = {
/**
 * What one set brings on average.
 */
played: number, sets: number,
/**
 * At least nine times in ten, all the sets together bring from `low` to `high`.
 */
low: number, high: number, sale: Sale | null, };
