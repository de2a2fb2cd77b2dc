import { format } from 'prettier';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { CATALOGUE, TOPICS } from '@/lib/log/catalogue';
import { UNSEEN_KINDS } from '@/lib/log/entry';
import * as schema from '@/lib/schema';
import { kinds } from '@/server/subjects';

/** These concern participants, so their entries show only as `private`. */
const isPrivate = (name) => name.startsWith('session.');
const shown = [...kinds.values()].filter(({ name }) => !isPrivate(name));

test('every kind has its words in lib/log/words, and no words are left over', () => {
  const names = new Set([...shown.map(({ name }) => name), 'private']);
  expect([...CATALOGUE.keys()].sort()).toEqual([...names].sort());
});

const jsonSchema = (type) => z.toJSONSchema(type, { io: 'input' });
const NAMED = new Map(['id', 'commitment'].map((name) => [jsonSchema(schema[name]).pattern, name]));

function shape(type) {
  const choices = type.anyOf ?? type.oneOf;
  if (choices) return choices.map(shape).join(' | ');
  if ('const' in type) return JSON.stringify(type.const);
  if (type.enum) return type.enum.map((value) => JSON.stringify(value)).join(' | ');
  if (type.pattern) return NAMED.get(type.pattern) ?? `/${type.pattern}/`;
  if (type.format === 'unix-time') return 'time';
  if (type.type === 'array') return `[${shape(type.items)}]`;
  if (type.type !== 'object') return [type.type].flat().join(' | ');
  if (type.propertyNames)
    return `{<${shape(type.propertyNames)}>: ${shape(type.additionalProperties)}}`;
  const fields = Object.entries(type.properties).map(
    ([name, inner]) => `${name}${type.required?.includes(name) ? '' : '?'}: ${shape(inner)}`,
  );
  return `{${fields.join(', ')}}`;
}

function describeKind({ name, v, facts, texts }) {
  const { words, factsMayBe, notices, figures, reviewed, imports } = CATALOGUE.get(name);
  const named = shape(jsonSchema(texts)).replaceAll(': commitment', '');
  const lines = [
    `Data: \`${shape(jsonSchema(facts))}\``,
    named !== '{}' && `Texts: \`${named}\``,
    factsMayBe && `Its facts may start as \`${factsMayBe}\`.`,
    notices && `Notices: ${notices.map((text) => `\`${text}\``).join(', ')}.`,
    figures && `Figures: ${figures.map((text) => `\`${text}\``).join(', ')}.`,
    reviewed && 'Reviewed.',
    imports && 'Import.',
  ];
  const list = lines.filter(Boolean).map((line) => `- ${line}`);
  return `### \`${name}\`, version ${v}\n\n${words}.\n\n${list.join('\n')}`;
}

const OPENING = `# Kinds of entry

Every kind whose entries show more than their time. [The log's format](log-format.md) says how an entry is built, and what "notices", "figures", "reviewed" and "import" allow it.

An \`id\` is 16 characters of base64url and a \`commitment\` 43. A \`time\` is in Unix seconds. \`[x]\` is a list of x, \`name?\` may be absent, and \`{<x>}\` has any number of names of the form x.

This page is made from the product's schemas, and a test fails when they differ. To rewrite it, run \`npm test -- tests/verify/kinds --update\`.`;

test('docs/log-kinds.md describes every kind as it is', async () => {
  const sections = Object.entries(TOPICS).flatMap(([topic, title]) => {
    const own = shown.filter(
      ({ name }) => CATALOGUE.get(name)?.topic === topic && !UNSEEN_KINDS.includes(name),
    );
    own.sort((a, b) => (a.name < b.name ? -1 : 1));
    return own.length > 0 ? [`## ${title}`, ...own.map(describeKind)] : [];
  });
  const page = await format([OPENING, ...sections].join('\n\n'), { parser: 'markdown' });
  await expect(page).toMatchFileSnapshot('../../docs/log-kinds.md');
});
