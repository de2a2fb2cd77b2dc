import { ARCHITECT, ARCHITECT_IN_PERSON, AUTHORIZED, CLERKS } from '../callers';
import { EVERYONE, MEMBERS, REVIEWERS } from '../callers';

const byMember = { may: MEMBERS, relay: ARCHITECT };
const byMemberOrArchitect = { may: [...MEMBERS, ...ARCHITECT], relay: ARCHITECT };
const AUTHORIZED_IN_PERSON = ['architect', 'authorized'];
const TAKING_PART = [...MEMBERS, ...REVIEWERS];
const RECORDERS = [...MEMBERS, ...CLERKS, ...AUTHORIZED];

const everyClaim = async ({ site }) =>
  (await site.store.reader.claim.findMany()).map(({ number }) => ({ claim: number }));
const everyEntry = async ({ site }) =>
  (await site.store.reader.impactEntry.findMany()).map(({ number }) => ({ number }));

export const rows = {
  'claims.file': byMember,
  'claims.reword': byMember,
  'claims.preregister': byMember,
  'claims.reveal': byMemberOrArchitect,
  'claims.recuse': byMemberOrArchitect,
  'claims.open': { may: [...ARCHITECT, ...CLERKS] },
  'claims.judge': byMember,
  'claims.object': byMember,
  'claims.answer': byMember,
  'claims.rule': byMember,
  'claims.analyse': byMember,
  'claims.certify': byMember,
  'claims.propose': byMember,
  'claims.countersign': byMember,
  'claims.vote': byMember,
  'claims.close': { may: ARCHITECT_IN_PERSON },
  'claims.grade': { may: AUTHORIZED_IN_PERSON },
  'claims.cite': { may: AUTHORIZED_IN_PERSON },
  'claims.strike': { may: ARCHITECT_IN_PERSON },
  'claims.name-family': { may: ARCHITECT_IN_PERSON },
  'claims.families': { may: EVERYONE },
  'claims.list': { may: EVERYONE },
  'claims.get': { may: EVERYONE, inputs: everyClaim },
  'claims.struck': { may: EVERYONE },
  'claims.board': { may: TAKING_PART },
  'claims.desk': { may: TAKING_PART, inputs: everyClaim },
  'impact.record': { may: RECORDERS, relay: ARCHITECT },
  'impact.view': { may: AUTHORIZED },
  'impact.verify': { may: AUTHORIZED_IN_PERSON },
  'impact.release': { may: ARCHITECT_IN_PERSON },
  'impact.list': { may: EVERYONE },
  'impact.get': { may: EVERYONE, inputs: everyEntry },
  'impact.standing': { may: AUTHORIZED, inputs: everyEntry },
};
