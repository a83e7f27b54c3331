'use client';

import { TriangleAlert } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { type Outputs, useTRPCClient } from '@/components/api/trpc';
import { Field } from '@/components/shared/field';
import { Section } from '@/components/shared/section';
import { SettingsForm } from '@/components/shared/settings-form';
import { useEdits } from '@/components/shared/use-edits';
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
  const { quality } = useTRPCClient();
  const edits = useEdits({
    name: 'judge',
    saved: {
      reach: isSample ? 'sample' : String(saved.samplePercent),
      share: String(isSample ? saved.samplePercent : 10),
      prompt: saved.prompt,
    },
    send: (_, { reach, share, prompt }) =>
      quality.saveJudge.mutate({
        projectId: project.id,
        prompt,
        samplePercent: Number(reach === 'sample' ? share : reach),
      }),
    done: 'The judge’s settings are saved.',
  });
  const { reach, prompt } = edits.shown;
  const fillIn = (
    <Button
      type="button"
      variant="outline"
      disabled={prompt === DEFAULT_JUDGE_PROMPT}
      onClick={() => edits.change({ prompt: DEFAULT_JUDGE_PROMPT })}
    >
      Fill in the default prompt
    </Button>
  );

  return (
    <Section
      title="Model judge"
      description="The built-in checks cannot read meaning. A model can: it lists errors block by block, at about one more call for each text."
    >
      <SettingsForm edits={edits} actions={fillIn} className="max-w-3xl gap-4">
        <div className="flex flex-wrap gap-4">
          <Field label="Texts to judge">
            <NativeSelect {...edits.text('reach')}>
              <option value="0">None</option>
              <option value="sample">A sample</option>
              <option value="100">All</option>
            </NativeSelect>
          </Field>
          {reach === 'sample' && (
            <Field label="Share of pages, in per cent">
              <Input type="number" min={1} max={99} required {...edits.text('share')} />
            </Field>
          )}
        </div>
        {reach !== '0' && saved.judgesItself && (
          <Alert variant="warning">
            <TriangleAlert />
            {saved.model} would judge its own translations, and models are kind to their own work; choose another for QA
            under{' '}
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
          <Textarea className="h-96" {...edits.text('prompt')} />
        </Field>
      </SettingsForm>
    </Section>
  );
}
