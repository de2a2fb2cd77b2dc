// The ways into one's own account. Most can be changed only soon after showing who one is.
import {
  CurrentPassword,
  NewPassword,
  ResetAddress,
} from '@/components/accounts/credential-fields';
import { ProviderForm } from '@/components/accounts/provider-form';
import { Form } from '@/components/forms/form';
import { Tag } from '@/components/ui/tag';
import { counted } from '@/lib/words';
import { setOut } from '../../(door)/actions';
import { CONNECT } from '../../_kit/auth';
import type { Standing } from '../../_kit/door';
import {
  changePassword,
  disconnect,
  removeAuthenticator,
  renewCodes,
  setResetAddress,
} from './actions';

const FEW_CODES = 3;

export function Authenticator({ standing }: { standing: Standing }) {
  const { hasAuthenticator, needsAuthenticator, recoveryCodes, fresh } = standing;
  return (
    <>
      <h2>Second factor</h2>
      {hasAuthenticator ? (
        <p>
          <Tag tone="good">On</Tag> You sign in with a code from your authenticator, and have{' '}
          {counted(recoveryCodes, 'recovery code')} left.{' '}
          {recoveryCodes <= FEW_CODES && <strong>Make new ones.</strong>}
        </p>
      ) : (
        <p>
          <Tag>Off</Tag> With one, a stolen password is not enough to sign in as you.
        </p>
      )}
      <p>
        <a href="/console/sign-in/authenticator">
          {hasAuthenticator ? 'Move to another authenticator' : 'Set up an authenticator'}
        </a>
      </p>
      {fresh && hasAuthenticator && (
        <Form
          action={renewCodes}
          submit="Make new recovery codes"
          confirm="The ones that you have will stop working."
          secondary
        />
      )}
      {fresh && hasAuthenticator && !needsAuthenticator && (
        <Form
          action={removeAuthenticator}
          submit="Turn it off"
          confirm="You will be asked for no code."
          secondary
        />
      )}
    </>
  );
}

export function Password({ standing, mails }: { standing: Standing; mails: boolean }) {
  const { handle, hasPassword, resetTo, fresh } = standing;
  return (
    <>
      <h2>Password</h2>
      {!hasPassword && <p>You have none.</p>}
      {(hasPassword || fresh) && (
        <Form action={changePassword} submit="Save the password" secondary>
          {hasPassword && <CurrentPassword label="Present password" />}
          <NewPassword handle={handle} label="New password" />
        </Form>
      )}
      {mails && <h2>If you lose the password</h2>}
      {mails && fresh && (
        <Form action={setResetAddress} submit="Save the address" secondary>
          <ResetAddress value={resetTo} />
        </Form>
      )}
      {mails && !fresh && (
        <p>{resetTo ? `A link can be mailed to ${resetTo}.` : 'You have no address for resets.'}</p>
      )}
    </>
  );
}

export function Provider({ standing, name }: { standing: Standing; name: string }) {
  const { hasIdentity, fresh } = standing;
  return (
    <>
      <h2 id="provider">{name}</h2>
      <p>
        {hasIdentity ? (
          <>
            <Tag tone="good">Connected</Tag> You can sign in with it.
          </>
        ) : (
          <>
            <Tag>Not connected</Tag> Connect it to sign in without your password.
          </>
        )}
      </p>
      {fresh && hasIdentity && <Form action={disconnect} submit="Disconnect" secondary />}
      {fresh && !hasIdentity && (
        <ProviderForm setOut={setOut} errand={CONNECT} submit={`Connect ${name}`} />
      )}
    </>
  );
}
