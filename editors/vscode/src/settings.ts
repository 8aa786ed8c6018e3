import * as vscode from 'vscode';

export const section = 'glslayout';

const projectKeys = ['targetEnv', 'includeDirectories', 'defines', 'preamble', 'pushConstantLimit',
  'uniformBlockLimit', 'sharedMemoryLimit', 'rules', 'exclude'];

/** Editor settings beat glslayout.json, so a key that the two share is sent only if the user has set it. */
export function serverSettings(folder?: string): Record<string, unknown> {
  const settings = vscode.workspace.getConfiguration(section, folder ? vscode.Uri.parse(folder) : undefined);
  const isSet = (key: string): boolean => {
    const values = settings.inspect(key);
    return (values?.workspaceFolderValue ?? values?.workspaceValue ?? values?.globalValue ?? null) !== null;
  };
  const keys = ['inlayHints', 'codeLens', ...projectKeys.filter(isSet)];
  return Object.fromEntries(keys.map((key) => [key, settings.get(key)]));
}

/** VS Code withholds a workspace's value until the workspace is trusted, as package.json asks. */
export function configuredServerPath(): string {
  return vscode.workspace.getConfiguration(section).get('server.path', '');
}
