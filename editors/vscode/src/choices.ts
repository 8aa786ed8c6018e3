import * as vscode from 'vscode';
import { Facet, SelectParams } from './protocol';

const storageKey = 'choices';

/** The stages, targets, includers and variants that the user has chosen in this workspace, for each new server. */
export class Choices {
  constructor(private readonly storage: vscode.Memento) {}

  all(): SelectParams[] {
    return Object.entries(this.byUri()).map(([uri, choice]) => ({ ...choice, textDocument: { uri } }));
  }

  /** An empty value means automatic, which need not be stored. */
  async store(uri: string, facet: Facet, value: string): Promise<void> {
    const { [uri]: old, ...others } = this.byUri();
    const facets = Object.entries({ ...old, [facet]: value }).filter(([, chosen]) => chosen !== '');
    await this.storage.update(storageKey, facets.length > 0 ? { ...others, [uri]: Object.fromEntries(facets) } : others);
  }

  private byUri(): Record<string, Partial<Record<Facet, string>>> {
    return this.storage.get(storageKey, {});
  }
}
