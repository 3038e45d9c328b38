import type { ModelInfo } from '@standin/core/protocol/host';
import type { Masked } from '@standin/core/text';
import type { Picture } from '../session/eyes.ts';

export interface Message {
  role: 'system' | 'user' | 'assistant';
  text: Masked;
  picture?: Picture;
}

export interface ChatRequest {
  messages: readonly Message[];
  /** A JSON schema that the reply is decoded under. A server may ignore it. */
  schema?: object;
  context: number;
  maxTokens: number;
}

/** A piece of a reply. The last one has the counts. */
export interface Delta {
  text: string;
  promptTokens?: number;
  outputTokens?: number;
}

/** A model on a server, bound to one signal. Every method throws failures that name their fix. */
export interface Model {
  list(): Promise<string[]>;
  describe(): Promise<ModelInfo & { context?: number }>;
  chat(request: ChatRequest): AsyncIterable<Delta>;
}

export interface Endpoint {
  url: string;
  name: string;
  apiKey?: string;
  signal: AbortSignal;
}
