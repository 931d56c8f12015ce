id: "04781651e426"
repo: jax-ml/jax
slug: split-not-an-equal-division
writtenBy: model
errorMessage: "array split does not result in an equal division: rest is {remainder}"
wordings:
  - "array split does not result in an equal division"
errorClass: ValueError
symptoms:
  - cutting an array into uneven chunks fails
  - jnp.split with a chunk size as in PyTorch fails
  - dataset length is not a multiple of the number of parts
documentation: >-
  Given an integer, `jnp.split` cuts an axis into that many equal parts, and the axis's length is
  not a multiple of it. `rest` is the remainder. The integer is the number of parts, not their
  length as in `torch.split`.
triggerScenarios: >-
  Splitting features without `axis=-1`, so that the batch axis is cut. A data set that does not
  divide into the number of batches. Passing a chunk length.
solutions:
  - cause: The wrong axis is split; the default is 0.
    fix: >-
      Pass `axis=-1` to split features, as for a fused query, key and value. If the axis is right,
      make its length a multiple of the number of parts, or use `jnp.array_split` for unequal parts.
    sign: The call of `split` names no axis.
    when:
      source: split(
      unless: {source: [axis, ', -1)', batch_size, chunk_size, '*batches', '*devices']}
    example: |
      import jax.numpy as jnp

      qkv = jnp.arange(12).reshape(2, 6)

      # before
      q, k, v = jnp.split(qkv, 3)

      # after
      q, k, v = jnp.split(qkv, 3, axis=-1)
      assert k.tolist() == [[2, 3], [8, 9]]
  - cause: The number is the length of each part, as in `torch.split`.
    fix: >-
      Pass the cut points: `jnp.split(x, list(range(n, len(x), n)))`. For a given number of nearly
      equal parts, use `jnp.array_split`.
    sign: The second argument is a batch or chunk size.
    when: {source: [", batch_size)", ", chunk_size)", ", batch_size,", ", chunk_size,"], function: split}
    example: |
      import jax.numpy as jnp

      x, batch_size = jnp.arange(7), 3

      # before
      batches = jnp.split(x, batch_size)

      # after
      batches = jnp.split(x, list(range(batch_size, len(x), batch_size)))
      assert [b.tolist() for b in batches] == [[0, 1, 2], [3, 4, 5], [6]]
tags: [numpy]
backgroundTag: indivisible-size
