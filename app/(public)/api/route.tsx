import { Reference } from '@/components/api/reference';
import { Facts } from '@/components/ui/facts';
import { PageHeading } from '@/components/ui/page-heading';
import { route } from '../_kit/route';

export const GET = route(async (visit) => {
  const [{ info, paths, servers }, { url }] = await Promise.all([
    visit.ask('api.describe', {}),
    visit.frame(),
  ]);
  return {
    title: 'API',
    body: (
      <>
        <PageHeading title="API">
          Whatever is public needs no token, and may be read from any origin.
        </PageHeading>
        <Facts
          items={[
            ['Address', <code key="address">{servers[0]?.url}</code>],
            [
              'Description',
              <a key="openapi" href="/api/v1/openapi.json">
                openapi.json
              </a>,
            ],
            [
              'For models',
              <>
                MCP at <code>{url}/mcp</code>
              </>,
            ],
            [
              'Tokens',
              <>
                Made in the console, and sent as <code>Authorization: Bearer TOKEN</code>
              </>,
            ],
            [
              'Retries',
              <>
                A command with an <code>Idempotency-Key</code> is done only once
              </>,
            ],
            [
              'Edits',
              <>
                Send the revision that you read as <code>expects</code> or <code>If-Match</code>
              </>,
            ],
          ]}
        />
        <p>{info.description}</p>
        <Reference paths={paths} />
      </>
    ),
  };
});
