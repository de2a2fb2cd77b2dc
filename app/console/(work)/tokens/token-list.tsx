import { Time } from '@/components/ui/time';
import { scopeSentence } from '@/lib/access/scopes';
import type { ResultOf } from '@/server/subjects';
import { CommandForm } from '../../_kit/command-form';
import { siteSettings } from '../../_kit/session';

export async function TokenList({ items }: Pick<ResultOf<'tokens.list'>, 'items'>) {
  const { zone } = await siteSettings();
  return (
    <ul className="entries">
      {items.map(({ id, label, holder, scopes, until }) => (
        <li key={id}>
          <p>
            <strong>{label}</strong>, for {holder ?? 'you'}
          </p>
          <p className="meta">
            {scopeSentence(scopes)}. Until <Time at={until} zone={zone} />.
          </p>
          <CommandForm
            command="tokens.revoke"
            fixed={{ id }}
            submit="Revoke"
            confirm={`Whatever uses “${label}” stops working at once.`}
            secondary
          />
        </li>
      ))}
    </ul>
  );
}
