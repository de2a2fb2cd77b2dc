import { z } from 'zod';
import { revision } from '@/lib/schema';
import { settingsInput } from '@/lib/settings';
import { command, query } from '../runner/operation';
import { expectRevision } from '../runner/revision';
import type { Subject } from '../runner/subject';
import { appearanceSet, settingsSet } from './kinds';
import { setSettings, settings } from './settings';

const get = query({
  summary: 'The site’s name, address, time zone, notice, accent colour, language and role titles.',
  allow: 'anyone',
  input: z.object({}),
  run: settings,
});

const change = command({
  summary: 'Changes the site’s settings, which are public at once.',
  does: 'record',
  allow: ['architect'],
  inPerson: true,
  input: settingsInput.extend({ expects: revision }),
  async run(act, input) {
    const current = await settings(act);
    expectRevision('A setting', current.revision, input.expects);
    setSettings(act, input, current.example, current);
  },
});

export const settingsSubject = {
  kinds: [settingsSet, appearanceSet],
  operations: { 'settings.get': get, 'settings.change': change },
} satisfies Subject;
