import {
  defaultTreeAdapter as tree,
  parse,
  serialize,
  type DefaultTreeAdapterTypes as Html,
} from 'parse5';
import { renamedRoles, retitled, type Titles } from '@/lib/appearance/titles';

/**
 * Gives roles the site's own titles in each element that `Titled` has marked. Only the text directly
 * in it changes, so the record's words stay as they are in an element of their own.
 */
export function withTitles(page: string, titles: Titles): string {
  if (renamedRoles(titles).length === 0) return page;
  const document = parse(page);
  const pending: Html.ChildNode[] = [...document.childNodes];
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (!tree.isElementNode(node)) continue;
    const isMarked = node.attrs.some(({ name }) => name === 'data-titled');
    for (const child of node.childNodes) {
      if (!tree.isTextNode(child)) pending.push(child);
      else if (isMarked) child.value = retitled(child.value, titles);
    }
    // What a narrow screen shows in place of a column's heading.
    const label = node.attrs.find(({ name }) => name === 'data-label');
    if (label?.value === 'Architect') label.value = titles.architect;
  }
  return serialize(document);
}
