// What a reader is told. Each line says no more than was checked.
import { isoTime } from '@/lib/time';
import { GENERATOR } from '@/lib/version';
import { counted } from '@/lib/words';
import type { Check } from './fault';
import { isPublic, type Ledger } from './ledger';
import type { Publications } from './publications';
import type { Approval } from './reviews';

export interface Report {
  /** `unfinished`: it was reached and nothing is known to be wrong, but there is no verdict. */
  outcome: 'verified' | 'wrong' | 'unreachable' | 'unfinished';
  summary: string;
  fault: { check: Check; entry: number | null } | null;
  checked: string[];
  notChecked: string[];
  /** The newest checkpoint that was accepted, and the key that signed it. */
  checkpoint: string | null;
  key: string | null;
}

const number = (count: number) => count.toLocaleString('en');

export function signatureLine(origin: string, held: string, keys: string[]): string {
  const changes = keys.length - 1 - keys.indexOf(held);
  if (changes === 0) return `The checkpoint of ${origin} is signed by your key.`;
  return `The checkpoint of ${origin} is signed by ${keys.at(-1)}, which your key leads to through ${counted(changes, 'change')} that both keys vouched for.`;
}

export function rootLine(size: number, from: number): string {
  if (from === 0) return `Its root is that of all ${counted(size, 'entry', 'entries')}.`;
  const fresh = counted(size - from, 'new entry', 'new entries');
  return `Its root is that of the ${number(from)} entries checked before and ${fresh}.`;
}

export const historyLine = (seen: number) =>
  `The log begins with the ${counted(seen, 'entry', 'entries')} that you saw before, unchanged.`;

export function bodiesLine(ledger: Ledger): string {
  const bodies = [...ledger.values()].filter(({ wasPublic }) => wasPublic);
  const served = bodies.filter(isPublic).length;
  const erased = bodies.filter(({ erased }) => erased).length;
  const gone =
    served === bodies.length
      ? 'None has been taken away.'
      : `Of those that once were public, entries withdrew ${number(bodies.length - served - erased)} and erased ${number(erased)}.`;
  return `All ${counted(served, 'public body', 'public bodies')} match their commitments. ${gone}`;
}

const SMALL = ['no', 'one', 'two', 'three'];

function handsWords({ hands, relayed }: Approval): string {
  if (relayed === 0) return 'three accounts, no step relayed';
  const steps = `${SMALL[relayed]} relayed ${relayed === 1 ? 'step' : 'steps'}`;
  return `${hands === 1 ? 'one person' : `${SMALL[hands]} accounts`}, ${steps}`;
}

export function reviewsLine({ approvals }: Publications): string {
  if (approvals.length === 0)
    return 'No text was published that needed a review, and none has been held.';
  const counts = new Map<string, number>();
  for (const words of approvals.map(handsWords)) counts.set(words, (counts.get(words) ?? 0) + 1);
  const ways = [...counts].map(([words, count]) => `${number(count)} with ${words}`).join('; ');
  return `${counted(approvals.length, 'review')} had a draft, a check and an approval in three accounts’ names, on the bytes that were published: ${ways}.`;
}

export function publicationLimits({ imports, lateCuts, notices }: Publications): string[] {
  const skipped = [
    imports > 0 &&
      counted(imports, 'imported document or motion', 'imported documents and motions'),
    lateCuts.length > 0 &&
      `the reissues that an approved removal cut from further texts (see entry ${lateCuts.join(', ')})`,
    notices > 0 &&
      `${counted(notices, 'entry', 'entries')} with a name, a setting or a short notice`,
  ].filter(Boolean);
  return [
    'Who acted, and when. Steps of a review and unsigned ballots are the site’s word, as is that different accounts are different people.',
    ...(skipped.length > 0 ? [`What the rules let skip review: ${skipped.join('; ')}.`] : []),
  ];
}

export const hiddenLimit = (unseen: number, unopened: number) =>
  `What is not public: ${counted(unseen, 'private entry or view', 'private entries and views')}, the facts of ${counted(unopened, 'sealed or unpublished entry', 'sealed or unpublished entries')}, and restricted texts. They are committed to, so they cannot change unseen.`;

export const FIRST_RUN_LIMIT =
  'Whether history was rewritten before now: this is your first check with this key. Later checks will hold the site to what it showed today.';

export const LATER_RUN_LIMIT =
  'Whether older entries, bodies and pages are still served. Only what is new was fetched, with the main pages; add --full to check everything again.';

export const mirrorLimit = (asOf: number) =>
  `Anything after ${isoTime(asOf)}, when this mirror says that it was made.`;

export const signedLine = (ballots: number) =>
  `The signatures of ${counted(ballots, 'signed ballot')} are by the keys that the log gives for their members.`;

export const servedLine = (compared: number) =>
  `${counted(compared, 'page or file', 'pages and files')} of the record say what the log yields.`;

export const versionLimit = (pages: number, generator: string) =>
  `Pages that differ (${number(pages)}) from what ${GENERATOR} makes, and say that ${JSON.stringify(generator)} made them. Check them with that version.`;

export function restartLimit(index: number, data: unknown): string {
  const { origin, size } = data as { origin: string; size: number };
  return `What was lost. At entry ${index} the site was restored from a backup, though as ${origin} it had published ${counted(size, 'entry', 'entries')}.`;
}

export const OTHER_READERS_LIMIT =
  'Whether other readers are shown the same log. Compare checkpoints with one of them.';

export function reportText({ summary, checked, notChecked }: Report): string {
  const list = (title: string, lines: string[]) =>
    lines.length > 0 ? [[title, ...lines.map((line) => `  - ${line}`)].join('\n')] : [];
  return [...list('Checked:', checked), ...list('Not checked:', notChecked), summary].join('\n\n');
}
