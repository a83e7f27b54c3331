'use client';

import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { PageHeader } from '@/components/shared/page-header';
import { QueryBoundary } from '@/components/shared/query-boundary';
import { RelativeTime } from '@/components/shared/relative-time';
import { Section } from '@/components/shared/section';
import { BackButton } from '@/components/shell/way-back';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { ApiTokens } from './api-tokens';
import { browserName } from './browser-name';
import { PasswordForm } from './password-form';
import { Row, Rows } from './rows';
import { SignInHistory } from './sign-in-history';

export function AccountScreen(): ReactNode {
  const { accounts } = useTRPC();
  const query = useQuery(accounts.mine.queryOptions());
  const end = useMutation(accounts.endSession.mutationOptions());
  return (
    <>
      <PageHeader title="Your account">
        <BackButton />
      </PageHeader>
      <Section title="Password" description="Changing it signs you out everywhere else.">
        <PasswordForm />
      </Section>
      <QueryBoundary query={query}>
        {(account) => (
          <>
            <ApiTokens account={account} />
            <Section title="Sessions">
              <Rows>
                {account.sessions.map(({ id, userAgent, createdAt, isCurrent }) => (
                  <Row
                    key={id}
                    title={
                      <>
                        Started <RelativeTime date={createdAt} />
                      </>
                    }
                    detail={browserName(userAgent)}
                  >
                    {isCurrent ? (
                      <Badge>This browser</Badge>
                    ) : (
                      <Button variant="outline" onClick={() => end.mutate({ id })}>
                        End
                      </Button>
                    )}
                  </Row>
                ))}
              </Rows>
            </Section>
            <Section title="Sign-in history">
              <SignInHistory signIns={account.signIns} />
            </Section>
          </>
        )}
      </QueryBoundary>
    </>
  );
}
