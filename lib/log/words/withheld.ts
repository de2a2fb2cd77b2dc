import type { Words } from './about';

export const withheld: Words = {
  'restricted.created': { words: 'A record was restricted', notices: ['title', 'reason'] },
  'restricted.marked': 'A restricted incident was marked as resolved or fixed',
  'restricted.extended': { words: 'A restriction was extended', notices: ['reason'] },
  'restricted.protected': { words: 'A record was protected for good', notices: ['reason'] },
  'restricted.cut': 'A redacted form of a restricted record was prepared',
  'restricted.released': { words: 'A restricted record was released', reviewed: true },
  'redaction.made': 'A passage was redacted in a draft',
  'redaction.approved': 'The architect approved redactions beside their originals',
  'redaction.published': 'Redactions came into force',
  'redaction.erased': 'The original of a redaction was erased',
  'removal.proposed': 'The removal of words that are already public was proposed',
  'removal.cut': 'Redacted reissues of texts were prepared',
  'removal.dropped': 'A proposed removal was given up',
  'removal.published': { words: 'Words that had been public were removed', reviewed: true },
  'withdrawal.made': { words: 'The architect withdrew public texts', notices: ['reason'] },
  'withdrawal.proposed': 'An outcome was proposed for a withdrawal',
  'withdrawal.settled': { words: 'A review settled a withdrawal', reviewed: true },
  'bodies.reissued': 'Texts were replaced by redacted reissues',
  'bodies.erased': 'Texts were erased',
};
