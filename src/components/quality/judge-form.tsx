'use client';

import { useMutation } from '@tanstack/react-query';
import { TriangleAlert } from 'lucide-react';
import Link from 'next/link';
import { type ReactNode, useState } from 'react';
import { toast } from 'sonner';
import { type Outputs, useTRPC } from '@/components/api/trpc';
import { Field } from '@/components/shared/field';
import { textOf, withFields } from '@/components/shared/form-fields';
import { Section } from '@/components/shared/section';
import { Allowed, Editable } from '@/components/shell/allowed';
import { useProject } from '@/components/shell/use-project';
import { Alert } from '@/components/ui/alert';
import { Button } from '@/components/ui/button';
import { Input } from '@/components/ui/input';
import { NativeSelect } from '@/components/ui/native-select';
import { Textarea } from '@/components/ui/textarea';
import { DEFAULT_JUDGE_PROMPT } from '@/domain/qa/judge-settings';

export function JudgeForm({ saved }: { saved: Outputs['quality']['judge'] }): ReactNode {
  const project = useProject();
  const isSample = saved.samplePercent % 100 !== 0;
  const [reach, setReach] = useState(isSample ? 'sample' : String(saved.samplePercent));
  const [prompt, setPrompt] = useState(saved.prompt);
  const save = useMutation(
    useTRPC().quality.saveJudge.mutationOptions({
      onSuccess: () => void toast.success('The judge’s settings are saved.'),
    }),
  );
  const submit = (fields: FormData): void => {
    save.mutate({
      projectId: project.id,
      prompt,
      samplePercent: Number(reach === 'sample' ? textOf(fields, 'share') : reach),
    });
  };

  return (
    <Section
      title="Model judge"
      description="The eleven checks cannot read meaning. A model can: it lists errors block by block, at about one more call for each text."
    >
      <form className="grid max-w-3xl gap-4" onSubmit={withFields(submit)}>
        <Editable to="settings:edit">
          <div className="flex flex-wrap gap-4">
            <Field label="Texts to judge">
              <NativeSelect value={reach} onChange={({ target }) => setReach(target.value)}>
                <option value="0">None</option>
                <option value="sample">A sample</option>
                <option value="100">All</option>
              </NativeSelect>
            </Field>
            {reach === 'sample' && (
              <Field label="Share of pages, in per cent">
                <Input
                  name="share"
                  type="number"
                  min={1}
                  max={99}
                  required
                  defaultValue={isSample ? saved.samplePercent : 10}
                />
              </Field>
            )}
          </div>
          {reach !== '0' && saved.judgesItself && (
            <Alert variant="warning">
              <TriangleAlert />
              {saved.model} would judge its own translations, and models are kind to their own work; choose another for
              QA under{' '}
              <Link className="link" href={`${project.path}/settings/models`}>
                Models
              </Link>
              .
            </Alert>
          )}
          <Field
            label="Prompt (qa.default)"
            hint="A critical error fails the text, a major one sends it to a person, and a minor one only warns. Forge adds the reply’s format."
          >
            <Textarea className="h-96" value={prompt} onChange={({ target }) => setPrompt(target.value)} />
          </Field>
        </Editable>
        <Allowed to="settings:edit">
          <div className="flex flex-wrap gap-2">
            <Button type="submit" disabled={save.isPending}>
              Save
            </Button>
            <Button
              type="button"
              variant="outline"
              disabled={prompt === DEFAULT_JUDGE_PROMPT}
              onClick={() => setPrompt(DEFAULT_JUDGE_PROMPT)}
            >
              Fill in the default prompt
            </Button>
          </div>
        </Allowed>
      </form>
    </Section>
  );
}
