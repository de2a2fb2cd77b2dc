import { Facts } from '@/components/ui/facts';
import { PageHeading } from '@/components/ui/page-heading';
import { FLOOR } from '@/lib/stats/figures';
import { counted } from '@/lib/words';
import { CommandForm } from '../../../_kit/command-form';
import { ask, whoAmI } from '../../../_kit/session';

export const metadata = { title: 'Your data' };

export default async function YourData() {
  const [{ sessions, contributing }, me] = await Promise.all([
    ask('sessions.standing', {}),
    whoAmI(),
  ]);
  return (
    <div className="session">
      <PageHeading eyebrow={<a href="/console/sessions">Your sessions</a>} title="Your data" />
      <Facts
        items={[
          ['Held in full', counted(sessions, 'session')],
          ['Your sign-in name', me.handle],
          ['Your account’s id', <code key="id">{me.id}</code>],
        ]}
      />

      <h2>Download</h2>
      <p>
        One JSON file with every record, and the proof that each is in the site’s signed log as it
        was received.
      </p>
      <p className="actions">
        <a className="button secondary" href="/console/sessions/download" download>
          Download everything
        </a>
      </p>

      <h2>Contribute to the statistics</h2>
      <p>
        <strong>You are {contributing ? 'contributing' : 'not contributing'}.</strong> The{' '}
        <a href="/stats">public statistics</a> count how sessions ended. They use no text, and no
        figure rests on fewer than {FLOOR} people. Your choice applies from the start of this month;
        months that have ended never change.
      </p>
      <CommandForm
        command="sessions.contribute"
        fixed={{ on: !contributing }}
        submit={contributing ? 'Stop contributing' : 'Start contributing'}
        secondary
      />

      <h2>Erase</h2>
      <p>
        This destroys the text and code of all your sessions and, unless you have held an office
        here, your name and e-mail address. Each session leaves a stub without text: its votes, its
        safety events, your decision and any spend that was absorbed. Erasing cannot reach a backup
        or a download that was made earlier.
      </p>
      <CommandForm
        command="sessions.erase-all"
        submit="Erase all my data"
        confirm="This cannot be undone. Download your records first if you want to keep them."
        done="Your data has been erased."
        danger
      />
    </div>
  );
}
