import type { Words } from './about';

const notices = ['notice'];

export const emergencies: Words = {
  'emergency.declared': { words: 'An emergency was declared', notices },
  'emergency.extended': { words: 'An emergency was extended', notices },
  'emergency.ended': { words: 'An emergency was ended', notices },
  'lockdown.called': 'A member called for a lockdown',
  'lockdown.call-retracted': 'A member took back their call for a lockdown',
  'lockdown.declared': { words: 'A lockdown was declared', notices },
  'lockdown.answered': 'A person answered the alert of a lockdown',
  'lockdown.lifted': { words: 'A lockdown was lifted', notices },
  'emergency.report-drafted': 'An incident report was drafted',
  'emergency.report-published': { words: 'An incident report was published', reviewed: true },
  'emergency.reviewed': 'An emergency or lockdown was reviewed',
  'challenge.raised': { words: 'A feature was challenged', notices: ['feature'] },
  'challenge.suspended': 'A challenged feature was suspended',
  'challenge.extended': 'The architect extended the suspension of a feature',
  'challenge.resumed': 'The architect ended the suspension of a feature',
  'challenge.vote-called': 'The vote on a challenged feature was called',
  'challenge.settled': 'The outcome of a challenge to a feature was recorded',
  'petition.made': 'A member petitioned',
  'petition.answered': 'The architect answered a petition',
  'petition.published': { words: 'The words of a petition were published', reviewed: true },
};
