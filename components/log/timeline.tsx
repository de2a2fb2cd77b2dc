import { Fragment } from 'react';
import { entryPath } from '@/lib/log/paths';
import type { Happening } from '@/lib/log/timeline';
import { formatDate, formatTime, isoTime } from '@/lib/time';
import { counted } from '@/lib/words';
import { Titled } from '../ui/titled';

type Item = Happening & { unseenAfter: number };

function Row({ item, zone }: { item: Item; zone: string }) {
  const { index, time, words, by, about, unseenAfter } = item;
  return (
    <>
      {unseenAfter > 0 && (
        <li>
          <span className="absent">
            {counted(unseenAfter, 'private entry or view', 'private entries and views')}
          </span>
        </li>
      )}
      <li>
        <a href={entryPath(index)} aria-label={`Entry ${index}`}>
          {index}
        </a>
        <Titled>
          {words}
          {about && (
            <>
              : <a href={about.href}>{about.label}</a>
            </>
          )}
        </Titled>
        <span className="meta">
          <time dateTime={isoTime(time)}>{formatTime(time, zone).split(', ')[1]}</time>
          {by && `, by ${by}`}
        </span>
      </li>
    </>
  );
}

/** Entries under a heading for each day. */
export function Timeline({ items, zone }: { items: Item[]; zone: string }) {
  const days = new Map<string, Item[]>();
  for (const item of items) {
    const day = formatDate(item.time, zone);
    days.set(day, [...(days.get(day) ?? []), item]);
  }
  return [...days].map(([day, ofDay]) => (
    <Fragment key={day}>
      <h2>{day}</h2>
      <ul className="timeline">
        {ofDay.map((item) => (
          <Row key={item.index} item={item} zone={zone} />
        ))}
      </ul>
    </Fragment>
  ));
}
