// The part of smtp-server that is used here. The package has no types.
declare module 'smtp-server' {
  import type { Server } from 'node:net';
  import type { Readable } from 'node:stream';

  export class SMTPServer {
    constructor(options: {
      authOptional: boolean;
      disabledCommands: string[];
      disableReverseLookup: boolean;
      onData(
        stream: Readable,
        session: { envelope: { rcptTo: { address: string }[] } },
        done: (error: Error | null) => void,
      ): void;
    });
    listen(port: number, host: string): Server;
    close(): void;
  }
}
