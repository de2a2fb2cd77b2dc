// Joined at run time, so that no scanner takes this file for a leak.
const run = (length, alphabet = 'aB3dE5gH7jK9mN1pQ2sT4vW6yZ8') =>
  alphabet.repeat(Math.ceil(length / alphabet.length)).slice(0, length);
const pem = (label, body) =>
  [`-----BEGIN ${label}` + 'PRIVATE KEY-----', body, `-----END ${label}` + 'PRIVATE KEY-----'].join(
    '\n',
  );

export const GITHUB_TOKEN = 'ghp' + '_' + run(36);
export const ED25519_KEY = pem('', 'MC4CAQAw' + run(56));

/** Each row: its name, the text before the secret, the secret, the text after it. */
export const FAKE_SECRETS = [
  ['GitHub', '', GITHUB_TOKEN, ''],
  ['Slack', '', 'xox' + 'b-1234567890-' + run(24), ''],
  ['npm', '', 'npm' + '_' + run(36), ''],
  ['Google', 'key=', 'AI' + 'za' + run(35), ''],
  ['Anthropic', '', 'sk-' + 'ant-api03-' + run(93) + 'AA', ''],
  ['Anthropic admin', '', 'sk-' + 'ant-admin01-' + run(80), ''],
  ['OpenAI', '', 'sk-' + 'proj-' + run(100), ''],
  ['xAI', '', 'xai' + '-' + run(80), ''],
  ['Stripe', '', 'sk_' + 'live_' + run(24), ''],
  ['AWS id', '', 'AK' + 'IA' + run(16, 'Q7W2E5R4T3'), ''],
  ['labelled AWS secret', 'aws_secret_access_key = "', run(39) + '/', '"'],
  ['Ed25519 PEM', '', ED25519_KEY, ''],
  ['PEM with CRLF', '', ED25519_KEY.replaceAll('\n', '\r\n'), ''],
  ['PEM inside JSON', '"', ED25519_KEY.replaceAll('\n', '\\n'), '"'],
  ['encrypted PEM', '', pem('RSA ', `Proc-Type: 4,ENCRYPTED\n\n${run(64)}\n${run(64)}`), ''],
  ['PEM cut short', '', ED25519_KEY.split('\n').slice(0, 2).join('\n'), ''],
  ['bearer token', 'Authorization: Bearer ', run(40), '.'],
  ['web token', '', ['ey' + 'J' + run(20), 'ey' + 'J' + run(30), run(43)].join('.'), ''],
  ['password in an address', 'https://ada:', 'p!' + run(10), '@host.test/path'],
  ['password in a cache address', 'redis://:', run(12), '@cache:6379'],
  ['database address', '', 'postgres' + '://ada:' + run(12) + '@db.test/main', ''],
  ['quoted password', 'password: "', 'horse' + 'battery', '"'],
  ['password in Markdown', '**Password:** ', 'Tr0ub4' + 'dor&3', ''],
  ['labelled key', 'SERVICE_API_KEY=', run(32), ''],
];
