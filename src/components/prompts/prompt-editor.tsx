'use client';

import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { toast } from 'sonner';
import { type Outputs, useTRPC } from '@/components/api/trpc';
import { Field } from '@/components/shared/field';
import { withFields } from '@/components/shared/form-fields';
import { Editable } from '@/components/shell/allowed';
import { Alert } from '@/components/ui/alert';
import { Button } from '@/components/ui/button';
import { Textarea } from '@/components/ui/textarea';
import { PROMPT_STAGE_DETAILS, type PromptStage } from '@/domain/writing/stages';
import { PromptHistory } from './prompt-history';
import { RequestPreview } from './request-preview';

export interface Unsaved {
  body: string;
  /** The version that the typing began from. */
  baseVersion: number;
}

interface PromptEditorProps {
  projectId: number;
  stage: PromptStage;
  versions: Outputs['writing']['versions'];
  unsaved: Unsaved | undefined;
  onChange: (unsaved: Unsaved | undefined) => void;
}

export function PromptEditor({ projectId, stage, versions, unsaved, onChange }: PromptEditorProps): ReactNode {
  const trpc = useTRPC();

  const current = versions[0]!;
  const { label, purpose } = PROMPT_STAGE_DETAILS[stage];
  const save = useMutation(
    trpc.writing.savePrompt.mutationOptions({
      meta: { refresh: 'wait' },
      onSuccess(version) {
        onChange(undefined);
        toast.success(`Version ${version} is in use.`);
      },
    }),
  );
  const type = (body: string): void =>
    onChange(body === current.body ? undefined : { body, baseVersion: unsaved?.baseVersion ?? current.version });
  const isOvertaken = unsaved && unsaved.baseVersion !== current.version && !save.isPending;

  return (
    <div className="grid items-start gap-6 xl:grid-cols-2">
      <div className="grid min-w-0 gap-6">
        <Editable to="settings:edit">
          <form
            className="grid gap-3"
            onSubmit={withFields(
              () => unsaved && save.mutate({ projectId, stage, body: unsaved.body, baseVersion: current.version }),
            )}
          >
            <Field
              label={`${label} prompt`}
              hint={`${purpose} Forge adds the site’s topic and brief, and the rules for the reply.`}
            >
              <Textarea
                className="h-[28rem] max-h-none leading-relaxed"
                readOnly={save.isPending}
                value={unsaved?.body ?? current.body}
                onChange={(event) => type(event.target.value)}
              />
            </Field>
            {isOvertaken && (
              <Alert variant="warning">
                {current.saved?.by} saved version {current.version} while you were typing. Saving yours replaces it;
                theirs stays in the history.
              </Alert>
            )}
            <div className="flex flex-wrap gap-2">
              <Button type="submit" disabled={!unsaved || save.isPending}>
                Save as version {current.version + 1}
              </Button>
              {unsaved ? (
                <Button type="button" variant="outline" onClick={() => onChange(undefined)}>
                  Discard changes
                </Button>
              ) : (
                <Button
                  type="button"
                  variant="outline"
                  disabled={current.isDefault || save.isPending}
                  onClick={() => save.mutate({ projectId, stage, body: null, baseVersion: current.version })}
                >
                  Restore the default prompt
                </Button>
              )}
            </div>
          </form>
        </Editable>
        <PromptHistory versions={versions} onOpen={unsaved ? undefined : type} />
      </div>
      <RequestPreview projectId={projectId} stage={stage} body={unsaved?.body} />
    </div>
  );
}
