import { textOr } from '../bodies/text';
import { badField } from '../refusal';
import {
  DEGREES,
  tierWords,
  WAYS,
  type Claim,
  type ClauseClaim,
  type Standing,
  type StatusEntry,
} from './entry';
import type { Marker } from './marker';

/** Refuses a claim that says more than it can know. */
export function checkClaim(claim: Claim): void {
  if (claim.kind === 'clause' && DEGREES.indexOf(claim.enforced) > DEGREES.indexOf(claim.built)) {
    const message = 'A clause cannot be enforced further than it is built.';
    throw badField('status.enforced', 'enforced', message);
  }
  if (claim.kind === 'gate' && claim.met && claim.tier === 'not-verified') {
    throw badField('status.tier', 'tier', 'A gate that is not verified cannot be called met.');
  }
}

export function tally(
  entries: { claim: Claim; standing: Standing }[],
): Pick<Marker, 'counts' | 'gates'> {
  const counts = { tracked: 0, agreed: 0, built: 0, enforced: 0 };
  const gates = { total: 0, met: 0 };
  for (const { claim, standing } of entries) {
    const holds = standing !== 'overturned';
    if (claim.kind === 'clause') {
      counts.tracked += 1;
      for (const way of WAYS) if (holds && claim[way] === 'yes') counts[way] += 1;
    } else if (claim.kind === 'gate') {
      gates.total += 1;
      if (holds && claim.met) gates.met += 1;
    }
  }
  return { counts, gates };
}

/** "agreed, partly built, not enforced" */
export function clauseWords(claim: ClauseClaim): string {
  const before = { yes: '', partly: 'partly ', no: 'not ' };
  return WAYS.map((way) => before[claim[way]] + way).join(', ');
}

/** A claim in plain words, for prompts, feeds and histories. The overall status has only its texts. */
export function claimWords(claim: Claim): string {
  if (claim.kind === 'overall') return '';
  if (claim.kind === 'clause') return clauseWords(claim);
  return `${claim.met ? 'met' : 'not met'}, ${tierWords(claim.tier)}${claim.hard ? ', hard gate' : ''}`;
}

export function entryName({
  claim,
  clause,
  title,
}: Pick<StatusEntry, 'claim' | 'clause' | 'title'>) {
  if (claim.kind === 'overall') return 'Overall status';
  if (claim.kind === 'clause') return `Status of ${clause?.label ?? 'a clause'}`;
  return `Launch gate: ${textOr(title)}`;
}
