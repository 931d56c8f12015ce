id: flax-weights-cannot-be-deserialized
repo: huggingface/transformers
slug: flax-weights-cannot-be-deserialized
writtenBy: model
errorMessage: "Unable to convert {file} to Flax deserializable object."
errorClass: OSError
documentation: >-
  The weights file exists, but it does not decode as the one msgpack object that Flax writes.
solutions:
  - cause: Something else was stored under the file's name, such as an error page or weights in another format.
    fix: >-
      Fetch the file again, with `force_download=True` for a model of the Hub, and compare its size with the
      published one. For your own weights, write it with `save_pretrained`; renaming a pickle or a PyTorch file does
      not convert it.
    example: |
      import pickle
      from pathlib import Path

      from transformers import FlaxGPT2Model, GPT2Config

      model = FlaxGPT2Model(GPT2Config(vocab_size=8, n_positions=4, n_embd=4, n_layer=0, n_head=1))
      model.config.save_pretrained("run")

      # before
      Path("run/flax_model.msgpack").write_bytes(pickle.dumps(model.params))
      FlaxGPT2Model.from_pretrained("run")

      # after
      model.save_pretrained("run")
      loaded = FlaxGPT2Model.from_pretrained("run")
      assert (loaded.params["wte"]["embedding"] == model.params["wte"]["embedding"]).all()
tags: [checkpoints]
backgroundTag: cache-and-files
