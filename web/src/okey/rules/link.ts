/** Rules as a link. One that is opened only fills the form, and the app checks what that sends. */
import { link } from "../../shell/router.ts";
import type { Chest, Rules } from "../types.gen.ts";

/** Well above 64 chests with the longest names. */
const MAX_LENGTH = 60_000;
const MAX_CHESTS = 64;

/** The name comes last, so that a link that a chat has cut short is found out. */
export function rulesLink({ name, points, chests }: Rules): string {
  const query = new URLSearchParams([
    ["set", points.set.join("-")],
    ["run", points.one_colour_run.join("-")],
    ["mixed", points.mixed_run.join("-")],
    ...chests.map((chest) => ["chest", `${chest.from}_${chest.reward}_${chest.name}`]),
    ["name", name],
  ]);
  return new URL(`${link("/okey/rules")}?${query}`, location.href).href;
}

/** The part of a pasted link that holds its rules, whichever hakem it was made on. */
export function queryOf(pasted: string): URLSearchParams {
  return new URLSearchParams(pasted.trim().slice(pasted.trim().lastIndexOf("?") + 1));
}

/** Gives nothing for a link that is damaged. */
export function readRulesLink(query: URLSearchParams): Rules | undefined {
  const [name, written] = [query.get("name"), query.getAll("chest")];
  if (!name || written.length > MAX_CHESTS || query.toString().length > MAX_LENGTH)
    return undefined;
  const set = readScores(query.get("set"), 8);
  const one_colour_run = readScores(query.get("run"), 6);
  const mixed_run = readScores(query.get("mixed"), 6);
  const chests = written.flatMap((text) => readChest(text) ?? []);
  if (!set || !one_colour_run || !mixed_run || chests.length < Math.max(written.length, 1))
    return undefined;
  return { name, points: { set, one_colour_run, mixed_run }, chests };
}

function readScores(text: string | null, count: number): number[] | undefined {
  const scores = text?.split("-") ?? [];
  const isWhole = scores.length === count && scores.every((score) => /^\d{1,9}$/.test(score));
  return isWhole ? scores.map(Number) : undefined;
}

function readChest(text: string): Chest | undefined {
  const [, from, reward, name] = /^(\d{1,9})_(-?\d[\d.e-]{0,30})_(.+)$/.exec(text) ?? [];
  if (name === undefined || !Number.isFinite(Number(reward))) return undefined;
  return { name, from: Number(from), reward: Number(reward) };
}
