import type { Slots } from '@/components/document/nodes';
import { ErrataList } from '@/components/errata/list';
import { ErratumNote } from '@/components/errata/note';
import { StatusNote } from '@/components/status/note';
import { VotingTable } from '@/components/votes/voting-table';
import { clausePath, type EditionLine } from '@/lib/document/edition';
import type { Live } from '@/lib/document/parsed';
import { motionPath } from '@/lib/vote-reports/paths';
import type { ResultOf } from '@/server/subjects';

type Shown = NonNullable<ResultOf<'documents.page'>['text']>;

const MOST_ERRATA = 20;

function drawLive(live: Live, { parsed, ids, notes, motions }: Shown, zone: string) {
  if (live.name === 'Votes') {
    const motion = motions.find(([name]) => name === live.motion)?.[1];
    if (motion) return <VotingTable motion={motion} zone={zone} />;
    return <span className="margin-note">No vote on Motion {live.motion} is on the record.</span>;
  }

  const anchor = parsed.aliases.find(([alias]) => alias === live.clause)?.[1] ?? live.clause;
  const at = parsed.clauses.findIndex((clause) => clause.anchor === anchor);
  const beside = notes.find(([id]) => id === ids[at])?.[1];
  if (live.name === 'Status') {
    if (beside?.status) return <StatusNote entry={beside.status} />;
    return (
      <span className="margin-note">
        No status is recorded for {parsed.clauses[at]?.label ?? live.clause}.
      </span>
    );
  }

  const clause = parsed.clauses[at];
  const inside = new Set(
    ids.filter((_, other) => {
      const start = parsed.clauses[other]?.start ?? -1;
      return !live.clause || (clause && start >= clause.start && start < clause.end);
    }),
  );
  const errata = notes
    .flatMap(([id, { errata }]) => (inside.has(id) ? errata : []))
    .sort((a, b) => b.number - a.number);
  return (
    <>
      <ErrataList errata={errata.slice(0, MOST_ERRATA)} zone={zone} />
      {errata.length > MOST_ERRATA && <a href="/errata">Earlier errata</a>}
    </>
  );
}

/** What the site adds to an edition's own words. */
export function slotsOf({ document, number }: EditionLine, text: Shown, zone: string): Slots {
  const { ids, ratified } = text;
  const isCurrent = number === document.edition;
  const anyRatified = ratified.includes(true);
  const held = new Set(text.heldMotions);
  // Status and errata are about the text in force, so an earlier edition's margin has none.
  const notesOf = new Map(isCurrent ? text.notes : []);
  return {
    links: {
      overrides: new Map(text.overrides),
      motionPath: (named) =>
        held.has(named)
          ? motionPath({ id: '', series: 'motion', number: Number(named) })
          : undefined,
    },
    live: (live) => drawLive(live, text, zone),
    // Anchors are in the page already, so links by them cost far less to send than links by id.
    clausePath: ({ anchor }, at) =>
      isCurrent
        ? `${document.path}/clause/${encodeURIComponent(anchor)}`
        : ids[at] && clausePath(ids[at]),
    notes({ parent, title, text: words }, at) {
      const { status, errata = [] } = notesOf.get(ids[at] ?? '') ?? {};
      const bareTitle = at === 0 && words === title && text.parsed.clauses[1]?.parent !== 0;
      const outermost = parent === null || ratified[parent];
      const unratified = anyRatified && !ratified[at] && outermost && !bareTitle;
      if (!unratified && !status && errata.length === 0) return null;
      return (
        <>
          {unratified && (
            <span className="margin-note" role="note">
              Not ratified text
            </span>
          )}
          {status && <StatusNote entry={status} />}
          {errata.map((erratum) => (
            <ErratumNote key={erratum.number} erratum={erratum} />
          ))}
        </>
      );
    },
  };
}
