import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { packagePath } from '../paths';

function addressOf(name: string): string {
  const css = readFileSync(packagePath('public/assets', `${name}.css`));
  return `/assets/${name}.css?v=${hash('sha256', css).slice(0, 10)}`;
}

export const stylesheets = () => ({ site: addressOf('site'), console: addressOf('console') });
