import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { DAY } from '@/lib/time';
import { packagePath } from '@/server/paths';
import { posting } from './clients';
import { PLANT } from './ledger';
import { Rig, type Engine } from './rig';
import { until, type Trial } from './trial';

export async function clockStepsBack(trial: Trial, engine: Engine): Promise<string> {
  const rig = await Rig.on(trial, engine);
  const { server, made } = rig;
  const file = path.join(trial.newFolder(), 'behind');
  writeFileSync(file, '0');
  const preload = `--import=${pathToFileURL(packagePath('bench/faults/clock.mjs')).href}`;
  server.running = { variables: { CLOCK_FILE: file, NODE_OPTIONS: preload } };
  await server.start();

  async function setBehind(seconds: number, words: string) {
    const from = server.log.length;
    writeFileSync(file, String(seconds));
    server.signal('SIGUSR2');
    await until(`the log says "${words}"`, () => server.said(words, from));
    await rig.more('acknowledged', 10);
  }
  for (let round = 0; round < trial.rounds; round++) {
    // Back to when a token that has lapsed was good, or by anything up to a year.
    const seconds = round % 2 ? trial.dice(120, 365 * DAY) : 1.5 * DAY;
    await rig.underLoad(() => setBehind(seconds, 'The clock is behind'));
    if (round % 4 === 0) {
      await server.stop('SIGKILL');
      await server.start();
    }
    const view = posting(made.tokens.lapsed, { purpose: `${PLANT}Lapsed` });
    const answer = await server.ask(`/api/v1/restricted/${made.record}/views`, view);
    trial.expect(answer?.status === 401, `A lapsed token was answered ${answer?.status}.`);
    await rig.check();
    await rig.underLoad(() => setBehind(0, 'The clock has caught up'));
  }
  await rig.check();
  trial.expect(rig.clients.failed === 0, 'Commands failed while the clock was behind.');
  return rig.finish();
}
