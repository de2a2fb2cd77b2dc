import { hash } from 'node:crypto';
import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { promisify } from 'node:util';
import zlib from 'node:zlib';
import Negotiator from 'negotiator';

const brotli = promisify(zlib.brotliCompress);
const gzip = promisify(zlib.gzip);
const gunzip = promisify(zlib.gunzip);

/** A body past this is kept only compressed, and compressed only as far as is quick. */
const LARGE = 1024 * 1024;

/** The window need be no wider than the body, and the compressor's memory grows with it. */
const quality = (level: number, { length }: Buffer) => ({
  params: {
    [zlib.constants.BROTLI_PARAM_QUALITY]: level,
    [zlib.constants.BROTLI_PARAM_LGWIN]: Math.min(
      Math.max(Math.ceil(Math.log2(length + 16)), 17),
      20,
    ),
  },
});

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
  private readonly variants: Partial<Record<Encoding, Variant>> = {};
  private readonly making: Partial<Record<Encoding, Promise<Variant>>> = {};

  private constructor(
    /** With its body in gzip if it is `packed`. */
    private readonly fetched: Fetched,
    private readonly packed: boolean,
    private readonly etag: string,
    private improvable: boolean,
  ) {}

  static async of(fetched: Fetched, reused: boolean): Promise<Kept> {
    // Weak, because the same text is sent in several encodings.
    const etag = `W/"${hash('sha256', fetched.body, 'base64url').slice(0, 22)}"`;
    if (fetched.body.length <= LARGE) return new Kept(fetched, false, etag, reused);
    return new Kept(
      { ...fetched, body: await gzip(fetched.body, { level: 3 }) },
      true,
      etag,
      false,
    );
  }

  /** An upper bound on the memory that it takes in all its encodings. */
  get size(): number {
    return this.fetched.body.length * (this.packed ? 2 : 3) + 4096;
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

  private async encoded(encoding: Encoding, level: number): Promise<Buffer> {
    const { body } = this.fetched;
    if (this.packed && encoding === 'gzip') return body;
    const plain = this.packed ? await gunzip(body, { chunkSize: LARGE }) : body;
    if (encoding === 'identity') return plain;
    return encoding === 'br' ? brotli(plain, quality(level, plain)) : gzip(plain);
  }

  private async make(encoding: Encoding, level = 5): Promise<Variant> {
    const body = await this.encoded(encoding, level).finally(() => delete this.making[encoding]);
    const all = {
      ...this.fetched.headers,
      ...(encoding !== 'identity' && { 'content-encoding': encoding }),
      ...{ etag: this.etag, vary: 'accept-encoding', 'content-length': body.length },
    };
    const variant = {
      body,
      headers: Object.entries(all).flatMap(([name, value]) => [name, String(value)]),
    };
    if (!this.packed || encoding !== 'identity') this.variants[encoding] = variant;
    return variant;
  }

  /** The best compression is slow, so it is done after the first answer, for one page at a time. */
  private async improve(): Promise<void> {
    if (Kept.improving) return;
    Kept.improving = true;
    this.improvable = false;
    await this.make('br', 11).finally(() => (Kept.improving = false));
  }
}
