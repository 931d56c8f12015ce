id: "f49c9576113a"
repo: jax-ml/jax
slug: ref-passed-to-a-numpy-function
writtenBy: model
errorMessage: "{fun_name} got a Ref of type {core.typeof(arg)}, but a Ref can't be passed where an array is expected. Did you forget to read its value with `ref[...]`?"
errorClass: TypeError
documentation: >-
  `jax.numpy` functions take arrays, and do not read a ref for you. The position in the message counts
  the function's array arguments from 0.
solutions:
  - cause: >-
      A kernel's argument or the result of `jax.new_ref` is passed whole.
    fix: >-
      Pass `ref[...]`, which is an array of the ref's present contents. To store the result, assign it
      back: `ref[...] = jnp.sqrt(ref[...])`.
    example: |
      import jax
      import jax.numpy as jnp

      ref = jax.new_ref(jnp.array([4.0, 9.0]))

      # before
      jnp.sqrt(ref)

      # after
      assert jnp.sqrt(ref[...]).tolist() == [2.0, 3.0]
tags: [refs, pallas]
backgroundTag: mutable-ref-misuse
