import { CLIENT_HEADER } from '@/lib/http';
import { notFound } from '@/lib/refusal';
import { runningFor } from '@/server/site/current';
import type { Site } from '@/server/site/site';
import type { InputOf, QueryName, ResultOf } from '@/server/subjects';

export type RouteParams = Record<string, string | string[] | undefined>;

/** One request for a public page. It asks as nobody, so it can be shown only what is public. */
export class Visit {
  readonly url: URL;
  readonly site: Site;
  /** The next deadline that anything asked so far depends on. */
  until = Infinity;
  private framing: ReturnType<Site['frame']> | undefined;

  constructor(
    readonly request: Request,
    private readonly params: RouteParams,
  ) {
    this.url = new URL(request.url);
    this.site = runningFor(request).site;
  }

  async ask<Name extends QueryName>(name: Name, input: InputOf<Name>): Promise<ResultOf<Name>> {
    const { result, until } = await this.site.askUntil(name, input);
    this.until = Math.min(this.until, until);
    return result;
  }

  /** Asks with the query string as the input: a list's filters and cursor. */
  async askFromUrl<Name extends QueryName>(name: Name, fixed?: Partial<InputOf<Name>>) {
    return this.ask(
      name,
      Object.assign(await this.site.readForm(name, this.url.searchParams), fixed),
    );
  }

  async frame() {
    const { result: frame, until } = await (this.framing ??= this.site.frame());
    this.until = Math.min(this.until, until);
    const { url, stylesheets } = runningFor(this.request);
    return { ...frame, url: url ?? frame.url, stylesheet: stylesheets.site };
  }

  param(name: string): string {
    return [this.params[name] ?? []].flat().join('/');
  }

  /** A number in the path. Anything else there names no `what`. */
  number(name: string, what: string): number {
    if (!/^[1-9]\d{0,8}$/.test(this.param(name))) throw notFound(what);
    return Number(this.param(name));
  }

  get client(): string {
    return this.request.headers.get(CLIENT_HEADER) ?? '';
  }
}
