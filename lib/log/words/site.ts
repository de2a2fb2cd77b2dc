import type { Words } from './about';

export const site: Words = {
  'settings.set': {
    words: 'The site’s settings were set',
    notices: ['name', 'url', 'notice', 'titles'],
  },
  'settings.appearance-set': 'The site’s accent colour and language were set',
  'account.set': { words: 'An account was given its name and roles', notices: ['name'] },
  'account.revoked': 'An account was revoked',
  'pass.issued': 'A sign-in link or an API token was issued',
  'pass.revoked': 'An API token was revoked',
  'credentials.reset':
    'The host took away every way into an account, so that it could start afresh',
  'second-factor.set': 'The host set whether a second factor is required',
  'member-key.registered': 'A member registered a key for signing ballots',
  'member-key.removed': 'A member’s signing key was removed',
  'act.refused': 'A rule stopped a member’s act',
  'key.rotated': 'The log’s signing key was changed',
  'origin.changed': {
    words: 'The site was restored with entries lost, and began a new origin',
    notices: ['checkpoint'],
  },
  'backup.taken': 'A backup was taken',
  'tables.rebuilt': 'The site’s tables were rebuilt from the log',
};
