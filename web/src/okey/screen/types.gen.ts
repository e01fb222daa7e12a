// Generated from the Rust types by crates/app/src/typescript.rs. Do not edit.

/**
 * One of the 24 cards. It is written as `b1` to `b8`, `y1` to `y8` or `r1` to `r8`.
 */
export type Card = string;

/**
 * A set of cards. In JSON it is a list.
 */
export type CardSet = Array<string>;

/**
 * The part of the whole picture that was sent.
 */
export type Cut = { x: number, y: number, width: number, height: number, };

/**
 * Why the tracker cannot go on.
 */
export type Doubt = { "kind": "unread", slot: number, } | { "kind": "left", cards: CardSet, } | { "kind": "unexpected", cards: CardSet, };

/**
 * What is in a slot. In JSON it is a card, `null` or `"?"`.
 */
export type Face = string | null;

export type FollowRequest = {
/**
 * From the last answer, if there was one.
 */
tracker: unknown, sight: Sight, pace: Pace, game: Standing,
/**
 * Whether a lesson was given since the last answer.
 */
was_taught: boolean, };

export type Followed = { tracker: unknown, report: ScreenReport, };

/**
 * The look of one card, or of an empty slot, as 150 mean colours.
 */
export type Lesson = { face: Face, cells: Array<[number, number, number]>, };

export type Look = { last: Place | null, };

/**
 * The slots as a player has marked them in a picture. Those between are evenly spaced.
 */
export type Marks = {
/**
 * The outline of the first card of the hand.
 */
first_card: Rect,
/**
 * The middle of the last slot of the hand.
 */
last_of_hand: Point,
/**
 * The middle of the first slot of the field.
 */
first_of_field: Point,
/**
 * The middle of the last slot of the field.
 */
last_of_field: Point, };

/**
 * How pictures follow one another.
 */
export type Pace = "film" | "still";

/**
 * The first line of a body. The rest is rows of red, green, blue and alpha bytes.
 */
export type PictureRequest<Task> = { cut: Cut, skin: Skin, task: Task, };

/**
 * How a layout lies in a picture: it is scaled, then moved.
 */
export type Place = { x: number, y: number, scale: number, };

/**
 * A point, in pixels from the top left.
 */
export type Point = { x: number, y: number, };

/**
 * Something that only the player can say. It lapses when the screen or the game changes.
 */
export type Question = {
/**
 * What is unclear.
 */
doubt: Doubt,
/**
 * The likely answers, each as the events to write down.
 */
answers: Array<Array<ScreenEvent>>, };

/**
 * A rectangle, in pixels from the top left.
 */
export type Rect = { x: number, y: number, width: number, height: number, };

/**
 * A change to the written game.
 */
export type ScreenEvent = { "kind": "draw", card: Card, } | { "kind": "discard", card: Card, } | { "kind": "play", cards: CardSet, } | { "kind": "replace", wrong: Card, right: Card, } | { "kind": "finish" } | { "kind": "undo" } | { "kind": "next" };

/**
 * What stands in the window's place.
 */
export type ScreenPage = "game" | "start" | "hidden";

/**
 * What one picture adds to the game.
 */
export type ScreenReport = {
/**
 * To be written down, in order, before the next picture.
 */
events: Array<ScreenEvent>,
/**
 * While there is one, the written game may be behind the screen, and is no ground for advice.
 */
question: Question | null,
/**
 * The game's beginning was not seen, so cards may have gone before.
 */
may_be_midway: boolean, };

/**
 * The reading of one picture.
 */
export type Sight = {
/**
 * Whether there is a game.
 */
page: ScreenPage,
/**
 * The five slots of the hand, then the three of the field.
 */
faces: [Face, Face, Face, Face, Face, Face, Face, Face],
/**
 * Where the window is or last was, which the next look tries first.
 */
place: Place | null,
/**
 * The slots at that place.
 */
slots: Array<Rect>,
/**
 * The part of the next picture that is enough while the window stays.
 */
area: Rect | null, };

/**
 * How a client differs from the official one. The default is the official client.
 */
export type Skin = {
/**
 * Where its slots are.
 */
marks: Marks | null,
/**
 * How its cards and empty slots look.
 */
lessons: Array<Lesson>, };

/**
 * The game as it is written down, whether by the tracker or by typing.
 */
export type Standing = { hand: CardSet, gone: CardSet, is_open: boolean, };

export type Teach = { slot: Rect, face: Face, };
