import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { ConfirmDialog } from '@/components/shared/confirm-dialog';
import { ErrorAlert } from '@/components/shared/error-alert';
import { Field } from '@/components/shared/field';
import { textOf } from '@/components/shared/form-fields';
import { useProject } from '@/components/shell/use-project';
import { Checkbox } from '@/components/ui/checkbox';
import { Input } from '@/components/ui/input';
import { TOPIC_NAMES, TOPICS } from '@/domain/notifications/topics';
import type { WebhookView } from '@/server/notifications/webhooks';

export function WebhookDialog({ saved, onClose }: { saved?: WebhookView; onClose: () => void }): ReactNode {
  const { id: projectId } = useProject();
  const save = useMutation(
    useTRPC().notifications.save.mutationOptions({ onSuccess: onClose, meta: { toast: false }, gcTime: 0 }),
  );
  return (
    <ConfirmDialog
      title={saved ? `Edit ${saved.name}` : 'Add a webhook'}
      description="Its address is stored encrypted, and is never shown again."
      confirmLabel="Save webhook"
      pending={save.isPending}
      onOpenChange={onClose}
      onConfirm={(fields) =>
        save.mutate({
          projectId,
          id: saved?.id,
          name: textOf(fields, 'name'),
          url: textOf(fields, 'url'),
          topics: TOPIC_NAMES.filter((topic) => fields.has(topic)),
        })
      }
    >
      <Field label="Name">
        <Input name="name" required defaultValue={saved?.name} placeholder="#editorial" autoComplete="off" />
      </Field>
      <Field
        label="Address"
        hint={saved ? `Leave it empty to keep the one at ${saved.host}.` : 'In Slack, add Incoming Webhooks to an app.'}
      >
        <Input name="url" required={!saved} placeholder="https://hooks.slack.com/services/…" autoComplete="off" />
      </Field>
      <fieldset className="grid gap-2">
        <legend className="mb-2 font-medium">Announce</legend>
        {TOPIC_NAMES.map((topic) => (
          <Field key={topic} inline label={TOPICS[topic].label} hint={TOPICS[topic].hint}>
            <Checkbox name={topic} defaultChecked={saved?.topics.includes(topic) ?? true} />
          </Field>
        ))}
      </fieldset>
      <ErrorAlert error={save.error} />
    </ConfirmDialog>
  );
}
