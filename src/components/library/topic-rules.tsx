'use client';

import { useMutation } from '@tanstack/react-query';
import { ListTree, Pencil } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { ConfirmDialog } from '@/components/shared/confirm-dialog';
import { EmptyState } from '@/components/shared/empty-state';
import { Field } from '@/components/shared/field';
import { textOf } from '@/components/shared/form-fields';
import { IconButton } from '@/components/shared/icon-button';
import { Allowed } from '@/components/shell/allowed';
import { useProject } from '@/components/shell/use-project';
import { Badge } from '@/components/ui/badge';
import { Textarea } from '@/components/ui/textarea';
import { type Topic, useTopics } from './use-topics';

const DEFAULT_WEIGHT = 2;

function parseRules(typed: string): Topic['rules'] {
  return (typed.match(/\S.*/g) ?? []).map((line) => {
    const weight = /: *([+-]?[\d.,]+) *$/.exec(line);
    return weight
      ? { term: line.slice(0, weight.index), weight: Number(weight[1]) }
      : { term: line, weight: DEFAULT_WEIGHT };
  });
}

function RulesDialog({ topic, onClose }: { topic: Topic; onClose: () => void }): ReactNode {
  const projectId = useProject().id;
  const save = useMutation(useTRPC().library.saveRules.mutationOptions({ onSuccess: onClose }));
  return (
    <ConfirmDialog
      title={`Terms of ${topic.name}`}
      description="Saving sorts the whole library again. No model is called."
      confirmLabel="Save"
      pending={save.isPending}
      onOpenChange={onClose}
      onConfirm={(fields) =>
        save.mutate({ projectId, categoryId: topic.id, rules: parseRules(textOf(fields, 'rules')) })
      }
    >
      <Field
        label="Terms"
        hint="One a line, in any language, as “heat pump: 3”. The weight is 2 unless given; a negative one speaks against the topic."
      >
        <Textarea
          name="rules"
          rows={8}
          defaultValue={topic.rules.map(({ term, weight }) => `${term}: ${weight}`).join('\n')}
        />
      </Field>
    </ConfirmDialog>
  );
}

export function TopicRules(): ReactNode {
  const topics = useTopics();
  const [edited, setEdited] = useState<Topic>();
  if (topics.length === 0) {
    return (
      <EmptyState
        icon={ListTree}
        title="No approved categories"
        description="Approve categories in the plan, and documents are sorted into them."
      />
    );
  }
  return (
    <>
      <p className="max-w-2xl text-muted-foreground">
        A document goes to the category whose name and terms it matches best. The source’s labels count most, then the
        title, then the text.
      </p>
      <ul className="divide-y rounded-lg border bg-card">
        {topics.map((topic) => (
          <li key={topic.id} className="flex items-center gap-3 py-1 pr-2" style={{ paddingLeft: `${topic.level}rem` }}>
            <span className={topic.level === 1 ? 'font-medium' : undefined}>{topic.name}</span>
            <span className="flex flex-1 flex-wrap gap-1">
              {topic.rules.map(({ term, weight }) => (
                <Badge key={term} variant={weight < 0 ? 'warning' : 'secondary'}>
                  {term}: {weight}
                </Badge>
              ))}
            </span>
            <Allowed to="sources:manage">
              <IconButton label={`Edit the terms of ${topic.name}`} onClick={() => setEdited(topic)}>
                <Pencil />
              </IconButton>
            </Allowed>
          </li>
        ))}
      </ul>
      {edited && <RulesDialog topic={edited} onClose={() => setEdited(undefined)} />}
    </>
  );
}
