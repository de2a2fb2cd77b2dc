// Mixes hostile text into whatever commands are run, so that no list of fields is kept by hand.
import { vi } from 'vitest';
import { refusalOf } from '@/lib/refusal';
import { Act } from '@/server/runner/act';
import { Runner } from '@/server/runner/runner';
import { KEY } from './fields';

/** It names every tag, attribute, comment, header and formula that the text would make. */
export const SIGN = 'zqh';

/** The sign alone does not tell, since a random id or marker may hold it. */
const isHostile = (text) => text.includes(`<${SIGN}`);

export const MARKUP = `"'><zqh zqh=1></title></textarea></script><zqh>]]><zqh>--><!--zqh-->&zqh;`;
const BREAKS = `\r\nzqh: 1\r\n=zqh(1),\t=zqh(1)\u000b\uffff`;

/** From the worst to the mildest. A field takes the first that its schema lets through. */
const mixes = (text) => [
  ...(/^https?:/.test(text) ? ['javascript:zqh(1)', `${text}?"><zqh>`] : []),
  // A text of several lines may be a document, which must keep its title and stay valid MDX.
  ...(text.includes('\n')
    ? [`${text}\n\n${MARKUP.replace(/[<&]/g, '\\$&')} [zqh](javascript:zqh)\n`]
    : [`=zqh(1) ${text} ${MARKUP}${BREAKS}`]),
  `=zqh(1) ${text} ${MARKUP}\uffff`,
  `=zqh"><zqh>${text}`,
];

function* stringsIn(value, path = []) {
  if (typeof value === 'string') yield [path, value];
  else if (value && typeof value === 'object' && !ArrayBuffer.isView(value))
    for (const [key, inner] of Object.entries(value)) yield* stringsIn(inner, [...path, key]);
}

/** Where an input holds a hostile tag, in a value or a key. */
function* placesIn(value, path = []) {
  if (typeof value === 'string' && isHostile(value)) yield path.join('.');
  if (!value || typeof value !== 'object' || ArrayBuffer.isView(value)) return;
  for (const [key, inner] of Object.entries(value)) {
    yield* placesIn(key, [...path, KEY]);
    yield* placesIn(inner, [...path, key.replace(/\W/g, '_')]);
  }
}

function withFields(input, fields) {
  const copy = structuredClone(input);
  for (const [path, text] of fields)
    path.slice(0, -1).reduce((inner, key) => inner[key], copy)[path.at(-1)] = text;
  return copy;
}

/** The fields, given or left out, that the command's schema takes for free text, made hostile. */
function hostileFields(command, input) {
  const leftOut = Object.keys(command.input.shape).filter((name) => !(name in input));
  return [...stringsIn(input), ...leftOut.map((name) => [[name], 'Added'])].flatMap(
    ([path, text]) => {
      // Words that are to be redacted must be found.
      if (isHostile(text) || path.at(-1) === 'words') return [];
      const fits = (mix) => command.input.safeParse(withFields(input, [[path, mix]])).success;
      const mix = mixes(text).find(fits);
      return mix ? [[path, mix]] : [];
    },
  );
}

/** Runs `play` with hostile text in every command. Also gives the places that took it, and that were sent it. */
export async function withHostileText(play) {
  const [taken, sent] = [new Set(), new Set()];
  const { run } = Runner.prototype;
  const { text: store } = Act.prototype;
  const spies = [
    vi.spyOn(Runner.prototype, 'run').mockImplementation(async function (
      name,
      command,
      input,
      ...rest
    ) {
      const attempt = async (given) => {
        const places = [...placesIn(given)].map((path) => `${name} ${path}`);
        for (const place of places) sent.add(place);
        const done = await run.call(this, name, command, given, ...rest);
        for (const place of places) taken.add(place);
        return done;
      };
      // A digest ties an import to the very file that was previewed. Its cells are mixed below.
      const all = 'fileName' in command.input.shape ? [] : hostileFields(command, input);
      // Some strings must match something, as an anchor or a signed ballot does.
      const tries = [
        all,
        ...all.map((one) => all.filter((other) => other !== one)),
        ...all.map((one) => [one]),
      ];
      for (const fields of tries.filter(({ length }) => length > 0)) {
        try {
          return await attempt(withFields(input, fields));
        } catch (error) {
          if (!refusalOf(error)) throw error;
        }
      }
      return attempt(input);
    }),
    // Sentences that come out of a file, or that no try got through, are mixed as they are stored.
    vi.spyOn(Act.prototype, 'text').mockImplementation(function (text, ...rest) {
      const isSentence = /^\p{L}.* .*$/u.test(text) && !isHostile(text);
      return store.call(this, isSentence ? `=zqh(1) ${text} ${MARKUP}` : text, ...rest);
    }),
  ];
  try {
    return { ...(await play()), taken, sent };
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}
