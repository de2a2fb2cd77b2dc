import type { Context } from '../runner/context';
import type { Subject } from '../runner/subject';
import { answer, decide, verify } from './decisions';
import { candidates } from './holders';
import { officeKinds } from './kinds';
import { release, vacate } from './leaving';
import { noteReviews } from './notes';
import { abolish, define, officeReviews } from './offices';
import { decisions, desk, list, tenures } from './queries';
import { claim, endOffer, handOver, offer } from './seats';
import { officeTasks } from './tasks';

/** Every site has stewards, so their first tenures alone do not make this a section in use. */
async function isUsed({ db }: Context): Promise<boolean> {
  const found = await Promise.all([
    db.office.findFirst(),
    db.officeTenure.findFirst({ where: { OR: [{ closedAt: { gt: 0 } }, { until: { gt: 0 } }] } }),
    db.officeOffer.findFirst(),
    db.officeDecision.findFirst(),
    db.grant.findFirst(),
    db.successor.findFirst(),
    db.handoverStage.findFirst(),
  ]);
  return found.some(Boolean);
}

export const officesSubject = {
  kinds: officeKinds,
  operations: {
    'offices.define': define,
    'offices.abolish': abolish,
    'offices.offer': offer,
    'offices.hand-over': handOver,
    'offices.end-offer': endOffer,
    'offices.claim': claim,
    'offices.release': release,
    'offices.vacate': vacate,
    'offices.decide': decide,
    'offices.verify': verify,
    'offices.answer': answer,
    'offices.list': list,
    'offices.tenures': tenures,
    'offices.decisions': decisions,
    'offices.desk': desk,
    'offices.candidates': candidates,
  },
  reviewables: [officeReviews, noteReviews],
  tasks: officeTasks,
  // The grants and the stages of handover are reached from this one page.
  navigation: async (context) =>
    (await isUsed(context)) ? [{ href: '/offices', label: 'Offices' }] : [],
} satisfies Subject;
