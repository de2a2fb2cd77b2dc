// Runs on a mirror's pages, which cannot know the time at which they are read.
const staleAt = document.querySelector('#ui-stale-at')?.getAttribute('datetime');
if (staleAt && Date.now() >= Date.parse(staleAt)) {
  document.querySelector('.marker')?.setAttribute('class', 'marker tone-warn');
  document.querySelector('.marker > summary')?.append(' · stale');
  for (const headline of document.querySelectorAll('.status-headline')) {
    const tag = Object.assign(document.createElement('span'), { className: 'tag tone-warn' });
    tag.append('stale');
    headline.append(tag);
  }
}

// Opened from a disk, there is no server to find a folder's page.
if (location.protocol === 'file:') {
  for (const link of document.querySelectorAll('a'))
    if (link.protocol === 'file:' && link.pathname.endsWith('/')) link.pathname += 'index.html';
}
