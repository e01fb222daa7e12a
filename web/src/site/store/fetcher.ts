/** The one connection that a chess service allows. It is made only when the player asks for games. */

/** A download may take any time, but not fall silent for longer than this. */
const SILENCE_MS = 30_000;
const LOOK_EVERY_MS = 100;

const inUse = new Set<string>();

interface Request {
  url: string;
  headers: [string, string][];
  body: string | null;
}

export class Fetcher {
  readonly #site: string;
  #stop = new AbortController();
  #watch: ReturnType<typeof setInterval> | undefined;
  #headers: Headers | undefined;
  #body: ReadableStreamDefaultReader<Uint8Array> | undefined;

  /** Gives nothing while another to that service is open. */
  static open(site: string): Fetcher | undefined {
    return inUse.has(site) ? undefined : new Fetcher(site);
  }

  private constructor(site: string) {
    this.#site = site;
    inUse.add(site);
  }

  address(site: "lichess" | "chesscom"): string {
    return SITE.services[site];
  }

  /** Lichess counts an open stream against its limit for an hour, so a cancel must close it. */
  stopWhen(isCancelled: () => boolean): void {
    this.#watch = setInterval(() => isCancelled() && this.#stop.abort(), LOOK_EVERY_MS);
  }

  async send(json: string): Promise<number> {
    const { url, headers, body }: Request = JSON.parse(json);
    this.#stop.abort();
    this.#stop = new AbortController();
    const response = await this.#unlessSilent(
      fetch(url, {
        method: body === null ? "GET" : "POST",
        headers,
        body,
        signal: this.#stop.signal,
        credentials: "omit",
        referrerPolicy: "no-referrer",
      }),
    );
    this.#headers = response.headers;
    this.#body = response.body?.getReader();
    return response.status;
  }

  header(name: string): string | undefined {
    return this.#headers?.get(name) ?? undefined;
  }

  async read(): Promise<Uint8Array | undefined> {
    return this.#body && (await this.#unlessSilent(this.#body.read())).value;
  }

  close(): void {
    clearInterval(this.#watch);
    this.#stop.abort();
    inUse.delete(this.#site);
  }

  #unlessSilent<T>(transfer: Promise<T>): Promise<T> {
    const timer = setTimeout(() => this.#stop.abort(), SILENCE_MS);
    return transfer.finally(() => clearTimeout(timer));
  }
}
