'use client';

import type { ReactNode } from 'react';
import { counted } from '@/domain/format';
import { languageName } from '@/domain/languages';
import type { ChangePreview } from '@/server/changes/preview-change';
import type { ConfirmDialogProps } from './confirm-dialog';
import { EstimateDialog } from './estimate-dialog';
import type { Loadable } from './query-boundary';

interface ChangeDialogProps extends ConfirmDialogProps {
  preview: Loadable<ChangePreview>;
  blocks?: { id: string; text: string }[];
}

const EFFECTS = [
  ['written', 'block', 'for the model'],
  ['reused', 'block', 'from the translation memory'],
  ['conflicts', 'conflict', 'with people’s edits, which are kept'],
  ['stale', 'translation', 'for a person to update'],
] as const;
const BLOCKS_SHOWN = 4;
const LANGUAGES_SHOWN = 30;

/** The estimate of a change, with the blocks and languages that it touches. */
export function ChangeDialog({ preview, blocks = [], children, ...props }: ChangeDialogProps): ReactNode {
  const { languages = [], blockIds = [], estimate } = preview.data ?? {};
  const touched = blocks.filter(({ id }) => blockIds.includes(id));
  return (
    <EstimateDialog {...props} estimate={{ data: estimate, error: preview.error, refetch: preview.refetch }}>
      {children}
      {touched.length > 0 && touched.length < blocks.length && (
        <ul aria-label="Blocks" className="grid grid-cols-1 gap-1 border-s-2 border-primary ps-3">
          {touched.slice(0, BLOCKS_SHOWN).map(({ id, text }) => (
            <li key={id} dir="auto" className="truncate">
              {text}
            </li>
          ))}
          {touched.length > BLOCKS_SHOWN && (
            <li className="text-muted-foreground">and {counted(touched.length - BLOCKS_SHOWN, 'more block')}</li>
          )}
        </ul>
      )}
      {EFFECTS.map(([effect, noun, fate]) => {
        const affected = languages.filter((language) => language[effect] > 0);
        const total = affected.reduce((sum, language) => sum + language[effect], 0);
        const names = affected.slice(0, LANGUAGES_SHOWN).map(({ language }) => languageName(language));
        return (
          total > 0 && (
            <p key={effect}>
              <span className="font-medium">
                {counted(total, noun)} {fate}
              </span>
              <span className="block text-xs text-muted-foreground">
                {names.join(', ')}
                {affected.length > names.length && ` and ${affected.length - names.length} more`}
              </span>
            </p>
          )
        );
      })}
    </EstimateDialog>
  );
}
