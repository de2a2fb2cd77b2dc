import type { Question } from '@/lib/claims/forms';
import { capitalised } from '@/lib/words';
import { Radios, TextArea, TextField } from '../forms/fields';

interface Props {
  questions: Question[];
  start?: Partial<Record<string, string>>;
}

export function Questions({ questions, start = {} }: Props) {
  return questions.map(({ choices, line, ...question }) => {
    const field = { ...question, defaultValue: start[question.name] };
    if (choices) {
      const options = choices.map((value) => ({ value, label: capitalised(value) }));
      return <Radios key={field.name} {...field} options={options} />;
    }
    return line ? (
      <TextField key={field.name} {...field} />
    ) : (
      <TextArea key={field.name} {...field} rows={3} />
    );
  });
}
