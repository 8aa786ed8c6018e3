// Drives the packaged extension in a real VS Code. The tests share one window.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { clickWord, expectHover, openByName, openFile, pick, runCommand, startVsCode } from './vscode.mjs';

const { VSIX: vsix, SCRATCH: scratch, SERVER: server } = process.env;
const folder = join(scratch, 'shaders');
let page, stop;

before(async () => {
  mkdirSync(join(folder, '.vscode'));
  writeFileSync(join(folder, '.vscode/settings.json'), JSON.stringify({ 'glslayout.server.path': '/no/such/server' }));
  ({ page, stop } = await startVsCode({ vsix, scratch, folder }));
  await page.addLocatorHandler(page.getByRole('button', { name: "Don't Save" }), (button) => button.click());
});
after(() => stop?.());

// Editor text has non-breaking spaces, which \s matches.
const line = (pattern) => page.locator('.view-line', { hasText: pattern }).first();
const statusItem = (text) => page.locator('.statusbar-item[id="glslayout.glslayout.status"]', { hasText: text });
const statusMode = (text) => page.locator('.statusbar-item[id="status.editor.mode"]', { hasText: text });
const byteMap = () => page.frameLocator('iframe.webview').frameLocator('#active-frame');
const byteMapRow = (offset, path) => byteMap().locator(`tr:has(th:text-is("${offset}")) td[title^="${path} "]`);
const tab = (text) => page.locator('.tab', { hasText: text });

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

async function clickInByteMap(cell) {
  await cell.hover();
  await page.mouse.down();
  // VS Code polls for a panel's focus, and would give it back to the panel if it noticed only after the jump.
  await page.locator('.editor-group-container.active .tab', { hasText: 'Bytes of' }).waitFor();
  await page.mouse.up();
}

async function typeOver(word, text) {
  await clickWord(page, word);
  await page.keyboard.press('Control+D');
  await page.keyboard.type(text);
}

/** The opacity with which a word of the editor is drawn. */
function waitForOpacity(word, opacity) {
  return page.waitForFunction(
    ([word, opacity]) =>
      [...document.querySelectorAll('.view-line span span')].some(
        (span) => span.textContent.includes(word) && getComputedStyle(span).opacity === opacity,
      ),
    [word, opacity],
  );
}

/** Gives `run` a new tab with the page that `show --format html` writes. */
async function withProjectPage(words, run) {
  const html = execFileSync(server, ['show', '--format', 'html', ...words], { cwd: folder, encoding: 'utf8' });
  const browserTab = await page.context().newPage();
  await browserTab.setContent(html);
  await run(browserTab).finally(() => browserTab.close());
}

/** The mouse closes the tabs, since a key is lost if it meets a byte map that is taking the focus or closing. */
async function startAfresh() {
  const tabs = page.locator('.tab');
  for (let count; (count = await tabs.count()) > 0; ) {
    await tabs.first().click({ button: 'middle' });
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
  await byteMapRow(0, 'padding').waitFor();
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
  await clickInByteMap(byteMapRow(64, 'motes[1].life'));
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

scenario('the byte map follows a rename, and takes no click while its block is gone', async () => {
  await openByteMap();
  await byteMapRow(16, 'centre').waitFor();
  await typeOver('Swarm', 'Flock');
  await tab('Bytes of Flock').waitFor();
  await clickInByteMap(byteMapRow(16, 'centre'));
  await page.locator('.statusbar-item', { hasText: 'Ln 6, Col 16 (6 selected)' }).waitFor();
  await page.keyboard.press('Control+A');
  await page.keyboard.press('Delete');
  await byteMap().getByText('swarm.comp has no Flock now').waitFor();
  await byteMap().locator('main[inert]').waitFor();
  await page.keyboard.press('Control+Z');
  await byteMap().locator('main:not([inert])').waitFor();
});

scenario('the byte map says what is at a byte', async () => {
  await openByteMap();
  await byteMapRow(16, 'centre').waitFor();
  await byteMap().locator('input').fill('0x85');
  await byteMap().locator('.answer', { hasText: 'motes[3].position.y' }).waitFor();
  await byteMap().locator('input').fill('');
  await byteMap().locator('.answer').waitFor({ state: 'detached' });
});

scenario('host code opens beside the shader, in the form that the user picks', async () => {
  await applyCodeAction('Swarm', 'Open host code');
  await pick(page, 'Rust struct');
  await line(/pub\sstruct\sMote/).waitFor();
});

scenario('SPIR-V opens beside the shader, names it and follows its edits', async () => {
  await clickWord(page, 'Swarm');
  await runCommand(page, 'GLSL Layout: Show SPIR-V Layout');
  await tab('swarm.comp.spvasm').waitFor();
  await line(/%Swarm\s1\sOffset\s16/).waitFor();
  await typeOver('uint', 'mat4');
  await line(/%Swarm\s1\sOffset\s64/).waitFor();
  await page.keyboard.type('?');
  await line(/does\snot\scompile/).waitFor();
});

scenario('hints in a header are not cut short', async () => {
  await openFile(page, 'mote.h');
  await line(/drift;.*16/).waitFor();
  await line(/drift/).click();
  await page.keyboard.press('Control+Shift+Enter');
  await page.keyboard.type('vec4 a, b, c, d, e, f, g, h;');
  await line(/h\soffset\s128;/).waitFor();
});

scenario('Enter after a new name starts a line, although the file has a longer word', async () => {
  await typeLineAbove('void', 'layout(push_constant) uniform Swa');
  await page.keyboard.press('Control+Space');
  await page.locator('.suggest-widget.visible', { hasText: /Swarm|No suggestions/ }).waitFor();
  await page.keyboard.press('Enter');
  await page.locator('.statusbar-item', { hasText: 'Ln 11, Col 1' }).waitFor();
  await line(/uniform\sSwa$/).waitFor();
});

scenario('the branch that a variant leaves out is faded', async () => {
  await openFile(page, 'tiles.comp');
  await waitForOpacity('whenWide', '0.5');
  await waitForOpacity('whenSingle', '1');
  await selectVariant('wide');
  await waitForOpacity('whenSingle', '0.5');
  await waitForOpacity('whenWide', '1');
  await selectVariant('Automatic');
  await statusItem('single').waitFor();
});

for (const file of ['embedded.cpp', 'embedded.js']) {
  scenario(`${file} has hovers, hints, diagnostics and fixes in its string, and nothing outside`, async () => {
    await openFile(page, file);
    await line(/tint;.*offset\s16/).waitFor();
    await page.locator('.squiggly-error').first().waitFor();
    assert.equal(await page.locator('.squiggly-error, .squiggly-warning').count(), 1);
    assert.doesNotMatch(await line(/second/).textContent(), /offset/);
    await page.keyboard.press('F8');
    await page.locator('.marker-widget', { hasText: 'densty' }).waitFor();
    await page.locator('.statusbar-item', { hasText: 'Ln 10,' }).waitFor();
    await expectHover(page, { line: 7, column: 11 }, /offset\s16/);
    await applyCodeAction({ line: 6, column: 13 }, '12 bytes of explicit padding');
    await line(/pad\w*(\[\d+\])?;.*offset\s4/).waitFor();
    await line(/tint;.*offset\s16/).waitFor();
  });
}

scenario('every extension that the server knows attaches, unless the file is of another language', async () => {
  const known = readdirSync(join(folder, 'extensions')).filter((name) => name.startsWith('known.'));
  assert.ok(known.length > 30);
  for (const name of known) {
    await openByName(page, join(folder, 'extensions', name));
    await line(new RegExp(`in_${name.split('.')[1]};.*offset\\s0`)).waitFor();
    await statusMode('GLSL').waitFor();
  }
  for (const name of ['other.vsh', 'other.fsh', 'other.task']) {
    await openByName(page, join(folder, 'extensions', name));
    await statusItem('').waitFor({ state: 'hidden' });
    await statusMode(/^(?!.*GLSL)/).waitFor();
    assert.equal(await page.locator('.squiggly-error').count(), 0);
  }
});

scenario('a choice outlasts its tab and the server, and with the byte map a reload', async () => {
  await selectVariant('wide');
  await statusItem('wide').waitFor();
  await startAfresh();
  await statusItem('wide').waitFor();
  await clickWord(page, 'centre');
  await runCommand(page, 'GLSL Layout: Restart Server');
  // A hover that is asked for during the restart is lost. The hints of an edit come once the new server runs.
  await page.keyboard.press('Control+Shift+Enter');
  await page.keyboard.type('Mote first;');
  await line(/centre;.*offset\s64/).waitFor();
  await revert();

  await decorationsAreIn();
  await openByteMap();
  await byteMapRow(64, 'motes[0].drift').waitFor();
  await byteMap().locator('input').fill('64');
  await byteMap().locator('.answer', { hasText: 'motes[0].drift.x' }).waitFor();
  await clickWord(page, 'centre');
  await Promise.all([page.waitForEvent('load'), runCommand(page, 'Developer: Reload Window')]);
  await byteMap().locator('.answer', { hasText: 'motes[0].drift.x' }).waitFor();
  await statusItem('wide').waitFor();
  await selectVariant('Automatic');
  await byteMapRow(48, 'motes[0].drift').waitFor();
});

test('no name in a byte map is cut short or leaves its cell, down to 330 px', () =>
  withProjectPage(['--type', 'Tiles', 'tiles.comp'], async (map) => {
    for (const width of [330, 480, 700, 1200]) {
      await map.setViewportSize({ width, height: 800 });
      const shown = await map.locator('td.data').evaluateAll((cells) =>
        cells.map((cell) => {
          const name = document.createRange();
          name.selectNodeContents(cell);
          name.setEndBefore(cell.querySelector('small'));
          const outer = cell.getBoundingClientRect();
          const isInside = ({ left, right, top, bottom }) =>
            left > outer.left - 2 && right < outer.right + 2 && top >= outer.top && bottom <= outer.bottom;
          return [...name.getClientRects()].every(isInside) && outer.right <= innerWidth ? name.toString() : 'outside';
        }),
      );
      assert.deepEqual([...new Set(shown)], ['corner', 'lod', 'layerCount', 'neighbourVisibilityMask', 'roughness']);
    }
  }));

test("a project's page is sorted by waste and filtered", () =>
  withProjectPage(['lit.frag', 'swarm.comp', 'tiles.comp'], async (project) => {
    const names = () => project.locator('nav tbody a:visible').allTextContents();
    await project.getByRole('button', { name: 'Wasted', exact: true }).click();
    assert.deepEqual(await names(), ['Swarm', 'Mote', 'Tile', 'Tiles', 'View']);
    await project.getByRole('searchbox').fill('struct swarm.comp');
    assert.deepEqual(await names(), ['Mote']);
    assert.deepEqual(await project.locator('h1:visible, .heading b:visible').allTextContents(), ['mote.h', 'struct Mote']);
  }));

// Trust cannot be taken back without a reload, so this one is last.
test('once the workspace is trusted its path counts, and a missing server is explained', async () => {
  await runCommand(page, 'Workspaces: Manage Workspace Trust');
  await page.getByRole('button', { name: /^Trust(,|$)/ }).first().click();
  const advice = /no server at \/no\/such\/server.*glslayout\.server\.path/;
  await page.locator('.notification-toast', { hasText: advice }).waitFor();
});
