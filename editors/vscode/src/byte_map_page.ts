import { randomUUID } from 'node:crypto';
import { ByteMapParams } from './protocol';

/** What the page tells the extension. `byte` is absent once the field is cleared. */
export type PageMessage = { kind: 'ready' } | { kind: 'jump'; target: number } | { kind: 'ask'; byte?: number };

/** What the extension tells the page. VS Code keeps `params`, and hands them back when the window is reloaded. */
export interface PageContent {
  params: ByteMapParams;
  /** Absent if the last one no longer holds, which `problem` then explains. */
  map?: { style: string; body: string };
  problem?: string;
}

const panelStyle = `
  body { padding: 0 0.6em; color: var(--vscode-editor-foreground); background: none; }
  body, table { font-size: var(--vscode-font-size); }
  section table { font-family: var(--vscode-editor-font-family); }
  header { position: sticky; top: 0; z-index: 1; padding: 0.5em 0; background: var(--vscode-editor-background); }
  input { width: 14em; margin-left: 0.4em; padding: 0.25em 0.4em; font: inherit; color: var(--vscode-input-foreground);
    background: var(--vscode-input-background); border: 1px solid var(--vscode-input-border, transparent); }
  input:invalid { outline: 1px solid var(--vscode-inputValidation-errorBorder); }
  [role=status] { margin: 0.5em 0 0; color: var(--vscode-editorWarning-foreground); }
  [role=status]:empty { display: none; }
  main section:first-child { margin-top: 0.4em; }
  .answer { scroll-margin: 12em 0 3em; }
  [inert] { opacity: 0.4; }
  [data-target] { cursor: pointer; }
  [data-target]:is(:hover, :focus-visible) { outline: 2px solid var(--vscode-focusBorder); outline-offset: -2px; }`;

// The same body is not drawn again, since that would lose a click that has begun, and the keyboard focus. A map that no
// longer holds takes no clicks, since its members have moved.
const script = `
  const vscode = acquireVsCodeApi();
  const [mapStyle, field, status, main] =
    ['#map-style', 'input', '[role=status]', 'main'].map((selector) => document.querySelector(selector));
  let shown, shownByte;
  addEventListener('message', ({ data: { params, map, problem } }) => {
    vscode.setState(params);
    status.textContent = problem ?? '';
    main.inert = !map;
    const isTyping = document.hasFocus() && document.activeElement === field;
    if (!isTyping && typedByte() !== params.byte) field.value = params.byte ?? '';
    if (!map || map.body === shown) return;
    mapStyle.textContent = map.style;
    main.innerHTML = shown = map.body;
    for (const cell of main.querySelectorAll('[data-target]')) cell.tabIndex = 0;
    if (params.byte !== shownByte) main.querySelector('.answer')?.scrollIntoView({ block: 'nearest' });
    shownByte = params.byte;
  });
  const typedByte = () => field.value.trim() && field.validity.valid ? Number(field.value) : undefined;
  field.addEventListener('input', () => vscode.postMessage({ kind: 'ask', byte: typedByte() }));
  const jump = (event) => {
    const cell = event.target.closest('[data-target]');
    if (cell) vscode.postMessage({ kind: 'jump', target: Number(cell.dataset.target) });
  };
  main.addEventListener('click', jump);
  main.addEventListener('keydown', (event) => event.key === 'Enter' && jump(event));
  vscode.postMessage({ kind: 'ready' });`;

/** Decimal or hexadecimal, with no more digits than a JavaScript number holds exactly. */
const bytePattern = String.raw`\s*(0*\d{1,15}|0[xX]0*[\da-fA-F]{1,13})\s*`;

/** An empty page that can load nothing, and run only its own style and script. */
export function byteMapPage(): string {
  const nonce = randomUUID();
  const policy = `default-src 'none'; style-src 'nonce-${nonce}'; script-src 'nonce-${nonce}'`;
  return `<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<style nonce="${nonce}" id="map-style"></style>
<style nonce="${nonce}">${panelStyle}</style>
</head>
<body>
<header>
<label>What is at byte<input placeholder="132 or 0x84" pattern="${bytePattern}"></label><p role="status"></p>
</header>
<main></main>
<script nonce="${nonce}">${script}</script>
</body>
</html>`;
}
