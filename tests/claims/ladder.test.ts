import fc from 'fast-check';
import { expect, test } from 'vitest';
import { agreeTooClosely } from '@/lib/claims/credences';
import { isStruck, LADDERS, PROPOSALS, RUNGS, STATES, VOTES } from '@/lib/claims/ladder';

const ladder = LADDERS[1];
const VOTERS = ['author', 'sceptic', 'assessor', 'other'];
const IDEA = { rung: 0, state: 'standing', blockers: [] };

/** A letter for each voter's vote (support, reject, abstain or missing), and their confidences. */
const votes = (letters, confidences = []) =>
  [...letters].flatMap((letter, at) => {
    const vote = VOTES.find((word) => word[0] === letter);
    return vote ? { member: VOTERS[at], vote, confidence: confidences[at] ?? '0.5' } : [];
  });
const by = (...families) => families.map((family, at) => ({ member: VOTERS[at], family }));
const trial = (changes = {}) => ({
  ...{ by: 'trial', voters: VOTERS, sceptic: 'sceptic', assessor: 'assessor' },
  ...{ proposal: 'R2', countersigned: true, votes: votes('ssss') },
  ...{ literature: false, analyses: by('a', 'b'), certified: true },
  ...changes,
});
const grade = (changes) => ({
  ...{ by: 'grade', held: true, sealedAt: 10, dataAt: 11, inTrial: false },
  ...changes,
});
const blocked = { blockers: ['other'] };

// prettier-ignore
test.each([
  ['all that R2 needs', {}, trial(), 2, 'standing', 'replicated'],
  ['R1 proposed, though R2 is earned', {}, trial({ proposal: 'R1' }), 1, 'standing', 'survived'],
  ['unanimous support with no proposal', {}, trial({ proposal: 'R0' }), 0, 'standing', 'not-proposed'],
  ['R3 proposed', {}, trial({ proposal: 'R3' }), 2, 'standing', 'replicated clamped'],
  ['R4 proposed at R2', { rung: 2 }, trial({ proposal: 'R4' }), 2, 'standing', 'clamped'],
  ['a lower rung proposed', { rung: 3 }, trial({ proposal: 'R0' }), 3, 'standing', 'not-proposed'],
  ['a sustained blocking objection', blocked, trial(), 0, 'standing', 'objection'],
  ['a majority reject', {}, trial({ votes: votes('rsrr') }), 0, 'standing', 'majority-reject'],
  ['an even vote', {}, trial({ votes: votes('rssr') }), 2, 'standing', 'replicated'],
  ['missing votes that could have blocked', {}, trial({ votes: votes('-s-r') }), 0, 'standing', 'votes-missing'],
  ['a missing vote that could not', {}, trial({ votes: votes('sss-') }), 2, 'standing', 'replicated'],
  ['the assessor rejects', {}, trial({ votes: votes('ssrs') }), 1, 'standing', 'survived assessor-rejects'],
  ['two analyses by one family', {}, trial({ analyses: by('a', 'a') }), 1, 'standing', 'survived one-family'],
  ['a family and a person', {}, trial({ analyses: by('a', null) }), 1, 'standing', 'survived one-family'],
  ['one analyst is recused', {}, trial({ voters: VOTERS.slice(1) }), 1, 'standing', 'survived one-family'],
  ['analyses that are not certified', {}, trial({ certified: false }), 1, 'standing', 'survived not-certified'],
  ['literature', {}, trial({ literature: true }), 1, 'standing', 'survived literature'],
  ['the sceptic holds', { rung: 1 }, trial({ countersigned: false }), 1, 'contested', 'deadlock'],
  ['a countersigned trial of a contested claim', { state: 'contested' }, trial(), 2, 'standing', 'replicated'],
  ['falsified, and the sceptic concurs', { rung: 2 }, trial({ proposal: 'falsified' }), 2, 'disproved', 'falsified'],
  ['falsified, and the sceptic holds', {}, trial({ proposal: 'falsified', countersigned: false }), 0, 'contested', 'deadlock'],
  ['one sure reject by the sceptic', {}, trial({ votes: votes('srss', ['0.1', '0.9', '0.3', '0.4']) }), 0, 'disproved', 'voted-down'],
  ['weights that are exactly level', {}, trial({ votes: votes('srar', ['0.3', '0.1', '0', '0.2']) }), 2, 'standing', 'replicated'],
  ['a strike that a missing vote could have stopped', {}, trial({ votes: votes('-ras', ['0', '0.9', '0', '0']) }), 2, 'standing', 'replicated'],
  ['held', {}, grade(), 3, 'standing', 'held'],
  ['held, at R4', { rung: 4 }, grade(), 4, 'standing', 'held'],
  ['held, but sealed as the data came', {}, grade({ dataAt: 10 }), 0, 'standing', 'not-sealed'],
  ['held, but never sealed', {}, grade({ sealedAt: null }), 0, 'standing', 'not-sealed'],
  ['held, inside a trial', {}, grade({ inTrial: true }), 0, 'standing', 'in-trial'],
  ['held, against a sustained objection', blocked, grade(), 0, 'standing', 'objection'],
  ['missed', { rung: 2 }, grade({ held: false }), 2, 'disproved', 'missed'],
  ['cited', {}, { by: 'citation', citations: 1 }, 4, 'standing', 'cited'],
  ['nothing cited', { rung: 3 }, { by: 'citation', citations: 0 }, 3, 'standing', 'not-cited'],
  ['our error', { rung: 4 }, { by: 'retraction' }, 4, 'retracted', 'our-error'],
])('%s', (_, claim, occasion, rung, state, grounds) => {
  expect(ladder({ ...IDEA, ...claim }, occasion)).toMatchObject({ rung, state, grounds: grounds.split(' ') });
});

test('a trial’s strike is credited to whoever’s objection was sustained, and else to the sceptic', () => {
  const falsified = trial({ proposal: 'falsified' });
  expect(ladder({ ...IDEA, ...blocked }, falsified).caughtBy).toBe('other');
  expect(ladder(IDEA, falsified).caughtBy).toBe('sceptic');
});

const anyOf = (choices) => fc.constantFrom(...choices);
const claims = fc.record({
  rung: anyOf(RUNGS),
  state: anyOf(['standing', 'standing', 'standing', ...STATES]),
  blockers: anyOf([[], [], ['other']]),
});
const ballots = fc
  .tuple(
    fc.array(anyOf('sssra-'), { minLength: 4, maxLength: 4 }),
    fc.array(anyOf(['0', '0.1', '0.5', '1']), { minLength: 4, maxLength: 4 }),
  )
  .map(([letters, confidences]) => votes(letters, confidences));
const trials = fc
  .record({
    proposal: anyOf(PROPOSALS),
    countersigned: anyOf([true, true, false]),
    votes: ballots,
    literature: anyOf([false, false, true]),
    analyses: fc.array(anyOf(['a', 'b', null]), { maxLength: 4 }).map((all) => by(...all)),
    certified: anyOf([true, true, false]),
  })
  .map(trial);
const occasions = fc.oneof(
  trials,
  fc
    .record({ held: fc.boolean(), sealedAt: anyOf([null, 10, 12]), inTrial: fc.boolean() })
    .map(grade),
  anyOf([0, 1]).map((citations) => ({ by: 'citation', citations })),
  fc.constant({ by: 'retraction' }),
);
const always = (...property) => fc.assert(fc.property(...property), { seed: 7, numRuns: 2000 });

test('no votes ever give a higher rung than if everyone had abstained', () =>
  always(claims, trials, (claim, verdict) => {
    const unmoved = ladder(claim, { ...verdict, votes: votes('aaaa') });
    return ladder(claim, verdict).rung <= unmoved.rung;
  }));

test('nothing is demoted, and what is struck stays as it is', () =>
  always(claims, occasions, (claim, occasion) => {
    const { rung, state } = ladder(claim, occasion);
    return isStruck(claim) ? rung === claim.rung && state === claim.state : rung >= claim.rung;
  }));

test('every promotion has all that its rung needs', () => {
  const reached = new Set();
  always(claims, occasions, (claim, occasion) => {
    const { rung, state } = ladder(claim, occasion);
    if (rung === claim.rung) return;
    reached.add(rung);
    expect([state, claim.blockers]).toEqual(['standing', []]);
    expect(occasion.by).toBe(['', 'trial', 'trial', 'grade', 'citation'][rung]);
    if (rung === 3) expect(occasion).toMatchObject({ held: true, sealedAt: 10, inTrial: false });
    if (rung > 2) return;
    expect(occasion.countersigned).toBe(true);
    expect(Number(occasion.proposal.slice(1))).toBeGreaterThanOrEqual(rung);
    if (rung === 1) return;
    expect(occasion).toMatchObject({ literature: false, certified: true });
    expect(occasion.analyses.map(({ family }) => family)).toEqual(
      expect.arrayContaining(['a', 'b']),
    );
  });
  expect(reached).toEqual(new Set([1, 2, 3, 4]));
});

test('what a recused member did changes nothing', () =>
  always(claims, trials, (claim, all) => {
    const verdict = { ...all, voters: VOTERS.slice(1) };
    const without = (acts) => acts.filter(({ member }) => member !== 'author');
    const silent = { ...verdict, votes: without(all.votes), analyses: without(all.analyses) };
    expect(ladder(claim, verdict)).toEqual(ladder(claim, silent));
  }));

test('closing a vote early gives neither a rung nor a strike that the full vote would not', () =>
  always(claims, trials, fc.nat(3), (claim, verdict, kept) => {
    const early = ladder(claim, { ...verdict, votes: verdict.votes.slice(0, kept) });
    const full = ladder(claim, verdict);
    return (isStruck(full) || early.rung <= full.rung) && (!isStruck(early) || isStruck(full));
  }));

test.each([
  [['0.7', '0.8', '0.75'], true],
  [['0.3', '0.4'], true],
  [['0.7', '0.81', '0.75'], false],
  [['0.7'], false],
  [['0.7', 'Sealed for now'], false],
])('credences of %j carry the caveat: %s', (credences, caveat) => {
  expect(agreeTooClosely(credences)).toBe(caveat);
});
