import * as vscode from 'vscode';
import { ByteMapPanel } from './byte_map_panel';
import { Choices } from './choices';
import { copyHostCode, openHostCode } from './host_code';
import { dimInactiveText } from './inactive_text';
import { ByteMapParams, ExportParams } from './protocol';
import { activeCursor, messageOf, Server, showError } from './server';
import { onFirstShader } from './shader_files';
import { SpirvView } from './spirv_view';
import { StatusItem } from './status_item';

let running: Server | undefined;

/** The server refuses a request with a reason, which is what the user should see. */
function command(name: string, run: (argument: never) => unknown): vscode.Disposable {
  return vscode.commands.registerCommand(`glslayout.${name}`, async (argument: never) => {
    try {
      await run(argument);
    } catch (error) {
      void showError(messageOf(error));
    }
  });
}

export function activate(context: vscode.ExtensionContext): void {
  const executable = process.platform === 'win32' ? 'glslayout.exe' : 'glslayout';
  const choices = new Choices(context.workspaceState);
  const server = (running = new Server(context.asAbsolutePath(`server/bin/${executable}`), choices));
  const statusItem = new StatusItem(server);
  const byteMap = new ByteMapPanel(server);
  const spirv = new SpirvView(server);

  context.subscriptions.push(
    server,
    statusItem,
    byteMap,
    spirv,
    dimInactiveText(server),
    // A code lens passes what to show. A menu passes the file's URI, and the palette nothing.
    command('showByteMap', (argument?: ByteMapParams | vscode.Uri) => {
      const params = argument && 'textDocument' in argument ? argument : activeCursor();
      return params && byteMap.show(params);
    }),
    command('showSpirv', () => {
      const cursor = activeCursor();
      return cursor && spirv.show(cursor);
    }),
    command('copyHostCode', (params: ExportParams) => copyHostCode(server, params)),
    command('openHostCode', (params: ExportParams) => openHostCode(server, params)),
    command('select', () => statusItem.select()),
    command('restart', () => server.restart()),
    command('showLog', () => {
      server.log.show();
    }),
    // Opening any host file activates the extension, but most projects have no shader.
    onFirstShader(async () => {
      await Promise.all([server.restart(), vscode.commands.executeCommand('setContext', 'glslayout.isActive', true)]);
    }),
  );
}

export async function deactivate(): Promise<void> {
  await running?.stop();
}
