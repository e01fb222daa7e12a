import { get, post, stream } from "../shell/transport.ts";
import type {
  ListedReview,
  Listing,
  Model,
  PlayerTrends,
  Reading,
  Settings,
  Setup,
  Update,
} from "./types.gen.ts";

/** Starts work that reports in steps, and ends when the work does. */
export type Job = (onUpdate: (update: Update) => void, signal: AbortSignal) => Promise<void>;

const query = (values: Record<string, string>): string => `?${new URLSearchParams(values)}`;

export const api = {
  setup: (signal: AbortSignal): Promise<Setup> => get("/chess/setup", signal),

  keepThresholds: (text: string): Promise<null> => post("/chess/thresholds", text),

  list: (file: Blob, reading: Reading, signal: AbortSignal): Promise<Listing> =>
    post(`/chess/list${query({ reading: JSON.stringify(reading) })}`, file, signal),

  review(file: Blob, reading: Reading, settings: Settings): Job {
    const choices = {
      reading: JSON.stringify(reading),
      settings: JSON.stringify(settings),
      previews: "true",
    };
    return (onUpdate, signal) => stream(`/chess/review${query(choices)}`, file, onUpdate, signal);
  },

  again(player: string, settings: Settings): Job {
    return (onUpdate, signal) => stream("/chess/again", { player, settings }, onUpdate, signal);
  },

  history: (last: number, signal: AbortSignal): Promise<ListedReview[]> =>
    get(`/chess/reviews${query({ last: String(last) })}`, signal),

  players: (signal: AbortSignal): Promise<string[]> => get("/chess/players", signal),

  joinNames: (names: string[]): Promise<null> => post("/chess/players/join", names),

  separateName: (name: string): Promise<null> => post("/chess/players/separate", name),

  keepOnly: (reviews: number[]): Promise<null> => post("/chess/trend/keep-only", reviews),

  trend: (player: string, model: Model, signal: AbortSignal): Promise<PlayerTrends> =>
    get(`/chess/trend${query({ player, model })}`, signal),
};
