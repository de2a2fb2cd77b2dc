/**
 * Every pattern here starts at a fixed prefix or at the start of a run, or is bounded, so that no
 * input makes it quadratic.
 */
export interface Pattern {
  kind: string;
  /** Finds the whole match or, where there is one, the group `value`, which must end the match. */
  expression: RegExp;
  accepts?: (value: string) => boolean;
}

const PLACEHOLDER =
  /^[$%<{[]|^(.)\1{3}|example|placeholder|your|change.?me|x{4}|\*{3}|\.{3}|^(?:pass(?:word)?|secret|string|required|hidden)$/i;
const isFilledIn = (value: string) => !PLACEHOLDER.test(value);
const looksGenerated = (value: string) =>
  isFilledIn(value) && /\d/.test(value) && /[a-z]/i.test(value);

const PASSWORD = 'pass(?:word|wd|phrase)';
const KEY =
  '(?:api|access|secret|private|account|signing|auth|refresh|session|bearer)[ _-]?(?:key|token)|secret';
const ASSIGNED = String.raw`[\\"'*\x60]{0,3}[ \t]{0,40}(?:=>|:=|[:=])\*{0,2}[ \t]{0,40}`;
const QUOTE = String.raw`\\?["'\x60]`;

/** Whether a field's name says that its value is a credential, as in `{"api_key": …}`. */
export function isCredentialField(name: string, value: string): boolean {
  if (PASSWORD_FIELD.test(name)) return value !== '' && isFilledIn(value);
  return KEY_FIELD.test(name) && /^\S{12,}$/.test(value) && looksGenerated(value);
}
const PASSWORD_FIELD = new RegExp(`(?:${PASSWORD})$`, 'i');
const KEY_FIELD = new RegExp(`(?:${KEY}|token)$`, 'i');

/** What secretlint's preset misses, or reports with too short a range. */
export const SECRET_PATTERNS: Pattern[] = [
  {
    kind: 'private key',
    // A key that was cut short has no last line, and is still a secret.
    expression:
      /-----BEGIN [A-Z0-9 ]{0,30}PRIVATE KEY(?: BLOCK)?-----(?:(?:(?!-----)[^]){0,16000}-----END [A-Z0-9 ]{0,40}-----|(?:(?:[\s>]|\\[rn]){1,40}[A-Za-z0-9+/=]{16,4000}){1,400})/g,
    accepts: (value) => /[A-Za-z0-9+/]{32}/.test(value),
  },
  {
    kind: 'log signing key',
    expression: /PRIVATE\+KEY\+[^\s+]{1,200}\+[0-9a-f]{8}\+[\w+/=]{40,}/g,
  },
  {
    kind: 'token or sign-in link',
    expression: /(?:onrecord_|\/console\/welcome\/)[\w-]{43}/g,
    accepts: isFilledIn,
  },
  { kind: 'Google key', expression: /AIza[\w-]{35,}|GOCSPX-[\w-]{24,}|ya29\.[\w-]{30,}/g },
  { kind: 'Anthropic key', expression: /sk-ant-[\w-]{24,}/g, accepts: isFilledIn },
  { kind: 'xAI key', expression: /xai-[A-Za-z0-9]{40,}/g, accepts: isFilledIn },
  {
    kind: 'API key',
    expression:
      /(?<![A-Za-z0-9])(?:sk-(?:(?:proj|svcacct|admin|or)-[\w-]{32,}|[A-Za-z0-9]{32,})|[sr]k_(?:live|test)_[A-Za-z0-9]{20,}|whsec_[A-Za-z0-9]{24,})/g,
    accepts: looksGenerated,
  },
  {
    kind: 'AWS key',
    expression: /(?<![A-Za-z0-9])A[KS]IA[A-Z0-9]{16}(?![A-Za-z0-9])/g,
    accepts: isFilledIn,
  },
  {
    kind: 'AWS key',
    expression: new RegExp(
      `secret[ _-]?access[ _-]?key${ASSIGNED}(?:${QUOTE})?(?<value>[A-Za-z0-9/+=]{40,})`,
      'gi',
    ),
    accepts: isFilledIn,
  },
  { kind: 'web token', expression: /(?<![\w-])eyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]{16,}/g },
  {
    kind: 'bearer token',
    expression: /\bBearer[ \t]{1,8}(?<value>[\w.~+/-]{15,}[\w~+/-]=*)/gi,
    accepts: looksGenerated,
  },
  {
    kind: 'password',
    expression: /\bAuthorization["']?: ?["']?Basic (?<value>[A-Za-z0-9+/]{12,}=*)/gi,
  },
  {
    kind: 'password',
    expression: /:\/\/[^\s:/@]{0,100}:(?<value>[^\s/]{4,200})(?=@[\w[])/g,
    accepts: isFilledIn,
  },
  {
    kind: 'password',
    expression: new RegExp(
      String.raw`(?:${PASSWORD})${ASSIGNED}${QUOTE}(?<value>[^\s"'\x60]{5,200}[^\s"'\x60\\])(?=${QUOTE})`,
      'gi',
    ),
    accepts: isFilledIn,
  },
  {
    kind: 'password or key',
    // A value followed by a bracket is code that fetches the credential, not the credential.
    expression: new RegExp(
      String.raw`(?:${PASSWORD}|${KEY})${ASSIGNED}(?:${QUOTE})?(?<value>[^\s"'\x60\\()[\]<>,;]{8,}[([]?)`,
      'gi',
    ),
    accepts: (value) => !/[([]$/.test(value) && looksGenerated(value),
  },
];

const hasDigits = (least: number, most: number) => (value: string) => {
  const digits = value.replace(/\D/g, '').length;
  return digits >= least && digits <= most;
};

export const PERSONAL_PATTERNS: Pattern[] = [
  {
    kind: 'e-mail address',
    expression:
      /(?<![\p{L}\p{N}])[\p{L}\p{N}][\p{L}\p{N}._%+'-]{0,63}(?:@|%40)(?:[\p{L}\p{N}-]{1,63}\.){1,8}\p{L}{2,24}/gu,
    accepts: (value) => !/^git@|@\dx\.[a-z]+$/.test(value),
  },
  {
    kind: 'phone number',
    expression:
      /(?<![\w+.)])\+[1-9]\d{0,14}(?:[ \u00a0./-]?\(\d{1,5}\) ?\d{1,8})?(?:[ \u00a0./-]\d{1,10}){0,6}(?!\w)/g,
    accepts: (value) => hasDigits(9, 15)(value) && !/^\+\d+\.\d+$/.test(value),
  },
  {
    kind: 'phone number',
    expression:
      /(?<![\w./-])(?:1[ .-])?(?:\([2-9]\d\d\)[ \u00a0]?\d{3}[ .-]|[2-9]\d\d([.-])\d{3}\1)\d{4}(?![\w-]|\.\d)/g,
  },
  {
    kind: 'phone number',
    // A national number starts with a trunk zero. So do dates, which the last test turns away.
    expression:
      /(?<![\w.,:/-]|\d )(?:\(0[1-9]\d{0,3}\) ?|0[1-9]\d{0,3}[ /-])\d{2,8}(?:[ -]\d{2,6}){0,3}(?![\w:-]|[.,]\d)/g,
    accepts: (value) => hasDigits(10, 12)(value) && !/^\d\d[ /-]\d\d[ -]\d{4}\b/.test(value),
  },
];

const AMOUNT = String.raw`\d{1,15}(?:[,.'\u00a0\u202f]\d{1,3}| \d{3}(?!\d)){0,6}(?:[ \u00a0]?(?:thousand|million|billion|bn|[kKmM])\b)?`;
const CODE = 'USD|EUR|GBP|CHF|JPY|CAD|AUD|CNY|INR';

export const MONEY_PATTERNS: Pattern[] = [
  {
    kind: 'sum of money',
    expression: new RegExp(
      String.raw`(?:\p{Sc}|\b(?:${CODE}))[ \u00a0]?${AMOUNT}|(?<![\w.,])${AMOUNT}(?:,-)?[ \u00a0]?(?:\p{Sc}(?!\d)|(?:${CODE}|[Dd]ollars?|[Ee]uros?|pounds)\b)`,
      'gu',
    ),
  },
];
