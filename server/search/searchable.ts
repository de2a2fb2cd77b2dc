import { textOr } from '@/lib/bodies/text';
import type { Searchable } from '@/lib/search/search';
import type { Context } from '../runner/context';

type Body = string | null | undefined;

/** Pages as search finds them: by those of their bodies that are public. */
export async function searchable(
  context: Context,
  source: string,
  pages: { href: string; label: string; title: Body; bodies: Body[] }[],
): Promise<Searchable[]> {
  const text = await context.bodies.public.texts(
    pages.flatMap(({ title, bodies }) => [title, ...bodies]),
  );
  const words = (body: Body) => textOr(text(body), '');
  return pages.map(({ href, label, title, bodies }) => ({
    ...{ href, label, source, title: words(title) },
    text: bodies.map(words).join(' ').replace(/\s+/g, ' ').trim(),
  }));
}
