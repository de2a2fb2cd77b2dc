import path from 'node:path';
import { moveAnchor, readAnchors } from '../anchor/anchor';
import { withScratch } from '../files';
import { signerFor } from '../keys/signer';
import { appendAlone } from '../log/append-alone';
import { readSecrets } from '../secrets';
import { withStore } from '../site/open';
import { systemClock } from '../site/site';
import { WHOLE_LOG, type Head, type Location, type Store } from '../store/store';
import { examine, type Progress, type Report } from './examine';
import { mend } from './mend';
import { tablesRebuilt } from './subject';

/** Gives `work` a folder with a SQLite copy of the site as of one moment, and what it is held against. */
export function withCopy<Result>(
  store: Store,
  work: (copy: string, trust: ReturnType<typeof trustIn>) => Promise<Result>,
): Promise<Result> {
  const { folder } = store.location;
  return withScratch(folder, async (scratch) => {
    for (let attempt = 0; ; attempt++) {
      const [copy, trust] = [path.join(scratch, `copy-${attempt}`), trustIn(folder)];
      await store.copyTo(copy);
      // If the key was rotated meanwhile, the copy may be signed with either.
      const { signingKey, next } = readSecrets(folder);
      if (
        signingKey === trust.secrets.signingKey &&
        next?.signingKey === trust.secrets.next?.signingKey
      )
        return work(copy, trust);
    }
  });
}

const trustIn = (folder: string) => ({
  secrets: readSecrets(folder),
  anchors: readAnchors(folder),
});

/** Changes nothing, and holds nobody up. It works on a site that refuses to open. */
export const audit = (location: Location, progress?: Progress): Promise<Report> =>
  withStore(location, (store) =>
    withCopy(store, (copy, trust) => examine(copy, { ...trust, progress })),
  );

/** Audits under the write lock, and puts right what the log can. `entry` records that it did. */
export function rebuild(location: Location, progress?: Progress, clock = systemClock) {
  return withStore(location, async (store): Promise<Report & { entry: number | null }> => {
    const after: { head?: Head } = {};
    const report = await store.write(
      (db) =>
        withCopy(store, (copy, trust) =>
          examine(copy, {
            ...trust,
            progress,
            async mend(differences) {
              await mend(db, differences);
              const head = await db.head.findUniqueOrThrow({ where: { id: 1 } });
              const by = { signer: signerFor(location.folder, head), now: clock() };
              after.head = await appendAlone(db, head, by, tablesRebuilt, {});
            },
          }),
        ),
      WHOLE_LOG,
    );
    const { head } = after;
    if (head) moveAnchor(location.folder, head);
    if (head?.unscrubbed) await store.scrub(head);
    return { ...report, entry: head ? head.size - 1 : null };
  });
}
