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

const sentence = (parts: (string | false)[]) =>
  parts.filter(Boolean).join('; ').replace(/\.; /g, '; ').replace(/\.?$/, '.');

export function verificationOf({ motion, item, count, ballots }: Poll): Verification {
  const cast = [...ballots.values()].filter(({ choices }) =>
    choices.some((choice) => choice.item === item.id && choice.positions[0] !== 'missing'),
  );
  const by = (channel: Channel) => cast.filter((ballot) => ballot.channel === channel).length;
  const malformed = cast.filter(isUnverified).length;
  const verified = [
    cast.length > 0 && 'the count',
    by('direct') > 0 && `who cast ${counted(by('direct'), 'signed-in ballot')}`,
    textOr(motion.verified, ''),
  ];
  const notVerified = [
    count.result === 'stated-only' && 'the tally, which has no ballots behind it here',
    by('relayed') > 0 && `who wrote ${counted(by('relayed'), 'relayed ballot')}`,
    by('imported') > 0 && `who cast ${counted(by('imported'), 'imported ballot')}`,
    malformed > 0 && `${counted(malformed, 'ballot')} marked unverified`,
    textOr(motion.notVerified, '') || 'the merits of the question',
  ];
  return {
    kind: `${capitalised(KIND_NAMES[motion.kind])}.`,
    verified: verified.some(Boolean) ? sentence(verified) : 'nothing.',
    notVerified: sentence(notVerified),
  };
}

export function verificationText(poll: Poll): string {
  const { kind, verified, notVerified } = verificationOf(poll);
  return `${kind} Verified: ${verified} Not verified: ${notVerified}`;
}
