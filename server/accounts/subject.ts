import type { Subject } from '../runner/subject';
import { change, invite, link, revoke, token } from './commands';
import { accountRevoked, accountSet, passIssued } from './kinds';
import { get, holders, list, me } from './queries';

export const accountsSubject = {
  kinds: [accountSet, accountRevoked, passIssued],
  operations: {
    'accounts.invite': invite,
    'accounts.change': change,
    'accounts.revoke': revoke,
    'accounts.link': link,
    'accounts.token': token,
    'accounts.list': list,
    'accounts.get': get,
    'accounts.me': me,
    'accounts.holders': holders,
  },
} satisfies Subject;
