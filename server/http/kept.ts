import { hash } from 'node:crypto';
import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { promisify } from 'node:util';
import zlib from 'node:zlib';
import Negotiator from 'negotiator';

const brotli = promisify(zlib.brotliCompress);
const gzip = promisify(zlib.gzip);
const quality = (level: number) => ({ params: { [zlib.constants.BROTLI_PARAM_QUALITY]: level } });

/** Past this, the best compression takes longer than it could ever save. */
const BEST_UP_TO = 2 * 1024 * 1024;

type Encoding = 'br' | 'gzip' | 'identity';

export interface Fetched {
  status: number;
  headers: OutgoingHttpHeaders;
  body: Buffer;
}

interface Variant {
  /** Flat, as `writeHead` takes them most quickly. */
  headers: string[];
  body: Buffer;
}

/** Browsers send only a handful of different headers, so each is parsed once. */
const chosen = new Map<string, Encoding>();

function encodingFor(request: IncomingMessage): Encoding {
  const header = request.headers['accept-encoding'] ?? '';
  let encoding = chosen.get(header);
  if (!encoding) {
    const accepted = new Negotiator(request).encodings(['br', 'gzip']);
    encoding = accepted.includes('br') ? 'br' : accepted.includes('gzip') ? 'gzip' : 'identity';
    if (chosen.size >= 100) chosen.clear();
    chosen.set(header, encoding);
  }
  return encoding;
}

/** A whole response, compressed once for each encoding that is asked for. */
export class Kept {
  private static improving = false;
  private readonly etag: string;
  private readonly variants: Partial<Record<Encoding, Variant>> = {};
  private readonly making: Partial<Record<Encoding, Promise<Variant>>> = {};
  private improvable: boolean;

  constructor(
    private readonly fetched: Fetched,
    reused: boolean,
  ) {
    // Weak, because the same text is sent in several encodings.
    this.etag = `W/"${hash('sha256', fetched.body, 'base64url').slice(0, 22)}"`;
    this.improvable = reused && fetched.body.length <= BEST_UP_TO;
  }

  /** An upper bound on the memory that it takes in all its encodings. */
  get size(): number {
    return this.fetched.body.length * 3 + 4096;
  }

  send(request: IncomingMessage, response: ServerResponse): Promise<void> | void {
    const { status, headers } = this.fetched;
    if (status === 200 && request.headers['if-none-match']?.includes(this.etag.slice(2))) {
      response
        .writeHead(304, {
          etag: this.etag,
          'cache-control': headers['cache-control'],
          vary: 'accept-encoding',
        })
        .end();
      return;
    }
    const encoding = encodingFor(request);
    const write = (variant: Variant) => {
      response.writeHead(status, variant.headers).end(variant.body);
      if (this.improvable && encoding === 'br') void this.improve();
    };
    const ready = this.variants[encoding];
    return ready ? write(ready) : (this.making[encoding] ??= this.make(encoding)).then(write);
  }

  private async make(encoding: Encoding, level = 5): Promise<Variant> {
    const { headers, body: plain } = this.fetched;
    const body =
      encoding === 'br'
        ? await brotli(plain, quality(level))
        : encoding === 'gzip'
          ? await gzip(plain)
          : plain;
    const all = {
      ...headers,
      ...(encoding !== 'identity' && { 'content-encoding': encoding }),
      ...{ etag: this.etag, vary: 'accept-encoding', 'content-length': body.length },
    };
    const variant = {
      body,
      headers: Object.entries(all).flatMap(([name, value]) => [name, String(value)]),
    };
    return (this.variants[encoding] = variant);
  }

  /** The best compression is slow, so it is done after the first answer, for one page at a time. */
  private async improve(): Promise<void> {
    if (Kept.improving) return;
    Kept.improving = true;
    this.improvable = false;
    await this.make('br', 11).finally(() => (Kept.improving = false));
  }
}
