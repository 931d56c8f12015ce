id: "82721ba68a85"
repo: jax-ml/jax
slug: update-larger-than-operand
writtenBy: model
errorMessage: "dynamic_update_slice update shape must be smaller than operand shape, got update shape {update} for operand shape {operand}."
errorClass: TypeError
documentation: >-
  The block being written is larger than the array it goes into on at least one axis. Equal sizes
  are fine, despite the word "smaller". The axis where the update's number is larger tells you which
  setting is too low.
triggerScenarios: >-
  A prompt longer than the maximum length that a cache or output buffer was allocated for. A cache
  made for a smaller batch. The first two arguments swapped.
solutions:
  - cause: The buffer or cache was allocated for a shorter sequence or a smaller batch.
    fix: >-
      Allocate it for the input and everything appended later; in text generation, raise the maximum
      length above the prompt's. If its size is fixed, truncate the update.
    sign: The update is larger on the length or batch axis.
    example: |
      import jax.numpy as jnp
      from jax import lax

      prompt = jnp.array([5, 6, 7, 8])
      new_tokens = 2

      # before
      buffer = jnp.zeros(new_tokens, dtype=jnp.int32)
      buffer = lax.dynamic_update_slice(buffer, prompt, (0,))

      # after
      buffer = jnp.zeros(len(prompt) + new_tokens, dtype=jnp.int32)
      buffer = lax.dynamic_update_slice(buffer, prompt, (0,))
      assert buffer.tolist() == [5, 6, 7, 8, 0, 0]
  - cause: The first two arguments are swapped.
    fix: >-
      Pass the destination first: `lax.dynamic_update_slice(buffer, update, starts)`.
    sign: The "update shape" is that of your buffer.
    example: |
      import jax.numpy as jnp
      from jax import lax

      buffer, entry = jnp.zeros(3), jnp.ones(1)

      # before
      buffer = lax.dynamic_update_slice(entry, buffer, (1,))

      # after
      buffer = lax.dynamic_update_slice(buffer, entry, (1,))
      assert buffer.tolist() == [0.0, 1.0, 0.0]
  - cause: The buffer is empty, because its size was rounded down to 0.
    fix: >-
      Raise the setting that the size is computed from. Grok-1 has `bs_per_device=0.125`, which is a batch of one on
      eight devices and of none on fewer; the model's weights also need the memory of all eight.
    sign: The operand's shape starts with 0.
    when: {text: ['operand shape (0,']}
    only: {text: '0'}
    example: |
      import jax.numpy as jnp
      from jax import lax

      devices, token = 1, jnp.array([7])

      # before
      slots = jnp.zeros(int(0.125 * devices), jnp.int32)
      slots = lax.dynamic_update_slice(slots, token, (0,))

      # after
      slots = jnp.zeros(int(1 * devices), jnp.int32)
      assert lax.dynamic_update_slice(slots, token, (0,)).tolist() == [7]
references:
  - https://github.com/xai-org/grok-1/issues/332
preventionTips:
  - >-
    A block that fits but starts too late raises nothing. Its start is moved back and it overwrites
    earlier entries.
tags: [indexing, lax]
backgroundTag: shape-mismatch
