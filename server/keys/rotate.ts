import { base64 } from '@scure/base';
import { parseCheckpoint } from '@/lib/log/checkpoint';
import { formatVerifierKey, type Signer } from '@/lib/log/note';
import { vouchForRotation } from '@/lib/log/rotation';
import { moveAnchor, readAnchors, type Known } from '../anchor/anchor';
import { checkAnchor, checkHeadIsHeld } from '../anchor/check';
import { appendAlone } from '../log/append-alone';
import { newLogKey, readSecrets, replaceSecrets, signerOf } from '../secrets';
import { withStore } from '../site/open';
import { checkKinds, systemClock } from '../site/site';
import type { Head, Location, Store } from '../store/store';
import type { Writer } from '../store/types';
import { lostAmong, newOrigin } from './origins';
import { secretsFor, treeOf } from './signer';
import { keyRotated, originChanged } from './subject';

export interface KeyChange {
  entry: number;
  /** The new verifier key. */
  key: string;
}

type Announce = (db: Writer, head: Head, old: Signer, next: Signer) => Promise<Head>;

/**
 * The new key is on disk before the commit that it signs, and the old one goes only after it.
 * Both steps hold the write lock, so that two changes cannot write over each other's keys.
 */
async function changeKey(store: Store, rename: (origin: string) => string, announce: Announce) {
  const { folder } = store.location;
  try {
    const { head, next } = await store.write(async (db, before) => {
      checkKinds(before);
      const secrets = secretsFor(folder, before);
      const next = newLogKey(rename(secrets.origin));
      replaceSecrets(folder, { ...secrets, next });
      return { head: await announce(db, before, signerOf(secrets), signerOf(next)), next };
    });
    moveAnchor(folder, head);
    return { entry: head.size - 1, key: formatVerifierKey(signerOf(next)) };
  } finally {
    await store.write(async (_db, head) => replaceSecrets(folder, secretsFor(folder, head)));
  }
}

/** Replaces the signing key, by an entry that both keys vouch for. */
export function rotateKey(location: Location, clock = systemClock): Promise<KeyChange> {
  return withStore(location, async (store) => {
    await checkAnchor(store, readSecrets(location.folder));
    return changeKey(
      store,
      (origin) => origin,
      (db, head, old, signer) => {
        const rotation = vouchForRotation(treeOf(head), old, signer);
        return appendAlone(db, head, { signer, now: clock() }, keyRotated, rotation);
      },
    );
  });
}

/**
 * Goes on under a new origin and key, so that no two histories are signed under one name. The entry
 * cites the largest checkpoint that is lost or, if none is known, the last one of the old origin.
 */
export function startNewOrigin(
  location: Location,
  published: Known[],
  clock = systemClock,
): Promise<KeyChange & { lost: Known | null }> {
  return withStore(location, async (store) => {
    const known = [...published, ...readAnchors(location.folder)];
    const seen = await store.head();
    await checkHeadIsHeld(store.reader, seen);
    const lost = await lostAmong(
      store.reader,
      seen,
      secretsFor(location.folder, seen).origin,
      known,
    );
    const change = await changeKey(store, newOrigin, (db, head, _old, signer) => {
      const checkpoint = lost?.note ?? head.checkpoint;
      const { origin, size, root } = parseCheckpoint(checkpoint);
      const facts = { origin, size, root: base64.encode(root), to: formatVerifierKey(signer) };
      return appendAlone(db, head, { signer, now: clock() }, originChanged, facts, { checkpoint });
    });
    return { ...change, lost };
  });
}
