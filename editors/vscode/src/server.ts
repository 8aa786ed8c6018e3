import { spawn, ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import * as vscode from 'vscode';
import {
  CloseAction,
  DidChangeConfigurationNotification,
  DocumentSelector,
  ErrorAction,
  LanguageClient,
  Middleware,
  Range,
  RequestType,
  RevealOutputChannelOn,
  State,
} from 'vscode-languageclient/node';
import { Choices } from './choices';
import { CursorParams, Facet, inactiveRegionsChanged, selectRequest, statusChanged } from './protocol';
import { configuredServerPath, section, serverSettings } from './settings';
import { possibleShaders } from './shader_files';

const documentSelector = [
  { language: 'glsl', scheme: 'file' },
  { language: 'glsl', scheme: 'untitled' },
  // Of host code the server speaks only where a shader includes it, or a struct in it fills a block.
  { scheme: 'file', pattern: '**/*.{h,hh,hpp,hxx,inl,inc,c,cc,cpp,cxx,cppm,ixx,m,mm,cu,rs}' },
  { scheme: 'file', pattern: '**/glslayout.json' },
  ...possibleShaders,
] satisfies DocumentSelector;

const isGlsl = (document: vscode.TextDocument): boolean => document.languageId === 'glsl';

const middleware: Middleware = {
  workspace: { configuration: ({ items }) => items.map((item) => serverSettings(item.scopeUri)) },
  // VS Code takes a file's colours from one server, and any folding turns off that by indentation. Host code keeps its own.
  provideDocumentSemanticTokens: (document, token, next) => (isGlsl(document) ? next(document, token) : null),
  provideDocumentRangeSemanticTokens: (document, range, token, next) =>
    isGlsl(document) ? next(document, range, token) : null,
  provideFoldingRanges: (document, context, token, next) => (isGlsl(document) ? next(document, context, token) : null),
};

/** How often a server that has stopped is started again before the user is told. */
const restartLimit = 3;

/** The client's own reports of a failed server give no remedy, so they only go to the log. */
class QuietClient extends LanguageClient {
  override error(message: string, data?: unknown): void {
    super.error(message, data, false);
  }
}

/** The server's process, across restarts. */
export class Server implements vscode.Disposable {
  private readonly changed = new vscode.EventEmitter<void>();
  /** The server has started or stopped, or reads some file differently. */
  readonly onDidChange = this.changed.event;
  readonly log = vscode.window.createOutputChannel('GLSL Layout');
  /** Why the server is not running, if it has failed. */
  failure: string | undefined;

  private readonly analysed = new vscode.EventEmitter<void>();
  private client: LanguageClient | undefined;
  private process: ChildProcess | undefined;
  private restarted = Promise.resolve();
  /** Settles once the latest start has succeeded or failed. */
  private started = Promise.resolve();
  private readonly settingsListener = vscode.workspace.onDidChangeConfiguration((event) => {
    if (event.affectsConfiguration(`${section}.server.path`)) {
      void this.restart();
    } else if (event.affectsConfiguration(section) && this.client?.isRunning()) {
      // The server then asks for each folder's.
      void this.client.sendNotification(DidChangeConfigurationNotification.type, { settings: null });
    }
  });

  constructor(
    private readonly bundledPath: string,
    private readonly choices: Choices,
  ) {}

  get isRunning(): boolean {
    return this.client?.isRunning() ?? false;
  }

  /** Calls `refresh` when any answer may differ. The wait lets an edit reach the server, and joins a burst of them. */
  afterChanges(milliseconds: number, refresh: () => unknown): vscode.Disposable {
    let timer: NodeJS.Timeout | undefined;
    const schedule = (): void => {
      clearTimeout(timer);
      timer = setTimeout(refresh, milliseconds);
    };
    return vscode.Disposable.from(
      this.onDidChange(schedule),
      this.analysed.event(schedule),
      vscode.workspace.onDidChangeTextDocument(({ document }) => {
        if (isServed(document)) schedule();
      }),
      new vscode.Disposable(() => {
        clearTimeout(timer);
      }),
    );
  }

  restart(): Promise<void> {
    this.restarted = this.restarted.then(async () => {
      await this.stop();
      this.started = this.start();
    });
    return this.restarted;
  }

  async stop(): Promise<void> {
    const client = this.client;
    this.client = undefined;
    if (client?.isRunning()) {
      await client.dispose().catch((error: unknown) => {
        this.log.appendLine(String(error));
      });
    }
    // It may be one that never answered.
    this.process?.kill();
  }

  /** The answer is null while the server is not running. */
  async request<Params, Result>(type: RequestType<Params, Result, void>, params: Params): Promise<Result | null> {
    await this.restarted;
    await this.started;
    return this.client?.isRunning() ? this.client.sendRequest(type, params) : null;
  }

  /** Reads a file another way, from now on. An empty value means automatic. */
  async select(uri: string, facet: Facet, value: string): Promise<void> {
    await this.request(selectRequest, { textDocument: { uri }, [facet]: value });
    await this.choices.store(uri, facet, value);
    this.changed.fire();
  }

  async offerRemedies(): Promise<void> {
    const choice = await showError(this.failure ?? '', 'Open Settings', 'Show Log', 'Restart');
    if (choice === 'Open Settings') {
      await vscode.commands.executeCommand('workbench.action.openSettings', `${section}.server.path`);
    } else if (choice === 'Show Log') {
      this.log.show();
    } else if (choice === 'Restart') {
      await this.restart();
    }
  }

  dispose(): void {
    vscode.Disposable.from(this.settingsListener, this.changed, this.analysed, this.log).dispose();
  }

  private async start(): Promise<void> {
    const path = configuredServerPath() || this.bundledPath;
    let restarts = 0;
    let hasRun = false;
    const client: LanguageClient = new QuietClient(section, 'GLSL Layout', () => this.launch(path), {
      documentSelector,
      outputChannel: this.log,
      revealOutputChannelOn: RevealOutputChannelOn.Never,
      initializationOptions: () => ({
        clientCommands: true,
        dimsInactiveText: true,
        settings: serverSettings(),
        choices: this.choices.all(),
      }),
      initializationFailedHandler: () => false,
      middleware,
      errorHandler: {
        error: () => ({ action: ErrorAction.Continue, handled: true }),
        closed: () => {
          const shouldRestart = client === this.client && hasRun && restarts++ < restartLimit;
          if (!shouldRestart) this.fail(client, `The server at ${path} ${hasRun ? 'keeps stopping' : 'stopped at once'}.`);
          return { action: shouldRestart ? CloseAction.Restart : CloseAction.DoNotRestart, handled: true };
        },
      },
    });
    client.onNotification(statusChanged, () => {
      this.changed.fire();
    });
    client.onNotification(inactiveRegionsChanged, () => {
      this.analysed.fire();
    });
    client.onDidChangeState(({ newState }) => {
      hasRun ||= newState === State.Running;
      this.changed.fire();
    });
    this.client = client;
    this.failure = undefined;
    // The promise of a start that fails halfway may never settle, so the state is watched instead.
    await new Promise<void>((settle) => {
      client.onDidChangeState(({ newState }) => {
        if (newState !== State.Starting) settle();
      });
      client.start().catch((error: unknown) => {
        const isMissing = (error as NodeJS.ErrnoException | undefined)?.code === 'ENOENT';
        this.fail(client, isMissing ? `There is no server at ${path}.` : `The server at ${path} could not be started.`);
      });
    });
  }

  private async launch(path: string): Promise<ChildProcess> {
    const cwd = vscode.workspace.isTrusted ? vscode.workspace.workspaceFolders?.[0]?.uri.fsPath : undefined;
    const child = (this.process = spawn(path, ['--stdio'], { cwd, windowsHide: true }));
    await once(child, 'spawn');
    return child;
  }

  private fail(client: LanguageClient, problem: string): void {
    if (client !== this.client || this.failure !== undefined) return;
    const remedy = configuredServerPath()
      ? 'Correct the setting glslayout.server.path, or clear it to use the server in this extension.'
      : 'Install the VSIX for this platform, or set glslayout.server.path to a glslayout that you have built.';
    this.failure = `${problem} ${remedy}`;
    this.log.appendLine(this.failure);
    this.changed.fire();
    void this.offerRemedies();
  }
}

/** A notification would make a link of `[text](command:...)` in a path or a name. */
export function showError<Choice extends string>(message: string, ...choices: Choice[]): Thenable<Choice | undefined> {
  return vscode.window.showErrorMessage(`glslayout: ${message.replaceAll('](', '] (')}`, ...choices);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function toRange({ start, end }: Range): vscode.Range {
  return new vscode.Range(start.line, start.character, end.line, end.character);
}

export function isServed(document: vscode.TextDocument): boolean {
  return vscode.languages.match(documentSelector, document) > 0;
}

/** The cursor of the active editor, if its file is one that the server sees. */
export function activeCursor(): CursorParams | undefined {
  const editor = vscode.window.activeTextEditor;
  if (!editor || !isServed(editor.document)) return undefined;
  const { line, character } = editor.selection.active;
  return { textDocument: { uri: editor.document.uri.toString() }, position: { line, character } };
}
