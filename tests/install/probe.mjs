// Usage: probe.mjs COMMAND... Installs the extension in the code-server that the command starts, and opens faulty.comp.

import { expectHover, openFile, startVsCode } from '../editors/vscode.mjs';

const { VSIX: vsix, SCRATCH: scratch } = process.env;
const { page, stop } = await startVsCode({ vsix, scratch, folder: process.cwd(), command: process.argv.slice(2) });
try {
  await openFile(page, 'faulty.comp');
  await page.keyboard.press('Control+Shift+M');
  await page.locator('.markers-panel .monaco-list-row', { hasText: 'cast-head-mismatch' }).waitFor();
  await page.locator('.markers-panel .monaco-list-row', { hasText: /missing.*glslang/ }).waitFor();
  await page.locator('.markers-panel .monaco-list-row', { hasText: /wind.*host-mismatch/ }).first().waitFor();
  // A hover is asked for only once, so the server must be up, and its hints and lenses must have moved the text.
  await page.locator('.view-line', { hasText: /place;.*16/ }).first().waitFor();
  await page.locator('.codelens-decoration a').first().waitFor();
  await expectHover(page, 'place', /offset\s16/);
} finally {
  await stop();
}
