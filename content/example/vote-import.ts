import { DAY } from '@/lib/time';
import { publish, type Scene } from './stage';

/** The notebook that the council kept before it had this site. */
const NOTEBOOK = `
## Votes before the constitution

| | Alder | Briar | Cedar | Sunniva Roake | Architect |
|---|---|---|---|---|---|
| Keep the minutes in public | proposed, approved | approved | approved, with one condition | approved | accepted |
| Meet every second week | no objection | approved | rejected | author, abstained | declined |

## Decision 1. Who may speak for the council

| | Vote | Notes |
|---|---|---|
| Alder | approve (drafter) | |
| Briar | amend (unverified) | A statement should name every member who disagreed with it. |
| Cedar | not yet voted | |
| Sunniva Roake | approve | |
| Architect | ratified | Briar's point is taken up in the constitution. |
`;

export const voteImportScenes: Scene[] = [
  {
    daysAgo: 198,
    async play(stage) {
      const { site, cast } = stage;
      const daysBefore = (days: number) => site.now() - days * DAY;
      await site.run('import.file', { source: NOTEBOOK, fileName: 'notebook.md' }, cast.architect);
      const ballots = [
        { member: 'Alder', position: 'approve' },
        { member: 'Briar', position: 'approve' },
        { member: 'Cedar', position: 'reject' },
        { member: 'Sunniva Roake', position: 'recused' },
      ] as const;
      await site.run(
        'import.past-motion',
        {
          ...{ series: 'decision', number: 2, kind: 'governance', outcome: 'ratified' },
          title: 'Thank the first volunteers by name',
          text: 'The first report shall name each volunteer who agrees to be named.',
          openedAt: daysBefore(21),
          decidedAt: daysBefore(20),
          items: [{ tally: '3–0', position: 'approve', ballots: [...ballots] }],
        },
        cast.architect,
      );
      await site.run(
        'import.past-motion',
        {
          series: 'decision',
          number: 3,
          openedAt: daysBefore(12),
          items: [{ tally: '2–1', position: 'revise' }],
        },
        cast.architect,
      );
      await publish(stage);
    },
  },
];
