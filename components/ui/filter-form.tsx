import { Titled } from './titled';

export interface Filter {
  name: string;
  label: string;
  value?: string | number | null;
  /** Makes it a list to choose from, headed by "Any". */
  options?: readonly { value: string; label: string }[];
  /** Its options are the product's words, so roles in them take the site's titles. */
  titled?: boolean;
  type?: 'text' | 'search' | 'date';
}

interface Props {
  action: string;
  filters: Filter[];
  submit?: string;
}

/** Narrows a list by GET, so that every filtered view has an address. A blank filter is sent as "". */
export function FilterForm({ action, filters, submit = 'Filter' }: Props) {
  return (
    <form className="filters" action={action}>
      {filters.map(({ name, label, value, options, titled, type = 'text' }) => (
        <Titled as="label" key={name}>
          {label}
          {options ? (
            <select name={name} defaultValue={value ?? ''}>
              <option value="">Any</option>
              {options.map((option) => (
                <Titled as="option" key={option.value} value={option.value} when={Boolean(titled)}>
                  {option.label}
                </Titled>
              ))}
            </select>
          ) : (
            <input type={type} name={name} defaultValue={value ?? ''} />
          )}
        </Titled>
      ))}
      <button className="secondary">{submit}</button>
      {filters.some(({ value }) => value) && <a href={action}>Clear</a>}
    </form>
  );
}
