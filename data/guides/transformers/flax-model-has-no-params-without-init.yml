id: flax-model-has-no-params-without-init
repo: huggingface/transformers
slug: flax-model-has-no-params-without-init
writtenBy: model
errorMessage: "`params` cannot be accessed from model when the model is created with `_do_init=False`. You must call `init_weights` manually and store the params outside of the model and pass it explicitly where needed."
wordings:
  - "`params` cannot be set from model when the model is created with `_do_init=False`. You store the params outside of the model."
errorClass: ValueError
documentation: >-
  With `_do_init=False`, a Flax model of Transformers holds no weights, and `from_pretrained` returns them
  beside it. Any method that gets no `params=` falls back on `model.params` and fails.
solutions:
  - cause: A call leaves out the weights.
    fix: >-
      Unpack `model, params = ...from_pretrained(name, _do_init=False)`, and pass `params=params` to the model,
      to `generate` and to `save_pretrained`. Do not follow the message's advice for a pretrained model:
      `init_weights` without the loaded parameters gives random ones.
    sign: The model loads, and a later call fails.
    example: |
      import jax.numpy as jnp
      from transformers import FlaxGPT2Model, GPT2Config

      original = FlaxGPT2Model(GPT2Config(vocab_size=8, n_positions=4, n_embd=4, n_layer=0, n_head=1))
      original.save_pretrained("tiny")
      model, params = FlaxGPT2Model.from_pretrained("tiny", _do_init=False)
      ids = jnp.array([[1, 2]])

      # before
      model(ids)

      # after
      hidden = model(ids, params=params).last_hidden_state
      assert jnp.allclose(hidden, original(ids).last_hidden_state)
  - cause: >-
      The checkpoint holds PyTorch weights, and their conversion reads `model.params`. This is how
      `whisper-jax` failed once Transformers 4.35 began to load `model.safetensors`.
    fix: >-
      Convert once without `_do_init=False`, call `save_pretrained` on a new folder, and load that folder from
      then on. For `whisper-jax`, install `transformers<4.35`, the range that it declares.
    sign: The error comes from inside `from_pretrained`.
    when: {function: from_pretrained}
    example: |
      import numpy as np
      from safetensors.numpy import save_file
      from transformers import FlaxGPT2Model, GPT2Config

      GPT2Config(vocab_size=2, n_positions=2, n_embd=2, n_layer=0, n_head=1).save_pretrained("pt")
      table, row = np.eye(2, dtype="float32"), np.ones(2, "float32")
      weights = {"wte.weight": 3 * table, "wpe.weight": table, "ln_f.weight": row, "ln_f.bias": 0 * row}
      save_file(weights, "pt/model.safetensors", metadata={"format": "pt"})

      # before
      model, params = FlaxGPT2Model.from_pretrained("pt", _do_init=False)

      # after
      FlaxGPT2Model.from_pretrained("pt").save_pretrained("flax")
      model, params = FlaxGPT2Model.from_pretrained("flax", _do_init=False)
      assert params["wte"]["embedding"].tolist() == [[3.0, 0.0], [0.0, 3.0]]
references:
  - https://github.com/sanchit-gandhi/whisper-jax/issues/155
  - https://github.com/sanchit-gandhi/whisper-jax/pull/160
  - https://github.com/erfanzar/EasyDeL/issues/96
tags: [checkpoints]
backgroundTag: wrong-state
