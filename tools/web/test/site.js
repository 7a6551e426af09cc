// Publishes art with the real command, serves it on this machine, and opens it in headless Chromium.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';

const root = fileURLToPath(new URL('../../..', import.meta.url));
const types = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.wasm': 'application/wasm' };

export const sample = (path) => join(root, 'samples', path);
export const celdye = (...args) => execFileSync(process.env.CELDYE ?? join(root, 'build/bin/celdye'), args);

export class Host {
  folder = mkdtempSync(join(tmpdir(), 'celdye-'));

  async start() {
    this.server = createServer((request, response) => {
      const path = new URL(request.url, 'http://localhost').pathname.replace(/\/$/, '/index.html');
      try {
        const body = readFileSync(join(this.folder, path));
        response.writeHead(200, { 'Content-Type': types[extname(path)] ?? 'application/octet-stream' }).end(body);
      } catch {
        response.writeHead(404).end();
      }
    });
    await new Promise((resolve) => this.server.listen(0, '127.0.0.1', resolve));
    const executablePath = process.env.CHROMIUM ?? execFileSync('sh', ['-c', 'command -v chromium']).toString().trim();
    this.browser = await chromium.launch({ executablePath, args: ['--disable-quic', '--enable-unsafe-swiftshader'] });
  }

  async stop() {
    await this.browser?.close();
    this.server.close();
    rmSync(this.folder, { recursive: true });
  }

  /** Returns the site's address. */
  publish(name, input, ...flags) {
    celdye('publish', input, '-o', join(this.folder, name), ...flags);
    return `http://127.0.0.1:${this.server.address().port}/${name}/`;
  }

  /** A visitor whose character stands still. `requests` lists all that was fetched. */
  async visit(address, options = {}) {
    const page = await this.browser.newPage({
      reducedMotion: 'reduce',
      viewport: { width: 1100, height: 800 },
      ...options,
    });
    const requests = [];
    page.on('request', (request) => requests.push(request.url()));
    await page.goto(address);
    await page.getByText('Loading…').waitFor({ state: 'detached' });
    return { page, requests };
  }
}

export async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), page.getByRole('button', { name }).click()]);
  return readFileSync(await file.path());
}
