import { Titled } from './titled';

export function ExampleLabel() {
  return (
    <Titled as="p" className="example-label">
      <strong>Fictional example.</strong> This council, its members and its record are invented.
    </Titled>
  );
}
