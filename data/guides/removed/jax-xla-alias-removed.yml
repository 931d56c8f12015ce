id: "d651f217eb19"
repo: jax-ml/jax
slug: jax-xla-alias-removed
writtenBy: model
errorMessage: "module 'jax' has no attribute 'xla'"
wordings:
  - "cannot import name 'xla' from 'jax'"
  - "module 'jax' has no attribute 'pxla'"
  - "cannot import name 'pxla' from 'jax'"
  - "module 'jax' has no attribute 'ad'"
  - "cannot import name 'ad' from 'jax'"
  - "module 'jax' has no attribute 'partial_eval'"
  - "cannot import name 'partial_eval' from 'jax'"
errorClass: AttributeError
documentation: >-
  The code uses `xla`, `pxla`, `ad` or `partial_eval` as a shortcut to a module under
  `jax.interpreters`, and JAX 0.4.14 removed those shortcuts. Adding `interpreters` to the path is
  often not enough, because most of what those modules held has been removed too. The `jax.ad` that
  exists since 0.10.0 is an unrelated namespace.
triggerScenarios: >-
  An older library reaches through the shortcut for an array class, as in `jax.xla.DeviceArray`.
commonSituations: >-
  AlphaFold and ColabFold notebooks saved before August 2023 and run on a newer JAX.
solutions:
  - cause: The code goes through a removed shortcut.
    fix: >-
      If the full expression is `jax.xla.DeviceArray`, replace all of it with `jax.Array`. That also
      serves for the sharded class from `pxla` in an annotation, but every JAX array passes an
      `isinstance` check for it, so test `len(x.devices()) > 1` too. For derivative rules of a
      custom primitive, import the module by its real path: `from jax.interpreters import ad`. For a
      copied notebook, start again from the project's current one.
exampleFix: |
  import jax
  import jax.numpy as jnp
  import numpy as np

  # before
  def to_host(x):
      return np.asarray(x) if isinstance(x, jax.xla.DeviceArray) else x

  to_host(jnp.ones(2))

  # after
  def to_host(x):
      return np.asarray(x) if isinstance(x, jax.Array) else x

  assert type(to_host(jnp.ones(2))) is np.ndarray
references:
  - https://github.com/sokrypton/ColabFold/issues/484
  - https://github.com/bytedance/FermiNet_with_ECP/issues/1
tags: [deprecations]
backgroundTag: removed-api
