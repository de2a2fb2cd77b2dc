import { EditMap } from 'micromark-util-edit-map';

// Whenever a list item or a quotation ends, micromark 4.0.3 copies every event of the document to
// edit the last few, which is quadratic in an ordinary document. This hands it only those few.
const { consume } = EditMap.prototype;
EditMap.prototype.consume = function (events) {
  const { map } = this;
  const first = map.reduce((least, [at]) => Math.min(least, at), events.length);
  for (const edit of map) edit[0] -= first;
  const tail = events.splice(first);
  consume.call(this, tail);
  for (const event of tail) events.push(event);
};
