import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { writeMirror } from '@/server/mirror/mirror';
import { newFolder } from '../support/host';

/** The tests run without the built stylesheet and scripts, so empty files stand for them. */
function emptyAssets() {
  const folder = newFolder();
  mkdirSync(path.join(folder, 'assets'));
  for (const name of ['assets/site.css', 'assets/verify.js', 'icon.svg', 'mirror.js'])
    writeFileSync(path.join(folder, name), '');
  return folder;
}

export async function mirrorOf(site, folder = newFolder(), options = {}) {
  return {
    folder,
    ...(await writeMirror(site, folder, { publicFolder: emptyAssets(), ...options })),
  };
}

/** Every file under a folder, by its path there. */
export const filesIn = (folder) =>
  new Map(
    readdirSync(folder, { recursive: true })
      .filter((name) => statSync(path.join(folder, name)).isFile())
      .map((name) => [
        name.replaceAll(path.sep, '/'),
        readFileSync(path.join(folder, name), 'utf8'),
      ]),
  );
