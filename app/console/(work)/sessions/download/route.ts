import { Readable } from 'node:stream';
import { ask, currentCaller, currentSite } from '../../../_kit/session';

/** Streams the export a page at a time, so that its size is no burden on the server. */
export async function GET(request: Request) {
  const session = new URL(request.url).searchParams.get('session') ?? undefined;
  let page = await ask('sessions.export', { session });
  const [site, caller] = [await currentSite(), await currentCaller()];

  async function* pieces() {
    yield '{"format": "onrecord/sessions/v1", "parts": [\n';
    for (;;) {
      const { next, ...part } = page;
      yield JSON.stringify(part, null, 2);
      if (next === null) break;
      yield ',\n';
      page = await site.ask('sessions.export', { cursor: next }, caller);
    }
    yield '\n]}\n';
  }

  const bytes = Readable.toWeb(Readable.from(pieces(), { objectMode: false }));
  return new Response(bytes as ReadableStream, {
    headers: {
      'content-type': 'application/json',
      'content-disposition': `attachment; filename="${session ? `session-${session}` : 'sessions'}.json"`,
    },
  });
}
