import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTRPC, useTRPCClient } from '@/components/api/trpc';
import { PricedDialog } from '@/components/shared/priced-dialog';
import { Allowed } from '@/components/shell/allowed';
import { ScreenLink } from '@/components/shell/screen-link';
import { useProject } from '@/components/shell/use-project';
import { Button } from '@/components/ui/button';
import { Card, CardDescription, CardFooter, CardHeader, CardTitle } from '@/components/ui/card';

export function LeaveDemo(): ReactNode {
  const projectId = useProject().id;
  const api = useTRPCClient();
  const hasRealModel = useQuery(useTRPC().projects.hasRealModel.queryOptions()).data;
  const [isOpen, setOpen] = useState(false);
  return (
    <Card>
      <CardHeader>
        <CardTitle>Use a real model</CardTitle>
        <CardDescription>
          {hasRealModel
            ? 'A provider is connected and can take over from the demo model.'
            : 'Connect a provider first; it can then take over from the demo model.'}
        </CardDescription>
      </CardHeader>
      <CardFooter>
        {hasRealModel ? (
          <Button variant="outline" onClick={() => setOpen(true)}>
            Leave the demo model
          </Button>
        ) : (
          <Allowed to="connections:manage">
            <Button asChild variant="outline">
              <ScreenLink to="/providers">Connect a provider</ScreenLink>
            </Button>
          </Allowed>
        )}
      </CardFooter>
      {isOpen && (
        <PricedDialog
          action={api.projects.leaveDemo}
          input={{ projectId }}
          title="Leave the demo model"
          description="The demo’s categories, titles and articles are removed, unless a person has written in them. Other demo text is written again, and people’s text is kept. This cannot be undone."
          confirmLabel="Leave the demo"
          onClose={() => setOpen(false)}
        />
      )}
    </Card>
  );
}
