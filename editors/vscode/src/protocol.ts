// The server's additions to LSP. docs/editors.md describes them.

import {
  Location,
  NotificationType,
  Position,
  Range,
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

export type SelectParams = DocumentParams & Partial<Record<Facet, string>>;

/** A block or struct, or the two types of a cast. With no name, it is every block. */
export interface Subject {
  name?: string;
  castTo?: string;
}

/** Asks for a byte map or for SPIR-V. */
export interface ViewParams extends CursorParams, Subject {
  bookmark?: unknown;
}

export interface View {
  title: string;
  subject: Subject;
  bookmark: unknown;
}

/** Those that ask for the same view again after an edit, even one that renames its subject. */
export function paramsToFollow({ textDocument }: DocumentParams, { subject, bookmark }: View): ViewParams {
  return { textDocument, ...subject, bookmark };
}

export interface ByteMapParams extends ViewParams {
  byte?: number;
}

export interface ByteMap extends View {
  style: string;
  /** An element with `data-target` stands for the member at that index of `targets`. */
  body: string;
  targets: Location[];
}

export interface HostForm {
  language: 'c' | 'cpp' | 'rust';
  assertions: boolean;
}

export interface ExportParams extends DocumentParams, Partial<HostForm> {
  name: string;
  /** What to choose from, in the argument of a code action. */
  forms?: (HostForm & { title: string })[];
}

export interface HostCode {
  text: string;
  languageId: string;
}

function request<Params, Result>(name: string): RequestType<Params, Result | null, void> {
  return new RequestType(`glslayout/${name}`);
}

export const statusRequest = request<DocumentParams, Status>('status');
export const selectRequest = request<SelectParams, Status>('select');
export const byteMapRequest = request<ByteMapParams & { format: 'html' }, ByteMap>('byteMap');
export const exportRequest = request<ExportParams, HostCode>('export');
export const spirvRequest = request<ViewParams, View & { text: string }>('spirv');
export const inactiveRegionsRequest = request<DocumentParams, Range[]>('inactiveRegions');
export const statusChanged = new NotificationType<{ uri: string }>('glslayout/statusChanged');
export const inactiveRegionsChanged = new NotificationType<{ uri: string }>('glslayout/inactiveRegionsChanged');
