import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { base64 } from '@scure/base';
import { refusalOf } from '@/lib/refusal';
import type { Known } from '../anchor/anchor';
import { replay } from '../log/replay';
import { logFault } from '../logger';
import type { Secrets } from '../secrets';
import { tableShapes, type TableShape } from '../store/shapes';
import { directly, type Direct } from '../store/sqlite';
import { sqliteFile, Store, WHOLE_LOG } from '../store/store';
import { kinds } from '../subjects';
import { checkRenderings, checkTexts, type RenderingKey } from './bodies';
import { checkEntries } from './entries';
import { Findings } from './findings';
import { checkRows, isReplayed } from './rows';

export type Progress = (done: number, of: number) => void;

export interface Report {
  findings: Findings;
  origin: string;
  size: number;
  root: string;
  /** The size of the anchor that the log was held against, if there was one. */
  anchored: number | null;
  /** Null if the log was too damaged to replay. */
  compared: { tables: number; texts: number; erased: number; outside: string[] } | null;
}

/** What a rebuild needs: the copy attached as `live`, beside the replay. */
export interface Differences {
  both: Direct;
  tables: TableShape[];
  renderings: RenderingKey[];
}

interface Options {
  secrets: Secrets;
  anchors: Known[];
  progress?: Progress;
  /** Called if there is anything that a rebuild would put right. */
  mend?: (differences: Differences) => Promise<void>;
}

async function replayInto(from: string, into: string, report: Report, progress?: Progress) {
  mkdirSync(into);
  const [source, rebuilt] = [
    await Store.open({ folder: from }),
    await Store.open({ folder: into }),
  ];
  let done = 0;
  try {
    const step = (entries: number) => {
      done = entries;
      progress?.(done, report.size);
    };
    await rebuilt.write((db) => replay(source.reader, db, kinds, step), WHOLE_LOG);
  } catch (error) {
    // A full disk or an unknown kind is no finding about the log.
    if (refusalOf(error) || /SQLITE_(FULL|IOERR)|disk/.test(String(error))) throw error;
    logFault('replaying the log', error);
    report.findings.add('log', `An entry from ${done} on does not follow from those before it.`);
  } finally {
    await Promise.all([source.close(), rebuilt.close()]);
  }
}

/** Audits the SQLite copy of a site in the scratch folder `copy`, and adds the replay to that folder. */
export async function examine(copy: string, options: Options): Promise<Report> {
  const findings = new Findings();
  const { origin, size, root, anchor } = await directly(sqliteFile(copy), (direct) =>
    checkEntries(direct, options, findings),
  );
  const report: Report = {
    ...{ findings, origin, size, root: base64.encode(root) },
    ...{ anchored: anchor?.size ?? null, compared: null },
  };
  const replayed = path.join(copy, 'replayed');
  if (findings.counts.log === 0) await replayInto(copy, replayed, report, options.progress);
  if (findings.counts.log > 0) return report;

  const shapes = await tableShapes();
  return directly(sqliteFile(replayed), async (both) => {
    both.prepare('ATTACH ? AS live').run(sqliteFile(copy));
    const texts = checkTexts(both, findings);
    const tables = await checkRows(both, findings);
    const renderings = await checkRenderings(both, findings);
    if (findings.counts.rebuild > 0) await options.mend?.({ both, tables, renderings });
    const outside = shapes.filter((table) => !isReplayed(table) && table.name !== 'Rendering');
    const compared = { ...texts, tables: shapes.length - outside.length };
    return { ...report, compared: { ...compared, outside: outside.map(({ name }) => name) } };
  });
}
