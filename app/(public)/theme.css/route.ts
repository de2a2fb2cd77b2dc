import { themeCss, themePath } from '@/lib/appearance/accent';
import { IMMUTABLE } from '@/lib/http';
import { route } from '../_kit/route';

export const GET = route(async (visit) => {
  const { accent } = await visit.frame();
  const isNamed = accent !== null && visit.url.pathname + visit.url.search === themePath(accent);
  return {
    type: 'text/css; charset=utf-8',
    headers: isNamed ? { 'cache-control': IMMUTABLE } : undefined,
    body: themeCss(accent),
  };
});
