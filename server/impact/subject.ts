import { counted } from '@/lib/words';
import type { Context } from '../runner/context';
import type { Subject, Task } from '../runner/subject';
import { impactReleases, record, release, verify, view } from './commands';
import { impactRecorded, impactReleased, impactVerified } from './kinds';
import { get, list, standing } from './read';

async function tasks({ db }: Context): Promise<Task[]> {
  const byAuthor = await db.impactEntry.groupBy({
    by: 'author',
    where: { tier: 'unverified' },
    _count: true,
    _min: { number: true },
  });
  return byAuthor.map(({ author, _count, _min }) => ({
    key: `impact ${_min.number}`,
    label: `Verify impact entry ${_min.number}${_count > 1 ? `, and ${counted(_count - 1, 'other')} by its author` : ''}`,
    path: `/console/impact/${_min.number}`,
    roles: ['architect', 'authorized'],
    except: [author],
  }));
}

export const impactSubject = {
  kinds: [impactRecorded, impactVerified, impactReleased],
  operations: {
    'impact.record': record,
    'impact.view': view,
    'impact.verify': verify,
    'impact.release': release,
    'impact.list': list,
    'impact.get': get,
    'impact.standing': standing,
  },
  reviewables: [impactReleases],
  tasks,
  navigation: async ({ db }) =>
    (await db.impactEntry.findFirst()) ? [{ href: '/impact', label: 'Impact' }] : [],
} satisfies Subject;
