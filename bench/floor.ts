// The floor: bare node:http, sending the bytes of a file.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';

const body = readFileSync(process.argv[2] ?? '');
const headers = {
  'content-type': 'text/html',
  'content-encoding': 'br',
  'content-length': body.length,
};

createServer((_, response) => response.writeHead(200, headers).end(body)).listen(
  Number(process.env.PORT),
  '127.0.0.1',
  () => console.log('serving'),
);
