import { VerifyPage } from '@/components/log/verify-page';
import { route } from '../_kit/route';

export const GET = route(async (visit) => ({
  title: 'Verify the record',
  head: <script type="module" src="/assets/verify.js" />,
  body: <VerifyPage url={(await visit.frame()).url} verifierKey={visit.site.verifierKey} />,
}));
