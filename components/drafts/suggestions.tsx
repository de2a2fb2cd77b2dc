import type { SuggestedWords } from '@/lib/redaction/view';
import { counted } from '@/lib/words';

interface Props {
  suggestions: SuggestedWords[];
  choose: (suggestion: SuggestedWords) => void;
}

export function Suggestions({ suggestions, choose }: Props) {
  if (suggestions.length === 0) {
    return (
      <p className="meta">
        No key, e-mail address, phone number or sum was noticed. Look for names yourself.
      </p>
    );
  }
  return (
    <details open={suggestions.length <= 5}>
      <summary>{counted(suggestions.length, 'suggestion')}: keys, contact details and sums</summary>
      <ul className="suggestions">
        {suggestions.map((suggestion) => (
          <li key={suggestion.words}>
            <div>
              <strong>{suggestion.words}</strong> ({suggestion.kind})
              <p className="meta">{suggestion.passage}</p>
            </div>
            <button type="button" className="secondary" onClick={() => choose(suggestion)}>
              Redact<span className="sr-only"> {suggestion.words}</span>
            </button>
          </li>
        ))}
      </ul>
    </details>
  );
}
