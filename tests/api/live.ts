import { once } from 'node:events';
import { serve } from '@hono/node-server';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { OpenAPIClientAxios } from 'openapi-client-axios';
import { routes } from '@/server/http/routes';
import { atEnd } from '../support/site';

/** Serves a site's API and MCP on this machine, and makes clients that are not ours. */
export async function live(site) {
  const server = serve({
    fetch: routes(site).fetch,
    hostname: '127.0.0.1',
    port: 0,
    overrideGlobalObjects: false,
  });
  await once(server, 'listening');
  atEnd(() => (server.closeAllConnections(), server.close()));
  const url = `http://127.0.0.1:${server.address().port}`;
  const headersOf = (caller) => (caller ? { authorization: `Bearer ${caller.token}` } : {});

  return {
    url,
    /** Its methods are generated from the served OpenAPI document. */
    generated: (caller) =>
      new OpenAPIClientAxios({
        definition: `${url}/api/v1/openapi.json`,
        withServer: { url: `${url}/api/v1` },
        axiosConfigDefaults: { headers: headersOf(caller), proxy: false, validateStatus: null },
      }).init(),

    async mcp(caller, options) {
      const client = new Client({ name: 'test', version: '1' }, options);
      await client.connect(
        new StreamableHTTPClientTransport(new URL('/mcp', url), {
          requestInit: { headers: headersOf(caller) },
        }),
      );
      atEnd(() => client.close());
      async function call(name, input = {}) {
        const { content, isError } = await client.callTool({ name, arguments: input });
        return isError
          ? { refusal: JSON.parse(content[0].text) }
          : JSON.parse(content[0].text.split('\n')[2]);
      }
      return { client, call };
    },
  };
}
