import { textOr } from '@/lib/bodies/text';
import { atomFeed, type FeedItem } from '@/lib/feed';
import { STATE_WORDS, type WithdrawalView } from '@/lib/withdrawals/withdrawal';
import { route } from '../_kit/route';

const itemOf = ({ id, number, time, state, texts, reason }: WithdrawalView): FeedItem => ({
  id: `withdrawal:${id}`,
  path: `/withdrawals#withdrawal-${number}`,
  title: `Withdrawal ${number}: ${STATE_WORDS[state].toLowerCase()}`,
  time,
  paragraphs: [textOr(reason), `It concerns ${texts.join('; ')}.`],
});

export const GET = route(async (visit) => {
  const [items, withdrawals, { siteName, url, example }] = await Promise.all([
    visit.ask('documents.feed', {}),
    visit.ask('withdrawals.list', { limit: 20 }),
    visit.frame(),
  ]);
  const title = example ? `${siteName} (a fictional example)` : siteName;
  return {
    type: 'application/atom+xml; charset=utf-8',
    body: atomFeed({ title, url }, [...items, ...withdrawals.items.map(itemOf)]),
  };
});
