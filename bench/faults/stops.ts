// The server is killed, or asked to stop.
import { once } from 'node:events';
import { request, type IncomingMessage } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { readAnchors } from '@/server/anchor/anchor';
import { parseCheckpoint } from '@/lib/log/checkpoint';
import { posting } from './clients';
import { PLANT } from './ledger';
import { Rig, type Engine } from './rig';
import type { Trial } from './trial';

export async function killed(trial: Trial, engine: Engine): Promise<string> {
  const rig = await Rig.on(trial, engine);
  const server = await rig.server.start();
  for (let round = 1; round <= trial.rounds; round++) {
    rig.clients.readsPages = round % 5 === 1;
    await rig.underLoad(() => server.stop('SIGKILL'));
    if (round % 10 === 2) {
      // Once more, while it recovers from that.
      await server.launch();
      await sleep(trial.dice(200, 1200));
      await server.stop('SIGKILL');
    }
    await server.start();
    await rig.check();
  }
  trial.expect(rig.clients.failed >= trial.rounds, 'The kills cut too few commands short.');
  return rig.finish();
}

/** Begins a command, and gives a function that sends the rest of it and gives its status. */
async function halfSent({ server, made }: Rig) {
  const { body, ...init } = posting(made.tokens.authorized, { purpose: `${PLANT}Slow` });
  const headers = { ...init.headers, 'content-length': body.length, expect: '100-continue' };
  const address = `${server.url}/api/v1/restricted/${made.record}/views`;
  const sending = request(address, { ...init, headers, agent: false });
  const answered = once(sending, 'response').then(
    ([response]: IncomingMessage[]) => response?.resume().statusCode,
    () => undefined,
  );
  await once(sending, 'continue');
  return () => {
    sending.end(body);
    return answered;
  };
}

export async function askedToStop(trial: Trial, engine: Engine): Promise<string> {
  const rig = await Rig.on(trial, engine);
  const { clients } = rig;
  const server = await rig.server.start();
  for (let round = 0; round < trial.rounds; round++) {
    const signal = round % 2 ? 'SIGINT' : 'SIGTERM';
    await rig.underLoad(async () => {
      const sendRest = await halfSent(rig);
      server.signal(signal);
      await sleep(trial.dice(300, 900));
      // As npm passes on a Ctrl-C that the server has had already.
      if (signal === 'SIGINT') server.signal(signal);
      const answered = await sendRest();
      trial.expect(answered === 200, `On ${signal}, a request under way got ${answered}.`);
      const status = await server.stop();
      trial.expect(status === 0, `On ${signal}, the server ended with ${status}.`);
    });
    const signed = Math.max(...[...clients.checkpoints].map((note) => parseCheckpoint(note).size));
    const anchored = readAnchors(rig.location.folder)[0]?.size ?? 0;
    trial.expect(anchored >= signed, `On ${signal}, the trust anchor was left behind.`);
    const faults = clients.writes.filter(({ status = 0 }) => status >= 500).length;
    trial.expect(faults === 0, `On ${signal}, commands were answered with a fault.`);
    await server.start();
    await rig.check();
  }
  trial.expect(rig.unheard === 0, `${rig.unheard} commands were committed and never answered.`);
  return rig.finish();
}
