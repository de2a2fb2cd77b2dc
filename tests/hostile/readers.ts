// Reads each kind of output as the program that it is meant for would, and names what is not text.
import { parse as parseCsv } from 'csv-parse/sync';
import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { parse } from 'parse5';
import { SIGN } from './mixing';

/** The console's pages carry their data in scripts, each of which hands over one JSON value. */
function isData(script) {
  try {
    return Array.isArray(JSON.parse(/^self\.__next_f\.push\((.*)\)$/s.exec(script)[1]));
  } catch {
    return false;
  }
}

function* inHtml(node) {
  if (typeof node === 'string') return yield* inHtml(parse(node));
  if (node.nodeName.includes(SIGN)) yield 'a tag';
  if (node.data?.includes(SIGN)) yield 'a comment';
  const isCode = /^(script|style)$/.test(node.parentNode?.nodeName);
  if (isCode && node.value.includes(SIGN) && !isData(node.value)) yield 'code';
  for (const { name, value } of node.attrs ?? []) {
    if (name.includes(SIGN)) yield 'an attribute';
    if (/^\s*javascript:/i.test(value) && value.includes(SIGN) && /href|src|action/.test(name))
      yield 'a script link';
  }
  for (const child of node.childNodes ?? []) yield* inHtml(child);
}

function* inXmlTree(tree) {
  if (typeof tree !== 'object') return;
  if (tree['@_type'] === 'html') yield* inHtml(tree['#text'] ?? '');
  for (const [name, inner] of Object.entries(tree)) {
    if (name.includes(SIGN)) yield 'a tag or an attribute';
    yield* inXmlTree(inner);
  }
}

function* inXml(text) {
  if (XMLValidator.validate(text) !== true) yield 'broken XML';
  if (/[^\t\n\r -\ufffd]/.test(text)) yield 'a character that XML forbids';
  yield* inXmlTree(
    new XMLParser({
      ignoreAttributes: false,
      processEntities: { maxTotalExpansions: Infinity },
    }).parse(text),
  );
}

function* inCsv(text) {
  for (const cell of parseCsv(text, { bom: true }).flat())
    if (/^\s*[=+@-]/.test(cell) && cell.includes(SIGN)) yield 'a formula';
}

const READERS = [
  [/^text\/html/, inHtml],
  [/xml/, inXml],
  [/^text\/csv/, inCsv],
  [/json/, (text) => (JSON.parse(text), [])],
  // These are shown as they are.
  [/^text\/(plain|markdown)/, () => []],
];

export function escapesIn({ status, headers, text }) {
  if (status >= 500) return ['a fault'];
  if (Object.keys(headers).includes(SIGN)) return ['a header'];
  if (!text.includes(SIGN)) return [];
  const [, read] = READERS.find(([type]) => type.test(headers['content-type'])) ?? [];
  return read ? [...new Set(read(text))] : [`${headers['content-type']}, which nothing here reads`];
}
