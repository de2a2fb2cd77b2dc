import { Embed } from '@/components/status/embed';
import { PUBLIC_POLICY } from '@/lib/http';
import { withTitles } from '../../_kit/retitle';
import { html, route } from '../../_kit/route';

// The one page that other sites may frame. It has no form, so nobody can be tricked into an act.
const policy = PUBLIC_POLICY.replace("; frame-ancestors 'none'", '');

export const GET = route(async (visit) => {
  const frame = await visit.frame();
  return {
    type: 'text/html; charset=utf-8',
    headers: { 'content-security-policy': policy },
    body: withTitles(await html(<Embed frame={frame} />), frame.titles),
  };
});
