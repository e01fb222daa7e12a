import { LARGEST, type Picture } from "./picture.ts";

/** Chromium's way to take frames from a track, which goes on while nothing is painted. */
declare const MediaStreamTrackProcessor:
  | (new (init: {
      track: MediaStreamTrack;
    }) => { readable: ReadableStream<VideoFrame> })
  | undefined;

/** A window that the player shares. */
export interface Share {
  /** The newest frame. It is good until the next `await`. */
  latest(): Picture | undefined;
  stop(): void;
}

export const canShare = typeof navigator.mediaDevices?.getDisplayMedia === "function";

/**
 * Asks for a window, and then calls `onTick` five times a second. A window that does not change
 * may send no frames, so the ticks come from a timer.
 */
export async function share(onTick: () => void, onEnded: () => void): Promise<Share> {
  const stream = await navigator.mediaDevices.getDisplayMedia({
    video: {
      displaySurface: "window",
      frameRate: 10,
      width: { max: LARGEST.width },
      height: { max: LARGEST.height },
    },
  });
  const [track] = stream.getVideoTracks();
  if (!track) throw new Error("the browser shared no picture");
  const latest = fromProcessor(track) ?? fromVideo(stream);
  const ticker = new Worker(new URL("./ticker.ts", import.meta.url));
  ticker.addEventListener("message", onTick);
  track.addEventListener("ended", onEnded);
  return {
    latest,
    stop() {
      ticker.terminate();
      track.stop();
    },
  };
}

function fromProcessor(track: MediaStreamTrack): Share["latest"] | undefined {
  if (typeof MediaStreamTrackProcessor === "undefined") return undefined;
  let frame: VideoFrame | undefined;
  const keep = (next?: VideoFrame): void => {
    frame?.close();
    frame = next;
  };
  const drop = (): void => keep();
  const frames = new MediaStreamTrackProcessor({ track }).readable;
  frames.pipeTo(new WritableStream({ write: keep })).then(drop, drop);
  return () => frame && { source: frame, width: frame.displayWidth, height: frame.displayHeight };
}

function fromVideo(stream: MediaStream): Share["latest"] {
  const video = document.createElement("video");
  Object.assign(video, { srcObject: stream, muted: true });
  // Playing fails only when the track has ended, which is reported already.
  video.play().catch(() => undefined);
  return () =>
    video.videoWidth > 0
      ? { source: video, width: video.videoWidth, height: video.videoHeight }
      : undefined;
}
