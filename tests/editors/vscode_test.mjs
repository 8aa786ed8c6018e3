// Drives the packaged extension in a real VS Code. The tests share one window.

import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { clickWord, expectHover, openFile, pick, runCommand, startVsCode } from './vscode.mjs';

const { VSIX: vsix, SCRATCH: scratch } = process.env;
const folder = join(scratch, 'shaders');
let page, stop;

before(async () => {
  mkdirSync(join(folder, '.vscode'));
  writeFileSync(join(folder, '.vscode/settings.json'), JSON.stringify({ 'glslayout.server.path': '/no/such/server' }));
  ({ page, stop } = await startVsCode({ vsix, scratch, folder }));
});
after(() => stop?.());

// Editor text has non-breaking spaces, which \s matches.
const line = (pattern) => page.locator('.view-line', { hasText: pattern }).first();
const statusItem = (text) => page.locator('.statusbar-item[id="glslayout.glslayout.status"]', { hasText: text });
const byteMap = () => page.frameLocator('iframe.webview').frameLocator('#active-frame');
const byteMapRow = (offset, text) => byteMap().locator(`tr:has(th:text-is("${offset}"))`, { hasText: text });

/** Inlay hints and code lenses move the text when they arrive, so a click must wait for them. */
async function decorationsAreIn() {
  await line(/centre;.*16/).waitFor();
  await page.locator('.codelens-decoration a', { hasText: 'std430' }).waitFor();
}

async function applyCodeAction(word, title) {
  const action = page.locator('.action-widget .monaco-list-row', { hasText: title });
  await clickWord(page, word);
  // The editor asks for actions by itself when the cursor moves, and that request would cancel ours.
  await page.locator('.monaco-editor :is([class*="lightbulb"], .lightBulbWidget):visible').first().waitFor();
  await page.keyboard.press('Control+.');
  // The menu ignores the mouse until it has moved.
  const { x, y } = await action.first().boundingBox();
  await page.mouse.move(x + 40, y + 8, { steps: 3 });
  await action.first().click();
}

async function typeLineAbove(word, text) {
  await clickWord(page, word);
  await page.keyboard.press('Control+Shift+Enter');
  await page.keyboard.type(text);
}

async function revert() {
  await runCommand(page, 'File: Revert File');
  await page.locator('.tab.dirty').waitFor({ state: 'detached' });
}

async function selectVariant(name) {
  await statusItem('vulkan1.3').click();
  await pick(page, 'Variant');
  await pick(page, new RegExp(`^${name}`));
}

async function openByteMap() {
  await page.locator('.codelens-decoration a', { hasText: 'std430' }).click();
  await page.locator('.tab', { hasText: 'Bytes of Swarm' }).waitFor();
}

async function startAfresh() {
  const tabs = page.locator('.tab');
  for (let count; (count = await tabs.count()) > 0; ) {
    await runCommand(page, 'View: Revert and Close Editor');
    await tabs.nth(count - 1).waitFor({ state: 'detached' });
  }
  await openFile(page, 'swarm.comp');
  await statusItem('vulkan1.3').waitFor();
  await decorationsAreIn();
}

/** Nothing here is tried twice, so that a race in the extension or the server fails a test. */
function scenario(name, run) {
  test(name, () => startAfresh().then(run));
}

scenario('the bundled server runs, since the path that an untrusted workspace sets is ignored', async () => {
  await page.locator('.statusbar-item', { hasText: 'Restricted Mode' }).waitFor();
  await statusItem('comp · vulkan1.3 · single').waitFor();
});

scenario('hover', async () => {
  await expectHover(page, 'centre', /offset\s16/);
});

scenario('inlay hints, and a long one is not cut short', async () => {
  await line(/centre;.*16/).waitFor();
  await typeLineAbove('centre', 'vec3 wide[2];');
  await line(/offset\s16.*padding\s4\sper\selement/).waitFor();
  await revert();
});

scenario('a compile error appears while typing, and goes', async () => {
  assert.equal(await page.locator('.squiggly-error').count(), 0);
  await typeLineAbove('drift', 'missing = 1;');
  await page.locator('.squiggly-error').first().waitFor();
  await expectHover(page, 'missing', /undeclared identifier/);
  await revert();
  await page.locator('.squiggly-error').first().waitFor({ state: 'detached' });
});

scenario('a quick fix writes padding out, and no member moves', async () => {
  await applyCodeAction('alive', '12 bytes of explicit padding');
  await line(/pad\w*(\[\d+\])?;/).waitFor();
  await expectHover(page, 'centre', /offset\s16/);
});

scenario('the code lens opens the byte map, which follows edits and the variant', async () => {
  await openByteMap();
  await byteMapRow(0, 'padding 12').waitFor();
  const hatching = await byteMap().locator('td.padding').first().evaluate((td) => getComputedStyle(td).backgroundImage);
  assert.match(hatching, /gradient/);

  await typeLineAbove('alive', 'vec4 added;');
  await byteMapRow(32, 'centre').waitFor();
  await revert();
  await byteMapRow(48, 'motes[0].drift').waitFor();

  await selectVariant('wide');
  await statusItem('wide').waitFor();
  await byteMapRow(64, 'motes[0].drift').waitFor();
  await selectVariant('Automatic');
  await statusItem('single').waitFor();
});

scenario('a click in the byte map goes to the member, in a header that is read through its includer', async () => {
  await openByteMap();
  await byteMap().getByText('motes[1].life').hover();
  await page.mouse.down();
  // VS Code polls for a panel's focus, and would give it back to the panel if it noticed only after the jump.
  await page.locator('.editor-group-container.active .tab', { hasText: 'Bytes of Swarm' }).waitFor();
  await page.mouse.up();
  await page.locator('.statusbar-item', { hasText: 'Ln 3, Col 14 (4 selected)' }).waitFor();
  await page.locator('.tab.active', { hasText: 'mote.h' }).waitFor();
  await statusItem('in swarm.comp').waitFor();
});

scenario('a field that is added to a host struct is warned of in both files, until the shader has it too', async () => {
  const warning = page.locator('.squiggly-warning').first();
  await openFile(page, 'view.cpp');
  await page.locator('.codelens-decoration', { hasText: /View\s\(lit\.frag\)\sagrees/ }).waitFor();
  await line(/exposure/).click();
  await page.keyboard.press('Control+Shift+Enter');
  await page.keyboard.type('float haze;');
  await warning.waitFor();
  await openFile(page, 'lit.frag');
  await warning.waitFor();
  await page.locator('.codelens-decoration', { hasText: /View\s\(view\.cpp\)\sdiffers/ }).waitFor();
  await line(/exposure;.*80/).waitFor();
  await expectHover(page, 'exposure', /is\sat\soffset\s80.*but\sat\s84/);
  await typeLineAbove('exposure', 'float haze;');
  await page.locator('.codelens-decoration', { hasText: /View\s\(view\.cpp\)\sagrees/ }).waitFor();
  await warning.waitFor({ state: 'detached' });
  await openFile(page, 'view.cpp');
  await line(/haze/).waitFor();
  await warning.waitFor({ state: 'detached' });
});

scenario('host code opens beside the shader', async () => {
  await applyCodeAction('Swarm', /Open.*C\+\+/);
  await line(/struct\s.*Mote/).waitFor();
});

scenario('SPIR-V opens beside the shader', async () => {
  await clickWord(page, 'Swarm');
  await runCommand(page, 'GLSL Layout: Show SPIR-V Layout');
  await line(/OpTypeStruct/).waitFor();
});

scenario('the server restarts', async () => {
  await selectVariant('wide');
  await statusItem('wide').waitFor();
  await runCommand(page, 'GLSL Layout: Restart Server');
  await statusItem('single').waitFor();
  await expectHover(page, 'centre', /offset\s16/);
});

// Trust cannot be taken back without a reload, so this one is last.
test('once the workspace is trusted its path counts, and a missing server is explained', async () => {
  await runCommand(page, 'Workspaces: Manage Workspace Trust');
  await page.getByRole('button', { name: /^Trust(,|$)/ }).first().click();
  const advice = /no server at \/no\/such\/server.*glslayout\.server\.path/;
  await page.locator('.notification-toast', { hasText: advice }).waitFor();
});
