// Every kind of entry in plain words, with what the rules of publication allow it.
import type { Audience } from '@/lib/bodies/audience';

export const TOPICS = {
  documents: 'Documents and editions',
  votes: 'Motions and votes',
  errata: 'Errata',
  status: 'Status',
  reviews: 'Reviews and publication',
  withheld: 'Restrictions and redactions',
  site: 'Accounts, settings and keys',
  unseen: 'Private entries and views',
} as const;
export type Topic = keyof typeof TOPICS;

export interface About {
  words: string;
  /** The audience that its facts may have at first, where that is not the public. */
  factsMayBe?: Audience;
  /** Its texts that are public at once, without a review. */
  notices?: string[];
  /** Its sealed texts that hold only figures, and so are revealed without a review. */
  figures?: string[];
  /** It puts in force what a review approved, and so follows that approval. */
  reviewed?: true;
  /** It brings in a record that was kept elsewhere. */
  imports?: true;
}

const KINDS: Record<Topic, Record<string, About | string>> = {
  documents: {
    'documents.added': 'A document was added',
    'documents.ordered': 'The order of precedence of the documents was set',
    'documents.published': { words: 'An edition was published', reviewed: true },
    'documents.reference-overridden': {
      words: 'A reference was unlinked or redirected',
      notices: ['words'],
    },
    'documents.override-lifted': 'A reference got its ordinary link back',
    'draft.saved': { words: 'A draft of an edition was saved', factsMayBe: 'review' },
    'draft.motions-settled': 'Ratified motions were marked as carried into the text',
    'draft.exception-recorded': {
      words: 'A delay in updating the text was recorded',
      notices: ['reason'],
    },
    'draft.exception-ended': 'A recorded delay in updating the text ended',
  },
  votes: {
    'motion.numbered': 'A number was taken for a motion',
    'motion.opened': 'A motion was opened',
    'motion.argued': 'The steward argued against a motion',
    'motion.ruled': 'The architect made a ruling on a motion',
    'motion.noted': 'A clerk’s note was added to a motion',
    'motion.decided': 'The architect decided on a motion',
    'motion.decided-alone': 'The architect recorded a decision made without a vote',
    'round.opened': 'A round of voting was opened',
    'round.absence': 'A member was recorded as absent',
    'round.opened-to-steward': 'The sealed ballots were opened to the steward',
    'round.closed': 'A round of voting was closed',
    'ballot.cast': { words: 'A ballot was cast', factsMayBe: 'sealed' },
    'procedure.set': 'The voting procedure was set',
    'health.weights': 'The weights of the health index were set',
    'health.opened': 'A round of the health index was opened',
    'health.scored': { words: 'A member gave their health scores', figures: ['scores'] },
    'health.closed': 'A round of the health index was closed',
    'import.texts': { words: 'The words of past votes were imported', imports: true },
    'import.members': { words: 'Past members were imported', imports: true },
    'import.motion': { words: 'A past motion was recorded', imports: true },
    'import.item': { words: 'An item of a past motion was recorded', imports: true },
    'import.seats': { words: 'The roster of a past motion was recorded', imports: true },
    'import.ballots': { words: 'Past ballots were recorded', imports: true },
    'import.decision': { words: 'The decision on a past motion was recorded', imports: true },
  },
  errata: {
    'erratum.drafted': { words: 'An erratum was drafted', factsMayBe: 'review' },
    'erratum.published': { words: 'An erratum was published', reviewed: true },
  },
  status: {
    'status.drafted': { words: 'A status entry was drafted', factsMayBe: 'review' },
    'status.published': { words: 'A status entry was published', reviewed: true },
    'status.challenged': 'A status entry was challenged',
    'status.settled': 'A vote settled a challenge to a status entry',
  },
  reviews: {
    'candidate.offered': 'A draft was put forward for review',
    'candidate.dropped': 'A draft was discarded',
    'review.submitted': 'The clerk submitted a review',
    'review.passed': 'The verifier checked and passed a review',
    'review.sent-back': 'The verifier sent a review back',
    'review.disputed': 'The clerk disputed a finding',
    'review.ruled': 'The architect ruled on a finding',
    'review.declined': 'The architect declined to approve a review',
    'review.approved': 'The architect approved a review',
    'bodies.moved': 'Who may read some texts was changed',
  },
  withheld: {
    'restricted.created': { words: 'A record was restricted', notices: ['title', 'reason'] },
    'restricted.marked': 'A restricted incident was marked as resolved or fixed',
    'restricted.extended': { words: 'A restriction was extended', notices: ['reason'] },
    'restricted.protected': { words: 'A record was protected for good', notices: ['reason'] },
    'restricted.cut': 'A redacted form of a restricted record was prepared',
    'restricted.released': { words: 'A restricted record was released', reviewed: true },
    'redaction.made': 'A passage was redacted in a draft',
    'redaction.approved': 'The architect approved redactions beside their originals',
    'redaction.published': 'Redactions came into force',
    'redaction.erased': 'The original of a redaction was erased',
    'removal.proposed': 'The removal of words that are already public was proposed',
    'removal.cut': 'Redacted reissues of texts were prepared',
    'removal.dropped': 'A proposed removal was given up',
    'removal.published': { words: 'Words that had been public were removed', reviewed: true },
    'withdrawal.made': { words: 'The architect withdrew public texts', notices: ['reason'] },
    'withdrawal.proposed': 'An outcome was proposed for a withdrawal',
    'withdrawal.settled': { words: 'A review settled a withdrawal', reviewed: true },
    'bodies.reissued': 'Texts were replaced by redacted reissues',
    'bodies.erased': 'Texts were erased',
  },
  site: {
    'settings.set': {
      words: 'The site’s settings were set',
      notices: ['name', 'url', 'notice', 'titles'],
    },
    'account.set': { words: 'An account was given its name and roles', notices: ['name'] },
    'account.revoked': 'An account was revoked',
    'pass.issued': 'A sign-in link or an API token was issued',
    'pass.revoked': 'An API token was revoked',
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
  },
  unseen: {
    private: 'Something was recorded for a participant',
    view: 'Something restricted was opened',
  },
};

/** By the kind that an entry shows. */
export const CATALOGUE = new Map(
  Object.entries(KINDS).flatMap(([topic, kinds]) =>
    Object.entries(kinds).map(([kind, about]): [string, About & { topic: Topic }] => [
      kind,
      { topic: topic as Topic, ...(typeof about === 'string' ? { words: about } : about) },
    ]),
  ),
);

/** A kind that is not listed is allowed nothing. */
export const aboutKind = (kind: string): About =>
  CATALOGUE.get(kind) ?? { words: `An entry of the kind ${kind}` };
