import * as vscode from 'vscode';

/** Other languages use these too, so such a file is GLSL only if its text is. */
const sharedExtensions = 'vs,fs,gs,vsh,fsh,csh,task,compute,slang';
/** The languages in whose strings the server finds shaders. */
const hostLanguages = ['cpp', 'rust', 'javascript', 'javascriptreact', 'typescript', 'typescriptreact', 'html'];

/** The server says nothing about one of these files unless it holds GLSL. */
export const possibleShaders = [
  { scheme: 'file', pattern: `**/*.{${sharedExtensions}}` },
  ...hostLanguages.map((language) => ({ scheme: 'file', language })),
];

function holdsGlsl(document: vscode.TextDocument): boolean {
  return (
    document.languageId === 'glsl' ||
    (vscode.languages.match(possibleShaders, document) > 0 &&
      /#version\s+\d{3}|\bgl_(Position|FragColor)\b|\bmainImage\b|glsl(\s*\*\/\s*)?`|x-shader/.test(document.getText()))
  );
}

/** Gives GLSL's language mode to a shader that no other language has claimed. */
function claim(document: vscode.TextDocument): void {
  if (document.languageId === 'plaintext' && holdsGlsl(document)) {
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
  );
}
