import { Form } from '@/components/forms/form';
import { Tag } from '@/components/ui/tag';
import { Time } from '@/components/ui/time';
import type { Way } from '@/lib/access/sign-in';
import { currentSite, siteSettings } from '../../_kit/session';
import { endSignIns } from './actions';

const WAYS: Record<Way, string> = {
  password: 'the password',
  link: 'a one-time link',
  reset: 'a mailed link',
  provider: 'the provider',
};

export async function SignIns({ id }: { id: string }) {
  const { browsers } = (await currentSite()).signIn;
  const [signIns, { zone }] = await Promise.all([browsers.list(id), siteSettings()]);
  return (
    <>
      <h2>Where you are signed in</h2>
      <ul className="entries">
        {signIns.map(({ id, browser, address, way, startedAt, until, isThis, awaitsCode }) => (
          <li key={id}>
            <p>
              <strong>{browser}</strong>, from {address}{' '}
              {isThis && <Tag tone="accent">This browser</Tag>}
              {awaitsCode && <Tag tone="warn">Gave no code</Tag>}
            </p>
            <p className="meta">
              By {WAYS[way]}, <Time at={startedAt} zone={zone} />. Until{' '}
              <Time at={until} zone={zone} />.
              {awaitsCode && ' If that was not you, change your password.'}
            </p>
            {!isThis && <Form action={endSignIns} hidden={{ id }} submit="End it" secondary />}
          </li>
        ))}
      </ul>
      {signIns.length > 2 && <Form action={endSignIns} submit="End all the others" secondary />}
    </>
  );
}
