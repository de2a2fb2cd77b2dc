import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import type { Trial } from './trial';

/** The network between a server and the script's own PostgreSQL, which can be made to fail. */
export async function newLink(trial: Trial, to: number) {
  const sockets = new Set<Socket>();
  let silent = false;
  let dropCommit: (() => void) | null = null;

  const relay = createServer({ noDelay: true }, (near) => {
    const far = connect({ port: to, host: '127.0.0.1', noDelay: true });
    let dropped: (() => void) | null = null;
    near.on('data', (bytes) => {
      if (dropCommit && bytes.includes('COMMIT\0')) [dropped, dropCommit] = [dropCommit, null];
      far.write(bytes);
    });
    far.on('data', (bytes) => {
      if (!dropped) return near.write(bytes);
      near.destroy();
      dropped();
    });
    for (const socket of [near, far]) {
      sockets.add(socket);
      if (silent) socket.pause();
      socket.on('error', () => undefined);
      socket.on('close', () => {
        sockets.delete(socket);
        (socket === near ? far : near).destroySoon();
      });
    }
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  trial.atEnd(() => {
    relay.close();
    for (const socket of sockets) socket.destroy();
  });

  return {
    port: (relay.address() as AddressInfo).port,
    /** Nothing gets through, and nothing says so. */
    cut() {
      silent = true;
      for (const socket of sockets) socket.pause();
    },
    mend() {
      silent = false;
      for (const socket of sockets) socket.resume();
    },
    /** Lets the next COMMIT through, and breaks the connection in place of its answer. */
    loseAnswer: () => new Promise<void>((resolve) => (dropCommit = resolve)),
  };
}
