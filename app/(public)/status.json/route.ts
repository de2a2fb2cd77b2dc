import { route } from '../_kit/route';

export const GET = route(async (visit) => {
  const { siteName, url, example, marker } = await visit.frame();
  return {
    type: 'application/json; charset=utf-8',
    headers: { 'access-control-allow-origin': '*' },
    body: `${JSON.stringify({ site: siteName, url, example, ...marker }, null, 2)}\n`,
  };
});
