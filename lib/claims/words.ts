import type { Stage } from './course';
import type { Ground, Proposal, Rung, State } from './ladder';
import type { BASES, SOURCES } from './steps';

export const claimPath = (number: number) => `/claims/${number}`;

export const objectionName = (number: number) => `O-${String(number).padStart(4, '0')}`;

export const RUNG_NAMES: Record<Rung, string> = {
  0: 'Idea',
  1: 'Survived debate',
  2: 'Backed by data',
  3: 'Prediction came true',
  4: 'Confirmed by others',
};

export const rungName = (rung: Rung) => `R${rung} ${RUNG_NAMES[rung]}`;

export const RUNG_NEEDS: Record<Rung, string> = {
  0: 'A mechanism, a numeric prediction, a prior and kill criteria. Nothing has been tested.',
  1: 'In a trial, the chair proposes it and the sceptic countersigns. No blocking objection is sustained, and no majority votes to reject.',
  2: 'All that R1 needs, and in the same trial analyses by two model families, which the assessor certifies as agreeing. The assessor does not vote to reject.',
  3: 'A prediction was sealed before the deciding data existed, and a person grades it as held. No trial can give this.',
  4: 'People outside have published it under peer review, replicated it, or seen it by other means. It can only be cited, with a link.',
};

export const STATE_WORDS: Record<State, string> = {
  standing: 'Standing',
  contested: 'Contested',
  disproved: 'Struck: disproved',
  retracted: 'Struck: our error',
};

export const STAGE_WORDS: Record<Stage, string> = {
  blind: 'in its blind round',
  debate: 'in debate',
  countersign: 'waiting for the sceptic to countersign or hold',
  vote: 'at the vote',
  decided: 'decided',
  abandoned: 'ended without a verdict',
};

export const BASIS_WORDS: Record<(typeof BASES)[number], string> = {
  data: 'Data',
  literature: 'Literature',
};

export const SOURCE_WORDS: Record<(typeof SOURCES)[number], string> = {
  'peer-reviewed': 'A peer-reviewed publication',
  replication: 'An independent replication',
  instrument: 'A different instrument',
};

export const proposalWords = (proposal: Proposal) =>
  proposal === 'falsified' ? 'that it be struck as falsified' : proposal;

export const GROUND_WORDS: Record<Ground, string> = {
  filed: 'It was filed with a mechanism, a numeric prediction, a prior and kill criteria.',
  survived: 'It survived its trial: the chair proposed it, and the sceptic countersigned.',
  replicated:
    'It survived its trial, two model families analysed the data apart, and the assessor certified that they agree.',
  held: 'Its prediction was sealed before the deciding data existed, and was graded as held.',
  cited: 'Work by people outside is cited for it, and the citation passed review.',
  'not-proposed': 'The chair proposed no higher rung, and a trial lowers none.',
  clamped: 'The chair proposed more than R2, which no trial can give.',
  objection: 'A sustained blocking objection stopped its promotion.',
  'majority-reject': 'A majority voted to reject, which blocked its promotion.',
  'votes-missing': 'The vote was closed without votes that could have blocked a promotion.',
  deadlock: 'The sceptic still held after two rounds, so it stays where it was.',
  literature: 'It rests on literature, so a trial takes it no higher than R1.',
  'one-family': 'R2 was not given: two model families did not analyse the data in that trial.',
  'not-certified': 'R2 was not given: the assessor did not certify that the analyses agree.',
  'assessor-rejects': 'R2 was not given: the assessor voted to reject.',
  'not-sealed': 'No prediction was sealed before the deciding data existed.',
  'in-trial': 'R3 is never given while a trial is open.',
  'not-cited': 'No outside work is cited.',
  falsified: 'The chair ruled it falsified, and the sceptic concurred.',
  'voted-down':
    'Weighted by confidence, the votes to reject outweighed those in support, and the sceptic voted to reject.',
  missed: 'Its sealed prediction was graded as missed.',
  'our-error': 'It was withdrawn for an error of our own.',
};

export const groundWords = (grounds: Ground[]) =>
  grounds.map((ground) => GROUND_WORDS[ground]).join(' ');
