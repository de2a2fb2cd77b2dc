// A form's fields may be rendered anywhere beneath it, so it learns of them from the page itself.

export interface Answer {
  name: string;
  label: string;
  /** As a person would say it: an option's label, not its value. */
  value: string;
}

function valueOf(field: HTMLElement): string {
  const control = field.querySelector('input, select, textarea');
  if (control instanceof HTMLTextAreaElement) return control.value;
  if (control instanceof HTMLSelectElement) return control.selectedOptions[0]?.label ?? '';
  if (!(control instanceof HTMLInputElement)) return '';
  if ('yesNo' in field.dataset) return control.checked ? 'Yes' : 'No';
  switch (control.type) {
    case 'radio':
    case 'checkbox':
      return [...field.querySelectorAll<HTMLInputElement>('input:checked')]
        .map((box) => box.labels?.[0]?.textContent)
        .join('\n');
    case 'file':
      return control.files?.[0]?.name ?? '';
    case 'password':
      return control.value && 'Not shown';
    case 'datetime-local':
      return control.value.replace('T', ' ');
    default:
      return control.value;
  }
}

export function answersIn(form: HTMLFormElement): Answer[] {
  return [...form.querySelectorAll<HTMLElement>('[data-field]')].map((field) => ({
    name: field.dataset.field ?? '',
    label: field.dataset.label ?? '',
    value: valueOf(field),
  }));
}
