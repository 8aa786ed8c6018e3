// The server's additions to LSP. docs/editors.md describes them.

import {
  Location,
  NotificationType,
  Position,
  RequestType,
  TextDocumentIdentifier,
} from 'vscode-languageclient/node';

export interface DocumentParams {
  textDocument: TextDocumentIdentifier;
}

export interface CursorParams extends DocumentParams {
  position?: Position;
}

export interface Status {
  stage: string;
  stageReason: string;
  target: string;
  targetReason: string;
  dialect: string | null;
  dialectReason: string | null;
  version: number;
  config: string | null;
  includer: string | null;
  includers: string[];
  variant: string | null;
  variants: string[];
}

export type Facet = 'stage' | 'target' | 'includer' | 'variant';

/** What a byte map shows, in terms that outlast an edit. With no name, it is every block. */
export interface Subject {
  name?: string;
  castTo?: string;
}

export type ByteMapParams = CursorParams & Subject;

export interface ByteMap {
  title: string;
  subject: Subject;
  style: string;
  /** An element with `data-target` stands for the member at that index of `targets`. */
  body: string;
  targets: Location[];
}

export interface ExportParams extends DocumentParams {
  name: string;
  language: 'c' | 'cpp' | 'rust';
  assertions: boolean;
}

function request<Params, Result>(name: string): RequestType<Params, Result | null, void> {
  return new RequestType(`glslayout/${name}`);
}

export const statusRequest = request<DocumentParams, Status>('status');
export const selectRequest = request<DocumentParams & Partial<Record<Facet, string>>, Status>('select');
export const byteMapRequest = request<ByteMapParams & { format: 'html' }, ByteMap>('byteMap');
export const exportRequest = request<ExportParams, { text: string; languageId: string }>('export');
export const spirvRequest = request<CursorParams, { text: string }>('spirv');
export const statusChanged = new NotificationType<{ uri: string }>('glslayout/statusChanged');
