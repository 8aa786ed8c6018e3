// Usage: probe.mjs COMMAND... Installs the extension in the code-server that the command starts, and opens faulty.comp.

import { expectHover, openFile, startVsCode } from '../editors/vscode.mjs';

const { VSIX: vsix, SCRATCH: scratch } = process.env;
const { page, stop } = await startVsCode({ vsix, scratch, folder: process.cwd(), command: process.argv.slice(2) });
try {
  await openFile(page, 'faulty.comp');
  await expectHover(page, 'place', /offset\s16/);
  await page.keyboard.press('Control+Shift+M');
  await page.locator('.markers-panel .monaco-list-row', { hasText: 'cast-head-mismatch' }).waitFor();
  await page.locator('.markers-panel .monaco-list-row', { hasText: /missing.*glslang/ }).waitFor();
} finally {
  await stop();
}
