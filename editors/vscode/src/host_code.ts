// The commands that copy or open a block's host struct.

import * as vscode from 'vscode';
import { ExportParams, exportRequest, HostCode } from './protocol';
import { Server } from './server';

/** Asks which form, unless the argument names a language. */
async function fetchHostCode(server: Server, { forms, ...params }: ExportParams): Promise<HostCode | null> {
  if (params.language !== undefined || !forms) return server.request(exportRequest, params);
  const form = await vscode.window.showQuickPick(
    forms.map((each) => ({ ...each, label: each.title })),
    { title: `Host code for ${params.name}` },
  );
  return form ? server.request(exportRequest, { ...params, language: form.language, assertions: form.assertions }) : null;
}

export async function copyHostCode(server: Server, params: ExportParams): Promise<void> {
  const code = await fetchHostCode(server, params);
  if (!code) return;
  await vscode.env.clipboard.writeText(code.text);
  vscode.window.setStatusBarMessage(`Copied the host code for ${params.name}`, 4000);
}

export async function openHostCode(server: Server, params: ExportParams): Promise<void> {
  const code = await fetchHostCode(server, params);
  if (!code) return;
  const document = await vscode.workspace.openTextDocument({ content: code.text, language: code.languageId });
  await vscode.window.showTextDocument(document, vscode.ViewColumn.Beside);
}
