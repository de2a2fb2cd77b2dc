import { pathToFileURL } from 'node:url';
import { packagePath } from '../paths';
import { requestOf, type Running } from '../site/current';

interface Bundle {
  answer(request: Request): Promise<Response>;
  routes: { name: string }[];
}

function bundle(): Promise<Bundle> {
  // React chooses its build as it loads.
  Object.assign(process.env, { NODE_ENV: process.env.NODE_ENV ?? 'production' });
  return import(pathToFileURL(packagePath('dist/server/pages.js')).href);
}

/** Renders a public page of `running.site` with neither Next.js nor its build. */
export async function renderPage(running: Running, path: string): Promise<Response> {
  const { answer } = await bundle();
  return answer(requestOf(running, path));
}

/** The public routes whose paths have no parameter. */
export const fixedPaths = async () =>
  (await bundle()).routes.map(({ name }) => name).filter((name) => !name.includes('['));
