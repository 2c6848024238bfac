import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { globSync } from 'node:fs';
import { vi } from 'vitest';
import { findFreePort } from '../free-port.ts';
import { type Driver, POLL_OPTIONS, VIEWPORT } from './driver.ts';

/** The WebDriver specification's code points for named keys. */
const KEY_CODES: Record<string, string> = { Enter: '\uE006', Escape: '\uE00C' };

/** Launches WebKitGTK through its WebDriver server, with Safari's storage rules (Intelligent Tracking Prevention). */
export async function launchWebKit(): Promise<Driver> {
  const port = await findFreePort();
  const server = spawn('WebKitWebDriver', ['--host=127.0.0.1', `--port=${port}`], { stdio: 'ignore' });
  const serverClosed = once(server, 'close');
  let baseUrl = `http://127.0.0.1:${port}`;

  async function request<Value>(method: string, path: string, body?: object): Promise<Value> {
    const response = await fetch(baseUrl + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebDriver ${method} ${path}: ${value.error}: ${value.message}`);
    return value;
  }

  try {
    await vi.waitFor(() => request('GET', '/status'), POLL_OPTIONS);
    const [binary] = globSync('/usr/lib/*/webkit2gtk-4.1/MiniBrowser');
    const args = ['--automation', '--enable-itp', `--geometry=${VIEWPORT.width}x${VIEWPORT.height + 40}`];
    const alwaysMatch = { 'webkitgtk:browserOptions': { binary, args }, timeouts: { script: POLL_OPTIONS.timeout } };
    const { sessionId } = await request<{ sessionId: string }>('POST', '/session', { capabilities: { alwaysMatch } });
    baseUrl += `/session/${sessionId}`;
  } catch (error) {
    server.kill();
    throw error;
  }

  return {
    open: (url) => request('POST', '/url', { url }),
    enterFrame: () => request('POST', '/frame', { id: 0 }),
    async enterNewTab() {
      const current = await request<string>('GET', '/window');
      const findOther = async (): Promise<string | undefined> =>
        (await request<string[]>('GET', '/window/handles')).find((handle) => handle !== current);
      await request('POST', '/window', { handle: await vi.waitUntil(findOther, POLL_OPTIONS) });
    },
    evaluate: (expression) => request('POST', '/execute/sync', { script: `return (${expression})`, args: [] }),
    async click(selector) {
      const element = await request<object>('POST', '/element', { using: 'css selector', value: selector });
      await request('POST', `/element/${Object.values(element)[0]}/click`, {});
    },
    setKey(key, state) {
      const action = { type: state === 'down' ? 'keyDown' : 'keyUp', value: KEY_CODES[key] ?? key };
      return request('POST', '/actions', { actions: [{ type: 'key', id: 'keyboard', actions: [action] }] });
    },
    screenshot: async () => Uint8Array.fromBase64(await request('GET', '/screenshot')),
    async close() {
      await request('DELETE', '').finally(() => server.kill());
      await serverClosed;
    },
  };
}
