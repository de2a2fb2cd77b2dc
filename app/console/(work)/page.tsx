import { Empty } from '@/components/ui/empty';
import { PageHeading } from '@/components/ui/page-heading';
import { Tag } from '@/components/ui/tag';
import { Time } from '@/components/ui/time';
import { Titled } from '@/components/ui/titled';
import { ask, siteSettings } from '../_kit/session';
import { FirstSteps } from './first-steps';

export const metadata = { title: 'What needs me' };

export default async function WhatNeedsMe() {
  const [tasks, { zone }] = await Promise.all([ask('site.tasks', {}), siteSettings()]);
  return (
    <>
      <PageHeading title="What needs me" />
      {tasks.length === 0 ? (
        <Empty>
          Nothing is waiting for you. Reviews, ballots and deadlines appear here when it is your
          turn.
        </Empty>
      ) : (
        <ul className="entries">
          {tasks.map(({ label, path, due, late }, at) => (
            <li key={at}>
              <Titled as="a" href={path}>
                {label}
              </Titled>{' '}
              {late && <Tag tone="bad">Overdue</Tag>}
              {due !== null && (
                <p className="meta">
                  {late ? 'Was due' : 'Due by'} <Time at={due} zone={zone} />
                </p>
              )}
            </li>
          ))}
        </ul>
      )}
      <FirstSteps />
    </>
  );
}
