// Rewrites SmolVLM as the two GGUF files that Ollama runs. Ollama cannot import this family itself.
import { z } from 'zod';
import { bool, f32, gguf, i32, list, quantise, str, u32, type Tensor } from './gguf.ts';
import type { SourceFiles } from './download.ts';

const n = z.number();
const layers = { hidden_size: n, intermediate_size: n, num_hidden_layers: n, num_attention_heads: n };

const Config = z.object({
  scale_factor: n,
  text_config: z.object({
    ...layers,
    max_position_embeddings: n,
    num_key_value_heads: n,
    rms_norm_eps: n,
    rope_theta: n,
    head_dim: n,
  }),
  vision_config: z.object({ ...layers, image_size: n, patch_size: n, layer_norm_eps: n }),
});

const Tokenizer = z.object({
  model: z.object({ vocab: z.record(z.string(), n), merges: z.array(z.tuple([z.string(), z.string()])) }),
  added_tokens: z.array(z.object({ id: n, content: z.string() })),
});

const StoredTensor = z.object({ shape: z.array(n), data_offsets: z.tuple([n, n]) });

const RENAMES: [string | RegExp, string][] = [
  ['model.text_model.layers', 'blk'],
  ['model.text_model.embed_tokens', 'token_embd'],
  ['model.text_model.norm', 'output_norm'],
  ['lm_head', 'output'],
  ['model.vision_model.encoder.layers', 'v.blk'],
  ['model.vision_model.post_layernorm', 'v.post_ln'],
  ['model.connector.modality_projection.proj', 'mm.model.fc'],
  [/model\.vision_model\.embeddings\.(\w+)_embedding/, 'v.$1_embd'],
  [/layer_norm(\d)/, 'ln$1'],
  ['mlp.fc1', 'ffn_up'],
  ['mlp.fc2', 'ffn_down'],
  ['input_layernorm', 'attn_norm'],
  ['post_attention_layernorm', 'ffn_norm'],
  [/mlp\.(\w+)_proj/, 'ffn_$1'],
  ['self_attn.o_proj', 'attn_output'],
  [/self_attn\.(\w+)_proj/, 'attn_$1'],
];

const isVision = (name: string) => /^(v|mm)\./.test(name);

const json = (bytes: Buffer): unknown => JSON.parse(bytes.toString());

/** The source keeps the two halves of each head's rotary pairs apart; GGUF interleaves them. */
function interleave(data: Buffer, rows: number, headSize: number): Buffer {
  const width = data.length / rows;
  const source = (row: number) => row - (row % headSize) + (row % 2) * (headSize / 2) + ((row % headSize) >> 1);
  return Buffer.concat(
    Array.from({ length: rows }, (_, row) => data.subarray(source(row) * width, (source(row) + 1) * width)),
  );
}

/** The source is BF16. The text model's matrices become Q8_0, and the rest F32. */
function tensorsOf(safetensors: Buffer, headSize: number): Tensor[] {
  const start = 8 + Number(safetensors.readBigUInt64LE());
  const index = Object.entries(json(safetensors.subarray(8, start)) as object).filter(
    ([key]) => key !== '__metadata__',
  );
  return index.map(([key, stored]) => {
    const {
      shape,
      data_offsets: [from, to],
    } = StoredTensor.parse(stored);
    const name = RENAMES.reduce((renamed, [old, next]) => renamed.replace(old, next), key);
    const bytes = safetensors.subarray(start + from, start + to);
    const data = /^blk\.\d+\.attn_[qk]\./.test(name) ? interleave(bytes, shape[0] ?? 0, headSize) : bytes;
    const wide = new Uint32Array(data.length / 2);
    for (let i = 0; i < wide.length; i++) wide[i] = data.readUInt16LE(i * 2) << 16;
    const quantised = shape.length === 2 && !isVision(name);
    return quantised
      ? { name, shape, type: 8, data: quantise(new Float32Array(wide.buffer)) }
      : { name, shape, type: 0, data: Buffer.from(wide.buffer) };
  });
}

export function convert(files: SourceFiles): Record<'model.gguf' | 'projector.gguf', Buffer[]> {
  const { text_config: text, vision_config: vision, scale_factor } = Config.parse(json(files['config.json']));
  const tokenizer = Tokenizer.parse(json(files['tokenizer.json']));
  const { chat_template } = z.object({ chat_template: z.string() }).parse(json(files['chat_template.json']));
  const tensors = tensorsOf(files['model.safetensors'], text.head_dim);

  const tokens: { token: string; control: boolean }[] = [];
  for (const [token, id] of Object.entries(tokenizer.model.vocab)) tokens[id] = { token, control: false };
  for (const { id, content } of tokenizer.added_tokens) tokens[id] = { token: content, control: true };

  const model = {
    'general.architecture': str('llama'),
    'general.file_type': u32(7),
    'llama.block_count': u32(text.num_hidden_layers),
    'llama.context_length': u32(text.max_position_embeddings),
    'llama.embedding_length': u32(text.hidden_size),
    'llama.feed_forward_length': u32(text.intermediate_size),
    'llama.attention.head_count': u32(text.num_attention_heads),
    'llama.attention.head_count_kv': u32(text.num_key_value_heads),
    'llama.attention.layer_norm_rms_epsilon': f32(text.rms_norm_eps),
    'llama.rope.freq_base': f32(text.rope_theta),
    'llama.rope.dimension_count': u32(text.head_dim),
    'tokenizer.ggml.model': str('gpt2'),
    'tokenizer.ggml.pre': str('smollm'),
    'tokenizer.ggml.tokens': list(tokens.map(({ token }) => str(token))),
    'tokenizer.ggml.token_type': list(tokens.map(({ control }) => i32(control ? 3 : 1))),
    'tokenizer.ggml.merges': list(tokenizer.model.merges.map((pair) => str(pair.join(' ')))),
    'tokenizer.ggml.bos_token_id': u32(1),
    'tokenizer.ggml.eos_token_id': u32(tokens.findIndex(({ token }) => token === '<end_of_utterance>')),
    'tokenizer.ggml.add_bos_token': bool(false),
    'tokenizer.chat_template': str(chat_template),
  };
  const projector = {
    'general.architecture': str('clip'),
    'general.type': str('projector'),
    'clip.projector_type': str('idefics3'),
    'clip.has_vision_encoder': bool(true),
    'clip.use_gelu': bool(true),
    'clip.vision.projection_dim': u32(text.hidden_size),
    'clip.vision.projector.scale_factor': u32(scale_factor),
    'clip.vision.image_size': u32(vision.image_size),
    // The makers' 2048 would enlarge a 1024 px picture and cost 13 tiles in place of 5.
    'clip.vision.preproc_image_size': u32(1024),
    'clip.vision.patch_size': u32(vision.patch_size),
    'clip.vision.embedding_length': u32(vision.hidden_size),
    'clip.vision.feed_forward_length': u32(vision.intermediate_size),
    'clip.vision.block_count': u32(vision.num_hidden_layers),
    'clip.vision.attention.head_count': u32(vision.num_attention_heads),
    'clip.vision.attention.layer_norm_epsilon': f32(vision.layer_norm_eps),
    'clip.vision.image_mean': list([0.5, 0.5, 0.5].map(f32)),
    'clip.vision.image_std': list([0.5, 0.5, 0.5].map(f32)),
  };
  return {
    'model.gguf': gguf(
      model,
      tensors.filter(({ name }) => !isVision(name)),
    ),
    'projector.gguf': gguf(
      projector,
      tensors.filter(({ name }) => isVision(name)),
    ),
  };
}
