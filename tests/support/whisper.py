"""Stock faster-whisper, filled with OpenAI's own weights, as an independent listener."""

import json
import shutil
import tempfile
from pathlib import Path

import numpy as np
import platformdirs
from ctranslate2.specs import WhisperSpec
from faster_whisper import WhisperModel
from huggingface_hub import hf_hub_download
from safetensors.numpy import load_file
from tokenizers import Tokenizer


def stock_whisper(size, threads=2):
    folder = platformdirs.user_cache_path("voicegame-tests") / f"faster-whisper-{size}"
    if not folder.exists():
        folder.parent.mkdir(parents=True, exist_ok=True)
        draft = Path(tempfile.mkdtemp(dir=folder.parent))
        _convert(f"openai/whisper-{size}", draft)
        draft.rename(folder)
    return WhisperModel(str(folder), device="cpu", compute_type="int8", cpu_threads=threads)


def _convert(repository, folder):
    """CTranslate2's own converter needs PyTorch."""
    config, generation = (
        json.loads(Path(hf_hub_download(repository, name)).read_text())
        for name in ("config.json", "generation_config.json")
    )
    weights = load_file(hf_hub_download(repository, "model.safetensors"))
    shape = [
        config[f"{half}_{what}"] for half in ("encoder", "decoder") for what in ("layers", "attention_heads")
    ]
    spec = WhisperSpec(*shape)
    for prefix, part, names in _parts(spec):
        matrices = [weights[f"model.{prefix}{name}.weight"] for name in names]
        biases = [
            weights.get(f"model.{prefix}{name}.bias", np.zeros(config["d_model"], np.float32))
            for name in names
        ]
        fields = ("gamma", "beta") if hasattr(part, "gamma") else ("weight", "bias")
        for field, arrays in zip(fields, (matrices, biases), strict=True):
            setattr(part, field, np.concatenate(arrays))
    spec.encoder.position_encodings.encodings = weights["model.encoder.embed_positions.weight"]
    spec.decoder.position_encodings.encodings = weights["model.decoder.embed_positions.weight"]
    spec.decoder.embeddings.weight = spec.decoder.projection.weight = weights[
        "model.decoder.embed_tokens.weight"
    ]

    tokenizer = Tokenizer.from_file(shutil.copy(hf_hub_download(repository, "tokenizer.json"), folder))
    known = tokenizer.get_vocab_size()
    spec.register_vocabulary(
        [
            tokenizer.id_to_token(i) if i < known else f"<|{(i - known) / 50:.2f}|>"
            for i in range(config["vocab_size"])
        ]
    )
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.lang_ids = sorted(generation["lang_to_id"].values())
    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(folder))


def _parts(spec):
    """Each part that has a weight and a bias, with the tensors that are stacked into it."""
    yield "encoder.", spec.encoder.conv1, ["conv1"]
    yield "encoder.", spec.encoder.conv2, ["conv2"]
    for half in ("encoder", "decoder"):
        stack = getattr(spec, half)
        yield f"{half}.", stack.layer_norm, ["layer_norm"]
        for index, layer in enumerate(stack.layer):
            prefix = f"{half}.layers.{index}."
            yield prefix, layer.ffn.layer_norm, ["final_layer_norm"]
            yield prefix, layer.ffn.linear_0, ["fc1"]
            yield prefix, layer.ffn.linear_1, ["fc2"]
            attentions = [("self_attn", layer.self_attention, ["q k v", "out"])]
            if half == "decoder":
                attentions.append(("encoder_attn", layer.attention, ["q", "k v", "out"]))
            for name, attention, groups in attentions:
                yield prefix, attention.layer_norm, [f"{name}_layer_norm"]
                for linear, group in zip(attention.linear, groups, strict=True):
                    yield prefix, linear, [f"{name}.{each}_proj" for each in group.split()]
