import { isStewardOffice, type OfficeView, type StewardOffice } from '@/lib/offices/office';
import { counted } from '@/lib/words';
import { Facts } from '../ui/facts';
import { RecordText } from '../ui/record-text';

const STEWARD_POWERS: Record<StewardOffice, string> = {
  architect: 'Approves reviews, ratifies motions, and gives and revokes every role and grant.',
  clerk: 'Drafts what is to be published, and submits it for review.',
  verifier: 'Checks each review, and the decisions of other officers.',
};

export function OfficeFacts({ office, powers, termDays, holders, abolished }: OfficeView) {
  const names = holders.map(({ holder }) => holder.name).join(', ');
  return (
    <Facts
      items={[
        ['Held by', names || (abolished ? 'Nobody: it is abolished' : 'Nobody: it is vacant')],
        [
          'Powers',
          isStewardOffice(office) ? STEWARD_POWERS[office] : powers && <RecordText text={powers} />,
        ],
        ['Term', termDays !== null && `Up to ${counted(termDays, 'day')}`],
      ]}
    />
  );
}
