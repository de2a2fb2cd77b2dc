// Times commands by playing the example's scenes again, and a day's routine, on a served site.
import { readdirSync } from 'node:fs';
import type { Scene, Stage } from '@/content/example/stage';
import { refusalOf, refuse } from '@/lib/refusal';
import { packagePath } from '@/server/paths';
import type { Caller } from '@/server/runner/caller';
import type { Site } from '@/server/site/site';
import { operations, type CommandName } from '@/server/subjects';
import { CALLING, endpoints, type Input, resultOfTool } from './calling';
import { occasions } from './occasions';
import { routine } from './routine';
import type { Served } from './served';
import type { Sample } from './timing';

export type Timed = Map<string, Sample[]>;

async function exampleScenes(): Promise<Scene[]> {
  const scenes: Scene[] = [];
  for (const file of readdirSync(packagePath('content/example'))) {
    if (!file.endsWith('.ts')) continue;
    const found = (await import(`../../content/example/${file.slice(0, -3)}.ts`)) as object;
    for (const [name, value] of Object.entries(found))
      if (name.endsWith('Scenes')) scenes.push(...(value as Scene[]));
  }
  return scenes.sort((a, b) => b.daysAgo - a.daysAgo);
}

/** A stage whose commands go by `via`, or where no token may do them, straight to the runner. */
function timedStage(served: Served, via: keyof typeof CALLING, timed: Timed): Stage {
  const { site, cast, tokens } = served;
  function tokenOf(caller: Caller) {
    if (caller === null || caller === 'host') return undefined;
    if ('token' in caller) return caller.token;
    const [handle = ''] =
      Object.entries(cast).find(([, { account }]) => account === caller.account) ?? [];
    return tokens.get(handle);
  }
  async function run(name: CommandName, input: Input, caller: Caller) {
    const token = tokenOf(caller);
    const remote = endpoints.has(name) && !operations[name].inPerson && (token || caller === null);
    const started = performance.now();
    const answer = remote
      ? await CALLING[via](served, name, input, token)
      : { result: await site.run(name, input as never, caller) };
    if (answer === null) throw refuse('bench', `${name} was refused.`, '');
    const row = `${remote ? via : 'action'} ${name}`;
    const ms = performance.now() - started;
    timed.set(row, [...(timed.get(row) ?? []), { ms, bytes: 0, input: '' }]);
    if (typeof answer !== 'string') return answer.result;
    await site.catchUp();
    return via === 'api' ? (JSON.parse(answer) as unknown) : resultOfTool(answer);
  }
  // One at a time, so that a scene which sends many at once times no queue.
  let turn: Promise<unknown> = Promise.resolve();
  const inTurn = (...given: Parameters<typeof run>) => {
    const result = turn.then(() => run(...given));
    turn = result.catch(() => undefined);
    return result;
  };
  return { cast, site: Object.create(site, { run: { value: inTurn } }) as Site };
}

export async function commands(served: Served): Promise<Timed> {
  const timed: Timed = new Map();
  for (const via of ['api', 'mcp'] as const) {
    const stage = timedStage(served, via, timed);
    for (const play of [...routine, ...occasions])
      await play(stage).catch((error: unknown) => console.error(`${play.name}: ${String(error)}`));
  }
  for (const via of ['api', 'mcp'] as const) {
    const stage = timedStage(served, via, timed);
    // A scene that cannot happen twice stops where it is refused. What it leaves untimed is named.
    for (const scene of await exampleScenes())
      await scene.play(stage).catch((error: unknown) => {
        if (!refusalOf(error)) console.error(`The scene of day ${scene.daysAgo}: ${String(error)}`);
      });
  }
  return timed;
}
