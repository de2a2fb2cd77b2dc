import { Embed } from '@/components/status/embed';
import { PUBLIC_POLICY } from '@/lib/http';
import { html, route } from '../../_kit/route';

// The one page that other sites may frame. It has no form, so nobody can be tricked into an act.
const policy = PUBLIC_POLICY.replace("; frame-ancestors 'none'", '');

export const GET = route(async (visit) => ({
  type: 'text/html; charset=utf-8',
  headers: { 'content-security-policy': policy },
  body: await html(<Embed frame={await visit.frame()} />),
}));
