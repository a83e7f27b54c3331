import type { ReactNode } from 'react';
import { toast } from 'sonner';
import { withFields } from '@/components/shared/form-fields';
import { Editable } from '@/components/shell/allowed';
import { Button } from '@/components/ui/button';
import { cn } from '@/components/ui/cn';

export const SAVED = { onSuccess: (): unknown => toast.success('Saved.') };

interface SettingsFormProps {
  pending: boolean;
  onSave: (fields: FormData) => void;
  className?: string;
  children: ReactNode;
}

export function SettingsForm({ pending, onSave, className, children }: SettingsFormProps): ReactNode {
  return (
    <Editable to="settings:edit">
      <form className={cn('grid max-w-xl gap-5', className)} onSubmit={withFields(onSave)}>
        {children}
        <Button type="submit" className="col-span-full justify-self-start" disabled={pending}>
          Save
        </Button>
      </form>
    </Editable>
  );
}
