import type { ComponentType } from 'react';
import { Facts } from '@/components/ui/facts';
import { RecordText } from '@/components/ui/record-text';
import type { Item } from './desk';
import { EditionPreview, RemovalPreview } from './edition-preview';

function Parts({ item }: { item: Item }) {
  return (
    <Facts
      items={item.parts.map(({ label, text }) => [label, <RecordText key={label} text={text} />])}
    />
  );
}

/** The subjects that show more than their labelled texts. */
const OWN_VIEWS: Record<string, ComponentType<{ item: Item }>> = {
  edition: EditionPreview,
  removal: RemovalPreview,
};

export function ItemPreview({ item }: { item: Item }) {
  const View = OWN_VIEWS[item.subject] ?? Parts;
  return <View item={item} />;
}
