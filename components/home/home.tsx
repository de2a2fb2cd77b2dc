import type { ReactNode } from 'react';

import { erratumPath, type Erratum } from '@/lib/errata/erratum';
import type { Frame, NavLink } from '@/lib/frame';
import { motionPath } from '@/lib/vote-reports/paths';
import type { MotionView } from '@/lib/votes/motion-view';
import { motionName } from '@/lib/votes/words';
import { StateTag } from '../errata/state-tag';
import { Overview } from '../status/overview';
import { Empty } from '../ui/empty';
import { RecordText } from '../ui/record-text';

import { Time } from '../ui/time';
import { StateTag as OutcomeTag } from '../votes/position';

export interface HomeProps {
  frame: Frame;
  notice: string;
  /** In order of precedence. */
  documents: { name: string; path: string; edition: number; time: number | null }[];
  motions: MotionView[];
  errata: { items: Erratum[]; counts: { all: number } };
}

/** The title page: what this record is, its documents, where things stand, and what is new. */
export function Home({ frame, notice, documents, motions, errata }: HomeProps) {
  const { siteName, marker, zone } = frame;
  return (
    <>
      <div className="title-page">
        <p className="eyebrow">The public record of</p>
        <h1>{siteName}</h1>
        <p className="lede record-text">{notice}</p>
      </div>
      <div className="home">
        <Part title="Documents">
          {documents.length === 0 && (
            <Empty>
              The constitution will appear here once the clerk has drafted it and it has been
              reviewed.
            </Empty>
          )}
          <ul className="entries">
            {documents.map(({ name, path, edition, time }) => (
              <li key={path}>
                <h3>
                  <a href={path}>{name}</a>
                </h3>
                <p className="meta">
                  Edition {edition}
                  {time !== null && (
                    <>
                      , <Time at={time} zone={zone} dateOnly />
                    </>
                  )}
                </p>
              </li>
            ))}
          </ul>
        </Part>
        <Part title="Status" more={{ href: '/status', label: 'Clause by clause' }}>
          <div className="status-panel">
            <Overview marker={marker} zone={zone} />
          </div>
        </Part>
        <Part title="Latest votes" more={{ href: '/votes', label: 'Every vote' }}>
          {motions.length === 0 && (
            <Empty>
              Motions appear here once members have opened them and their titles have been reviewed.
            </Empty>
          )}
          <ul className="entries">
            {motions.map((motion) => (
              <li key={motion.id}>
                <p>
                  <a href={motionPath(motion)}>{motionName(motion)}</a>{' '}
                  <OutcomeTag state={motion.state} />
                  {motion.title.state !== 'none' && (
                    <span className="block">
                      <RecordText text={motion.title} />
                    </span>
                  )}
                </p>
              </li>
            ))}
          </ul>
        </Part>
        <Part
          title="Latest errata"
          more={{ href: '/errata', label: `Every erratum (${errata.counts.all})` }}
        >
          {errata.items.length === 0 && (
            <Empty>
              Errors in this record are listed here. Anyone can{' '}
              <a href="/errata/report">report one</a>.
            </Empty>
          )}
          <ul className="entries">
            {errata.items.map(({ number, state, clause, wrong }) => (
              <li key={number}>
                <p>
                  <a href={erratumPath(number)}>Erratum {number}</a>{' '}
                  {clause && <small>{clause.label}</small>} <StateTag state={state} />
                  <br />“<RecordText text={wrong} />”
                </p>
              </li>
            ))}
          </ul>
        </Part>
      </div>
    </>
  );
}

function Part({ title, more, children }: { title: string; more?: NavLink; children: ReactNode }) {
  return (
    <section>
      <div className="home-heading">
        <h2 className="eyebrow">{title}</h2>
        {more && (
          <a className="meta" href={more.href}>
            {more.label}
          </a>
        )}
      </div>
      {children}
    </section>
  );
}
