id: checkpoint-has-no-flax-weights
repo: huggingface/transformers
slug: checkpoint-has-no-flax-weights
writtenBy: model
errorMessage: "{model} does not appear to have a file named flax_model.msgpack but there is a file for PyTorch weights. Use `from_pt=True` to load this model from those weights."
wordings:
  - "Error no file named flax_model.msgpack found in directory {folder} but there is a file for PyTorch weights. Use `from_pt=True` to load this model from those weights."
  - "{model} does not appear to have a file named flax_model.msgpack.index.json but there is a sharded file for PyTorch weights. Use `from_pt=True` to load this model from those weights."
  - "{model} does not appear to have a file named flax_model.msgpack or pytorch_model.bin."
  - "Error no file named flax_model.msgpack or pytorch_model.bin found in directory {folder}."
  - "{model} does not appear to have a file named flax_model.msgpack. Checkout {url} for available files."
errorClass: OSError
documentation: >-
  A Flax class of Transformers loads `flax_model.msgpack`, its shards, or a single `model.safetensors`. The
  repository or folder has none of them.
solutions:
  - cause: The checkpoint was published only for PyTorch.
    fix: >-
      Pass `from_pt=True`, with PyTorch installed to read the `.bin` files. Then call `save_pretrained` once,
      and later runs can load that folder without PyTorch.
    sign: The message mentions PyTorch weights.
    when: {text: PyTorch weights}
    needs: PyTorch
  - cause: The path leads to a folder with a configuration but no weights that Transformers knows.
    fix: >-
      Give the folder that the model's `save_pretrained` wrote. If training saved its state with Orbax or
      another tool, restore it with that tool and export it with `model.save_pretrained(folder, params=params)`.
    sign: The message names both `flax_model.msgpack` and `pytorch_model.bin`.
    when: {text: or pytorch_model.bin}
    example: |
      import jax
      from transformers import FlaxGPT2Model, GPT2Config

      model = FlaxGPT2Model(GPT2Config(vocab_size=8, n_positions=4, n_embd=4, n_layer=0, n_head=1))
      trained = jax.tree.map(lambda p: p + 1, model.params)

      # before
      model.config.save_pretrained("run")
      FlaxGPT2Model.from_pretrained("run")

      # after
      model.save_pretrained("run", params=trained)
      loaded = FlaxGPT2Model.from_pretrained("run")
      assert loaded.params["ln_f"]["bias"].tolist() == [1.0] * 4
  - cause: The code asks the Hub for that one file, and the main branch lacks it.
    fix: >-
      Pass the `revision` that has Flax weights, such as a `flax` branch or an open pull request like `refs/pr/8`.
      If there is none, load the PyTorch weights with `from_pt=True` and save them to a folder of your own.
    sign: The message points to the repository's list of files.
    when: {text: for available files}
    only: {text: for available files}
    needs: the Hugging Face Hub
references:
  - https://github.com/bminixhofer/zett/issues/2
tags: [checkpoints]
backgroundTag: cache-and-files
