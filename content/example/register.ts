import { readFileSync } from 'node:fs';
import { packagePath } from '@/server/paths';
import type { Scene } from './stage';

/** What a real run of the check printed for register.yaml. docs/register.md says how to renew it. */
export const recordedResult = () =>
  readFileSync(packagePath('content/example/register-result.json'), 'utf8');

export const registerScenes: Scene[] = [
  {
    // The review that renews the status carries it.
    daysAgo: 2.13,
    async play({ site, cast }) {
      await site.run('register.submit', { result: recordedResult() }, cast.reporter);
      await site.run('register.set-rule', { expects: 0, required: true }, cast.architect);
    },
  },
];
