// The product's own sentences speak of roles by their usual names. A site may have others.
import { DEFAULT_TITLES, ROLES, roleWords, type Role } from '../access/roles';
import type { Refusal } from '../refusal';
import { capitalised } from '../words';

export type Titles = Record<Role, string>;

export const renamedRoles = (titles: Titles) =>
  ROLES.filter((role) => titles[role] !== DEFAULT_TITLES[role]);

/** A role's name, or else what stays: somebody's own words, a value to be typed, a motion's name. */
const ROLE_WORD =
  /“[^“”]*”|"[^"]*"|`[^`]*`|#[\w-]+|\barchitect decision [A-]*\d|\b(an? )?(architect|clerk|verifier|member|participant|reporter|authorized)(s| person| people)?\b/gi;

function plural(title: string): string {
  // "Keepers of the Rolls"
  const [, head = '', rest = ''] = /^(.+?)( of .*)?$/s.exec(title) ?? [];
  if (/[^aeiou]y$/.test(head)) return `${head.slice(0, -1)}ies${rest}`;
  return head + (/(?:s|x|z|ch|sh)$/.test(head) ? 'es' : 's') + rest;
}

/** For the product's own words only: the record's are never altered. */
export function retitled(words: string, titles: Titles): string {
  return words.replace(ROLE_WORD, (found, article?: string, name = '', ending?: string) => {
    const role = String(name).toLowerCase() as Role;
    const isRole = (role === 'authorized') === Boolean(ending?.startsWith(' '));
    if (!name || !isRole || titles[role] === DEFAULT_TITLES[role]) return found;
    const title = ending && ending !== ' person' ? plural(titles[role]) : titles[role];
    if (!article) return /^[A-Z]/.test(found) ? capitalised(title) : title;
    return `${article.charAt(0)}${/^[aeiou]/i.test(title) ? 'n' : ''} ${title}`;
  });
}

export function retitledRefusal(refusal: Refusal, titles: Titles): Refusal {
  // A refusal of input lists the parts at fault after a colon, and those are the user's words.
  const ownWords = refusal.status === 422 ? /^[^:]*/ : /^.*/s;
  const say = (message: string) => message.replace(ownWords, (words) => retitled(words, titles));
  return {
    ...refusal,
    reason: say(refusal.reason),
    next: retitled(refusal.next, titles),
    fields: refusal.fields.map(({ path, message }) => ({ path, message: say(message) })),
  };
}

/** For the places that keep the usual names. Empty where a site has no others. */
export function titlesKey(titles: Titles): string {
  const pairs = renamedRoles(titles).map((role) => `“${titles[role]}” for ${roleWords([role])}`);
  return pairs.length > 0 ? `This site says ${pairs.join(', ')}.` : '';
}
