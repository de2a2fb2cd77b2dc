// What a checkout needs before it runs. Each step is redone only when its inputs change.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { generateClients } from './prisma.mjs';
import { bin, node, root } from './run.mjs';

/**
 * @param {string} name
 * @returns {string[]}
 */
function filesIn(name) {
  const at = path.join(root, name);
  if (!statSync(at).isDirectory()) return [name];
  return readdirSync(at)
    .filter((child) => child !== 'generated')
    .sort()
    .flatMap((child) => filesIn(`${name}/${child}`));
}

/**
 * @param {{ says?: string, inputs: string[], output: string }} step `output` is the folder it fills.
 * @param {() => unknown} make
 */
async function whenChanged({ says, inputs, output }, make) {
  const hash = createHash('sha256');
  for (const file of ['package-lock.json', ...inputs].flatMap(filesIn)) {
    hash.update(file).update(readFileSync(path.join(root, file)));
  }
  const fingerprint = hash.digest('hex');
  const stamp = path.join(root, output, '.inputs');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === fingerprint) return;
  // Standard output belongs to the command that is about to run.
  if (says) console.error(says);
  rmSync(stamp, { force: true });
  await make();
  mkdirSync(path.dirname(stamp), { recursive: true });
  writeFileSync(stamp, fingerprint);
}

export function install() {
  const says = 'Installing packages. Where SQLite must be compiled, this takes a few minutes.';
  return whenChanged({ says, inputs: [], output: 'node_modules' }, () => {
    // npm is a .cmd file on Windows, which only the system's own shell starts.
    const { status } = spawnSync(
      'npm install --no-save --include=dev --no-audit --no-fund --loglevel=error',
      {
        cwd: root,
        shell: true,
        env: { ...process.env, INSTALLING_ONRECORD: '1' },
        stdio: ['ignore', 2, 2],
      },
    );
    if (status !== 0) process.exit(status ?? 1);
  });
}

export function generate() {
  const step = { inputs: ['prisma/schema'], output: 'server/store/generated' };
  return whenChanged({ says: 'Generating the database clients.', ...step }, generateClients);
}

const PUBLIC = 'app/(public)';

/**
 * Makes the module `public-routes`, which lists the route files that only Next.js would find.
 * @type {import('esbuild').Plugin}
 */
const publicRoutes = {
  name: 'public-routes',
  setup(build) {
    build.onResolve({ filter: /^public-routes$/ }, ({ path }) => ({ path, namespace: 'made' }));
    build.onLoad({ filter: /^public-routes$/, namespace: 'made' }, () => {
      const loaders = filesIn(PUBLIC)
        .filter((file) => /\/route\.tsx?$/.test(file) && !file.includes('/_'))
        .map((file) => `'${file.slice(PUBLIC.length)}': () => import('./${file}')`);
      return {
        resolveDir: root,
        contents: `import { routerOf } from './${PUBLIC}/_kit/router';
          export const { answer, routes } = routerOf({ ${loaders.join()} });`,
      };
    });
  },
};

export const serverEntries = { cli: 'cli/main.ts', worker: 'server/worker/entry.ts' };

/** @type {import('esbuild').BuildOptions} */
export const serverBundle = {
  absWorkingDir: root,
  entryPoints: { ...serverEntries, pages: 'public-routes' },
  plugins: [publicRoutes],
  outdir: 'dist/server',
  bundle: true,
  splitting: true,
  packages: 'external',
  platform: 'node',
  format: 'esm',
  target: 'node20',
  sourcemap: true,
  // It writes `...{ a, b }` out in place, which Node 20 builds many times as slowly.
  minifySyntax: true,
};

export function bundle() {
  const inputs = [
    PUBLIC,
    'cli',
    'components',
    'content',
    'lib',
    'server',
    'prisma/schema',
    'scripts',
    'package.json',
  ];
  return whenChanged({ inputs, output: 'dist/server' }, async () => {
    const { build } = await import('esbuild');
    rmSync(path.join(root, 'dist/server'), { recursive: true, force: true });
    await build(serverBundle);
  });
}

/** Tailwind's command for each stylesheet. */
export const stylesheets = () =>
  ['site', 'console'].map((name) => [
    bin('@tailwindcss/cli', 'tailwindcss'),
    `--input=styles/${name}.css`,
    `--output=public/assets/${name}.css`,
    '--minify',
  ]);

/** The stylesheets, and the script with which /verify checks the log in a browser. */
export function assets() {
  const step = { inputs: ['app', 'components', 'lib', 'styles'], output: 'public/assets' };
  return whenChanged(step, async () => {
    for (const command of stylesheets()) node(command);
    const { build } = await import('esbuild');
    await build({
      absWorkingDir: root,
      entryPoints: { verify: 'components/log/verify-script.ts' },
      outdir: 'public/assets',
      bundle: true,
      format: 'esm',
      minify: true,
    });
  });
}

/**
 * The build reaches a package that it leaves unbundled through a link with a hash in its name, and
 * `npm pack` drops links. So the package gets its own name back.
 */
function unlinkPackages() {
  const links = path.join(root, '.next/node_modules');
  const names = existsSync(links) ? readdirSync(links) : [];
  for (const file of filesIn('.next/server').filter((name) => name.endsWith('.js'))) {
    const built = readFileSync(path.join(root, file), 'utf8');
    const mended = names.reduce(
      (code, name) => code.replaceAll(name, name.replace(/-[0-9a-f]{16}$/, '')),
      built,
    );
    if (mended !== built) writeFileSync(path.join(root, file), mended);
  }
  rmSync(links, { recursive: true, force: true });
}

export function pages() {
  const step = { inputs: ['app', 'components', 'lib', 'next.config.mjs'], output: '.next' };
  return whenChanged({ says: 'Building the site.', ...step }, () => {
    node([bin('next'), 'build']);
    unlinkPackages();
  });
}

/** Enough for the tests, and for every command but `serve`. */
export async function prepare() {
  await install();
  await generate();
  await bundle();
}

export async function prepareToMirror() {
  await prepare();
  await assets();
}

export async function prepareToServe() {
  await prepareToMirror();
  await pages();
}
