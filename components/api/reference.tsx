import { asSchema, type DescribedOperation, type OpenApi, type Schema } from '@/lib/api/openapi';
import { capitalised } from '@/lib/words';
import { Table } from '../ui/table';

interface Field {
  path: string;
  type: string;
  required: boolean;
  about?: string;
}

const choicesOf = (schema: Schema) => (schema.anyOf ?? schema.oneOf)?.map(asSchema);

function typeOf(schema: Schema): string {
  const choices = schema.enum?.map(String) ?? choicesOf(schema)?.map(typeOf);
  if (choices) return [...new Set(choices)].join(' | ');
  if (schema.const !== undefined) return String(schema.const);
  if (schema.type === 'array') return `list of ${typeOf(asSchema(schema.items))}`;
  return schema.format === 'unix-time' ? 'time' : String(schema.type ?? 'any');
}

/** A row for each field, and for each field inside one. */
function fieldsOf(schema: Schema, above = ''): Field[] {
  if (schema.type === 'array') return fieldsOf(asSchema(schema.items), `${above.slice(0, -1)}[].`);
  const choices = choicesOf(schema);
  if (choices) return choices.flatMap((choice) => fieldsOf(choice, above));
  return Object.entries(schema.properties ?? {}).flatMap(([name, value]) => {
    const inner = asSchema(value);
    const path = above + name;
    const field = {
      path,
      type: typeOf(inner),
      required: schema.required?.includes(name) ?? false,
      about: inner.description,
    };
    return [field, ...fieldsOf(inner, `${path}.`)];
  });
}

function Endpoint({ line, operation }: { line: string; operation: DescribedOperation }) {
  const { operationId, summary, description, parameters, requestBody } = operation;
  const fields = [
    ...parameters
      .filter((parameter) => parameter.in !== 'header')
      .map(({ name, schema, required }) => ({
        path: name,
        type: typeOf(schema),
        required,
        about: schema.description,
      })),
    ...fieldsOf(requestBody?.content['application/json'].schema ?? {}),
  ];
  return (
    <li id={operationId}>
      <h3>
        <code>{line}</code>
      </h3>
      <p>{summary}</p>
      <p className="meta">{description}</p>
      {fields.length > 0 && (
        <Table caption={`Fields of ${line}`} hideCaption columns={['Field', 'Type', 'Notes']}>
          {fields.map(({ path, type, required, about }, at) => (
            <tr key={at}>
              <th scope="row">
                <code>{path}</code>
              </th>
              <td>{type}</td>
              <td>
                {required && 'Required. '}
                {about}
              </td>
            </tr>
          ))}
        </Table>
      )}
    </li>
  );
}

export function Reference({ paths }: Pick<OpenApi, 'paths'>) {
  const endpoints = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({
      line: `${method.toUpperCase()} ${path}`,
      operation,
    })),
  );
  const areas = [...new Set(endpoints.map(({ operation }) => operation.tags[0]))].sort();
  return (
    <>
      <nav aria-label="Areas" className="actions">
        {areas.map((area) => (
          <a key={area} href={`#area-${area}`}>
            {area}
          </a>
        ))}
      </nav>
      {areas.map((area) => (
        <section key={area}>
          <h2 id={`area-${area}`}>{capitalised(area)}</h2>
          <ul className="entries">
            {endpoints.map(
              (endpoint) =>
                endpoint.operation.tags[0] === area && (
                  <Endpoint key={endpoint.line} {...endpoint} />
                ),
            )}
          </ul>
        </section>
      ))}
    </>
  );
}
