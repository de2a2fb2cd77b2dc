import { FRESH_MINUTES } from '@/lib/access/sign-in';
import { ConfirmForm } from '../(door)/parts';
import { currentStanding } from './door';

/** Goes before a form whose command is among the `CONFIRMED`, for as long as that would be refused. */
export async function ConfirmFirst() {
  const standing = await currentStanding();
  if (!standing?.mustConfirm) return null;
  return (
    <>
      <p>
        This gives lasting access, so first confirm that it is you. That holds for {FRESH_MINUTES}{' '}
        minutes.
      </p>
      <ConfirmForm standing={standing} />
      <hr />
    </>
  );
}
