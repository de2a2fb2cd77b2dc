import type { Subject } from '../runner/subject';
import { dissent } from './dissent';
import { get, list, member, members, prose } from './queries';

export const voteReportsSubject = {
  operations: {
    'votes.list': list,
    'votes.dissent': dissent,
    'votes.get': get,
    'votes.in-prose': prose,
    'votes.members': members,
    'votes.member': member,
  },
  navigation: () => Promise.resolve([{ href: '/votes', label: 'Votes' }]),
} satisfies Subject;
