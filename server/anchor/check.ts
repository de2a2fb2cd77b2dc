import { checkConsistency, checkInclusion, leafHash, type Tree } from '@/lib/log/merkle';
import { refuse } from '@/lib/refusal';
import { counted } from '@/lib/words';
import { keyThatSigned, treeOf } from '../keys/signer';
import { consistencyProof, inclusionProof } from '../log/tiles';
import type { Secrets } from '../secrets';
import type { Head, Store } from '../store/store';
import type { Reader } from '../store/types';
import { readAnchors, type Known } from './anchor';

export async function extendsTree(db: Reader, head: Head, old: Tree): Promise<boolean> {
  if (old.size > head.size) return false;
  return checkConsistency(old, await consistencyProof(db, old.size, head.size), treeOf(head));
}

/** How a log of `size` entries falls short of a checkpoint that it does not extend. */
export function shortfall(size: number, known: Pick<Known, 'size' | 'source'>): string {
  const signed = counted(known.size, 'entry', 'entries');
  return size < known.size
    ? `It has ${counted(size, 'entry', 'entries')}, but ${known.source} shows that ${signed} had been signed.`
    : `Its entries do not begin with the ${signed} that ${known.source} shows were signed.`;
}

const stop = (why: string) =>
  refuse(
    'anchor.broken',
    `The log in the database does not extend the trust anchor. ${why}`,
    'Nothing was changed, and the anchor is as it was. Check DATABASE_URL, or put back the newest copy of the database; `onrecord audit` says more. If the entries are lost for good, `onrecord rotate-key --new-origin` goes on under a new name and says so in public.',
    { status: 503 },
  );

/** While a process runs, its anchor is the last head that it saw. */
export async function checkContinues(db: Reader, known: Head, head: Head): Promise<void> {
  if (known.size === 0 || (await extendsTree(db, head, treeOf(known)))) return;
  throw stop(shortfall(head.size, { size: known.size, source: 'the last checkpoint seen here' }));
}

/** The head row is only a claim: the last entry, proved against it, shows that the rows are there. */
export async function checkHeadIsHeld(db: Reader, head: Head): Promise<void> {
  const index = head.size - 1;
  const last = await db.entry.findUnique({ where: { index } });
  const proof = await inclusionProof(db, index, head.size);
  if (last && checkInclusion(leafHash(last.bytes), index, proof, treeOf(head))) return;
  throw refuse(
    'anchor.broken',
    'The entries in the database are not those that its checkpoint signs.',
    'Nothing was changed. `onrecord audit` names what is at fault.',
    { status: 503 },
  );
}

/** Gives the head of a log that extends the anchor in its data folder. With no anchor, any does. */
export async function checkAnchor(store: Store, secrets: Secrets): Promise<Head> {
  // Read first: an anchor read after the head could be ahead of it with nothing wrong.
  const anchors = readAnchors(store.location.folder);
  const head = await store.head();
  const { origin } = keyThatSigned(secrets, head) ?? secrets;
  const anchor = anchors.find((anchor) => anchor.origin === origin);
  if (anchor && !(await extendsTree(store.reader, head, anchor)))
    throw stop(shortfall(head.size, anchor));
  if (head.size > 0) await checkHeadIsHeld(store.reader, head);
  return head;
}
