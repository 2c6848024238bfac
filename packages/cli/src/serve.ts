import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import serveStatic from 'serve-static';

export interface ServeSettings {
  /** The game's name. It determines the default port, so that the origin, and thus the browser's storage, is stable. */
  name: string;
  /** Overrides the default port; 0 selects a free one. It is an error if this port is in use. */
  port?: number;
}

export interface GameServer {
  url: string;
  /** A message for the user, set when the default port was in use. */
  notice?: string;
  close(): void;
}

const HOST = '127.0.0.1';

function getDefaultPort(name: string): number {
  return 13_000 + (createHash('sha256').update(name).digest().readUInt16BE() % 1000);
}

/** Returns false if `port` is in use. */
async function tryListen(server: Server, port: number): Promise<boolean> {
  try {
    await once(server.listen(port, HOST), 'listening');
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EADDRINUSE') return false;
    throw error;
  }
}

/** Serves `directory`, except dotfiles, on loopback. Files are resolved per request, so a rebuild needs no restart. */
export async function serveDirectory(directory: string, { name, port }: ServeSettings): Promise<GameServer> {
  if (!existsSync(join(directory, 'index.html')))
    throw new Error(`${directory} has no index.html. Build the game first.`);
  const handleRequest = serveStatic(directory, { extensions: ['html'], dotfiles: 'ignore' });
  const server = createServer((request, response) =>
    handleRequest(request, response, (error) => {
      if (response.headersSent) response.destroy();
      else response.writeHead(error?.statusCode ?? 404).end();
    }),
  );
  const requestedPort = port ?? getDefaultPort(name);
  let notice: string | undefined;
  if (!(await tryListen(server, requestedPort))) {
    if (port !== undefined) throw new Error(`Port ${port} is in use. Stop its process, or choose another with --port.`);
    await tryListen(server, 0);
    notice =
      `Port ${requestedPort} is in use, possibly by another instance of ${name}, so this one uses another port. ` +
      `Browsers store saves per origin: existing saves are intact at http://${HOST}:${requestedPort}/.`;
  }
  const url = `http://${HOST}:${(server.address() as AddressInfo).port}/`;
  return { url, notice, close: () => server.close().closeAllConnections() };
}
