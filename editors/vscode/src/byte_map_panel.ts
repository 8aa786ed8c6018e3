import * as vscode from 'vscode';
import { byteMapPage, PageMessage } from './byte_map_page';
import { ByteMap, ByteMapParams, byteMapRequest, DocumentParams } from './protocol';
import { isServed, Server } from './server';

/** The one panel that shows a byte map and keeps it up to date. */
export class ByteMapPanel implements vscode.Disposable {
  private panel: vscode.WebviewPanel | undefined;
  private shown: (DocumentParams & { map: ByteMap }) | undefined;
  private pendingRefresh: NodeJS.Timeout | undefined;
  private readonly listeners: vscode.Disposable[];

  constructor(private readonly server: Server) {
    this.listeners = [
      server.onDidChange(() => {
        this.scheduleRefresh();
      }),
      vscode.workspace.onDidChangeTextDocument(({ document }) => {
        if (isServed(document)) this.scheduleRefresh();
      }),
    ];
  }

  async show(params: ByteMapParams): Promise<void> {
    const map = await this.server.request(byteMapRequest, { ...params, format: 'html' });
    if (!map) {
      void vscode.window.showInformationMessage('glslayout: There is no block or struct here.');
      return;
    }
    this.shown = { textDocument: params.textDocument, map };
    this.panel ??= this.createPanel(map.style);
    this.panel.title = `Bytes of ${map.title}`;
    this.panel.reveal(undefined, true);
    await this.panel.webview.postMessage(map.body);
  }

  dispose(): void {
    clearTimeout(this.pendingRefresh);
    this.panel?.dispose();
    vscode.Disposable.from(...this.listeners).dispose();
  }

  private createPanel(style: string): vscode.WebviewPanel {
    const panel = vscode.window.createWebviewPanel(
      'glslayout.byteMap',
      'Byte map',
      { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true },
      { enableScripts: true, enableFindWidget: true, localResourceRoots: [] },
    );
    panel.webview.html = byteMapPage(style);
    panel.webview.onDidReceiveMessage(async (message: PageMessage) => {
      if (message.kind === 'jump') return this.jumpTo(message.target);
      // The page is loaded afresh each time that it comes into view.
      await panel.webview.postMessage(this.shown?.map.body);
      await this.refresh();
    });
    panel.onDidDispose(() => {
      this.panel = this.shown = undefined;
    });
    return panel;
  }

  /** The wait lets the edit reach the server first, and joins a burst of edits into one request. */
  private scheduleRefresh(): void {
    clearTimeout(this.pendingRefresh);
    if (this.panel?.visible) this.pendingRefresh = setTimeout(() => void this.refresh(), 50);
  }

  private async refresh(): Promise<void> {
    const shown = this.shown;
    if (!shown) return;
    const map = await this.server
      .request(byteMapRequest, { textDocument: shown.textDocument, ...shown.map.subject, format: 'html' })
      .catch(() => null);
    if (this.shown !== shown) return;
    shown.map = map ?? shown.map;
    await this.panel?.webview.postMessage(map?.body ?? null);
  }

  private async jumpTo(target: number): Promise<void> {
    const location = this.shown?.map.targets[target];
    if (!location) return;
    const { start, end } = location.range;
    const editors = vscode.window.visibleTextEditors;
    const editorOf = (uri?: string): vscode.TextEditor | undefined =>
      editors.find((editor) => editor.document.uri.toString() === uri);
    await vscode.window.showTextDocument(vscode.Uri.parse(location.uri), {
      viewColumn: (editorOf(location.uri) ?? editorOf(this.shown?.textDocument.uri))?.viewColumn ?? vscode.ViewColumn.One,
      selection: new vscode.Range(start.line, start.character, end.line, end.character),
    });
  }
}
