// Commands that fetch text from the server: host structs and SPIR-V.

import * as vscode from 'vscode';
import { CursorParams, ExportParams, exportRequest, spirvRequest } from './protocol';
import { Server } from './server';

export async function copyHostCode(server: Server, params: ExportParams): Promise<void> {
  const code = await server.request(exportRequest, params);
  if (!code) return;
  await vscode.env.clipboard.writeText(code.text);
  vscode.window.setStatusBarMessage(`Copied the host code for ${params.name}`, 4000);
}

export async function openHostCode(server: Server, params: ExportParams): Promise<void> {
  const code = await server.request(exportRequest, params);
  if (!code) return;
  const document = await vscode.workspace.openTextDocument({ content: code.text, language: code.languageId });
  await vscode.window.showTextDocument(document, vscode.ViewColumn.Beside);
}

/** A read-only document with the last SPIR-V that was asked for. */
export class SpirvView implements vscode.TextDocumentContentProvider {
  static readonly uri = vscode.Uri.from({ scheme: 'glslayout-spirv', path: 'layout.spvasm' });

  private readonly changed = new vscode.EventEmitter<vscode.Uri>();
  readonly onDidChange = this.changed.event;
  private text = '';

  constructor(private readonly server: Server) {}

  provideTextDocumentContent(): string {
    return this.text;
  }

  async show(params: CursorParams): Promise<void> {
    const spirv = await this.server.request(spirvRequest, params);
    if (!spirv) return;
    this.text = spirv.text;
    this.changed.fire(SpirvView.uri);
    await vscode.window.showTextDocument(SpirvView.uri, { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true });
  }
}
