import { refusalOf, refuse } from '@/lib/refusal';
import { holdsAny, roleWords, type Nature, type Role } from './roles';
import { covers } from './scopes';

/** An account as it stands at the moment of a request. */
export interface Actor {
  id: string;
  nature: Nature;
  roles: Role[];
  via: 'console' | 'token';
  /** Set when a person is entering this for a model. */
  relayedBy?: string;
  /** What its token is limited to, within the rights of its roles. */
  scopes?: string[];
  /** When its token ends. */
  until?: number;
  /** The grant that lends it one of its roles, for this operation alone. */
  under?: number;
}

export interface Permission {
  /** What it guards, which a refusal names: nobody is told that it does not exist. */
  summary?: string;
  /** Nobody else may: an empty list leaves an operation to the host alone. */
  allow: 'anyone' | 'signed-in' | readonly Role[];
  /** May also be done from the host's command line, by no account. */
  host?: boolean;
  /** Approving, ratifying and granting are a person's own acts, never a token's. */
  inPerson?: boolean;
  /** People in these roles may do it for a model, by naming it in `relayFor`. */
  relay?: readonly Role[];
  /** The scope that a token needs. It follows from the operation's name. */
  scope?: string;
  /** The operation's name, by which a grant can lend it. */
  name?: string;
}

const denied = (rule: string, reason: string, next: string) =>
  refuse(`access.${rule}`, reason, next, { status: 403 });

export const signInFirst = () =>
  refuse(
    'access.sign-in',
    'This needs an account, and none was recognised.',
    'Sign in to the console, or send a token that is still valid.',
    { status: 401 },
  );

/** Throws unless `who` may. Every command and query passes here, and nothing else grants. */
export function checkPermission(permission: Permission, who: Actor | 'host' | null): void {
  const { allow } = permission;
  if (allow === 'anyone') return;
  if (who === null) throw signInFirst();
  if (who === 'host') {
    if (permission.host) return;
    throw denied('account', 'This is the act of an account.', 'Do it in the console.');
  }
  if (allow !== 'signed-in' && !holdsAny(who, allow)) {
    if (allow.length === 0)
      throw denied('host', 'This is done on the host alone.', 'Ask whoever runs the site.');
    const error = denied(
      'role',
      `This is withheld from your account. It is held by: ${roleWords(allow)}.`,
      'Ask someone who holds such a role.',
    );
    error.refusal.withheld = permission.summary;
    throw error;
  }
  if (permission.inPerson && (who.nature !== 'person' || who.via !== 'console')) {
    throw denied(
      'in-person',
      'This must be the own act of a person who is signed in.',
      'Do it in the console.',
    );
  }
  if (who.scopes && permission.scope && !covers(who.scopes, permission.scope)) {
    throw denied(
      'scope',
      `This token lacks the scope ${permission.scope}.`,
      'Use a token that has it. Tokens are made in the console.',
    );
  }
}

/** The model as whom `person` acts. Its own rights are checked afterwards, like anyone's. */
export function relayed(permission: Permission, person: Actor, model: Actor | null): Actor {
  if (person.nature !== 'person' || !holdsAny(person, permission.relay ?? [])) {
    throw denied('relay', 'You may not relay this for another.', 'Act in your own name.');
  }
  if (model?.nature !== 'model') {
    throw denied(
      'relay',
      'Only a model can be relayed for. People act in their own names.',
      'Choose a model, or ask the person to sign in.',
    );
  }
  return { ...model, relayedBy: person.id, scopes: person.scopes };
}

export function isPermitted(permission: Permission, who: Actor | null): boolean {
  try {
    checkPermission(permission, who);
    return true;
  } catch (error) {
    if (refusalOf(error)) return false;
    throw error;
  }
}
