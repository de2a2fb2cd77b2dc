/** Works `make` out once for each object, and keeps the result only for as long as the object lives. */
export function onceEach<Key extends object, Value>(make: (key: Key) => Value) {
  const known = new WeakMap<Key, Value>();
  return (key: Key): Value => {
    if (!known.has(key)) known.set(key, make(key));
    return known.get(key) as Value;
  };
}
