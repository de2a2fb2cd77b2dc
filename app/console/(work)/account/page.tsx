import { ProviderError } from '@/components/accounts/provider-error';
import { PageHeading } from '@/components/ui/page-heading';
import { running } from '@/server/site/current';
import { ConfirmForm } from '../../(door)/parts';
import { standingThatOwes } from '../../_kit/door';
import { ask, queryString, type SearchParams } from '../../_kit/session';
import { TokenList } from '../tokens/token-list';
import { SignIns } from './sign-ins';
import { Authenticator, Password, Provider } from './ways';

export const metadata = { title: 'Your account' };

export default async function Account({ searchParams }: { searchParams: SearchParams }) {
  const standing = await standingThatOwes(null);
  const { provider, mail } = running();
  const error = (await queryString(searchParams)).get('error');
  const tokens = await ask('tokens.list', { own: true });
  return (
    <>
      <PageHeading title="Your account">
        Your sign-in name is <strong>{standing.handle}</strong>.
      </PageHeading>
      {provider && error && <ProviderError provider={provider.name} error={error} />}
      <SignIns id={standing.id} />
      <h2>Your tokens</h2>
      {tokens.items.length > 0 ? (
        <TokenList items={tokens.items} />
      ) : (
        <p>You have none in force.</p>
      )}
      <p>
        <a href="/console/tokens">{tokens.next === null ? 'Make a token' : 'See them all'}</a>
      </p>
      {!standing.fresh && (
        <>
          <h2>Before you change how you sign in</h2>
          <ConfirmForm standing={standing} />
        </>
      )}
      <Authenticator standing={standing} />
      <Password standing={standing} mails={Boolean(mail)} />
      {provider && <Provider standing={standing} name={provider.name} />}
    </>
  );
}
