// Loaded into a server before its own code. Its clock, and no other, is then behind by as many
// seconds as the file that CLOCK_FILE names holds, which it reads again on SIGUSR2.
import { readFileSync } from 'node:fs';

const read = () => Number(readFileSync(String(process.env.CLOCK_FILE), 'utf8')) * 1000;
let behind = read();
process.on('SIGUSR2', () => (behind = read()));

const trueNow = Date.now;
Date.now = () => trueNow() - behind;
globalThis.Date = new Proxy(Date, {
  construct: (target, args, made) =>
    Reflect.construct(target, args.length > 0 ? args : [Date.now()], made),
});
