import { z } from 'zod';
import { seeded } from '@/domain/writing/seeded';
import { PROMPT_STAGES } from '@/domain/writing/stages';
import type { WireRequest } from '@/domain/writing/wire';
import { createProse } from './prose';
import { writeBlocks } from './write-blocks';
import { writeDigest } from './write-digest';
import { writeDraft } from './write-draft';
import { writeCategories, writeCategoryNames, writeTitles } from './write-plans';

type Schema = z.core.JSONSchema.JSONSchema;

const forgeRequest = z.looseObject({ task: z.enum(PROMPT_STAGES) });

/** The least that a JSON schema allows: for a judge, no errors. */
function emptiest(schema: Schema): unknown {
  if (schema.const !== undefined) return schema.const;
  if (schema.enum) return schema.enum[0];
  const choice = (schema.anyOf ?? schema.oneOf)?.[0];
  if (choice) return emptiest(choice);
  switch ([schema.type].flat()[0]) {
    case 'object':
      return Object.fromEntries(
        (schema.required ?? []).map((name) => [name, emptiest((schema.properties?.[name] ?? {}) as Schema)]),
      );
    case 'array':
      return Array.from({ length: Math.min(schema.minItems ?? 0, 100) }, () =>
        emptiest((schema.items ?? {}) as Schema),
      );
    case 'string':
      return '.'.repeat(Math.min(schema.minLength ?? 0, 1000));
    case 'number':
    case 'integer':
      return Math.max(schema.minimum ?? 0, 0);
    case 'boolean':
      return false;
    default:
      return null;
  }
}

function write(request: WireRequest): unknown {
  switch (request.task) {
    case 'category_gen':
      return writeCategories(request);
    case 'category_transcreation':
      return writeCategoryNames(request);
    case 'article_titles':
      return writeTitles(request);
    case 'source_content':
      return writeDraft(request);
    case 'digest':
      return writeDigest(request);
    case 'source_revision':
      return { blocks: writeBlocks(request) };
    case 'transcreation':
      return { blocks: writeBlocks(request), adaptations: [] };
  }
}

function readRequest(message: string): WireRequest | undefined {
  try {
    return forgeRequest.parse(JSON.parse(message)) as WireRequest;
  } catch {
    return undefined;
  }
}

/** The reply to a user message. It depends on nothing else but the schema asked for. */
export function answer(message: string, schema?: object): string {
  const request = readRequest(message);
  if (request) return JSON.stringify(write(request));
  return schema ? JSON.stringify(emptiest(schema as Schema)) : `${createProse('en').text(seeded(message), 70)}.`;
}
