id: optimistix-import-initialises-jax-backend
repo: patrick-kidger/optimistix
slug: optimistix-import-initialises-jax-backend
writtenBy: model
title: "import optimistix starts JAX's backend, so later device settings are ignored"
package: optimistix
since: 0.0.11
fixedIn: 0.1.0
documentation: >-
  Importing Optimistix, or Diffrax which imports it, made an array and so started JAX's backend. Later settings of the
  platform or the number of devices had no effect or were refused.
workaround: >-
  Set the environment variables and `jax.config` options, and call `jax.distributed.initialize`, before the import.
reproduction: |
  import os

  import jax
  import optimistix

  os.environ["XLA_FLAGS"] = "--xla_force_host_platform_device_count=3"
  count = jax.device_count("cpu")
  assert count == 3, f"{count} devices, not 3"
references:
  - https://github.com/patrick-kidger/optimistix/issues/185
  - https://github.com/patrick-kidger/optimistix/pull/186
tags: [solvers]
backgroundTag: known-bug
