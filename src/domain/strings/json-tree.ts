import { parse, type ValueNode } from '@humanwhocodes/momoa';
import { hasMoreValuesThan } from '@/domain/count-parts';
import { messageOf, UserError } from '@/domain/errors';

const MAX_NESTING = 20;
/** Room for 50,000 keys, each in an object of its own beside other fields. */
const MAX_VALUES = 250_000;

/** A JSON value and its place in the text. */
export interface JsonNode {
  type: ValueNode['type'];
  start: number;
  end: number;
  line: number;
  text?: string;
  members: Member[];
}

export interface Member {
  key: string | number;
  /** Where its name starts, in an object. */
  start: number;
  value: JsonNode;
}

export function parseJsonTree(text: string, fileName: string): JsonNode {
  const tooDeep = new UserError(`${fileName} is nested too deeply; use at most 20 levels.`);

  function convert(node: ValueNode, depth: number): JsonNode {
    if (depth > MAX_NESTING) throw tooDeep;
    const children = node.type === 'Object' ? node.members : node.type === 'Array' ? node.elements : [];
    return {
      type: node.type,
      start: node.loc.start.offset,
      end: node.loc.end.offset,
      line: node.loc.start.line,
      text: node.type === 'String' ? node.value : undefined,
      members: children.map((child, at) => ({
        key: 'name' in child && child.name.type === 'String' ? child.name.value : at,
        start: child.loc.start.offset,
        value: convert(child.value, depth + 1),
      })),
    };
  }

  if (hasMoreValuesThan(text, MAX_VALUES)) {
    throw new UserError(`${fileName} has more than 250,000 values; split it in two.`);
  }
  let root: ValueNode;
  try {
    root = parse(text).body;
  } catch (error) {
    if (error instanceof RangeError) throw tooDeep;
    const { line } = error as { line: number };
    const isCutOff = messageOf(error).includes('end of input');
    throw new UserError(
      isCutOff
        ? `${fileName} ends in the middle of its JSON; close every quote and bracket.`
        : `${fileName} is not valid JSON at line ${line}; check the quotes and commas there, and take out any comment.`,
    );
  }
  if (root.type !== 'Object') throw new UserError(`${fileName} holds no keys; write it like {"save": "Save"}.`);
  return convert(root, 0);
}
