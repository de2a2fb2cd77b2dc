import { renderToStaticMarkup as html } from 'react-dom/server';
import { describe, expect, test } from 'vitest';
import { FormContext } from '@/components/forms/context';
import { Checkbox, Checkboxes, Radios, Select, TextField } from '@/components/forms/fields';
import { valuesOf } from '@/components/forms/state';
import { Pager } from '@/components/ui/pager';
import { PublicPage } from '@/components/ui/public-page';
import { RecordText } from '@/components/ui/record-text';
import { DEFAULT_TITLES } from '@/lib/access/roles';
import { currentLink } from '@/lib/frame';

const NO_STATUS = {
  headline: null,
  summary: null,
  asOf: null,
  staleAt: null,
  stale: false,
  underReview: false,
  counts: { tracked: 0, agreed: 0, built: 0, enforced: 0 },
  gates: { total: 0, met: 0 },
  notices: [],
};

test('a stored text stays text, and its redactions are marked', () => {
  const shown = html(
    <RecordText text={{ state: 'shown', text: '<b>Rent</b> [redacted: financial].' }} />,
  );
  expect(shown).toContain(
    '&lt;b&gt;Rent&lt;/b&gt; <span class="redaction">[redacted: financial]</span>.',
  );
  expect(html(<RecordText text={{ state: 'under-review' }} />)).toContain('under review');
});

test('a public page has no script or inline style, and the example says what it is', () => {
  const frame = {
    siteName: 'A',
    url: 'https://a.example',
    zone: 'UTC',
    nav: [],
    titles: DEFAULT_TITLES,
    stylesheet: '/s.css',
    marker: NO_STATUS,
  };
  const page = (example) =>
    html(
      <PublicPage frame={{ ...frame, example }} path="/">
        Text
      </PublicPage>,
    );
  expect(page(true)).toContain('Fictional example');
  expect(page(false)).not.toMatch(/Fictional|<script|<style| style=/);
});

test('the current link is the nearest above the page', () => {
  const nav = ['/console', '/console/vote', '/console/votes'].map((href) => ({
    href,
    label: href,
  }));
  expect(currentLink(nav, '/console/votes/3').href).toBe('/console/votes');
  const offices = { href: '/console/offices', label: 'Offices' };
  expect(currentLink([...nav, offices], '/console/grants/2')).toBe(offices);
  expect(currentLink(nav, '/consoles')).toBeUndefined();
});

test('the pager keeps the filters', () => {
  const pager = html(
    <Pager path="/votes" query={{ member: 'a&b', kind: '', cursor: 9 }} next={0} />,
  );
  expect(pager).toContain('href="/votes?member=a%26b"');
  expect(pager).toContain('href="/votes?member=a%26b&amp;cursor=0"');
  expect(html(<Pager path="/votes" next={null} />)).toBe('');
});

describe('after a refusal', () => {
  const options = ['a', 'b'].map((value) => ({ value, label: value }));
  const refusal = { fields: [{ path: 'roles.0', message: 'Not that one.' }] };
  const values = { title: ['Typed'], pick: ['b'], roles: ['b'], password: ['hunter2'] };
  const field = (element) =>
    html(<FormContext value={{ formId: 'f', state: { refusal, values } }}>{element}</FormContext>);
  const chosen = (element) =>
    [...field(element).matchAll(/<[^>]*(?:checked|selected)=[^>]*>/g)].map(
      ([tag]) => /value="(\w*)"/.exec(tag)[1],
    );

  test('fields hold what was sent, not their defaults', () => {
    expect(field(<TextField name="title" label="T" defaultValue="Old" />)).toContain(
      'value="Typed"',
    );
    expect(chosen(<Select name="pick" label="P" options={options} defaultValue="a" />)).toEqual([
      'b',
    ]);
    expect(chosen(<Radios name="pick" label="P" options={options} defaultValue="a" />)).toEqual([
      'b',
    ]);
    expect(chosen(<Checkbox name="unticked" label="U" defaultValue />)).toEqual([]);
  });

  test('a problem with one of a list shows on the list', () => {
    expect(field(<Checkboxes name="roles" label="R" options={options} />)).toContain(
      'Not that one.',
    );
  });

  test('a password is not sent back', () => {
    const data = new FormData();
    data.append('newPassword', 'hunter2');
    data.append('roles', 'a');
    data.append('roles', 'b');
    expect(valuesOf(data)).toEqual({ roles: ['a', 'b'] });
    expect(field(<TextField type="password" name="password" label="P" />)).not.toContain('hunter2');
  });
});
