import { createServer, get, type RequestListener } from 'node:http';
import type { Socket } from 'node:net';
import { duplexPair } from 'node:stream';
import type { Fetched } from './kept';

/** These describe one connection or one encoding, so they do not belong to what is kept. */
const DROPPED = [
  'connection',
  'keep-alive',
  'transfer-encoding',
  'content-length',
  'date',
  'etag',
  'last-modified',
  'vary',
  'set-cookie',
  'accept-ranges',
];

/** Asks a listener for an address without a socket, and without anything that the visitor sent. */
export function inProcess(listener: RequestListener): (url: string) => Promise<Fetched> {
  const server = createServer(listener);
  return (path) =>
    new Promise((resolve, reject) => {
      const [near, far] = duplexPair();
      server.emit('connection', far);
      const options = { path, host: 'localhost', createConnection: () => near as Socket };
      get(options, (response) => {
        const headers = Object.entries(response.headers).filter(
          ([name]) => !DROPPED.includes(name),
        );
        response
          .toArray()
          .then(
            (parts: Buffer[]) =>
              resolve({
                status: response.statusCode ?? 500,
                headers: Object.fromEntries(headers),
                body: Buffer.concat(parts),
              }),
            reject,
          )
          .finally(() => far.destroy());
      }).on('error', reject);
      // The two ends of a pair do not close each other, as those of a socket would.
      far.on('close', () => near.push(null));
    });
}
