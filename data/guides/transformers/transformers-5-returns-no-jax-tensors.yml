id: transformers-5-returns-no-jax-tensors
repo: huggingface/transformers
slug: transformers-5-returns-no-jax-tensors
writtenBy: model
errorMessage: "jax is not a valid TensorType, please select one of {types}"
errorClass: ValueError
documentation: >-
  Transformers 5 dropped `return_tensors="jax"` together with its Flax models. Its tokenizers can still feed a
  JAX program through NumPy.
runOn: [5.0.0]
solutions:
  - cause: A tokenizer or processor is asked for JAX arrays.
    fix: >-
      Pass `return_tensors="np"`, which Transformers 4 accepts too. A jitted function takes the NumPy arrays as
      they are, and `jnp.asarray` converts one for other uses.
    example: |
      import jax.numpy as jnp
      from transformers import BertTokenizer

      words = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "hello"]
      tokenizer = BertTokenizer(vocab={word: i for i, word in enumerate(words)})

      # before
      tokenizer("hello", return_tensors="jax")

      # after
      ids = jnp.asarray(tokenizer("hello", return_tensors="np")["input_ids"])
      assert ids.tolist() == [[2, 5, 3]]
backgroundTag: removed-api
