'use client';

import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Row, Rows } from '@/components/accounts/rows';
import { useProjectNames } from '@/components/accounts/use-project-names';
import { useTRPC } from '@/components/api/trpc';
import { PageHeader } from '@/components/shared/page-header';
import { QueryBoundary } from '@/components/shared/query-boundary';
import { RelativeTime } from '@/components/shared/relative-time';
import { Section } from '@/components/shared/section';
import { useDialog } from '@/components/shared/use-dialog';
import { BackButton } from '@/components/shell/way-back';
import { Button } from '@/components/ui/button';
import { GrantDialog } from './grant-dialog';
import { PersonRow } from './person-row';
import { describeRole } from './roles';

export function PeopleScreen(): ReactNode {
  const trpc = useTRPC();
  const query = useQuery(trpc.people.list.queryOptions());
  const withdraw = useMutation(trpc.people.withdrawInvitation.mutationOptions());
  const projects = useProjectNames();
  const [dialog, setDialog] = useDialog(['invite']);
  const [chosen, setGrantee] = useState<string>();
  const grantee = dialog ? '' : chosen;
  return (
    <>
      <PageHeader title="People" description="Who can sign in, and what they may do in each project.">
        <BackButton />
        <Button onClick={() => setDialog('invite')}>Invite someone</Button>
      </PageHeader>
      <QueryBoundary query={query}>
        {({ people, invitations }) => (
          <>
            <Rows>
              {people.map((person) => (
                <PersonRow key={person.email} person={person} onGrant={() => setGrantee(person.email)} />
              ))}
            </Rows>
            {invitations.length > 0 && (
              <Section title="Invited" description="To get a new link, invite the same address again.">
                <Rows>
                  {invitations.map(({ id, email, role, languages, projectId, expiresAt }) => (
                    <Row
                      key={id}
                      title={email}
                      detail={describeRole(role ?? 'administrator', languages, projects.get(projectId))}
                    >
                      <span className="text-muted-foreground">
                        Expires <RelativeTime date={expiresAt} />
                      </span>
                      <Button variant="outline" onClick={() => withdraw.mutate({ id })}>
                        Withdraw
                      </Button>
                    </Row>
                  ))}
                </Rows>
              </Section>
            )}
          </>
        )}
      </QueryBoundary>
      {grantee !== undefined && (
        <GrantDialog email={grantee} onClose={() => (dialog ? setDialog(null) : setGrantee(undefined))} />
      )}
    </>
  );
}
