// An operation as a program calls it, by the API or by MCP.
import { endpointsOf } from '@/server/api/endpoints';
import { toolName } from '@/server/mcp/tools';
import { operations } from '@/server/subjects';
import type { Served } from './served';
import { bytesOf } from './timing';

export type Input = Record<string, unknown>;
type Requesting = Pick<Served, 'request'>;

/** Gives the result as JSON, or null if it was refused. */
type Calling = (
  served: Requesting,
  name: string,
  input: Input,
  token?: string,
) => Promise<string | null>;

export const endpoints = new Map(endpointsOf(operations).map((one) => [one.name, one]));

const headersFor = (token?: string) => ({
  'content-type': 'application/json',
  accept: 'application/json, text/event-stream',
  ...(token && { authorization: `Bearer ${token}` }),
});

function fieldsOf(name: string, value: unknown): [string, string][] {
  if (value === undefined) return [];
  if (typeof value !== 'object' || value === null) return [[name, String(value as string)]];
  return Object.entries(value).flatMap(([part, inner]) =>
    fieldsOf(name ? `${name}.${part}` : part, inner),
  );
}

const api: Calling = async (served, name, input, token) => {
  const { method = 'get', path: pattern = '' } = endpoints.get(name) ?? {};
  const rest = { ...input };
  const path = pattern.replace(/:(\w+)/g, (_, field: string) => {
    rest[field] = undefined;
    return encodeURIComponent(String(input[field]));
  });
  const headers = headersFor(token);
  const answer = await (method === 'get'
    ? served.request(`/api/v1${path}?${new URLSearchParams(fieldsOf('', rest)).toString()}`, {
        headers,
      })
    : served.request(`/api/v1${path}`, { method, headers, body: JSON.stringify(rest) }));
  return bytesOf(name, answer) === null ? null : answer.text;
};

export async function rpc(served: Requesting, method: string, params: Input, token?: string) {
  const body = JSON.stringify({ jsonrpc: '2.0', id: 1, method, params });
  const answer = await served.request('/mcp', { method: 'POST', headers: headersFor(token), body });
  return bytesOf(method, answer) === null ? null : answer.text;
}

const mcp: Calling = async (served, name, input, token) => {
  const text = await rpc(served, 'tools/call', { name: toolName(name), arguments: input }, token);
  return text?.includes('"isError":true') ? null : text;
};

export const CALLING = { api, mcp };

/** The result of a command, out of what a tool answered. */
export function resultOfTool(text: string): unknown {
  const message = JSON.parse(text.slice(text.indexOf('{'))) as {
    result: { content: [{ text: string }] };
  };
  const fenced = message.result.content[0].text;
  const json = fenced.slice(fenced.indexOf('{'), fenced.lastIndexOf('}') + 1);
  return (JSON.parse(json) as { result?: unknown }).result;
}
