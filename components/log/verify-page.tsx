import { CHECKPOINT_PATH } from '@/lib/log/paths';
import { Hash } from '../ui/hash';
import { Notice } from '../ui/notice';
import { PageHeading } from '../ui/page-heading';

/** verify-script.ts finds its parts by their ids, and shows the forms once it is running. */
export function VerifyPage({ url, verifierKey }: { url: string; verifierKey: string }) {
  return (
    <>
      <PageHeading title="Verify the record">
        Every change here is an entry in a signed <a href="/log">log</a> that can only grow. You
        need not take the site’s word for that.
      </PageHeading>

      <h2>In this browser</h2>
      <Notice tone="warn" title="This is a convenience, not an independent check">
        The site that it checks also sent this page and its script, so a dishonest site could make
        it say anything. <a href="#independent">The command below</a> is the independent check.
      </Notice>
      <noscript>
        <p>These checks need JavaScript. The command does not need a browser at all.</p>
      </noscript>
      <div id="log-result" role="status" />

      <form id="entry-form" className="checker" data-static="" hidden>
        <label htmlFor="entry">Check an entry, by its number</label>
        <div className="flex flex-wrap gap-3">
          <input id="entry" inputMode="numeric" pattern="[0-9]{1,15}" size={10} required />
          <button>Check the entry</button>
        </div>
      </form>
      <div id="entry-result" role="status" />

      <form id="file-form" className="checker" data-static="" hidden>
        <label htmlFor="file">Check a file</label>
        <span id="file-hint" className="meta">
          Choose or drop a copy of a document, to learn which edition it is, or a proof or receipt.
          It does not leave your browser.
        </span>
        <input id="file" type="file" aria-describedby="file-hint" />
      </form>
      <div id="file-result" role="status" />

      <h2 id="independent">The independent check</h2>
      <p>
        Get On Record from somewhere other than this site, and run this. It needs no account. It
        reads the whole log, and checks the documents, tallies, errata, status and reviews against
        it.
      </p>
      <pre className="wrapped">{`onrecord verify ${url} --key "${verifierKey}"`}</pre>
      <p>
        The site says that its key is <Hash value={verifierKey} />. Keep a copy, and compare it with
        one that reached you by another way.
      </p>
      <p className="meta">
        For programs: the <a href={CHECKPOINT_PATH}>signed checkpoint</a>, and{' '}
        <a href="/verify.json">the editions’ salts</a>.
      </p>
    </>
  );
}
