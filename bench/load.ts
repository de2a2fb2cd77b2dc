// A load generator small enough to outrun a Node server on one core, which the packaged ones for
// Node do not: with them the client is the limit, and any server looks as fast as the floor.
import { connect } from 'node:net';

export interface Load {
  perSecond: number;
  p99: number;
  answered: number;
}

const CONNECTIONS = 32;

export function request(path: string, headers: Record<string, string>, body?: string): Buffer {
  const all = {
    host: 'localhost',
    ...headers,
    ...(body && { 'content-length': Buffer.byteLength(body) }),
  };
  const lines = Object.entries(all).map(([name, value]) => `${name}: ${value}\r\n`);
  return Buffer.from(
    `${body ? 'POST' : 'GET'} ${path} HTTP/1.1\r\n${lines.join('')}\r\n${body ?? ''}`,
  );
}

/** Keeps one request in flight on one connection until `end`, and notes how long each took. */
function keepBusy(port: number, next: () => Buffer, end: number, times: number[]): Promise<void> {
  return new Promise((resolve, reject) => {
    const buffer = Buffer.alloc(256 * 1024);
    let [sentAt, awaited] = [0, 0];
    function send() {
      sentAt = performance.now();
      if (sentAt < end) socket.write(next());
      else socket.end(resolve);
    }
    function received(length: number): boolean {
      if (awaited === 0) {
        const bodyAt = buffer.indexOf('\r\n\r\n') + 4;
        const head = buffer.toString('latin1', 0, bodyAt);
        const [, stated] = /^HTTP\/1.1 20[^]*content-length: (\d+)/i.exec(head) ?? [];
        if (!stated)
          socket.destroy(
            new Error(`Not a success of known length:\n${buffer.toString('utf8', 0, length)}`),
          );
        awaited = bodyAt + Number(stated);
      }
      awaited -= length;
      if (awaited === 0) {
        times.push(performance.now() - sentAt);
        send();
      }
      return true;
    }
    const socket = connect(
      { port, host: '127.0.0.1', noDelay: true, onread: { buffer, callback: received } },
      send,
    );
    socket.on('error', reject);
  });
}

export async function load(port: number, seconds: number, next: () => Buffer): Promise<Load> {
  const times: number[] = [];
  const start = performance.now();
  await Promise.all(
    Array.from({ length: CONNECTIONS }, () => keepBusy(port, next, start + seconds * 1000, times)),
  );
  const elapsed = (performance.now() - start) / 1000;
  times.sort((a, b) => a - b);
  return {
    perSecond: times.length / elapsed,
    p99: times[Math.floor(times.length * 0.99)] ?? NaN,
    answered: times.length,
  };
}

export const median = (values: number[]) =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;
