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
  The code uses `jax.experimental.maps`, which was deleted in JAX 0.4.31. The module held `xmap` and
  the original `Mesh` class. `Mesh` had moved to `jax.sharding` long before. `xmap` has no direct
  successor.
triggerScenarios: >-
  An older Flax or another library imports the module on start-up, even if you never use several
  devices. Or model-parallel code from the GPT-J period really calls `xmap`.
solutions:
  - cause: The code takes `Mesh` or `xmap` from the deleted module.
    fix: >-
      Write `from jax.sharding import Mesh`. Rewrite `xmap` with `jax.shard_map` for axes that were
      spread over devices, where each block keeps the mapped dimension, and with `jax.vmap` for the
      others. A `jax.lax.psum` in `jax.shard_map` adds only across devices, so sum over the block's
      own rows first.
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
references:
  - https://github.com/scverse/pertpy/issues/675
  - https://github.com/NVIDIA/JAX-Toolbox/issues/962
tags: [deprecations, sharding]
backgroundTag: removed-api
