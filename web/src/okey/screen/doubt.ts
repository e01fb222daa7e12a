import { Observable } from "../../shell/observable.ts";

/** True while hakem has a question about the screen. The table may be behind, so no advice is shown. */
export const screenDoubt = new Observable<boolean>(false);
