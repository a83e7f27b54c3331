'use client';

import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { toast } from 'sonner';
import { Row } from '@/components/accounts/rows';
import { SecretDialog } from '@/components/accounts/secret-dialog';
import { SignInHistory } from '@/components/accounts/sign-in-history';
import { useProjectNames } from '@/components/accounts/use-project-names';
import { type Outputs, useTRPC } from '@/components/api/trpc';
import { MoreMenu } from '@/components/shared/more-menu';
import { Panel } from '@/components/shared/panel';
import { QueryBoundary } from '@/components/shared/query-boundary';
import { Badge } from '@/components/ui/badge';
import { DropdownMenuItem, DropdownMenuSeparator } from '@/components/ui/dropdown-menu';
import { describeRole } from './roles';

type Person = Outputs['people']['list']['people'][number];

export function PersonRow({ person, onGrant }: { person: Person; onGrant: () => void }): ReactNode {
  const { name, email, isLocked, isThrottled } = person;
  const { people } = useTRPC();
  const projects = useProjectNames();
  const [showsHistory, setShowsHistory] = useState(false);
  const remove = useMutation(people.removeRole.mutationOptions());
  const lock = useMutation(people.setLocked.mutationOptions());
  const reset = useMutation(people.issueReset.mutationOptions());
  const signOut = useMutation(people.endSessions.mutationOptions({ onSuccess: () => toast(`${name} is signed out.`) }));
  const roles = [
    ...(person.isAdministrator ? [{ projectId: null, text: 'Administrator' }] : []),
    ...person.memberships.map(({ projectId, role, languages }) => ({
      projectId,
      text: describeRole(role, languages, projects.get(projectId)),
    })),
  ];
  return (
    <Row title={name} detail={`${email} · ${roles.map(({ text }) => text).join(' · ') || 'No role'}`}>
      {isLocked && <Badge variant="destructive">Locked</Badge>}
      {isThrottled && <Badge variant="warning">Too many wrong passwords</Badge>}
      <MoreMenu about={name}>
        <DropdownMenuItem onSelect={onGrant}>Give or change a role</DropdownMenuItem>
        {roles.map(({ projectId, text }) => (
          <DropdownMenuItem key={projectId} onSelect={() => remove.mutate({ email, projectId })}>
            Remove as {text}
          </DropdownMenuItem>
        ))}
        <DropdownMenuSeparator />
        <DropdownMenuItem onSelect={() => setShowsHistory(true)}>Sign-in history</DropdownMenuItem>
        <DropdownMenuItem onSelect={() => reset.mutate({ email })}>Make a password reset link</DropdownMenuItem>
        <DropdownMenuItem onSelect={() => signOut.mutate({ email })}>End all sessions</DropdownMenuItem>
        {(isLocked || isThrottled) && (
          <DropdownMenuItem onSelect={() => lock.mutate({ email, isLocked: false })}>
            Unlock the account
          </DropdownMenuItem>
        )}
        {!isLocked && (
          <DropdownMenuItem onSelect={() => lock.mutate({ email, isLocked: true })}>Lock the account</DropdownMenuItem>
        )}
      </MoreMenu>
      {reset.data && (
        <SecretDialog
          title="Password reset link"
          description={`Send this link to ${name} yourself. It works once, for a day.`}
          secret={reset.data}
          onClose={reset.reset}
        />
      )}
      {showsHistory && (
        <Panel
          title={`Sign-ins of ${name}`}
          description="They are kept for 90 days."
          className="max-w-md"
          onClose={() => setShowsHistory(false)}
        >
          <History email={email} />
        </Panel>
      )}
    </Row>
  );
}

function History({ email }: { email: string }): ReactNode {
  const query = useQuery(useTRPC().people.signIns.queryOptions({ email }, { staleTime: 0 }));
  return <QueryBoundary query={query}>{(signIns) => <SignInHistory signIns={signIns} />}</QueryBoundary>;
}
