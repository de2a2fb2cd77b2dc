// The large site: the example, and then five busy months.
import { createExample } from '@/content/example/create';
import { approveRedactions, draft } from '@/content/example/editions';
import { sessionRecord } from '@/content/example/session-record';
import { stopped, tiedSlugs } from '@/content/example/session-stories';
import type { Stage } from '@/content/example/stage';
import { DAY } from '@/lib/time';
import { systemClock } from '@/server/site/site';
import { logViews } from './bulk';
import { holdMotions } from './motions';
import { Writer } from './words';

export const LARGE = {
  entries: 1_000_000,
  sessions: 100_000,
  motions: 10_000,
  editions: 200,
  documentBytes: 1_300_000,
};

/** Few enough that the tokens with which the example's cast began still hold. */
const DAYS = 150;
const PARTICIPANTS = 1000;
const ERRATA_A_ROUND = 5;
/** Sessions and views come in fewer, larger commits, which rewrite the indexes less often. */
const ROUNDS_A_SITTING = 10;

const times = <Item>(count: number, make: (at: number) => Item) =>
  Array.from({ length: Math.max(Math.round(count), 0) }, (_, at) => make(at));

/** Publishes what the benchmark drafts. Whatever else the example left pending stays so. */
export async function publishBulk(stage: Stage): Promise<void> {
  const { site, cast } = stage;
  if (await site.store.reader.redaction.count({ where: { state: 'proposed' } }))
    await approveRedactions(stage);
  const pending = await site.store.reader.candidate.findMany({
    where: {
      state: 'pending',
      subject: { in: ['motion', 'erratum', 'edition', 'removal', 'withdrawal'] },
    },
  });
  const candidates = pending.map(({ id }) => id);
  const submitted = await site.run('review.submit', { candidates }, cast.clerk);
  const check = { expects: submitted.revision, verdict: 'pass' } as const;
  const passed = await site.run('review.check', check, cast.verifier);
  await site.run('review.approve', { expects: passed.revision }, cast.architect);
}

/** One in twenty is the example's own participant's, so that one person has thousands. */
async function fileSessions({ site, cast }: Stage, writer: Writer, sitting: number, count: number) {
  const submit = (at: number) => {
    const [id, ref] = [`bulk-${sitting}-${at}`, `person-${writer.below(PARTICIPANTS)}`];
    const told =
      at % 499 === 7 ? stopped : at % 53 === 0 ? tiedSlugs : sessionRecord(id, ref, 1000);
    const participant = at % 20 === 0 ? { account: cast.participant.account } : { ref };
    const record = { ...told, id, participant, title: `The ${writer.words(5)}` };
    return site.run('sessions.submit', record, cast.reporter);
  };
  await Promise.all(times(count, submit));
}

async function optIn({ site }: Stage): Promise<void> {
  const people = await site.store.reader.reportedPerson.findMany({ take: PARTICIPANTS / 2 });
  await Promise.all(
    people.map(({ account }) =>
      site.run('sessions.contribute', { on: true }, { account, version: 0 }),
    ),
  );
}

/** Most are by one person and of one record, as when a program polls it. */
async function view({ site, cast }: Stage, writer: Writer, count: number): Promise<void> {
  const records = await site.store.reader.restrictedRecord.findMany({ select: { id: true } });
  const target = (at: number) => records[at % 4 ? 0 : writer.below(records.length)]?.id ?? '';
  await logViews(site, cast.authorized, times(count * 0.9, target), 10);
  await logViews(site, cast.architect, times(count * 0.1, target), 10);
}

async function correctAndRestrict({ site, cast }: Stage, writer: Writer): Promise<void> {
  const clauses = await site.store.reader.clause.findMany({ where: { last: null }, take: 100 });
  const say = () => writer.sentences(1);
  await Promise.all([
    ...times(ERRATA_A_ROUND, () => {
      const clause = clauses[writer.below(clauses.length)]?.id;
      const parts = { wrong: say(), right: say(), cause: say(), caughtBy: 'A reader' };
      return site.run('errata.draft', { ...parts, clause, state: 'verified' }, cast.clerk);
    }),
    site.run(
      'restricted.create',
      { title: writer.words(5), reason: say(), details: writer.sentences(10) },
      cast.authorized,
    ),
  ]);
}

/** The constitution grows in its running record, to about the size of a real one. */
const extend = (stage: Stage, writer: Writer, round: number) =>
  draft(stage, (source) => ({
    source: `${source}\n### Meeting ${round}\n\n${writer.sentences(6)}\n`,
    summary: writer.sentences(1),
  }));

/** A further document in two editions, so that there is a redline of it. */
async function addLongDocument(stage: Stage, writer: Writer, bytes: number): Promise<void> {
  const { site, cast } = stage;
  const { id: document } = await site.run('documents.add', {}, cast.clerk);
  const first = writer.document('The Handbook', bytes);
  for (const file of [first, `${first}## Running record\n\n${writer.sentences(5)}\n`]) {
    const { revision: expects } = await site.ask('drafts.start', { document }, cast.clerk);
    await site.run(
      'drafts.save',
      { document, expects, file, summary: 'The handbook.' },
      cast.clerk,
    );
    await publishBulk(stage);
  }
}

/** Makes the site in `folder`. A `share` below 1 makes a smaller one of the same shape. */
export async function generate(folder: string, share = 1): Promise<void> {
  let daysAgo = DAYS;
  const clock = () => systemClock() - Math.round(daysAgo * DAY);
  const stage = await createExample({ folder }, 'http://localhost', clock);
  const { site } = stage;
  const db = site.store.reader;
  // The indexes then stay in memory while they grow.
  await site.store.write((writing) => writing.$queryRaw`PRAGMA cache_size = -1000000`);
  const writer = new Writer();
  const rounds = Math.round(LARGE.editions * share);

  for (let round = 1; round <= rounds; round++) {
    daysAgo = DAYS * (1 - round / rounds);
    const due = (whole: number) => (whole * share * round) / rounds;
    await holdMotions(stage, writer, Math.round(LARGE.motions / LARGE.editions));
    await correctAndRestrict(stage, writer);
    await extend(stage, writer, round);
    await publishBulk(stage);
    if (round % ROUNDS_A_SITTING !== 0 && round < rounds) continue;
    await fileSessions(stage, writer, round, due(LARGE.sessions) - (await db.session.count()));
    if (round === ROUNDS_A_SITTING) await optIn(stage);
    await view(stage, writer, due(LARGE.entries) - site.head.size);
    console.error(`Made ${site.head.size.toLocaleString('en')} entries.`);
  }
  await addLongDocument(stage, writer, LARGE.documentBytes * share);
  // As in the example, something is left for the console to show.
  await extend(stage, writer, rounds + 1);
  await site.close();
}
