import type { StruckView } from '@/lib/claims/view';
import {
  ERRATUM_STATES,
  STATE_MEANINGS,
  STATE_WORDS,
  type Erratum,
  type ErratumHistory,
  type ErratumState,
} from '@/lib/errata/erratum';
import { withQuery } from '@/lib/frame';
import type { Page } from '@/lib/schema';
import { capitalised } from '@/lib/words';
import { StruckClaims } from '../claims/struck';
import { EntryLink } from '../log/entry-link';
import { PageHeading } from '../ui/page-heading';
import { Pager } from '../ui/pager';
import { Time } from '../ui/time';
import { ErrataList, ErratumParts } from './list';
import { StateTag } from './state-tag';

interface Props {
  page: Page<Erratum> & { counts: Record<ErratumState | 'all', number> };
  struck: Page<StruckView>;
  query: { state?: ErratumState; cursor?: number };
  zone: string;
}

export function ErrataPage({ page, struck, query: { state, cursor }, zone }: Props) {
  const withStruck = struck.items.length > 0 && state === undefined && cursor === undefined;
  return (
    <>
      <PageHeading title="Errata">
        Errors found in this record. An erratum stands beside the text and never rewrites it, and
        none is ever removed. <a href="/errata/report">Report an error</a>.
        {withStruck && (
          <>
            {' '}
            Below are also <a href="#ui-struck">the claims that were struck</a>.
          </>
        )}
      </PageHeading>
      {page.counts.all > 0 && (
        <nav className="site-nav meta" aria-label="Errata by state">
          <ul>
            {[undefined, ...ERRATUM_STATES].map((one) => (
              <li key={one ?? 'all'}>
                <a
                  href={withQuery('/errata', { state: one })}
                  aria-current={one === state ? 'page' : undefined}
                >
                  {one ? capitalised(STATE_WORDS[one]) : 'All'} ({page.counts[one ?? 'all']})
                </a>
              </li>
            ))}
          </ul>
        </nav>
      )}
      <ErrataList errata={page.items} zone={zone} />
      <Pager path="/errata" query={{ state, cursor }} next={page.next} />
      {withStruck && (
        <>
          <h2 id="ui-struck">Struck claims</h2>
          <StruckClaims claims={struck.items} zone={zone} />
          {struck.next !== null && (
            <p>
              <a href={withQuery('/errata/struck', { cursor: struck.next })}>
                Earlier struck claims
              </a>
            </p>
          )}
        </>
      )}
    </>
  );
}

export function ErratumPage({ erratum, zone }: { erratum: ErratumHistory; zone: string }) {
  const { number, clause, versions } = erratum;
  return (
    <>
      <PageHeading eyebrow={<a href="/errata">Errata</a>} title={`Erratum ${number}`}>
        {clause && (
          <>
            In <a href={clause.href}>{clause.label}</a>.{' '}
          </>
        )}
        {STATE_MEANINGS[erratum.state]}
      </PageHeading>
      <ul className="entries errata">
        {versions.map((version, index) => (
          <li key={index}>
            {versions.length > 1 && (
              <p className="eyebrow">{index === 0 ? 'Current' : 'Replaced'}</p>
            )}
            <p className="meta">
              <StateTag state={version.state} /> Published on{' '}
              <Time at={version.publishedAt} zone={zone} />: {version.hands}.{' '}
              <EntryLink entry={version.publishedIn} />
            </p>
            <ErratumParts version={version} />
          </li>
        ))}
      </ul>
    </>
  );
}
