/** A seed pair whose results GuidoHam/fairplay-verifier read from Stake's calculator. */
export const SERVER_SEED = "e8df2cc3b9ccb583ce5ea92336842387";
export const CLIENT_SEED = "83e27f682128eb1852b048203dfd6931";
export const HASH = "0a4c34a96e590fad8b346b53d21da9622e09532d52686d75ea870ae698a699be";

export function address(view: string, fields: Record<string, string>): string {
  const query = { server_seed: SERVER_SEED, client_seed: CLIENT_SEED, ...fields };
  return `./#/fair/${view}?${new URLSearchParams(query)}`;
}
