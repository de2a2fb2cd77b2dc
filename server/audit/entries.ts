// Checks that the entries in a copy of the database are those that were signed.
import { openCheckpoint, parseCheckpoint } from '@/lib/log/checkpoint';
import type { Entry, Facts } from '@/lib/log/entry';
import { Frontier, leafHash, sameHash, type Hash, type Tree } from '@/lib/log/merkle';
import { formatVerifierKey } from '@/lib/log/note';
import { checkRotation, type Rotation } from '@/lib/log/rotation';
import { TILE_HEIGHT, TILE_WIDTH } from '@/lib/log/tiles';
import { counted } from '@/lib/words';
import type { Known } from '../anchor/anchor';
import { shortfall } from '../anchor/check';
import { keyRotated, originChanged } from '../keys/subject';
import { parseJson } from '../log/replay';
import { signerOf, type LogKey, type Secrets } from '../secrets';
import type { Direct } from '../store/sqlite';
import { isIntact, type Stored } from './bodies';
import { Findings, shown } from './findings';

interface Row {
  index: number;
  time: number;
  bytes: Buffer;
  hash: Buffer;
}

const entries = (count: number) => counted(count, 'entry', 'entries');
const span = (from: number, to: number) =>
  from === to ? `Entry ${from} is` : `Entries ${from} to ${to} are`;

function entryIn({ bytes }: Row): Entry | null {
  try {
    const entry = parseJson<Entry>(bytes);
    return typeof entry.facts === 'string' ? entry : null;
  } catch {
    return null;
  }
}

/** One pass over the entries, in order. */
class Walk {
  readonly tree = new Frontier();
  /** What points to the entry at fault. While the root is right, these are faults of other rows. */
  readonly clues = new Findings();
  /** The roots at the sizes that were asked for. */
  readonly roots = new Map<number, Hash>();
  /** The key that the last change of key handed over to. */
  key: string | null = null;
  next = 0;
  private time = 0;
  private readonly body;
  private readonly tile;

  constructor(
    copy: Direct,
    private readonly findings: Findings,
    private readonly sizes: number[],
  ) {
    this.body = copy.prepare<[string], Stored>('SELECT * FROM "Body" WHERE "commitment" = ?');
    this.tile = copy.prepare<[number], { hash: Buffer }>(
      'SELECT "hash" FROM "TileHash" WHERE "level" = 1 AND "index" = ?',
    );
  }

  async step(row: Row): Promise<void> {
    const { index } = row;
    if (index > this.next) this.findings.add('log', `${span(this.next, index - 1)} missing.`);
    this.next = index + 1;
    const hash = leafHash(Buffer.from(row.bytes));
    const entry = entryIn(row);
    if (!entry) this.findings.add('log', `Entry ${index} was edited: it cannot be read.`);
    else if (!sameHash(hash, row.hash) || entry.time !== row.time)
      this.clues.add('log', `Entry ${index} was edited: it is not the one that was stored there.`);
    if (entry) await this.checkFacts(index, entry);

    const tileRoot = this.tree.append(hash)[TILE_HEIGHT];
    const stored = tileRoot && this.tile.get(this.tree.size / TILE_WIDTH - 1);
    if (stored && this.clues.total === 0 && !sameHash(stored.hash, tileRoot))
      this.clues.add('log', `One of entries ${index + 1 - TILE_WIDTH} to ${index} was edited.`);
    if (this.sizes.includes(this.tree.size)) this.roots.set(this.tree.size, this.tree.root());
  }

  private async checkFacts(index: number, entry: Entry): Promise<void> {
    const name = `entry ${index} (${shown(entry.kind)})`;
    const body = this.body.get(entry.facts);
    if (!body?.bytes) return this.findings.add('log', `The facts of ${name} are missing.`);
    if (!isIntact(body)) return this.findings.add('log', `The facts of ${name} were edited.`);
    if (body.entry !== index)
      this.clues.add(
        'log',
        `Entry ${index} is out of order: it was stored as entry ${shown(body.entry)}.`,
      );
    else if (entry.time < this.time)
      this.clues.add('log', `Entry ${index} is dated before the entry that it follows.`);
    this.time = entry.time;

    if (entry.kind !== keyRotated.name && entry.kind !== originChanged.name) return;
    const { data } = parseJson<Facts<Rotation>>(body.bytes);
    if (entry.kind === keyRotated.name) await this.checkRotation(index, data);
    this.key = data.to;
  }

  private async checkRotation(index: number, rotation: Rotation): Promise<void> {
    // After an earlier fault the tree is another, and this would only repeat that fault.
    if (this.findings.counts.log + this.clues.total > 0) return;
    const vouched = await checkRotation(rotation, { size: index, root: this.tree.root() }).then(
      () => (this.key ?? rotation.from) === rotation.from,
      () => false,
    );
    if (!vouched)
      this.findings.add('log', `Entry ${index} changes the key, but not both keys vouch for it.`);
  }
}

async function signedHead(
  note: string,
  secrets: Secrets,
): Promise<{ key: LogKey; tree: Tree } | null> {
  for (const key of [secrets, secrets.next]) {
    const tree = key && (await openCheckpoint(note, signerOf(key)).catch(() => null));
    if (tree) return { key, tree };
  }
  return null;
}

function claimedBy(note: string): Tree | null {
  try {
    return parseCheckpoint(note);
  } catch {
    return null;
  }
}

export async function checkEntries(
  copy: Direct,
  { secrets, anchors }: { secrets: Secrets; anchors: Known[] },
  findings: Findings,
) {
  const note = String(copy.prepare('SELECT "checkpoint" FROM "Head"').pluck().get());
  const signed = await signedHead(note, secrets);
  const claimed = signed?.tree ?? claimedBy(note);
  const { origin } = signed?.key ?? secrets;
  const anchor = anchors.find((anchor) => anchor.origin === origin) ?? null;

  const walk = new Walk(copy, findings, [claimed?.size ?? 0, anchor?.size ?? 0]);
  for (const row of copy.prepare<[], Row>('SELECT * FROM "Entry" ORDER BY "index"').iterate())
    await walk.step(row);
  const { size } = walk.tree;
  const begins = (tree: Tree) => sameHash(walk.roots.get(tree.size) ?? Uint8Array.of(), tree.root);

  if (claimed && !begins(claimed)) {
    if (walk.next < claimed.size)
      findings.add('log', `${span(walk.next, claimed.size - 1)} missing from the end of the log.`);
    // Past a gap, every tile's hash differs as well.
    if (size === walk.next) for (const { fault } of walk.clues.listed) findings.add('log', fault);
    if (findings.counts.log === 0) {
      const from = size - (size % TILE_WIDTH || size);
      findings.add('log', `One of entries ${from} to ${size - 1} is not the one that was signed.`);
    }
  } else if (claimed && size > claimed.size) {
    findings.add(
      'log',
      `${span(claimed.size, walk.next - 1)} beyond the ${entries(claimed.size)} that the checkpoint signs.`,
    );
  } else if (anchor && !begins(anchor)) {
    findings.add('log', `The log does not extend the trust anchor. ${shortfall(size, anchor)}`);
  }
  if (!signed) findings.add('log', 'The checkpoint is not signed with the key in secrets.json.');
  else if (walk.key && walk.key !== formatVerifierKey(signerOf(signed.key)))
    findings.add(
      'log',
      'The checkpoint is signed with a key that the log has retired, or never named.',
    );
  return { size, root: walk.tree.root(), origin, anchor };
}
