const inMinutes = (count: number): string => (count === 1 ? "a minute" : `${count} minutes`);

export const solve = {
  exact: "These rules are solved. Advice is exact from the first deal.",
  ranking:
    "The ranking of these rules is solved: the best move is exact from the first deal. The chances and scores of the first two to four moves are estimates, marked ≈.",
  bound: (solvedFor: string) =>
    `At these prices the first moves come from the solved “${solvedFor}” game. The advice is very near the best, and its value is a lower bound.`,
  estimated:
    "Under these rules the first two to four moves of a game are estimated. Later moves are exact.",
  outOfReach:
    "No ordinary computer can solve these rules: their steps of score are too fine. Advice is estimated until few enough cards are left. Scores rounded to tens would do.",
  makeExact: "Make the first moves exact",
  makeChancesExact: "Make the chances exact too",
  planning: "Working out the time and memory…",
  cost: (minutes: number, gigabytes: string, megabytes: string) =>
    `hakem solves these rules once, and you can play meanwhile. That takes about ${inMinutes(minutes)} and ${gigabytes} GB of memory, and leaves about ${megabytes} MB on this device.`,
  rankingOnly:
    "The ranking of the moves becomes exact. The chances of the first moves stay estimates.",
  rankingForChances:
    "The ranking of the moves becomes exact, but the chances of the first moves, which are real now, become rough estimates.",
  tooLarge: (needed: string, allowed: string) =>
    `Solving needs at least ${needed} GB of memory, and this device can spare only ${allowed} GB.`,
  chancesTooLarge:
    "Solving the chances needs more memory than hakem can have here: usually 4 GB or more.",
  checkAgain: "Check again",
  solve: "Solve now",
  solving: (rules: string, minutes: number) =>
    `Solving “${rules}”: about ${inMinutes(minutes)} left`,
  keepOpen: "Keep every hakem tab open. Until it is done, advice may be slower.",
  cancel: "Cancel",
  lost: "The solve ended with the page, which was reloaded or ran out of memory.",
  unchanged: "No book was made, so the advice stays as it was.",
  dismiss: "OK",
  elsewhere:
    "Save these rules, solve them once with the hakem program on a computer with more free memory, and load the book that it makes:",
  saveRules: "Save the rules",
  saveBook: "Save the book, for another device",
  dropBook: "Have a book for these rules? Drop it here.",
  checking: "Checking the book…",
};
