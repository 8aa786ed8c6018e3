import { posix } from 'node:path';
import * as vscode from 'vscode';
import { paramsToFollow, spirvRequest, ViewParams } from './protocol';
import { messageOf, Server } from './server';

const scheme = 'glslayout-spirv';

/** Read-only documents with SPIR-V, which follow their shaders. The URI says what each is of, so it outlasts a reload. */
export class SpirvView implements vscode.TextDocumentContentProvider, vscode.Disposable {
  private readonly changed = new vscode.EventEmitter<vscode.Uri>();
  readonly onDidChange = this.changed.event;
  /** By the query of a document's URI, from which they differ after a rename. */
  private readonly latestParams = new Map<string, ViewParams>();
  private readonly listeners: vscode.Disposable[];

  constructor(private readonly server: Server) {
    const refresh = (): void => {
      for (const { document } of vscode.window.visibleTextEditors) {
        if (document.uri.scheme === scheme) this.changed.fire(document.uri);
      }
    };
    this.listeners = [
      vscode.workspace.registerTextDocumentContentProvider(scheme, this),
      // Each refresh runs glslang.
      server.afterChanges(250, refresh),
      vscode.window.onDidChangeVisibleTextEditors(refresh),
    ];
  }

  /** While there is no SPIR-V, the reason replaces the old offsets. */
  async provideTextDocumentContent({ query }: vscode.Uri): Promise<string> {
    try {
      const params = this.latestParams.get(query) ?? (JSON.parse(query) as ViewParams);
      const spirv = await this.server.request(spirvRequest, params);
      if (!spirv) return '; Waiting for the server.\n';
      this.latestParams.set(query, paramsToFollow(params, spirv));
      return spirv.text;
    } catch (error) {
      return `; ${messageOf(error)}\n`;
    }
  }

  async show(params: ViewParams): Promise<void> {
    const spirv = await this.server.request(spirvRequest, params);
    if (!spirv) return;
    const path = `${posix.basename(vscode.Uri.parse(params.textDocument.uri).path)}.spvasm`;
    const query = JSON.stringify(paramsToFollow(params, spirv));
    await vscode.window.showTextDocument(vscode.Uri.from({ scheme, path, query }), {
      viewColumn: vscode.ViewColumn.Beside,
      preserveFocus: true,
    });
  }

  dispose(): void {
    vscode.Disposable.from(this.changed, ...this.listeners).dispose();
  }
}
