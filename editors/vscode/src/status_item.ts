import * as vscode from 'vscode';
import { Facet, Status, statusRequest } from './protocol';
import { activeCursor, Server } from './server';

const stages = 'vert tesc tese geom frag comp task mesh rgen rint rahit rchit rmiss rcall'.split(' ');
const targets = 'vulkan1.0 vulkan1.1 vulkan1.2 vulkan1.3 vulkan1.4 opengl opengl-spirv webgl'.split(' ');

interface Choice {
  facet: Facet;
  title: string;
  current: string | null;
  options: string[];
  reason?: string;
}

/** Those that have anything to choose from. */
function choicesOf(status: Status): Choice[] {
  const choices: Choice[] = [
    { facet: 'stage', title: 'Stage', current: status.stage, options: stages, reason: status.stageReason },
    { facet: 'target', title: 'Target', current: status.target, options: targets, reason: status.targetReason },
    { facet: 'includer', title: 'Includer', current: status.includer, options: status.includers },
    { facet: 'variant', title: 'Variant', current: status.variant, options: status.variants },
  ];
  return choices.filter((choice) => choice.options.length > 0);
}

function labelOf(facet: Facet, value: string | null): string {
  if (value === null) return 'none';
  return facet === 'includer' ? vscode.workspace.asRelativePath(vscode.Uri.parse(value)) : value;
}

function because({ reason }: Choice): string {
  return reason ? `because ${reason}` : '';
}

/** Shows how the active shader is being read, and lets the user change that. */
export class StatusItem implements vscode.Disposable {
  private readonly item = vscode.window.createStatusBarItem('status', vscode.StatusBarAlignment.Right, 100);
  private readonly listeners: vscode.Disposable[];
  private updates = 0;

  constructor(private readonly server: Server) {
    this.item.name = 'GLSL Layout';
    this.item.command = 'glslayout.select';
    const update = (): void => void this.update();
    this.listeners = [
      server.onDidChange(update),
      vscode.window.onDidChangeActiveTextEditor(update),
      // A change of language mode reopens the document.
      vscode.workspace.onDidOpenTextDocument(update),
    ];
  }

  async select(): Promise<void> {
    if (this.server.failure !== undefined) return this.server.offerRemedies();
    const textDocument = activeCursor()?.textDocument;
    const status = textDocument && (await this.server.request(statusRequest, { textDocument }));
    if (!textDocument || !status) return;

    const choice = await vscode.window.showQuickPick(
      choicesOf(status).map((each) => ({
        ...each,
        label: each.title,
        description: `${labelOf(each.facet, each.current)}  ${because(each)}`,
      })),
      { title: 'Read this shader with another…' },
    );
    if (!choice) return;
    const options = choice.options.map((value) => ({
      value,
      label: labelOf(choice.facet, value),
      description: value === choice.current ? 'current' : '',
    }));
    const option = await vscode.window.showQuickPick([{ value: '', label: 'Automatic' }, ...options], {
      title: choice.title,
    });
    if (option) await this.server.select(textDocument.uri, choice.facet, option.value);
  }

  dispose(): void {
    vscode.Disposable.from(this.item, ...this.listeners).dispose();
  }

  private async update(): Promise<void> {
    const update = ++this.updates;
    const cursor = activeCursor();
    const status = cursor && (await this.server.request(statusRequest, cursor).catch(() => null));
    if (update !== this.updates) return;

    const failure = cursor && this.server.failure;
    this.item.backgroundColor = failure ? new vscode.ThemeColor('statusBarItem.errorBackground') : undefined;
    if (failure) {
      this.item.text = '$(error) glslayout';
      this.item.tooltip = failure;
    } else if (status) {
      const includer = status.includer && `in ${labelOf('includer', status.includer).replace(/.*\//, '')}`;
      const facts = [status.stage, status.target, status.dialect, includer, status.variant].filter(Boolean);
      this.item.text = `$(table) ${facts.join(' · ')}`;
      this.item.tooltip = [
        ...choicesOf(status).map((each) => `${each.title}: ${labelOf(each.facet, each.current)} ${because(each)}`),
        ...(status.dialect ? [`Dialect: ${status.dialect} because ${status.dialectReason ?? ''}`] : []),
        `Version: ${status.version}`,
        `Configuration: ${status.config ?? 'none'}`,
      ].join('\n');
    }
    if (failure || status) this.item.show();
    else this.item.hide();
    await vscode.commands.executeCommand('setContext', 'glslayout.isShader', Boolean(status));
  }
}
