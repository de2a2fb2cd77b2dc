import { useEffect, useRef, useState } from 'react';
import type { Refusal } from '@/lib/refusal';
import { answersIn, type Answer } from './answers';
import { fieldId } from './context';
import { belongsTo } from './state';

export function ErrorSummary({ formId, refusal }: { formId: string; refusal: Refusal }) {
  const box = useRef<HTMLDivElement>(null);
  const [fields, setFields] = useState<Answer[] | null>(null);
  useEffect(() => {
    const form = box.current?.closest('form');
    if (form) setFields(answersIn(form));
    box.current?.focus();
  }, [refusal]);

  return (
    <div ref={box} className="error-summary tone-bad" role="alert" tabIndex={-1} autoFocus>
      <p className="form-title">There is a problem</p>
      <p>
        {refusal.reason} {refusal.next}
      </p>
      {refusal.fields.length > 0 && (
        <ul>
          {refusal.fields.map(({ path, message }) => {
            // Before hydration the labels are unknown, and the path stands in for them.
            const field = fields
              ? fields.find(({ name }) => belongsTo(path, name))
              : { name: path, label: path };
            if (!field) return <li key={path}>{path ? `${path}: ${message}` : message}</li>;
            const id = fieldId(formId, field.name);
            return (
              <li key={path}>
                <a
                  href={`#${id}`}
                  onClick={(event) => {
                    event.preventDefault();
                    goTo(id);
                  }}
                >
                  {field.label}: {message}
                </a>
              </li>
            );
          })}
        </ul>
      )}
      <p className="meta">Rule: {refusal.rule}</p>
    </div>
  );
}

/** A plain jump would leave the field's label and error above the top of the window. */
function goTo(id: string) {
  const control = document.getElementById(id);
  control?.closest('details')?.setAttribute('open', '');
  control?.closest('.field')?.scrollIntoView();
  control?.focus({ preventScroll: true });
}
