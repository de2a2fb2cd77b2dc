import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { live } from '../api/live';
import { atEnd, newSite } from '../support/site';

const { url } = await live((await newSite()).site);

test.each(['/mcp', '/api/v1/errata/report'])(
  'a request to %s that is over its limit does not cost the next one its answer',
  async (path) => {
    const agent = new Agent({ keepAlive: true, maxSockets: 1 });
    atEnd(() => agent.destroy());
    async function post(body) {
      const headers = {
        'content-type': 'application/json',
        accept: 'application/json, text/event-stream',
      };
      const [answer] = await once(
        request(url + path, { method: 'POST', agent, headers }).end(body),
        'response',
      );
      await text(answer);
      return answer.statusCode;
    }
    expect(await post(JSON.stringify({ wrong: 'x'.repeat(1_500_000) }))).toBe(413);
    expect([400, 422]).toContain(await post('{}'));
  },
);
