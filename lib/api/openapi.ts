// The part of OpenAPI 3.1 that the API's description uses.
import type { z } from 'zod';

export type Schema = z.core.JSONSchema.JSONSchema;

export interface Parameter {
  name: string;
  in: 'path' | 'query' | 'header';
  required: boolean;
  description?: string;
  style?: 'deepObject';
  schema: Schema;
}

export interface DescribedOperation {
  operationId: string;
  tags: [string];
  summary: string;
  /** Who may call it. */
  description: string;
  security: object[];
  parameters: Parameter[];
  requestBody?: { required: true; content: { 'application/json': { schema: Schema } } };
  responses: object;
}

export interface OpenApi {
  openapi: string;
  info: { title: string; version: string; description: string };
  servers: { url: string }[];
  paths: Record<string, Partial<Record<'get' | 'post', DescribedOperation>>>;
  components: object;
}

export const asSchema = (schema: unknown): Schema =>
  typeof schema === 'object' && schema !== null ? (schema as Schema) : {};
