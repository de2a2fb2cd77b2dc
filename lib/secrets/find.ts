import { lintSource } from '@secretlint/core';
import { secretLintProfiler } from '@secretlint/profiler';
import { rules } from '@secretlint/secretlint-rule-preset-recommend';
import { mergeSpans, type Span } from '@/lib/spans';
import { MONEY_PATTERNS, PERSONAL_PATTERNS, SECRET_PATTERNS, type Pattern } from './patterns';

/** Where something sensitive lies. It never holds the text, so it is safe to log and to show. */
export interface Finding extends Span {
  kind: string;
}

// The profiler keeps every mark for ever, and each call is slower than the last.
secretLintProfiler.mark = () => {};

const RULE_PREFIX = '@secretlint/secretlint-rule-';
// `filter-comments` would let the scanned text switch the scan off. The other two report ranges
// that leave part of the secret out, so patterns of ours stand in for them.
const LEFT_OUT = ['filter-comments', 'aws', 'basicauth'].map((name) => RULE_PREFIX + name);
const config = {
  rules: rules
    .filter((rule) => !LEFT_OUT.includes(rule.meta.id))
    .map((rule) => ({ id: rule.meta.id, rule })),
};

// secretlint compares each finding with every other, so a long text is given to it in windows.
// They overlap by more than the longest token that it knows.
const WINDOW = 16_000;
const OVERLAP = 2_000;

async function lint(text: string): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (let from = 0; from === 0 || from + OVERLAP < text.length; from += WINDOW) {
    // secretlint drops a leading byte-order mark, which would shift every range by one.
    const content = text.slice(from, from + WINDOW + OVERLAP).replace(/^\uFEFF/, ' ');
    const { messages } = await lintSource({
      source: { content, filePath: 'text.txt', ext: '.txt', contentType: 'text' },
      options: { config, noPhysicFilePath: true },
    });
    for (const { range, ruleId } of messages) {
      const kind = `${ruleId.slice(RULE_PREFIX.length)} credential`;
      findings.push({ start: from + range[0], end: from + range[1], kind });
    }
  }
  return findings;
}

function match(text: string, patterns: Pattern[]): Finding[] {
  const findings: Finding[] = [];
  for (const { kind, expression, accepts } of patterns) {
    for (const found of text.matchAll(expression)) {
      const value = found.groups?.value ?? found[0];
      const end = found.index + found[0].length;
      if (accepts?.(value) ?? true) findings.push({ start: end - value.length, end, kind });
    }
  }
  return mergeSpans(findings);
}

/** Keys, tokens and passwords, in order and without overlaps. */
export async function findSecrets(text: string): Promise<Finding[]> {
  return mergeSpans([...match(text, SECRET_PATTERNS), ...(await lint(text))]);
}

/** E-mail addresses and phone numbers. Names and street addresses take a reader to notice. */
export const findPersonalData = (text: string) => match(text, PERSONAL_PATTERNS);

export const findSums = (text: string) => match(text, MONEY_PATTERNS);
