export function ExampleLabel() {
  return (
    <p className="example-label">
      <strong>Fictional example.</strong> This council, its members and its record are invented.
    </p>
  );
}
