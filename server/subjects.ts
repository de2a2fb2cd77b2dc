import { accessLogSubject } from './access-log/subject';
import { accountsSubject } from './accounts/subject';
import { apiSubject } from './api/subject';
import { auditSubject } from './audit/subject';
import { backupSubject } from './backup/subject';
import { challengesSubject } from './challenges/subject';
import { claimsSubject } from './claims/subject';
import { documentsSubject } from './documents/subject';
import { draftsSubject } from './drafts/subject';
import { emergenciesSubject } from './emergencies/subject';
import { errataSubject } from './errata/subject';
import { grantsSubject } from './grants/subject';
import { handoverSubject } from './handover/subject';
import { healthSubject } from './health/subject';
import { impactSubject } from './impact/subject';
import { keysSubject } from './keys/subject';
import { petitionsSubject } from './petitions/subject';
import { redactionsSubject } from './redactions/subject';
import { mirrorSubject } from './mirror/subject';
import { registerSubject } from './register/subject';
import { officesSubject } from './offices/subject';
import { restrictedSubject } from './restricted/subject';
import { reviewSubject } from './review/subject';
import { searchSubject } from './search/subject';
import { sessionsSubject } from './sessions/subject';
import { settingsSubject } from './settings/subject';
import { signInSubject } from './sign-in/subject';
import { siteSubject } from './site/subject';
import { statusSubject } from './status/subject';
import { timelineSubject } from './timeline/subject';
import { voteImportSubject } from './vote-import/subject';
import { voteReportsSubject } from './vote-reports/subject';
import { tokensSubject } from './tokens/subject';
import { votesSubject } from './votes/subject';
import { withdrawalsSubject } from './withdrawals/subject';
import type { z } from 'zod';
import { scopeOf } from '@/lib/access/scopes';
import { kindKey } from './log/kind';
import { memberKeysSubject } from './member-keys/subject';
import type { Command, Operation, Query } from './runner/operation';
import { hooksOf, type Subject } from './runner/subject';

/** In the order of the public navigation, which is also the order in which a review publishes. */
const subjects = [
  siteSubject,
  settingsSubject,
  accountsSubject,
  signInSubject,
  tokensSubject,
  apiSubject,
  accessLogSubject,
  keysSubject,
  auditSubject,
  backupSubject,
  mirrorSubject,
  reviewSubject,
  documentsSubject,
  votesSubject,
  memberKeysSubject,
  voteImportSubject,
  voteReportsSubject,
  healthSubject,
  draftsSubject,
  errataSubject,
  statusSubject,
  registerSubject,
  claimsSubject,
  impactSubject,
  officesSubject,
  grantsSubject,
  handoverSubject,
  emergenciesSubject,
  challengesSubject,
  petitionsSubject,
  restrictedSubject,
  redactionsSubject,
  withdrawalsSubject,
  sessionsSubject,
  timelineSubject,
  searchSubject,
] as const;

type Merged<Union> = (Union extends unknown ? (all: Union) => void : never) extends (
  all: infer All,
) => void
  ? All
  : never;

type Operations = Merged<(typeof subjects)[number]['operations']>;
type Named<Type> = {
  [Name in keyof Operations]: Operations[Name]['type'] extends Type ? Name : never;
}[keyof Operations];

export type CommandName = Named<'command'>;
export type QueryName = Named<'query'>;
export type InputOf<Name extends keyof Operations> = z.input<Operations[Name]['input']>;
export type ResultOf<Name extends keyof Operations> = Awaited<ReturnType<Operations[Name]['run']>>;

const all: Subject[] = [...subjects];

export const operations = Object.fromEntries(
  all
    .flatMap(({ operations }) => Object.entries(operations))
    .map(([name, operation]) => [
      name,
      { ...operation, name, scope: scopeOf(name, operation.type) },
    ]),
) as Record<string, Operation> & Record<CommandName, Command> & Record<QueryName, Query>;

export const kinds = new Map(
  all.flatMap(({ kinds = [] }) => kinds.map((kind) => [kindKey(kind), kind])),
);

export const hooks = hooksOf(all, operations);
