'use client';

import { useMutation, useQuery } from '@tanstack/react-query';
import { Pencil, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { ConfirmDialog } from '@/components/shared/confirm-dialog';
import { EmptyState } from '@/components/shared/empty-state';
import { ErrorAlert } from '@/components/shared/error-alert';
import { Field } from '@/components/shared/field';
import { textOf } from '@/components/shared/form-fields';
import { IconButton } from '@/components/shared/icon-button';
import { QueryBoundary } from '@/components/shared/query-boundary';
import { Section } from '@/components/shared/section';
import { Allowed } from '@/components/shell/allowed';
import { useProject } from '@/components/shell/use-project';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { Checkbox } from '@/components/ui/checkbox';
import { Input } from '@/components/ui/input';
import { Textarea } from '@/components/ui/textarea';
import { MAX_SKILL_LENGTH } from '@/domain/knowledge/grounding';
import type { Skill } from '@/generated/prisma/client';

export function Skills(): ReactNode {
  const query = useQuery(useTRPC().knowledge.skills.queryOptions({ projectId: useProject().id }));
  const [edited, setEdited] = useState<Partial<Skill>>();
  return (
    <Section
      title="Skills"
      description="Writing instructions that every draft and issue follows while they are accepted."
      actions={
        <Allowed to="sources:manage">
          <Button variant="outline" onClick={() => setEdited({})}>
            <Plus />
            Add a skill
          </Button>
        </Allowed>
      }
    >
      <QueryBoundary query={query}>
        {(skills) =>
          skills.length > 0 ? (
            <ul aria-label="Skills" className="divide-y rounded-lg border bg-card">
              {skills.map((skill) => (
                <li key={skill.id} className="flex items-center gap-3 px-3 py-2">
                  <div className="min-w-0 flex-1 wrap-anywhere">
                    <p className="font-medium">{skill.name}</p>
                    <p className="line-clamp-2 text-muted-foreground">{skill.instructions}</p>
                  </div>
                  <Badge variant={skill.acceptedBy ? 'success' : 'secondary'}>
                    {skill.acceptedBy ? `Accepted by ${skill.acceptedBy}` : 'Set aside'}
                  </Badge>
                  <Allowed to="sources:manage">
                    <IconButton label={`Edit ${skill.name}`} onClick={() => setEdited(skill)}>
                      <Pencil />
                    </IconButton>
                  </Allowed>
                </li>
              ))}
            </ul>
          ) : (
            <EmptyState
              title="No skills yet"
              description="For example: “With every price, name the year that it dates from.”"
            />
          )
        }
      </QueryBoundary>
      {edited && <SkillDialog skill={edited} onClose={() => setEdited(undefined)} />}
    </Section>
  );
}

function SkillDialog({ skill, onClose }: { skill: Partial<Skill>; onClose: () => void }): ReactNode {
  const projectId = useProject().id;
  const save = useMutation(
    useTRPC().knowledge.saveSkill.mutationOptions({ meta: { toast: false }, onSuccess: onClose }),
  );
  return (
    <ConfirmDialog
      title={skill.id ? 'Edit the skill' : 'Add a skill'}
      description="Texts that are already written stay as they are."
      confirmLabel="Save"
      pending={save.isPending}
      onOpenChange={onClose}
      onConfirm={(fields) =>
        save.mutate({
          projectId,
          skillId: skill.id,
          name: textOf(fields, 'name'),
          instructions: textOf(fields, 'instructions'),
          isAccepted: fields.has('isAccepted'),
        })
      }
    >
      <Field label="Name">
        <Input name="name" required maxLength={80} defaultValue={skill.name} />
      </Field>
      <Field label="Instructions">
        <Textarea name="instructions" required maxLength={MAX_SKILL_LENGTH} defaultValue={skill.instructions} />
      </Field>
      <Field inline label="Accepted">
        <Checkbox name="isAccepted" defaultChecked={skill.acceptedBy !== null} />
      </Field>
      <ErrorAlert error={save.error} />
    </ConfirmDialog>
  );
}
