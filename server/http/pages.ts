import { pathToFileURL } from 'node:url';
import { packagePath } from '../paths';
import { setRunning, type Running } from '../site/current';

type Answer = (request: Request) => Promise<Response>;

/** Renders a public page of `running.site` with neither Next.js nor its build. */
export async function renderPage(running: Running, path: string): Promise<Response> {
  // React chooses its build as it loads.
  Object.assign(process.env, { NODE_ENV: process.env.NODE_ENV ?? 'production' });
  const bundle = pathToFileURL(packagePath('dist/server/pages.js')).href;
  const { answer } = (await import(bundle)) as { answer: Answer };
  setRunning(running);
  return answer(new Request(`http://localhost${path}`));
}
