id: "3b2fab9fa156"
repo: jax-ml/jax
slug: jax-experimental-maps-removed
writtenBy: model
errorMessage: "cannot import name 'maps' from 'jax.experimental'"
wordings:
  - "module 'jax.experimental' has no attribute 'maps'"
  - "module 'jax.experimental.maps' has no attribute 'Mesh'"
  - "cannot import name 'Mesh' from 'jax.experimental.maps'"
  - "module 'jax.experimental.maps' has no attribute 'mesh'"
  - "cannot import name 'mesh' from 'jax.experimental.maps'"
  - "module 'jax.experimental.maps' has no attribute 'xmap'"
  - "cannot import name 'xmap' from 'jax.experimental.maps'"
  - "No module named 'jax.experimental.maps'"
errorClass: ImportError
documentation: >-
  The `maps` module held `xmap` and the original `Mesh` class, and it was deleted in JAX 0.4.31.
  `Mesh` had moved to `jax.sharding` long before. `xmap` has no direct successor.
triggerScenarios: >-
  An older Flax or another library imports the module on start-up, even if you never use several
  devices. Or model-parallel code from the GPT-J period really calls `xmap`.
solutions:
  - cause: The code takes `Mesh` or `xmap` from the deleted module.
    fix: >-
      Write `from jax.sharding import Mesh`. Rewrite `xmap` with `jax.shard_map` for axes that were
      spread over devices, where each block keeps the mapped dimension, and with `jax.vmap` for the
      others. A `jax.lax.psum` in `jax.shard_map` adds only across devices, so sum over the block's
      own rows first. To run `xmap` unedited, use JAX 0.4.30 or older.
    sign: Your own file imports `maps`.
    example: |
      import jax
      import numpy as np

      jax.config.update("jax_num_cpu_devices", 4)
      devices = np.array(jax.devices()).reshape(2, 2)

      # before
      from jax.experimental import maps

      mesh = maps.Mesh(devices, ("data", "model"))

      # after
      from jax.sharding import Mesh

      mesh = Mesh(devices, ("data", "model"))
      assert mesh.shape["model"] == 2
  - cause: An old Flax or another library imports the module at start-up.
    fix: >-
      Run `pip install -U flax`, or upgrade whichever package holds the import. To keep Flax 0.8.2
      or older, JAX has to be 0.4.30 or older.
    sign: The import fails inside `flax/core/meta.py` or another installed file.
    when: {frames: [flax/__init__.py, flax/linen/__init__.py, haiku/__init__.py, optax/__init__.py, chex/__init__.py,
          equinox/__init__.py, numpyro/__init__.py, diffrax/__init__.py, orbax/checkpoint/__init__.py,
          blackjax/__init__.py, jaxopt/__init__.py, jax_md/__init__.py, distrax/__init__.py, rlax/__init__.py,
          jraph/__init__.py, brax/__init__.py, neural_tangents/__init__.py, objax/__init__.py, trax/__init__.py]}
    needs: Flax 0.8.2 or a library of that age
references:
  - https://github.com/scverse/pertpy/issues/675
  - https://github.com/NVIDIA/JAX-Toolbox/issues/962
tags: [deprecations, sharding]
backgroundTag: removed-api
