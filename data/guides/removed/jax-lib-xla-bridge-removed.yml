id: "58762b735026"
repo: jax-ml/jax
slug: jax-lib-xla-bridge-removed
writtenBy: model
errorMessage: "module 'jax.lib' has no attribute 'xla_bridge'"
wordings:
  - "module 'jax.lib.xla_bridge' has no attribute 'get_backend'"
  - "cannot import name 'xla_bridge' from 'jax.lib'"
  - "No module named 'jax.lib.xla_bridge'"
errorClass: AttributeError
documentation: >-
  The code uses `jax.lib.xla_bridge`, a removed module that gave access to JAX's backend objects.
  Its functions were removed in 0.8.0, and the module has since gone as well. The error says nothing
  about whether your GPU works.
triggerScenarios: >-
  The widely copied device check `xla_bridge.get_backend().platform`, or a helper that frees memory
  by walking the backend's buffers.
commonSituations: >-
  `clear_mem()` in ColabDesign, reached from BindCraft notebooks after the hosted runtime's JAX was
  updated.
solutions:
  - cause: The code asks `xla_bridge` which platform is in use.
    fix: >-
      Delete the import and call `jax.default_backend()`; `jax.devices()` lists the devices. If you
      need the backend object itself, use `from jax.extend.backend import get_backend`.
    sign: The line reads `get_backend().platform`, or only imports the module.
    when: {source: [xla_bridge, get_backend().platform], unless: [{function: clear_mem}, {source: live_buffers}]}
    example: |
      import jax

      # before
      platform = jax.lib.xla_bridge.get_backend().platform

      # after
      platform = jax.default_backend()
      assert platform == "cpu"
  - cause: A helper frees memory by walking the backend's buffers.
    fix: >-
      Replace its body with `for x in jax.live_arrays(): x.delete()`, which also destroys arrays
      that you still meant to use. If the helper is in a package such as ColabDesign, update the
      package.
    sign: The traceback ends in `clear_mem`, or the line has `live_buffers`.
    when:
      - {function: clear_mem}
      - {source: live_buffers}
    example: |
      import jax
      import jax.numpy as jnp

      scratch = jnp.ones(1000)

      # before
      for buffer in jax.lib.xla_bridge.get_backend().live_buffers():
          buffer.delete()

      # after
      for array in jax.live_arrays():
          array.delete()

      assert scratch.is_deleted()
  - cause: The code cannot be edited.
    fix: >-
      Go back to a JAX before 0.8. The 0.8 releases still import `xla_bridge`, but its functions are
      gone from them.
    install: jax<0.8
references:
  - https://github.com/martinpacesa/BindCraft/issues/376
tags: [deprecations, xla]
backgroundTag: removed-api
