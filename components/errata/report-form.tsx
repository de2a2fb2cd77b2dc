import { REPORT_LIMITS } from '@/lib/errata/erratum';
import type { ClauseLink } from '@/lib/frame';
import type { Refusal } from '@/lib/refusal';
import { controlOf, Field, fieldState } from '../forms/field';
import { Problems } from '../forms/problems';
import type { FormState } from '../forms/state';
import { PageHeading } from '../ui/page-heading';
import { Titled } from '../ui/titled';

const FORM_ID = 'ui-report';

/** People never see this field, so whatever fills it in is a program posting to every form it finds. */
export const DECOY = 'website';

const FIELDS = [
  { name: 'wrong', label: 'What does it say?', hint: 'Copy the words that are wrong.' },
  { name: 'right', label: 'What should it say?' },
  { name: 'note', label: 'How do you know?', hint: 'This is not published.', optional: true },
  {
    name: 'caughtBy',
    label: 'Name to credit',
    hint: 'If the erratum is published, so is this name. Leave it empty to stay anonymous.',
    optional: true,
  },
] as const;

interface Props {
  clause: ClauseLink | null;
  refusal?: Refusal;
  values?: FormState['values'];
}

/** The public form. It is a plain POST, and needs neither an account nor a script. */
export function ReportForm({ clause, refusal, values }: Props) {
  return (
    <>
      <PageHeading eyebrow={<a href="/errata">Errata</a>} title="Report an error">
        {clause && (
          <>
            In <a href={clause.href}>{clause.label}</a>.{' '}
          </>
        )}
        Your report goes privately to the stewards. Nothing is published until it has been reviewed.
      </PageHeading>
      <form method="post" action="/errata/report">
        {refusal && <Problems formId={FORM_ID} refusal={refusal} fields={FIELDS} />}
        {clause && <input type="hidden" name="clause" value={clause.id} />}
        {FIELDS.map((props) => {
          const field = fieldState(FORM_ID, { refusal, values }, props);
          const control = { ...controlOf(props, field), defaultValue: field.sent?.[0] };
          return (
            <Field key={props.name} {...props} field={field}>
              {props.name === 'caughtBy' ? (
                <input {...control} type="text" maxLength={REPORT_LIMITS.caughtBy} />
              ) : (
                <textarea {...control} rows={3} />
              )}
            </Field>
          );
        })}
        <label hidden>
          Leave this empty <input name={DECOY} autoComplete="off" />
        </label>
        <button>Send the report</button>
      </form>
    </>
  );
}

export function ReportSent() {
  return (
    <>
      <PageHeading eyebrow={<a href="/errata">Errata</a>} title="Thank you: your report was sent" />
      <Titled as="p">
        The clerk will read it. If it is taken up, it will be checked, approved and then listed
        among the <a href="/errata">errata</a>. We have no way to write to you, so look there or
        follow the <a href="/feed.xml">feed</a>.
      </Titled>
    </>
  );
}
