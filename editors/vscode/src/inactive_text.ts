import * as vscode from 'vscode';
import { inactiveRegionsRequest } from './protocol';
import { isServed, Server, toRange } from './server';

/** Fades the branches that a conditional leaves out. Unlike a semantic token, that keeps their colours in any theme. */
export function dimInactiveText(server: Server): vscode.Disposable {
  const faded = vscode.window.createTextEditorDecorationType({
    opacity: '0.5',
    rangeBehavior: vscode.DecorationRangeBehavior.ClosedClosed,
  });
  const dim = async (editor: vscode.TextEditor): Promise<void> => {
    const { uri, version } = editor.document;
    const params = { textDocument: { uri: uri.toString() } };
    const regions = (await server.request(inactiveRegionsRequest, params).catch(() => null)) ?? [];
    if (editor.document.version === version) editor.setDecorations(faded, regions.map(toRange));
  };
  const dimVisible = (): void => {
    for (const editor of vscode.window.visibleTextEditors) {
      if (isServed(editor.document)) void dim(editor);
    }
  };
  return vscode.Disposable.from(
    faded,
    server.afterChanges(50, dimVisible),
    vscode.window.onDidChangeVisibleTextEditors(dimVisible),
  );
}
