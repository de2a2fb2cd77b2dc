/** Programs are known by their token alone, so a page on any origin may call. */
export const ANY_ORIGIN_HEADERS = {
  'access-control-allow-origin': '*',
  'access-control-expose-headers': '*',
};

export const preflight = () =>
  new Response(null, {
    status: 204,
    headers: {
      ...ANY_ORIGIN_HEADERS,
      'access-control-allow-methods': 'GET, POST',
      'access-control-allow-headers': 'authorization, *',
      'access-control-max-age': '86400',
    },
  });

export function json(value: unknown, status = 200, headers: Record<string, string> = {}): Response {
  return new Response(JSON.stringify(value ?? null), {
    status,
    headers: {
      'content-type': 'application/json',
      'cache-control': 'no-store',
      ...ANY_ORIGIN_HEADERS,
      ...headers,
    },
  });
}
