import { get, post } from "../../shell/transport.ts";
import type { Practice, Slip } from "../types.gen.ts";

export const practiceApi = {
  practice: (player: string, signal: AbortSignal): Promise<Practice> =>
    get(`/chess/practice?${new URLSearchParams({ player })}`, signal),

  noteDrilled: ({ review, ply }: Slip, solved: boolean): Promise<null> =>
    post("/chess/drilled", { review, ply, solved }),
};
