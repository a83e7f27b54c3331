import { z } from 'zod';

export interface ReplySchema {
  json: object;
  text: string;
  /** Whether OpenAI's strict mode takes it: closed objects with every field required, and no `oneOf`. */
  isStrict: boolean;
}

const converted = new WeakMap<z.ZodType, ReplySchema>();

/** The JSON Schema that a model is asked to follow. */
export function replySchemaOf(schema: z.ZodType): ReplySchema {
  const known = converted.get(schema);
  if (known) return known;
  let isStrict = true;
  const json = z.toJSONSchema(schema, {
    target: 'draft-7',
    io: 'input',
    override({ jsonSchema: node }) {
      if (node.oneOf) isStrict = false;
      if (node.type !== 'object') return;
      node.additionalProperties ??= false;
      const isClosed = node.additionalProperties === false;
      if (!isClosed || (node.required?.length ?? 0) < Object.keys(node.properties ?? {}).length) isStrict = false;
    },
  });
  const text = JSON.stringify(json);
  const replySchema = { json: JSON.parse(text) as object, text, isStrict };
  converted.set(schema, replySchema);
  return replySchema;
}
