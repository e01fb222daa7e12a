/** The names of openings. The list that they come from is in English. */

export const openings = { openingName: (name: string): string => name };
