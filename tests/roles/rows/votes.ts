import { ARCHITECT, ARCHITECT_IN_PERSON, AUTHORIZED, CLERKS, MEMBERS } from '../callers';

const PROPOSERS = [...MEMBERS, ...ARCHITECT];
const HOLDERS = [...MEMBERS, ...CLERKS, ...AUTHORIZED];

const motions = async ({ site }, where = {}) =>
  (await site.store.reader.motion.findMany({ where: { origin: 'held', ...where } })).map(
    ({ id }) => ({ id }),
  );

/** Each open motion, in one's own name and relayed for each model. */
const turns = async (stage) =>
  (await motions(stage, { state: 'open' })).flatMap((motion) => [
    motion,
    ...['alder', 'briar', 'cedar'].map((model) => ({
      ...motion,
      relayFor: stage.cast[model].account,
    })),
  ]);

export const rows = {
  'motions.reserve': { may: [...PROPOSERS, ...CLERKS] },
  'motions.open': { may: PROPOSERS, relay: ARCHITECT },
  'motions.next-round': { may: PROPOSERS, relay: ARCHITECT },
  'motions.argue': { may: MEMBERS, relay: ARCHITECT },
  'motions.cast': { may: MEMBERS, relay: ARCHITECT },
  'motions.absent': { may: PROPOSERS },
  'motions.unseal': { may: ARCHITECT_IN_PERSON },
  'motions.close-early': { may: ARCHITECT_IN_PERSON },
  'motions.rule-on-ballot': { may: ARCHITECT_IN_PERSON },
  'motions.waive': { may: ARCHITECT_IN_PERSON },
  'motions.break-tie': { may: ARCHITECT_IN_PERSON },
  'motions.cannot-wait': { may: ARCHITECT_IN_PERSON },
  'motions.decide': { may: ARCHITECT_IN_PERSON },
  'motions.decide-alone': { may: ARCHITECT_IN_PERSON },
  'motions.note': { may: CLERKS, relay: ARCHITECT },
  'motions.view': { may: AUTHORIZED },
  'motions.set-procedure': { may: ARCHITECT_IN_PERSON },
  'motions.list': { may: HOLDERS },
  'motions.get': { may: HOLDERS, inputs: motions },
  'motions.terms': { may: HOLDERS },
  'motions.prompt': { may: MEMBERS, relay: ARCHITECT, inputs: turns },
};
