import { groupBy, unique } from '@/domain/collections';
import { digestAsDraft, digestPrompt } from '@/domain/digests/digest-prompt';
import { withAnchors } from '@/domain/document/anchors';
import type { Block } from '@/domain/document/document';
import { JobDeferred } from '@/domain/jobs';
import { forLanguage } from '@/domain/strings/plural-cases';
import { revisionPrompt, transcreationPrompt } from '@/domain/writing/block-prompts';
import { type BlockRules, type Checked, idsIn } from '@/domain/writing/check-block';
import { checkDraft, type Draft, draftRules } from '@/domain/writing/check-draft';
import { assembleBlock, type BlocksReply, checkPieces, type WrittenPiece } from '@/domain/writing/check-pieces';
import { checkCategories, checkCategoryName, checkTitles } from '@/domain/writing/check-plans';
import { draftPrompt } from '@/domain/writing/draft-prompt';
import { packPieces, type Piece, piecesOf, splitPiece } from '@/domain/writing/pieces';
import { categoriesPrompt, categoryNamesPrompt, titlesPrompt } from '@/domain/writing/planning-prompts';
import { type HouseStyle, type Prompt, promptHash } from '@/domain/writing/prompt';
import type { PromptStage } from '@/domain/writing/stages';
import type { DraftTask, RevisionTask } from '@/domain/writing/tasks';
import type { CallScope, ModelGateway } from '@worker/models/model-gateway';
import { gather, type Gathered, type Order } from './gather';
import type { Writer, Written } from './writer';

type BlocksOrder = Pick<Order<Piece, BlocksReply, WrittenPiece>, 'prompt' | 'canWait'> & { rules: BlockRules };

function marked(block: Block, isDemo: boolean): Block {
  return isDemo ? { ...block, demo: true } : block;
}

export function createWriter(models: ModelGateway, house: HouseStyle): Writer {
  const language = house.language.code;

  /** Parts of one text may come from different models, after a fallback. */
  function written<Value>(stage: PromptStage, value: Value, parts: Gathered<unknown>[]): Written<Value> {
    return {
      value,
      model: unique(parts.map(({ model }) => model)).join(', '),
      promptHash: promptHash(house.instructions[stage]),
      isDemo: parts.some(({ isDemo }) => isDemo),
    };
  }

  async function askOne<Reply, Value>(
    scope: CallScope,
    stage: PromptStage,
    prompt: (retry?: string) => Prompt<Reply>,
    check: (reply: Reply) => Checked<Value>,
  ): Promise<Written<Value>> {
    const parts = await gather(models, scope, {
      items: [stage],
      prompt: (_, retry) => prompt(retry),
      check: (reply) => [check(reply)],
    });
    return written(stage, parts[0]!.value, parts);
  }

  async function askBlocks(
    scope: CallScope,
    stage: PromptStage,
    { document, requests }: RevisionTask,
    { rules, ...order }: BlocksOrder,
  ): Promise<Written<Block[]>> {
    const parts: Gathered<WrittenPiece>[] = [];
    const check = (reply: BlocksReply, pieces: readonly Piece[]): Checked<WrittenPiece>[] =>
      checkPieces(reply, pieces, rules);
    let batchOut: JobDeferred | undefined;
    for (const items of packPieces(piecesOf(document, requests))) {
      try {
        parts.push(...(await gather(models, scope, { ...order, items, check, split: splitPiece })));
      } catch (error) {
        // The other parts join the same batch, instead of each waiting for one of its own.
        if (!(error instanceof JobDeferred) || error.code !== 'BATCH_OUT') throw error;
        batchOut = error;
      }
    }
    if (batchOut) throw batchOut;
    const byBlock = groupBy(parts, ({ value }) => value.piece.block.id);
    const blocks = requests.map(({ blockId }) => {
      const own = byBlock.get(blockId)!;
      const block = assembleBlock(own.map(({ value }) => value));
      if (stage === 'transcreation') block.sourceHash = own[0]!.value.piece.block.hash;
      return marked(
        block,
        own.some(({ isDemo }) => isDemo),
      );
    });
    return written(stage, blocks, parts);
  }

  function revise(scope: CallScope, task: RevisionTask, rules: BlockRules): Promise<Written<Block[]>> {
    return askBlocks(scope, 'source_revision', task, {
      rules,
      prompt: (pieces, retry) => revisionPrompt(house, task, pieces, retry),
    });
  }

  function askDraft(scope: CallScope, task: DraftTask, rules: BlockRules): Promise<Written<Draft>> {
    if (!task.context?.isDigest) {
      return askOne(
        scope,
        'source_content',
        (retry) => draftPrompt(house, task, retry),
        (reply) => checkDraft(reply, task, rules),
      );
    }
    return askOne(
      scope,
      'digest',
      (retry) => digestPrompt(house, task, retry),
      (reply) => {
        const draft = digestAsDraft(reply);
        return 'problem' in draft ? draft : checkDraft(draft.value, task, rules);
      },
    );
  }

  return {
    proposeCategories: (scope, task) =>
      askOne(
        scope,
        'category_gen',
        (retry) => categoriesPrompt(house, task, retry),
        (reply) => checkCategories(reply, task, language),
      ),

    async transcreateCategory(scope, path, languages) {
      const names = await gather(models, scope, {
        items: languages,
        prompt: (wanted, retry) => categoryNamesPrompt(house, path, wanted, retry),
        check: (reply, wanted) => wanted.map((one) => checkCategoryName(reply, one)),
      });
      const byCode = Object.fromEntries(languages.map(({ code }, at) => [code, names[at]!.value]));
      return written('category_transcreation', byCode, names);
    },

    proposeTitles: (scope, task) =>
      askOne(
        scope,
        'article_titles',
        (retry) => titlesPrompt(house, task, retry),
        (reply) => checkTitles(reply, language),
      ),

    async draftArticle(scope, task) {
      const rules = draftRules(task, language);
      const draft = await askDraft(scope, task, rules);
      const { document, faulty, cites } = draft.value;
      const cited = document.blocks.flatMap(({ id }, at) =>
        faulty.some(({ blockId }) => blockId === id) ? cites[at]! : [],
      );
      const sources = task.context?.passages.filter(({ id }) => cited.includes(id)).map(({ text }) => text);
      const mended = (await revise(scope, { document, requests: faulty, sources }, rules)).value;
      const blocks = document.blocks.map(
        (block) => mended.find(({ id }) => id === block.id) ?? marked(block, draft.isDemo),
      );
      return { ...draft, cites, value: { blocks: faulty.length > 0 ? withAnchors(blocks) : blocks } };
    },

    reviseBlocks: (scope, task) =>
      revise(scope, task, { language, offered: new Set(task.document.blocks.flatMap(({ text }) => idsIn(text))) }),

    transcreateBlocks: (scope, task) =>
      askBlocks(
        scope,
        'transcreation',
        { document: forLanguage(task.source, task.language.code), requests: task.requests },
        {
          rules: { language: task.language.code },
          prompt: (pieces, retry) => transcreationPrompt(house, task, pieces, retry),
          // Someone is waiting for a block that they gave feedback on.
          canWait: task.requests.every(({ feedback }) => !feedback),
        },
      ),
  };
}
