// Roles take the site's titles in the product's own words. Only text that stands directly in a
// marked element changes, so the record's words are safe in an element of their own.
import {
  cache,
  cloneElement,
  createElement,
  Fragment,
  isValidElement,
  type AllHTMLAttributes,
  type ReactNode,
} from 'react';
import { DEFAULT_TITLES } from '@/lib/access/roles';
import { retitled, type Titles } from '@/lib/appearance/titles';

export function retitledIn(words: ReactNode, titles: Titles): ReactNode {
  if (titles === DEFAULT_TITLES) return words;
  if (typeof words === 'string') return retitled(words, titles);
  // Spread, or React would take children that were written out for a list that lacks keys.
  if (Array.isArray(words))
    return createElement(Fragment, null, ...words.map((one: ReactNode) => retitledIn(one, titles)));
  if (isValidElement<{ children?: ReactNode }>(words) && words.type === Fragment)
    return cloneElement(words, {}, retitledIn(words.props.children, titles));
  return words;
}

/**
 * The console sets this for each request, before it renders anything. A public page is not rendered
 * as a server component, so it finds the usual names here, and its marked HTML is retitled after.
 */
export const thisRequest = cache(() => ({ titles: DEFAULT_TITLES }));

/** For a label or a button of the console. */
export const titled = (words: string) => retitled(words, thisRequest().titles);

interface Props extends AllHTMLAttributes<HTMLElement> {
  as?: keyof HTMLElementTagNameMap;
  /** False where the words may be the record's. */
  when?: boolean;
}

export function Titled({ as = 'span', when = true, children, ...props }: Props) {
  if (!when) return createElement(as, props, children);
  const words = retitledIn(children, thisRequest().titles);
  return createElement(as, { ...props, 'data-titled': true }, words);
}
