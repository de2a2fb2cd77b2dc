// That everything which became public had its three steps, by three accounts, on those very bytes.
import { mayHold, rolesAt, type Nature, type Role, type Tenure } from '@/lib/access/roles';
import type { Commitment, Facts } from '@/lib/log/entry';
import { mayStep, STATE_WORDS, STEPS, type ReviewState, type Step } from '@/lib/review/workflow';
import { faultAt } from './fault';
import type { Opened } from './read-entry';

/** An entry whose facts are public. */
export interface Told<Data = unknown> extends Opened<Data> {
  opened: Facts<Data>;
}

interface SignedFor {
  review: number;
  candidates?: string[];
  bodies?: Commitment[];
}

interface Offer {
  id: string;
  subject: string;
  bodies: Commitment[];
  replaces?: string;
}

interface Office {
  id: string;
  nature: Nature;
  tenures: Tenure[];
}

interface Review {
  number: number;
  state: ReviewState;
  submitted: Told<SignedFor>;
  passed?: Told<SignedFor>;
}

export interface Approval {
  review: number;
  entry: Told;
  bodies: Set<Commitment>;
  /** It holds a removal of words that are public already. */
  removes: boolean;
  /** How many different accounts entered the three steps, and how many steps they relayed. */
  hands: number;
  relayed: number;
}

const STEP_OF: Record<string, [Step, Role]> = {
  'review.submitted': ['submit', 'clerk'],
  'review.passed': ['pass', 'verifier'],
  'review.sent-back': ['send-back', 'verifier'],
  'review.disputed': ['dispute', 'clerk'],
  'review.ruled': ['rule', 'architect'],
  'review.declined': ['decline', 'architect'],
  'review.approved': ['approve', 'architect'],
};

export const isStep = (kind: string) => kind in STEP_OF;

const same = (a: string[] = [], b: string[] = []) => a.join() === b.join();

/** Follows the reviews through the log, and throws at the first step that breaks their rules. */
export class Reviews {
  readonly approvals: Approval[] = [];
  private readonly offices = new Map<string, Office>();
  private readonly pending = new Map<string, Offer & { drafter: string | null }>();
  private open: Review | null = null;

  /** `ownWork` are the subjects whose drafts may not be checked by their drafter. */
  constructor(private readonly ownWork: string[]) {}

  take(entry: Told): void {
    const { kind, opened } = entry;
    const { id } = opened.data as { id: string };
    const step = STEP_OF[kind];
    if (step) this.step(entry as Told<SignedFor>, ...step);
    else if (kind === 'account.set') this.offices.set(id, opened.data as Office);
    else if (kind === 'account.revoked') this.offices.delete(id);
    else if (kind === 'candidate.dropped') this.retire(id);
    else if (kind === 'candidate.offered') {
      const offer = opened.data as Offer;
      for (const earlier of [offer.replaces, id]) if (earlier) this.retire(earlier);
      this.pending.set(id, { ...offer, drafter: opened.actor });
    }
  }

  private retire(candidate: string): void {
    this.pending.delete(candidate);
    const { open } = this;
    if (open?.state !== 'sent-back' && open?.submitted.opened.data.candidates?.includes(candidate))
      open.state = 'restarted';
  }

  private holds(account: string | null | undefined, role: Role, time: number): Office | null {
    const office = this.offices.get(account ?? '');
    const held = office && mayHold(office.nature, role) && rolesAt(office.tenures, time);
    return held && held.includes(role) ? office : null;
  }

  private checkActor(entry: Told, role: Role): void {
    const { actor, relayedBy } = entry.opened;
    const office = this.holds(actor, role, entry.time);
    if (!office) throw faultAt('reviews', entry, `is by an account that was not a ${role} then.`);
    if (!relayedBy) return;
    if (office.nature !== 'model' || !this.holds(relayedBy, 'architect', entry.time))
      throw faultAt('reviews', entry, 'is relayed, but not by an architect for a model.');
  }

  private step(entry: Told<SignedFor>, step: Step, role: Role): void {
    const wrong = (says: string) => faultAt('reviews', entry, says);
    const { actor, data } = entry.opened;
    const number = this.open?.number ?? this.approvals.length + 1;
    this.checkActor(entry, role);
    if (data.review !== number) throw wrong(`names review ${data.review} in place of ${number}.`);

    if (step === 'submit') {
      const offers = data.candidates?.map((id) => this.pending.get(id)) ?? [];
      const offered = offers.flatMap((offer) => offer?.bodies ?? []);
      if (offers.includes(undefined) || !same(offered, data.bodies))
        throw wrong('submits something other than the drafts that were waiting.');
      this.open = { number, state: STEPS.submit.to, submitted: entry };
      return;
    }

    const { open } = this;
    if (!open) throw wrong(`is a step in review ${number}, which no clerk had submitted.`);
    if (!mayStep(open.state, step)) {
      const unchecked = step === 'approve' ? 'publishes without a check' : 'is out of turn';
      throw wrong(`${unchecked}: review ${number} was ${STATE_WORDS[open.state]}.`);
    }
    open.state = STEPS[step].to;
    if (step !== 'pass' && step !== 'approve') return;

    const submitted = open.submitted.opened;
    if (
      !same(data.bodies, submitted.data.bodies) ||
      !same(data.candidates, submitted.data.candidates)
    )
      throw wrong(`vouches for other bytes than entry ${open.submitted.index} submitted.`);
    const drafters = (data.candidates ?? []).flatMap((id) => {
      const offer = this.pending.get(id);
      return offer && this.ownWork.includes(offer.subject) ? offer.drafter : [];
    });
    const earlier = step === 'pass' ? drafters : [open.passed?.opened.actor];
    if ([submitted.actor, ...earlier].includes(actor))
      throw wrong('certifies that account’s own work: a review takes three different accounts.');
    if (step === 'pass') open.passed = entry;
    else this.approve(entry, open);
  }

  private approve(entry: Told<SignedFor>, { number, submitted, passed = submitted }: Review): void {
    const steps = [submitted, passed, entry].map(({ opened }) => opened);
    const { candidates = [] } = entry.opened.data;
    this.approvals.push({
      ...{ review: number, entry, bodies: new Set(entry.opened.data.bodies) },
      removes: candidates.some((id) => this.pending.get(id)?.subject === 'removal'),
      hands: new Set(steps.map(({ actor, relayedBy }) => relayedBy ?? actor)).size,
      relayed: steps.filter(({ relayedBy }) => relayedBy).length,
    });
    for (const id of candidates) this.pending.delete(id);
    this.open = null;
  }
}
