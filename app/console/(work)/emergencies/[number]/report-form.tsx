import { TextArea } from '@/components/forms/fields';
import { RelayBox } from '@/components/forms/relay-box';
import { Notice } from '@/components/ui/notice';
import { AUTHORIZED, holdsAny } from '@/lib/access/roles';
import { textOr } from '@/lib/bodies/text';
import { emergencyName } from '@/lib/emergencies/rules';
import { PART_NAMES, REPORT_PARTS, type Emergency, type Report } from '@/lib/emergencies/view';
import { draftPrompt } from '@/lib/review/labelled';
import { asMember } from '../../../_kit/as-member';
import { CommandForm } from '../../../_kit/command-form';
import { whoAmI } from '../../../_kit/session';

export async function ReportForm(props: { emergency: Emergency; report: Report | null }) {
  const { emergency, report } = props;
  const acting = await asMember(undefined, holdsAny(await whoAmI(), ['clerk', ...AUTHORIZED]));
  if (!acting) return null;
  const parts = PART_NAMES.map((name) => {
    const { label, hint } = REPORT_PARTS[name];
    return { name, label, wanted: hint, now: report ? textOr(report.parts[name], '') : undefined };
  });
  const task = `Draft the incident report of ${emergencyName(emergency)}. It will be public. Keep what is known apart from what is only thought.`;
  return (
    <>
      {report?.review === null && (
        <Notice title="An incident report is waiting for review">
          <p>It is by {report.by}. Saving another replaces it.</p>
        </Notice>
      )}
      <details>
        <summary>{report ? 'Revise' : 'Draft'} the incident report</summary>
        <CommandForm
          key={report?.entry}
          command="emergencies.report"
          fixed={{ id: emergency.id, expects: report?.entry ?? 0 }}
          submit="Save for the next review"
        >
          {acting.field}
          {acting.field && <RelayBox prompt={draftPrompt(task, parts)} />}
          {parts.map(({ name, label, wanted, now }) => (
            <TextArea
              key={name}
              {...{ name, label }}
              hint={wanted}
              defaultValue={now}
              optional={name !== 'observed'}
            />
          ))}
        </CommandForm>
      </details>
    </>
  );
}
