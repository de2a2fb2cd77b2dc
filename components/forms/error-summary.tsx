import { useEffect, useRef, useState } from 'react';
import type { Refusal } from '@/lib/refusal';
import { answersIn } from './answers';
import { Problems } from './problems';

export function ErrorSummary({ formId, refusal }: { formId: string; refusal: Refusal }) {
  const box = useRef<HTMLDivElement>(null);
  // Before hydration the labels are unknown, and the paths stand in for them.
  const [fields, setFields] = useState(
    refusal.fields.map(({ path }) => ({ name: path, label: path })),
  );
  useEffect(() => {
    const form = box.current?.closest('form');
    if (form) setFields(answersIn(form));
    box.current?.focus();
  }, [refusal]);
  return <Problems ref={box} {...{ formId, refusal, fields, goTo }} />;
}

/** A plain jump would leave the field's label and error above the top of the window. */
function goTo(id: string) {
  const control = document.getElementById(id);
  control?.closest('details')?.setAttribute('open', '');
  control?.closest('.field')?.scrollIntoView();
  control?.focus({ preventScroll: true });
}
