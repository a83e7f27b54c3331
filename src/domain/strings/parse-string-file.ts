import { type Block, DESCRIPTION, type Document, TITLE } from '@/domain/document/document';
import { rewriteBlock } from '@/domain/document/make-document';
import { UserError } from '@/domain/errors';
import { type JsonNode, parseJsonTree } from './json-tree';
import { childId, MAX_STRING_CHARACTERS, textOfValue } from './keys';

const MAX_KEYS = 50_000;
const MAX_ID_CHARACTERS = 1000;

/** As in a translation, `sourceHash` on the first block fixes the structure: the console edits texts, not keys. */
function label(id: string, text: string): Block {
  const block = rewriteBlock({ id, kind: 'label' }, text, 'forge');
  return { ...block, sourceHash: block.hash };
}

/** A file of interface strings as a document, without the values that are empty or not text. `name` is the same in every language. */
export function parseStringFile(text: string, fileName: string, name: string): Document {
  const blocks: Block[] = [];
  function collect(node: JsonNode, parent: string): void {
    const seen = new Set<string | number>();
    for (const { key, value } of node.members) {
      const id = childId(parent, key);
      const refuse = (fault: string): never => {
        throw new UserError(`The key at line ${value.line} of ${fileName} ${fault}.`);
      };
      if (id.length > MAX_ID_CHARACTERS || /[\0\p{Cs}]/u.test(id)) refuse('is too long or not text; rename it');
      if (seen.has(key)) refuse(`repeats "${key}"; keep one of the two`);
      seen.add(key);
      if (!value.text) collect(value, id);
      else if (value.text.length > MAX_STRING_CHARACTERS) refuse('has more than 10,000 characters; split its text');
      else blocks.push(rewriteBlock({ id, kind: 'string' }, textOfValue(value.text), 'person'));
      if (blocks.length > MAX_KEYS) throw new UserError(`${fileName} has more than 50,000 keys; split it in two.`);
    }
  }
  collect(parseJsonTree(text, fileName), '');
  return { blocks: [label(TITLE, name), label(DESCRIPTION, 'Interface strings'), ...blocks] };
}
