/** The text of the history and the trend. */
import { count } from "./common.ts";

export const history = {
  history: {
    title: "Stored reviews",
    empty: "No review of a named player is stored yet.",
    none: "No review is stored yet.",
    more: "Show more",
    earlier: "Show earlier reviews too",
    superseded: "earlier review",
  },
  results: {
    openings: "Openings",
    ofGiven: "Results by opening, with no engine",
    games: "Games",
    record: "Won / drawn / lost",
    score: "Score",
    better: "better than elsewhere",
    worse: "worse than elsewhere",
    notTheory: "not theory",
    rule: "A row is called better or worse only where there are enough games to rule out chance.",
    groups: {
      all: "All",
      white: "As White",
      black: "As Black",
      when_winning: "Once winning",
      when_losing: "Once losing",
      bullet: "Bullet",
      blitz: "Blitz",
      rapid: "Rapid",
      classical: "Classical",
      daily: "Daily",
    },
  },
  trend: {
    player: "Player",
    otherName: "Another name of this player",
    join: "Add the name",
    names: "Counted as one player:",
    separate: (name: string) => `Stop counting ${name}`,
    none: "No stored review has an accuracy for this name.",
    didYouMean: "Did you mean:",
    title: "Accuracy over time",
    split: (games: number) =>
      `Not in this trend: ${count(games, "game")} measured in another way. Such figures are never joined, so review the games again to have them all.`,
    others: (trends: number) => `Figures made in other ways (${trends})`,
    removeOthers: "Remove these reviews",
    removeWhy: (games: number) =>
      `Each of the ${count(games, "game")} keeps its review in the main trend. Their other reviews are removed for good.`,
    remove: "Remove",
    games: "Games",
    game: "Game",
    accuracy: "Accuracy",
    mean: "Mean",
    moving: (games: number) => `Mean of the last ${games}`,
    chart: "Accuracy game by game, oldest first",
    averaging:
      "These are plain means of the games' figures: each game counts once, however long it was. Games are in the order in which they were played; click one to open it.",
    again: "Review the stored games again",
    againWhy:
      "After an engine upgrade or a change of settings, this puts all of the player's games on one trend. The earlier reviews are kept.",
    againButton: "Review again",
  },
};
