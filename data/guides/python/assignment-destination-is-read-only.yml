id: assignment-destination-is-read-only
repo: jax-ml/jax
slug: assignment-destination-is-read-only
writtenBy: model
errorMessage: "assignment destination is read-only"
wordings:
  - "output array is read-only"
errorClass: ValueError
needsEvidence: true
documentation: >-
  `np.asarray` and `jax.device_get` return a read-only view of a JAX array's values, since the array itself
  must never change.
solutions:
  - cause: The NumPy array came from a JAX array without a copy, and is then written to.
    fix: >-
      Convert with `np.array(x)`, which makes a writable copy. Edits to the copy do not reach the JAX array. Where
      a library does the writing, hand it such a copy, or add `.copy()` at its conversion.
    sign: The program handles JAX arrays where it writes in place.
    when:
      - {paste: [jax, jnp, flax, device_get, '*_flax*'], unless: {frames: [pandas, sklearn]}}
    example: |
      import jax.numpy as jnp
      import numpy as np

      image = jnp.ones(3)

      # before
      np.asarray(jnp.clip(image, 0, 1))[0] = 0

      # after
      pixels = np.array(jnp.clip(image, 0, 1))
      pixels[0] = 0
      assert pixels.tolist() == [0, 1, 1] and image.tolist() == [1, 1, 1]
references:
  - https://github.com/huggingface/diffusers/issues/5450
tags: [numpy, transfers]
backgroundTag: immutable-array
