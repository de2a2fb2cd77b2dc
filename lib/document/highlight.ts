import type { BundledLanguage } from 'shiki/langs';
import { elements, isElement, textOf } from './nodes';
import type { DocElement, DocNode } from './parsed';

// Colour is only a comfort, so it must not use up a document’s time. Sizes, unlike a clock, cut it
// off in the same place on every machine.
const MAX_CHARACTERS = 200_000;
const MAX_LANGUAGES = 6;
const MAX_LINE = 1000;

async function loadShiki() {
  const [core, { createJavaScriptRegexEngine }, { bundledLanguages }] = await Promise.all([
    import('shiki/core'),
    import('shiki/engine/javascript'),
    import('shiki/langs'),
  ]);
  // This theme names each colour by its role, which becomes a class: pages allow no inline style.
  const theme = core.createCssVariablesTheme({ name: 'roles' });
  const engine = createJavaScriptRegexEngine({ forgiving: true });
  const highlighter = await core.createHighlighterCore({ themes: [theme], langs: [], engine });
  return { highlighter, grammars: bundledLanguages };
}

let shiki: ReturnType<typeof loadShiki> | undefined;

/** Colours the code blocks that name a language. Shiki and each grammar load on first use. */
export async function highlightCode(root: DocElement): Promise<void> {
  const languages = new Set<string>();
  let left = MAX_CHARACTERS;
  for (const block of [...elements(root.c)].filter(({ t }) => t === 'pre')) {
    const [code] = block.c ?? [];
    if (!isElement(code) || !code.p?.className || code.c?.some(isElement)) continue;
    const lang = String(code.p.className).replace('language-', '').toLowerCase();
    const text = textOf(code.c);
    const { highlighter, grammars } = await (shiki ??= loadShiki());
    if (!Object.hasOwn(grammars, lang) || text.length > left) continue;
    if (!languages.has(lang) && languages.size === MAX_LANGUAGES) continue;
    languages.add(lang);
    left -= text.length;
    if (!highlighter.getLoadedLanguages().includes(lang)) {
      await highlighter.loadLanguage(grammars[lang as BundledLanguage]);
    }

    const nodes: DocNode[] = [];
    let from = 0;
    const options = { lang, theme: 'roles', tokenizeMaxLineLength: MAX_LINE, tokenizeTimeLimit: 0 };
    for (const { color, offset, content } of highlighter.codeToTokensBase(text, options).flat()) {
      const role = /token-([a-z]+)/.exec(color ?? '')?.[1];
      if (!role) continue;
      nodes.push(text.slice(from, offset), {
        t: 'span',
        p: { className: `t-${role}` },
        c: [content],
      });
      from = offset + content.length;
    }
    code.c = [...nodes, text.slice(from)].filter((node) => node !== '');
  }
}
