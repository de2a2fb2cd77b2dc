import { Badge } from '@/components/status/badge';
import { html, route } from '../../_kit/route';

export const GET = route(async (visit) => ({
  type: 'image/svg+xml; charset=utf-8',
  body: await html(<Badge frame={await visit.frame()} />),
}));
