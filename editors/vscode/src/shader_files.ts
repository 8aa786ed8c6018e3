import * as vscode from 'vscode';

/** Other languages use these too, so such a file is GLSL only if its text is. */
const sharedNames = { scheme: 'file', pattern: '**/*.{vs,fs,gs,vsh,fsh,csh,task,compute,slang}' };
/** The languages in whose strings the server finds shaders. */
const hostCode = ['cpp', 'cuda-cpp', 'objective-cpp', 'rust', 'javascript', 'javascriptreact', 'typescript',
  'typescriptreact', 'html'].map((language) => ({ scheme: 'file', language }));

/** The server says nothing about one of these files unless it holds GLSL. */
export const possibleShaders = [sharedNames, ...hostCode];

const version = /^\s*#\s*version\s+\d{3}/m;
/** Slang has these too, so it needs a version. */
const glslLine = /^(void\s+main\s*\(|uniform\s|varying\s|layout\s*\()/m;
const glslString = /#version\s+\d{3}|\bgl_(Position|FragColor)\b|\bmainImage\b|glsl(\s*\*\/\s*)?`|"glsl\(|x-shader/i;

function holdsGlsl(document: vscode.TextDocument): boolean {
  if (document.languageId === 'glsl') return true;
  if (vscode.languages.match(sharedNames, document) === 0) {
    return vscode.languages.match(hostCode, document) > 0 && glslString.test(document.getText());
  }
  const text = document.getText();
  return version.test(text) || (!document.fileName.endsWith('.slang') && glslLine.test(text));
}

/** VS Code's own guesses for `.vsh`, `.compute`, `.fs` and `.csh`, none of which has a `#version`. */
const guessedLanguages = ['hlsl', 'fsharp', 'shellscript'];
/** A change of mode opens a document again, and the user may have changed it back. */
const claimed = new Set<string>();

/** Gives GLSL's language mode to a shader that has none, or only a guess from its extension. */
function claim(document: vscode.TextDocument): void {
  const { languageId, fileName } = document;
  const isMisread = guessedLanguages.includes(languageId) && version.test(document.getText());
  if ((languageId === 'plaintext' || isMisread) && !claimed.has(fileName) && holdsGlsl(document)) {
    claimed.add(fileName);
    void vscode.languages.setTextDocumentLanguage(document, 'glsl');
  }
}

/** Calls `start` once: when the workspace turns out to have a shader file, or one is opened or saved that holds GLSL. */
export function onFirstShader(start: () => Promise<void>): vscode.Disposable {
  let hasStarted = false;
  const startOnce = (): void => {
    if (!hasStarted) void start();
    hasStarted = true;
  };
  const inspect = (document: vscode.TextDocument): void => {
    claim(document);
    if (!hasStarted && holdsGlsl(document)) startOnce();
  };
  vscode.workspace.textDocuments.forEach(inspect);
  void vscode.workspace
    .findFiles('**/{glslayout.json,*.glsl,*.vert,*.frag,*.comp,*.rgen}', '**/node_modules', 1)
    .then((found) => {
      if (found.length > 0) startOnce();
    });
  return vscode.Disposable.from(
    vscode.workspace.onDidOpenTextDocument(inspect),
    vscode.workspace.onDidSaveTextDocument(inspect),
    // A change of mode closes a document too, but leaves it open.
    vscode.workspace.onDidCloseTextDocument(({ isClosed, fileName }) => isClosed && claimed.delete(fileName)),
  );
}
