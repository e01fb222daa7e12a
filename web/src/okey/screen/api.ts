import { post } from "../../shell/transport.ts";
import { cutOf, type Picture, pixels } from "./picture.ts";
import { skin } from "./skin.ts";
import type {
  Followed,
  FollowRequest,
  Look,
  PictureRequest,
  Rect,
  Sight,
  Skin,
  Teach,
} from "./types.gen.ts";

export const api = {
  /** Sends only `area`, if there is one. */
  look: (picture: Picture, task: Look, area?: Rect | null) =>
    post<Sight>("/okey/screen/look", body(picture, task, area)),
  teach: (picture: Picture, task: Teach) =>
    post<Skin | null>("/okey/screen/teach", body(picture, task)),
  follow: (request: FollowRequest) => post<Followed>("/okey/screen/follow", request),
};

/** A line of JSON, then the pixels. Not a `Blob`, which a browser may move to the disk. */
function body<Task>(picture: Picture, task: Task, area?: Rect | null): Uint8Array {
  const request: PictureRequest<Task> = { cut: cutOf(picture, area), skin: skin(), task };
  const line = new TextEncoder().encode(`${JSON.stringify(request)}\n`);
  const rgba = pixels(picture, request.cut);
  const bytes = new Uint8Array(line.length + rgba.length);
  bytes.set(line);
  bytes.set(rgba, line.length);
  return bytes;
}
