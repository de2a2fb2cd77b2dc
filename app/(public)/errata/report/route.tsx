import { DECOY, ReportForm } from '@/components/errata/report-form';
import { valuesOf } from '@/components/forms/state';
import { refusalOf, refuse } from '@/lib/refusal';
import { route, seeOther } from '../../_kit/route';

const title = 'Report an error';

export const GET = route(async (visit) => ({
  title,
  head: <meta name="robots" content="noindex" />,
  body: <ReportForm clause={await visit.askFromUrl('errata.place')} />,
}));

export const POST = route(async (visit) => {
  const { site } = visit;
  const form = await visit.request.formData().catch(() => {
    throw refuse('input.form', 'What was sent is not a form.', 'Use the form at /errata/report.', {
      status: 415,
    });
  });
  try {
    await site.throttle('errata.report', visit.client);
    if (!form.get(DECOY))
      await site.run('errata.report', await site.readForm('errata.report', form), null);
    return seeOther('/errata/report/sent');
  } catch (error) {
    const refusal = refusalOf(error);
    if (!refusal) throw error;
    const values = valuesOf(form);
    // Where the clause is what was wrong, the form comes back without it and can be sent again.
    const lost = refusal.fields.some(({ path }) => path === 'clause');
    const clause = lost
      ? null
      : await visit.ask('errata.place', { clause: values.clause?.[0] || undefined });
    return {
      title: `Error: ${title}`,
      status: refusal.status,
      body: <ReportForm {...{ clause, refusal, values }} />,
    };
  }
});
