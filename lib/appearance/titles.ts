// The product's own sentences speak of roles by their usual names. A site may have others.
import { DEFAULT_TITLES, ROLES, roleWords, type Role } from '../access/roles';
import { capitalised } from '../words';

export type Titles = Record<Role, string>;

export const renamedRoles = (titles: Titles) =>
  ROLES.filter((role) => titles[role] !== DEFAULT_TITLES[role]);

const ROLE_WORD =
  /\b(an? )?(architect|clerk|verifier|member|participant|reporter|authorized)(s| person| people)?\b/gi;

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
    if (!isRole || titles[role] === DEFAULT_TITLES[role]) return found;
    const title = ending && ending !== ' person' ? plural(titles[role]) : titles[role];
    if (!article) return /^[A-Z]/.test(found) ? capitalised(title) : title;
    return `${article.charAt(0)}${/^[aeiou]/i.test(title) ? 'n' : ''} ${title}`;
  });
}

/** For the places that keep the usual names. Empty where a site has no others. */
export function titlesKey(titles: Titles): string {
  const pairs = renamedRoles(titles).map((role) => `“${titles[role]}” for ${roleWords([role])}`);
  return pairs.length > 0 ? `This site says ${pairs.join(', ')}.` : '';
}
