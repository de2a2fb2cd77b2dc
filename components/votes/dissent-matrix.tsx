import { textOr } from '@/lib/bodies/text';
import { shareApart, type DissentMatrix as Matrix, type Pair } from '@/lib/vote-reports/dissent';
import { FEW_MEMBERS } from '@/lib/vote-reports/plain';
import { Table } from '../ui/table';
import { MemberLink } from './member-link';

const LONGEST_NAME = 20;
const LETTER_WIDTH = 8;

const shortened = (name: string) => {
  const letters = Array.from(name);
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join('')}…` : name;
};

const figure = (pair: Pair | null) =>
  pair && pair.shared > 0 ? `${pair.apart} of ${pair.shared}` : '–';

function Picture({ matrix: { records, pairs } }: { matrix: Matrix }) {
  const names = records.map(({ member }) => shortened(textOr(member.name)));
  const few = names.length <= FEW_MEMBERS;
  const side = few ? 72 : 26;
  const margin = Math.max(...names.map(({ length }) => length)) * LETTER_WIDTH + 12;
  const size = margin + side * names.length;
  const middle = (place: number) => margin + side * (place + 0.5);
  return (
    <svg
      className="dissent-picture"
      viewBox={`0 0 ${size} ${size}`}
      width={size}
      role="img"
      aria-label="How often each two members differed. The table gives the same figures."
    >
      {names.map((name, place) => (
        <g key={place}>
          <text x={margin - 8} y={middle(place)} textAnchor="end">
            {name}
          </text>
          <text transform={`translate(${middle(place)} ${margin - 8}) rotate(-90)`}>{name}</text>
        </g>
      ))}
      {pairs.flatMap((row, y) =>
        row.map(
          (pair, x) =>
            pair && (
              <g key={`${x} ${y}`}>
                <rect
                  x={margin + side * x + 1}
                  y={margin + side * y + 1}
                  width={side - 2}
                  height={side - 2}
                  fillOpacity={(shareApart(pair) * (few ? 0.5 : 1)).toFixed(2)}
                />
                {(few || pair.shared === 0) && (
                  <text x={middle(x)} y={middle(y)} textAnchor="middle">
                    {figure(pair)}
                  </text>
                )}
              </g>
            ),
        ),
      )}
    </svg>
  );
}

export function DissentMatrix({ matrix }: { matrix: Matrix }) {
  const members = matrix.records.map(({ member }) => member);
  return (
    <div className="dissent">
      <figure>
        <Picture matrix={matrix} />
        <figcaption>
          The fuller a square&apos;s colour, the more often those two differed.
        </figcaption>
      </figure>
      <Table
        caption="Items on which two members differed, of those on which both took a side"
        className="members-grid"
        columns={['Member', ...members.map(({ name }) => textOr(name))]}
      >
        {members.map((member, y) => (
          <tr key={member.id}>
            <th scope="row">
              <MemberLink member={member} />
            </th>
            {matrix.pairs[y]?.map((pair, x) => (
              <td key={x}>{figure(pair)}</td>
            ))}
          </tr>
        ))}
      </Table>
    </div>
  );
}
