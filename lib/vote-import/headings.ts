// What the heading of a column, or the label of a row, says that it holds.
import { fold } from './fold';

const MEMBER =
  'members?|mp|mep|senator|representative|legislator|councill?or|councilmember|council member|delegate|deputy|director|trustee|voter|person|model|agent|who';
const MOTION =
  'motions?|question|bill|division|resolution|proposal|measure|decision|issue|subject|topic|title|roll ?call|poll';

const HEADINGS = {
  name: new RegExp(`^((full|${MEMBER}) ?)?name$`),
  firstName: /^(first|given) ?name$|^forename$/,
  lastName: /^(last|family) ?name$|^surname$/,
  member: new RegExp(`^(${MEMBER})$`),
  motion: new RegExp(
    `^(${MOTION})( (id|no|number|name|title|text))?$|^vote (id|no|number|name|title)$`,
  ),
  item: /^(agenda )?item( (id|no|number|name|title))?$/,
  vote: /^(vote|votes|voted|vote cast|vote value|ballot|position|choice|response|answer|how voted)$/,
  date: /^((vote|motion|meeting|division) )?(date|day|time|timestamp|date ?time)$|^(voted|held) (on|at)$/,
  notes: /^(notes?|comments?|reasons?|remarks?|conditions?|rationale|explanation)$/,
  /** Sums, results and serial numbers, whose cells can look like votes. */
  aside:
    /^(#|id|index|row|nr|number|district|((sub|grand) ?)?totals?( .*)?|sum|count|(stated )?tally|original words|results?|outcome|status|passed|carried|majority|ayes?|yeas?|yes|noe?s?|nays?|for|against|abstain|abstentions?)$/,
};

export type Heading = keyof typeof HEADINGS;

export function readHeading(cell: string): Heading | null {
  const words = fold(cell.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2').replace(/[_.-]/g, ' '));
  const found = Object.entries(HEADINGS).find(([, pattern]) => pattern.test(words));
  return found ? (found[0] as Heading) : null;
}

/** A row of sums or results below the votes. */
export const isSummary = (label: string) =>
  /^(((sub|grand) ?)?totals?( (votes|ayes|noes|yes|no|for|against))?|sum|count|tally|results?|outcome):?$/.test(
    fold(label),
  );

export const looksLikeMotion = (label: string) =>
  /^(motion|article|decision|proposal|resolution|item|bill|amendment|question|vote|division)s?[ _#-]{0,2}(\d|[a-z]\b)/.test(
    fold(label),
  );
