// Starts VS Code (code-server) on loopback with the extension installed, and opens it in Chromium.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';

const { chromium } = createRequire(new URL('../../editors/vscode/', import.meta.url))('playwright-core');

export const patience = 90_000;

const quietSettings = {
  'chat.disableAIFeatures': true,
  'editor.minimap.enabled': false,
  'editor.quickSuggestions': { other: 'off' },
  '[glsl]': { 'editor.quickSuggestions': { other: 'off' } },
  // When the caret is in the way of a click, Playwright scrolls and tries again, which would hide the first lines.
  'editor.scrollBeyondLastLine': false,
  // Revealing a file in a long folder would scroll the others out of the explorer.
  'explorer.autoReveal': false,
  'extensions.autoCheckUpdates': false,
  'extensions.ignoreRecommendations': true,
  'files.autoSave': 'off',
  'git.enabled': false,
  'json.schemaDownload.enable': false,
  'security.workspace.trust.banner': 'never',
  'security.workspace.trust.startupPrompt': 'never',
  'workbench.editor.restoreViewState': false,
  // An editor that is still opening takes the focus, which would close the command palette.
  'workbench.quickOpen.closeOnFocusLost': false,
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.startupEditor': 'none',
};

function listeningAddress(server) {
  return new Promise((resolve, reject) => {
    let output = '';
    server.stdout.on('data', (text) => {
      output += text;
      const address = /listening on (http:\/\/127\.0\.0\.1:\d+)/.exec(output);
      if (address) resolve(address[1]);
    });
    server.on('exit', () => reject(new Error(`code-server stopped:\n${output}`)));
  });
}

/** Everything that VS Code keeps goes in `scratch`. The folder starts out untrusted. */
export async function startVsCode({ vsix, scratch, folder, command = ['code-server'] }) {
  const [program, ...words] = command;
  mkdirSync(join(scratch, 'data/User'), { recursive: true });
  writeFileSync(join(scratch, 'data/User/settings.json'), JSON.stringify(quietSettings));
  // The wrapper script splits arguments at spaces, so paths are relative.
  const common = [...words, '--config', 'config.yaml', '--user-data-dir', 'data', '--extensions-dir', 'extensions'];
  const options = { cwd: scratch, env: { ...process.env, EXTENSIONS_GALLERY: '{}', XDG_DATA_HOME: scratch } };
  execFileSync(program, [...common, '--install-extension', vsix], options);

  const offline = ['--disable-telemetry', '--disable-update-check', '--disable-proxy'];
  const server = spawn(program, [...common, ...offline, '--auth', 'none', '--bind-addr', '127.0.0.1:0'], {
    ...options,
    detached: true,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const stopped = once(server, 'exit');
  // The wrapper does not pass signals on, so its whole process group is ended.
  const endServer = () => server.exitCode === null && server.signalCode === null && process.kill(-server.pid, 'SIGKILL');
  process.on('exit', endServer);
  const address = await listeningAddress(server);

  const browser = await chromium.launch({
    executablePath: execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim(),
    args: ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-component-update'],
    timeout: patience,
  });
  const context = await browser.newContext({ viewport: { width: 1400, height: 800 } });
  context.setDefaultTimeout(patience);
  await context.route((url) => url.hostname !== '127.0.0.1', (route) => route.abort());
  const page = await context.newPage();
  await page.goto(`${address}/?folder=${encodeURIComponent(folder)}`);
  await page.locator('.explorer-item').first().waitFor();

  const stop = async () => {
    await browser.close();
    endServer();
    await stopped;
  };
  return { page, stop };
}

/** Picks an entry of the list that is open at the top of the window. */
export async function pick(page, text) {
  await page.locator('.quick-input-list .monaco-list-row:visible', { hasText: text }).first().click();
}

export async function runCommand(page, title) {
  await page.keyboard.press('F1');
  const input = page.locator('.quick-input-box input:focus');
  await input.fill(`>${title}`);
  await pick(page, title);
  await input.waitFor({ state: 'hidden' });
}

export async function openFile(page, name) {
  await page.locator('.explorer-item', { hasText: name }).dblclick();
  await page.locator(`.monaco-editor.focused[data-uri$="/${name}"] .view-line`).first().waitFor();
}

/** Opens a file that the explorer does not show. */
export async function openByName(page, path) {
  const name = basename(path);
  await page.keyboard.press('Control+P');
  await page.locator('.quick-input-box input:focus').fill(path);
  await page.locator('.quick-input-list .monaco-list-row:visible').getByText(name, { exact: true }).first().click();
  await page.locator(`.monaco-editor.focused[data-uri$="/${name}"] .view-line`).first().waitFor();
}

/** Puts the cursor in the first occurrence of a word in the first editor, or at `{line, column}` of the active one. */
export async function clickWord(page, word) {
  await page.keyboard.press('Escape');
  const editor = page.locator('.editor-instance').first();
  if (typeof word === 'string') {
    await editor.locator('.view-lines').getByText(new RegExp(`^\\s*${word}\\s*$`)).first().click();
  } else {
    await page.keyboard.press('Control+G');
    await page.locator('.quick-input-box input:focus').fill(`:${word.line}:${word.column}`);
    await pick(page, new RegExp(`line ${word.line}`));
  }
  await editor.locator('.monaco-editor.focused').waitFor();
}

export async function expectHover(page, word, pattern) {
  await clickWord(page, word);
  await page.keyboard.press('Control+K');
  await page.keyboard.press('Control+I');
  await page.locator('.monaco-hover:not(.hidden)', { hasText: pattern }).first().waitFor();
  await page.keyboard.press('Escape');
}
