import { Excerpts } from '@/components/redaction/redaction';
import { Redline } from '@/components/redline/redline';
import { Facts } from '@/components/ui/facts';
import { Notice } from '@/components/ui/notice';
import { RecordText } from '@/components/ui/record-text';
import { counted } from '@/lib/words';
import { ask } from '../../_kit/session';
import type { Item } from './desk';
import { Redactions } from './redactions';

export async function EditionPreview({ item }: { item: Item }) {
  // A draft that cannot be read has no parts, and can only be replaced or discarded.
  if (item.parts.length === 0) return null;
  const draft = await ask('drafts.get', { document: item.target });
  const { changes, motions, typedMarks } = draft;
  const { warnings } = draft.parsed;
  // A removal from the whole record is an item of its own, and is approved there.
  const own = draft.redactions.filter(
    ({ state, everywhere }) => state !== 'published' && !everywhere,
  );
  const carried = draft.redactions.filter(({ state }) => state === 'published').length;
  const named = motions.map(({ name, path, resolution }) => (
    <p key={path}>
      <a href={path}>{name}</a>
      {resolution ? (
        <>
          : <RecordText text={resolution} />
        </>
      ) : (
        ' joins the running record.'
      )}
    </p>
  ));
  return (
    <>
      <Facts
        items={[
          ['Changelog line', <RecordText key="summary" text={draft.summary} />],
          ['Ratified text', changes.join(', ') || 'No change'],
          ['Motions', named.length > 0 && named],
          ['Carried over', carried > 0 && counted(carried, 'published redaction')],
          [
            'Whole text',
            <a key="text" href={`${item.path}/preview`}>
              Read it as the public will get it
            </a>,
          ],
        ]}
      />
      {typedMarks.length > 0 && (
        <Notice tone="warn" title="These marks were only typed: no original stands behind them">
          <Excerpts passages={typedMarks} />
        </Notice>
      )}
      {warnings.length > 0 && (
        <details>
          <summary>{counted(warnings.length, 'note')} on links and markup</summary>
          <Excerpts passages={warnings} />
        </details>
      )}
      <h4>Against the current edition</h4>
      <Redline rows={draft.redline} withSource paged={{ path: `${item.path}/changes` }} />
      {own.length > 0 && <h4>Redactions</h4>}
      <Redactions redactions={own} />
    </>
  );
}

export async function RemovalPreview() {
  const { redactions, texts } = await ask('withdrawals.waiting', {});
  return (
    <>
      <p>Each of these texts is reissued with the marks shown. All else in it stays as it is.</p>
      <Facts
        items={texts.map(({ label, passages }) => [
          label,
          <Excerpts key={label} passages={passages} />,
        ])}
      />
      <h4>Redactions</h4>
      <Redactions redactions={redactions} />
    </>
  );
}
