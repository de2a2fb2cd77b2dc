import type { Signer } from '@/lib/log/note';
import { newBody } from '../bodies/new-body';
import type { Head } from '../store/store';
import type { Writer } from '../store/types';
import { Appender } from './appender';
import { compose } from './compose';
import type { Kind, Texts } from './kind';

const PUBLIC = { audience: 'public' } as const;

/**
 * Adds one public entry by the host, without the runner. It is for the few acts that are done
 * while the site cannot be opened, or that change the key with which the runner would sign.
 */
export function appendAlone<Data, Named extends Texts>(
  db: Writer,
  head: Head,
  { signer, now }: { signer: Signer; now: number },
  kind: Kind<Data, Named>,
  data: NoInfer<Data>,
  texts: Record<string, string> = {},
): Promise<Head> {
  const time = Math.max(now, head.time);
  const bodies = Object.entries(texts).map(([name, text]) => ({
    name,
    ...newBody(Buffer.from(text), PUBLIC),
  }));
  const log = new Appender(db, head);
  log.add([
    compose({
      ...{ index: head.size, time, kind, data, actor: null, factsAudience: PUBLIC },
      texts: Object.fromEntries(bodies.map(({ name, commitment }) => [name, commitment])),
      claim: (wanted) => bodies.find(({ commitment }) => commitment === wanted),
    }),
  ]);
  return log.close(time, signer);
}
