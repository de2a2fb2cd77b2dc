import type { Ref } from 'react';
import type { Refusal } from '@/lib/refusal';
import { fieldId } from './field';
import { belongsTo } from './state';

interface Props {
  formId: string;
  refusal: Refusal;
  fields: readonly { name: string; label: string }[];
  ref?: Ref<HTMLDivElement>;
  /** Takes over from the plain jump to a field. */
  goTo?: (id: string) => void;
}

/** A refusal at the head of its form, with a link to each field at fault. */
export function Problems({ formId, refusal, fields, ref, goTo }: Props) {
  return (
    <div ref={ref} className="error-summary tone-bad" role="alert" tabIndex={-1} autoFocus>
      <p className="form-title">There is a problem</p>
      <p>
        {refusal.reason} {refusal.next}
      </p>
      {refusal.fields.length > 0 && (
        <ul>
          {refusal.fields.map(({ path, message }) => {
            const field = fields.find(({ name }) => belongsTo(path, name));
            if (!field) return <li key={path}>{path ? `${path}: ${message}` : message}</li>;
            const id = fieldId(formId, field.name);
            return (
              <li key={path}>
                <a
                  href={`#${id}`}
                  onClick={
                    goTo &&
                    ((event) => {
                      event.preventDefault();
                      goTo(id);
                    })
                  }
                >
                  {/* Where the reason above has said it all, the link only has to lead there. */}
                  {message === refusal.reason ? field.label : `${field.label} – ${message}`}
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
