// Times every command, by playing a day's routine and the rarer occasions on a served site.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { foundingDocuments } from '@/content/example/documents';
import type { Stage } from '@/content/example/stage';
import type { Caller } from '@/server/runner/caller';
import { createSite } from '@/server/site/open';
import type { Site } from '@/server/site/site';
import { operations, type CommandName } from '@/server/subjects';
import { CALLING, endpoints, type Input, resultOfTool } from './calling';
import { occasions } from './occasions';
import { routine } from './routine';
import type { Served } from './served';
import type { Sample } from './timing';

export type Timed = Map<string, Sample[]>;
type Reachable = Pick<Served, 'site' | 'cast' | 'tokens' | 'request'>;

const WAYS = ['api', 'mcp'] as const;

const isRemote = (name: string) => endpoints.has(name) && !operations[name]?.inPerson;

/** Every row that `commands` should fill. */
export const commandRows = () =>
  Object.entries(operations).flatMap(([name, { type }]) =>
    type === 'command' ? (isRemote(name) ? WAYS : ['action']).map((way) => `${way} ${name}`) : [],
  );

async function time<Result>(timed: Timed, row: string, work: () => Promise<Result>) {
  const started = performance.now();
  const result = await work();
  const ms = performance.now() - started;
  timed.set(row, [...(timed.get(row) ?? []), { ms, bytes: 0, input: '' }]);
  return result;
}

/** A stage whose commands go by `via`, or where no token may do them, straight to the runner. */
function timedStage(served: Reachable, via: (typeof WAYS)[number], timed: Timed): Stage {
  const { site, cast, tokens } = served;
  function tokenOf(caller: Caller) {
    if (caller === null || caller === 'host') return undefined;
    if ('token' in caller) return caller.token;
    const [handle = ''] =
      Object.entries(cast).find(([, { account }]) => account === caller.account) ?? [];
    return tokens.get(handle);
  }
  async function send(name: CommandName, input: Input, caller: Caller) {
    let said = '';
    const request: Served['request'] = async (...given) => {
      const answer = await served.request(...given);
      said = answer.text;
      return answer;
    };
    const text = await CALLING[via]({ request }, name, input, tokenOf(caller));
    if (text === null) throw new Error(`${via} ${name} was refused: ${said}`);
    return text;
  }
  async function run(name: CommandName, input: Input, caller: Caller) {
    if (!isRemote(name))
      return time(timed, `action ${name}`, () => site.run(name, input as never, caller));
    const text = await time(timed, `${via} ${name}`, () => send(name, input, caller));
    await site.catchUp();
    return via === 'api' ? (JSON.parse(text) as unknown) : resultOfTool(text);
  }
  return { cast, site: Object.create(site, { run: { value: run } }) as Site };
}

/** The one command that no existing site can run. */
async function founding(timed: Timed): Promise<void> {
  const folder = mkdtempSync(path.join(tmpdir(), 'onrecord-founding-'));
  const input = { url: 'http://localhost', documents: foundingDocuments() };
  const { site } = await time(timed, 'action site.create', () => createSite({ folder }, input));
  await site.close();
  rmSync(folder, { recursive: true });
}

/** A play that is refused is reported, and the others still run. */
export async function commands(
  served: Reachable,
  report: (fault: string) => void = console.error,
): Promise<Timed> {
  const timed: Timed = new Map();
  // Those that go straight to the runner find the index as a server has it.
  await served.site.concordance.catchUp();
  for (const via of WAYS) {
    const stage = timedStage(served, via, timed);
    for (const play of [...routine, ...occasions])
      await play(stage).catch((error: unknown) => report(`${play.name}: ${String(error)}`));
    await founding(timed);
  }
  return timed;
}
