import * as vscode from 'vscode';
import { byteMapPage, PageContent, PageMessage } from './byte_map_page';
import { ByteMap, ByteMapParams, byteMapRequest, paramsToFollow } from './protocol';
import { Server, toRange } from './server';

const pageOptions = { enableScripts: true, localResourceRoots: [] };

/** The one panel that shows a byte map and keeps it up to date. */
export class ByteMapPanel implements vscode.WebviewPanelSerializer<ByteMapParams | undefined>, vscode.Disposable {
  private static readonly viewType = 'glslayout.byteMap';

  private panel: vscode.WebviewPanel | undefined;
  /** What the panel is of. */
  private params: ByteMapParams | undefined;
  /** Null while there is no such map, as when its declaration is half typed. */
  private map: ByteMap | null = null;
  private requests = 0;
  private readonly listeners: vscode.Disposable[];

  constructor(private readonly server: Server) {
    this.listeners = [
      vscode.window.registerWebviewPanelSerializer(ByteMapPanel.viewType, this),
      server.afterChanges(50, () => this.refresh()),
      vscode.workspace.onDidRenameFiles(({ files }) => {
        const moved = files.find(({ oldUri }) => oldUri.toString() === this.params?.textDocument.uri);
        if (moved) void this.refresh({ textDocument: { uri: moved.newUri.toString() } });
      }),
    ];
  }

  async show(params: ByteMapParams): Promise<void> {
    const map = await this.server.request(byteMapRequest, { ...params, format: 'html' });
    if (!map) {
      void vscode.window.showInformationMessage('glslayout: There is no block or struct here.');
      return;
    }
    if (!this.panel) {
      const place = { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true };
      const options = { ...pageOptions, enableFindWidget: true };
      this.adopt(vscode.window.createWebviewPanel(ByteMapPanel.viewType, 'Byte map', place, options));
    }
    this.panel?.reveal(undefined, true);
    // A refresh that is under way is of the last subject.
    ++this.requests;
    await this.draw(params, map);
  }

  /** VS Code restores a hidden panel only once it comes into view, by when there may be a new one. */
  deserializeWebviewPanel(panel: vscode.WebviewPanel, params: ByteMapParams | undefined): Promise<void> {
    if (this.panel || !params) {
      panel.dispose();
    } else {
      this.params = params;
      panel.webview.options = pageOptions;
      this.adopt(panel);
    }
    return Promise.resolve();
  }

  /** The panel stays open, so that VS Code restores it. */
  dispose(): void {
    vscode.Disposable.from(...this.listeners).dispose();
  }

  private adopt(panel: vscode.WebviewPanel): void {
    this.panel = panel;
    panel.webview.html = byteMapPage();
    panel.webview.onDidReceiveMessage((message: PageMessage) => {
      if (message.kind === 'jump') return this.jumpTo(message.target);
      // The page is loaded afresh, and says that it is ready, each time that it comes into view.
      return this.refresh(message.kind === 'ask' ? { byte: message.byte } : {});
    });
    panel.onDidDispose(() => {
      this.panel = this.params = undefined;
    });
  }

  private async refresh(change: Partial<ByteMapParams> = {}): Promise<void> {
    if (!this.params) return;
    const params = (this.params = { ...this.params, ...change });
    if (!this.panel?.visible) return;
    const request = ++this.requests;
    const map = await this.server.request(byteMapRequest, { ...params, format: 'html' }).catch(() => null);
    if (request === this.requests) await this.draw(params, map);
  }

  private async draw(params: ByteMapParams, map: ByteMap | null): Promise<void> {
    if (!this.panel) return;
    this.map = map;
    this.params = map ? { ...paramsToFollow(params, map), byte: params.byte } : params;
    const content: PageContent = { params: this.params };
    if (map) {
      this.panel.title = `Bytes of ${map.title}`;
      content.map = { style: map.style, body: map.body };
    } else {
      const file = vscode.workspace.asRelativePath(vscode.Uri.parse(params.textDocument.uri));
      content.problem = this.server.isRunning
        ? `Out of date: ${file} has no ${params.name ?? 'block or struct'} now.`
        : 'Waiting for the server.';
    }
    await this.panel.webview.postMessage(content);
  }

  private async jumpTo(target: number): Promise<void> {
    const location = this.map?.targets[target];
    if (!location) return;
    const editors = vscode.window.visibleTextEditors;
    const editorOf = (uri?: string): vscode.TextEditor | undefined =>
      editors.find((editor) => editor.document.uri.toString() === uri);
    await vscode.window.showTextDocument(vscode.Uri.parse(location.uri), {
      viewColumn: (editorOf(location.uri) ?? editorOf(this.params?.textDocument.uri))?.viewColumn ?? vscode.ViewColumn.One,
      selection: toRange(location.range),
    });
  }
}
