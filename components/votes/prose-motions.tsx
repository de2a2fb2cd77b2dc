import { RecordText } from '../ui/record-text';

export function ProseMotions({ motions }: { motions: { href: string; name: string }[] }) {
  return (
    <ul className="told">
      {motions.map(({ href, name }) => (
        <li key={href}>
          <a href={href}>
            <RecordText text={{ state: 'shown', text: name }} />
          </a>
        </li>
      ))}
    </ul>
  );
}
