import { randomUUID } from 'node:crypto';

/** What the page tells the extension. */
export type PageMessage = { kind: 'ready' } | { kind: 'jump'; target: number };

const panelStyle = `
  body { padding: 0 1em; color: var(--vscode-editor-foreground); background: none; }
  body, table { font-size: var(--vscode-font-size); }
  table { font-family: var(--vscode-editor-font-family); }
  .stale { opacity: 0.4; }
  [data-target] { cursor: pointer; }
  [data-target]:is(:hover, :focus-visible) { outline: 2px solid var(--vscode-focusBorder); outline-offset: -2px; }`;

// Each message is a new body, or null when the last one no longer holds. The same body is not drawn again, since
// that would lose a click that has begun, and the keyboard focus.
const script = `
  const vscode = acquireVsCodeApi();
  const main = document.querySelector('main');
  let shown;
  addEventListener('message', ({ data: body }) => {
    main.classList.toggle('stale', body === null);
    if (body === null || body === shown) return;
    main.innerHTML = shown = body;
    for (const cell of main.querySelectorAll('[data-target]')) cell.tabIndex = 0;
  });
  const jump = (event) => {
    const cell = event.target.closest('[data-target]');
    if (cell) vscode.postMessage({ kind: 'jump', target: Number(cell.dataset.target) });
  };
  main.addEventListener('click', jump);
  main.addEventListener('keydown', (event) => event.key === 'Enter' && jump(event));
  vscode.postMessage({ kind: 'ready' });`;

/** An empty page that can load nothing, and run only its own style and script. */
export function byteMapPage(mapStyle: string): string {
  const nonce = randomUUID();
  const policy = `default-src 'none'; style-src 'nonce-${nonce}'; script-src 'nonce-${nonce}'`;
  return `<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<style nonce="${nonce}">${mapStyle}${panelStyle}</style>
</head>
<body><main></main><script nonce="${nonce}">${script}</script></body>
</html>`;
}
