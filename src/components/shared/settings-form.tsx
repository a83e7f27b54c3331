import type { ReactNode } from 'react';
import { Allowed, Editable } from '@/components/shell/allowed';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { cn } from '@/components/ui/cn';
import type { Permission } from '@/domain/access';
import { ErrorAlert } from './error-alert';
import { withFields } from './form-fields';
import type { FormState } from './use-edits';

interface SettingsFormProps {
  /** From `useEdits`. */
  edits: FormState;
  permission?: Permission;
  saveLabel?: string;
  /** Further buttons. */
  actions?: ReactNode;
  className?: string;
  children: ReactNode;
}

export function SettingsForm({
  edits,
  permission = 'settings:edit',
  saveLabel = 'Save',
  actions,
  className,
  children,
}: SettingsFormProps): ReactNode {
  return (
    <Editable to={permission}>
      <form className={cn('grid max-w-xl gap-5', className)} onSubmit={withFields(edits.save)}>
        {children}
        <Allowed to={permission}>
          {/* Unsaved changes may be from an earlier visit, so their notice stays in view on a long form. */}
          <div
            className={cn(
              'col-span-full grid gap-3',
              edits.isChanged && 'sticky bottom-2 -m-2 rounded-lg bg-popover p-2 shadow-md ring ring-border',
            )}
          >
            <ErrorAlert error={edits.error} />
            <div className="flex flex-wrap items-center gap-2">
              <Button type="submit" disabled={edits.isPending}>
                {saveLabel}
              </Button>
              {actions}
              {edits.isChanged && (
                <>
                  <Button type="button" variant="ghost" onClick={edits.discard}>
                    Discard changes
                  </Button>
                  <Badge variant="warning">Unsaved</Badge>
                </>
              )}
            </div>
          </div>
        </Allowed>
      </form>
    </Editable>
  );
}
