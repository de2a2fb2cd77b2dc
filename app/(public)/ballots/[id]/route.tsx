import { EntryLink } from '@/components/log/entry-link';
import { Facts } from '@/components/ui/facts';
import { Hash } from '@/components/ui/hash';
import { PageHeading } from '@/components/ui/page-heading';
import { Tag } from '@/components/ui/tag';
import { Titled } from '@/components/ui/titled';
import { route } from '../../_kit/route';

export const GET = route(async (visit) => {
  const id = visit.param('id');
  const { member, statement, signature, key, entry, keyEntry, holds } = await visit.ask(
    'signing.ballot',
    { id },
  );
  const title = `A signed ballot from ${member}`;
  const inLog = (index: number | null) => index !== null && <EntryLink entry={index} />;
  return {
    title,
    body: (
      <>
        <PageHeading titled title={title}>
          The member’s own key signed these choices, for this site, this motion and this round. It
          does not cover the ballot’s words.
        </PageHeading>
        <Facts
          items={[
            [
              'The site’s own check',
              <Tag key="holds" tone={holds ? 'good' : 'bad'}>
                {holds ? 'The signature holds' : 'The signature does not hold'}
              </Tag>,
            ],
            ['What was signed', <Hash key="statement" value={statement} />],
            ['Signature', signature && <Hash key="signature" value={signature} />],
            ['Key', key && <Hash key="key" value={key} />],
            ['Key registered', inLog(keyEntry)],
            ['Ballot cast', inLog(entry)],
          ]}
        />
        <Titled as="p">
          To check it yourself, give the statement, as UTF-8, to any Ed25519 library with the
          signature and the key, which are base64url. They are also{' '}
          <a href={`/api/v1/signing/ballot?id=${id}`}>available as JSON</a>. That the key is the
          member’s own is something to confirm with the member.
        </Titled>
      </>
    ),
  };
});
