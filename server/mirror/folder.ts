// A mirror's folder. Its mirror.json lists the files that are ours, and no others are ever touched.
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { refuse } from '@/lib/refusal';
import { isSafePath } from './layout';

export const FORMAT = 'onrecord-mirror/1';
export const MANIFEST = 'mirror.json';
export const CHECKPOINT = 'log/checkpoint';

const manifestSchema = z.object({
  format: z.literal(FORMAT),
  origin: z.string(),
  size: z.int(),
  asOf: z.int(),
  url: z.string(),
  files: z.array(z.string().refine(isSafePath)),
});
export type Manifest = z.infer<typeof manifestSchema>;

const inTheWay = (reason: string) =>
  refuse(
    'mirror.folder',
    reason,
    'Give a new or empty folder, or one that holds this site’s mirror. Nothing was written.',
  );

/** Null for a folder that is new, or holds only such things as `.git`. */
export function readManifest(folder: string): Manifest | null {
  const stats = statSync(folder, { throwIfNoEntry: false });
  if (!stats) return null;
  if (!stats.isDirectory()) throw inTheWay(`${folder} is a file.`);
  if (readdirSync(folder).every((name) => name.startsWith('.'))) return null;
  try {
    return manifestSchema.parse(
      JSON.parse(readFileSync(path.join(folder, MANIFEST), 'utf8').trim()),
    );
  } catch {
    throw inTheWay(`${folder} holds files, and no ${MANIFEST} that says it is a mirror.`);
  }
}

/** A server that is reading the folder never sees half a file. */
function put(folder: string, name: string, contents: Uint8Array): void {
  const file = path.join(folder, name);
  // Left as it is, so that an upload can pass it over.
  if (existsSync(file) && readFileSync(file).equals(contents)) return;
  mkdirSync(path.dirname(file), { recursive: true });
  const part = path.join(folder, '.mirror.part');
  writeFileSync(part, contents);
  renameSync(part, file);
}

function remove(folder: string, name: string): void {
  rmSync(path.join(folder, name), { force: true });
  for (let above = path.posix.dirname(name); above !== '.'; above = path.posix.dirname(above)) {
    const inner = path.join(folder, above);
    if (!existsSync(inner) || readdirSync(inner).length > 0) return;
    rmdirSync(inner);
  }
}

/** A reader may hold an earlier checkpoint, so its partial tiles stay until the full ones are there. */
function stillAsked(earlier: Manifest | null, { origin, files }: Manifest): string[] {
  if (earlier?.origin !== origin) return [];
  const made = new Set(files);
  return earlier.files.filter((file) => {
    const [, full] = /^(log\/tile\/.+)\.p\/\d+$/.exec(file) ?? [];
    return full && !made.has(full) && !made.has(file);
  });
}

/** Makes `folder` hold what was rendered into `made`. Returns how many files it removed. */
export function update(folder: string, made: string, manifest: Manifest): number {
  const earlier = readManifest(folder);
  const ours = new Set(earlier?.files);
  const theirs = manifest.files.find(
    (file) => !ours.has(file) && existsSync(path.join(folder, file)),
  );
  if (theirs)
    throw inTheWay(
      `${path.join(folder, theirs)} is not the mirror’s own, and would be overwritten.`,
    );

  const kept = new Set([...manifest.files, ...stillAsked(earlier, manifest)]);
  const stale = [...ours].filter((file) => !kept.has(file));
  const list = (standing: Manifest, files: string[]) =>
    put(
      folder,
      MANIFEST,
      Buffer.from(`${JSON.stringify({ ...standing, files: files.sort() }, null, 1)}\n`),
    );
  const copy = (file: string) => put(folder, file, readFileSync(path.join(made, file)));

  // Listed before they are written, so that a run which is cut short leaves no file that the next
  // would not know as its own. The checkpoint comes last, since it promises all the rest.
  list(earlier ?? manifest, [...kept, ...stale]);
  for (const file of stale) remove(folder, file);
  for (const file of manifest.files) if (file !== CHECKPOINT) copy(file);
  copy(CHECKPOINT);
  list(manifest, [...kept]);
  // GitHub Pages would leave out every folder whose name starts with an underscore, as an id may.
  if (!existsSync(path.join(folder, '.nojekyll'))) put(folder, '.nojekyll', Buffer.of());
  return stale.length;
}
