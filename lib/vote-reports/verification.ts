// A tally shows that members agreed, and no more. Each one says how far it was checked.
import { textOr } from '@/lib/bodies/text';
import { isUnverified } from '@/lib/votes/count-item';
import type { Channel } from '@/lib/votes/motion-view';
import { KIND_NAMES } from '@/lib/votes/words';
import { capitalised, counted } from '@/lib/words';
import type { Poll } from './polls';

export interface Verification {
  kind: string;
  verified: string;
  notVerified: string;
}

/** What the site itself can say, and then what the motion says in its own words. */
function sentences(parts: (string | false)[], own: string): string {
  const known = parts.filter(Boolean).join('; ');
  return [known && `${known}.`, own && own.trim().replace(/(?<![.!?])$/, '.')]
    .filter(Boolean)
    .join(' ');
}

export function verificationOf({ motion, item, count, ballots }: Poll): Verification {
  const cast = [...ballots.values()].filter(({ choices }) =>
    choices.some((choice) => choice.item === item.id && choice.positions[0] !== 'missing'),
  );
  const by = (channel: Channel) => cast.filter((ballot) => ballot.channel === channel).length;
  const signed = cast.filter((ballot) => ballot.signed).length;
  const malformed = cast.filter(isUnverified).length;
  const doubts = textOr(motion.notVerified, '');
  const verified = [
    cast.length > 0 && 'the count',
    by('direct') > 0 && `the account behind ${counted(by('direct'), 'ballot')}`,
    signed > 0 && counted(signed, 'signature'),
  ];
  const notVerified = [
    count.result === 'stated-only' && 'the tally, which has no ballots behind it here',
    by('relayed') > 0 && `who wrote ${counted(by('relayed'), 'relayed ballot')}`,
    by('imported') > 0 && `who cast ${counted(by('imported'), 'imported ballot')}`,
    malformed > 0 && `${counted(malformed, 'ballot')} marked unverified`,
    !doubts && 'the merits of the question',
  ];
  return {
    kind: `${capitalised(KIND_NAMES[motion.kind])}.`,
    verified: sentences(verified, textOr(motion.verified, '')) || 'nothing.',
    notVerified: sentences(notVerified, doubts),
  };
}

export function verificationText(poll: Poll): string {
  const { kind, verified, notVerified } = verificationOf(poll);
  return `${kind} Verified: ${verified} Not verified: ${notVerified}`;
}
