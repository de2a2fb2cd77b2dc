import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

/** Starts a script that listens on PORT and says that it is serving when it does. */
export async function startServer(
  args: string[],
  variables: Record<string, string> = {},
  chosenPort?: number,
) {
  const port = chosenPort ?? (await freePort());
  const env = { ...process.env, ...variables, PORT: String(port), HOST: '127.0.0.1' };
  const child = spawn(process.execPath, args, { env, stdio: ['ignore', 'pipe', 'inherit'] });
  const serving = new Promise<void>((resolve) =>
    child.stdout.on('data', (printed: Buffer) => printed.includes('serving') && resolve()),
  );
  const exited = once(child, 'exit');
  await Promise.race([
    serving,
    exited.then(() => Promise.reject(new Error(`${args.join(' ')} did not start.`))),
  ]);
  return {
    port,
    pid: child.pid,
    async stop() {
      child.kill();
      await exited;
    },
  };
}
