import type { FaultTexts } from "../../../shell/i18n.ts";
import type { OkeyFault, RecordFault, SheetError } from "../../../shell/types.gen.ts";
import { eachCard, nearest, oneCard } from "../../okey.ts";
import { named } from "./cards.ts";
import { rulesFault } from "./rulesFault.ts";

export const errors: FaultTexts<OkeyFault | SheetError | RecordFault> = {
  seen: ({ card }) => `The ${oneCard(card, named)} was entered before.`,
  not_seen: ({ card }) => `The ${oneCard(card, named)} has not been entered.`,
  not_held: ({ card }) => `The ${oneCard(card, named)} is not in the hand.`,
  too_many_cards: () => "The hand is full. A move comes before the next card.",
  no_combination: ({ cards }) => `That is neither a set nor a run: ${eachCard(cards, named)}.`,
  breaks_move: ({ number, played, corrected }) =>
    `That would break move ${number}, which played ${eachCard(played, named)}: ${eachCard(corrected, named)} is neither a set nor a run.`,
  impossible_score: ({ score, below, above }) =>
    `The gone cards cannot have earned ${score} points. Nearest possible: ${nearest(below, above)}.`,
  out_of_reach: ({ score, least, most }) =>
    `This game cannot have ended on ${score} points. Its cards allow ${least} to ${most}.`,
  game_over: () => "The game is over.",
  not_now: () => "That cannot be done at this point of the game.",
  stale: () => "The game was changed in another tab. Check it and repeat your last step.",
  client_seed: ({ most }) => `A client seed has 1 to ${most} characters.`,
  practice_in_progress: () => "A practice game is reviewed when it is over.",
  unknown_rules: ({ name }) => `There is no rule set “${name}”. See the Rules page.`,
  bad_rules: ({ why }) => rulesFault(why),
  rules_name_taken: ({ name }) =>
    `“${name}” is the name of built-in rules or of a rules file. Choose another.`,
  rules_exist: ({ name }) => `You have other rules called “${name}” already.`,
  bad_prices: () => "A price cannot be below 0 or above a trillion Yang.",
  bad_okey_thresholds: () => "Each figure must be 0 or more, and none below the one before it.",
  bad_file: () => "A file in the data folder cannot be used.",
  book_piece: () =>
    "A part of the solved game could not be downloaded, and hakem does not guess. Check your connection and try again.",
  not_a_book: () => "This file is not a whole Okey book that this hakem can read.",
  book_for_other_rules: ({ name }) =>
    `This book was solved for other scores, chests or prices (“${name}”).`,
  solve_too_large: () => "Too little memory is free now. Close other programs and try again.",
  solve_running: () =>
    "Other rules are being solved, perhaps in another tab. Wait until they are done.",
  solve_broke_off: () => "The solve broke off, most likely because this device ran out of memory.",
  unknown_event: ({ text }) =>
    `“${text}” is none of draw, play, discard, finish, reached and abandon.`,
  unknown_card: ({ text }) => `“${text}” is not a card. A card is written like b6, y3 or r8.`,
  malformed_line: ({ form }) => `This line must have the form “${form}”.`,
  misplaced_line: ({ word }) => `“${word}” may stand only once, before the first card of a game.`,
  record_version: ({ version }) => `This hakem cannot read records of version ${version}.`,
  record_rules: ({ name }) => `The rules “${name}” that come with this game are damaged.`,
  empty_record: () => "The record is empty.",
};
