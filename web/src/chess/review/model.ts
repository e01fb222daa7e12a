import { Setting } from "../../shell/settings.ts";
import { MODELS } from "../figures.ts";
import type { Model } from "../types.gen.ts";

/** The model whose labels and accuracy a review shows. */
export const chosenModel = new Setting<Model>("chess.model", "lichess", MODELS);
