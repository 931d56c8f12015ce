id: cannot-pickle-loaded-executable
repo: jax-ml/jax
slug: cannot-pickle-loaded-executable
writtenBy: model
errorMessage: "cannot pickle 'LoadedExecutable' object"
wordings:
  - "cannot pickle 'jaxlib._jax.LoadedExecutable' object"
errorClass: TypeError
documentation: >-
  The result of `.lower(...).compile()` holds machine code that is loaded on this process's devices.
  `pickle` cannot store that, whether you call it or a process pool does.
solutions:
  - cause: >-
      A compiled function was pickled.
    fix: >-
      Save it with `jax.export` and load it with `jax.export.deserialize`, which compiles it again
      at the first call. Both need the package `flatbuffers`. To save compile time between runs instead, set `jax_compilation_cache_dir`.
    example: |
      import pickle
      import jax
      import jax.numpy as jnp
      f = jax.jit(jnp.square)
      x = jnp.arange(3.0)
      # before
      data = pickle.dumps(f.lower(x).compile())
      # after
      data = jax.export.export(f)(x).serialize()
      assert jax.export.deserialize(data).call(x).tolist() == [0.0, 1.0, 4.0]
tags: [jit, export]
backgroundTag: export-compatibility
